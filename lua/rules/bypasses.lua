-- Settings that cozyc leaves out, and with which a config goes behind the back of a field or of
-- Cozystack. What cozyc does write is guarded where it is derived; see core/overlay.lua.
local common = require("distros.common")
local data = require("core.data")
local keytable = require("core.keytable")
local overlay = require("core.overlay")

---@param passed Passed
---@param bypass Bypass
---@return any value, string at
local function setting_of(passed, bypass)
  local found, at = data.get(passed.document, bypass.path), passed.at .. "." .. bypass.path
  if not bypass.flag then
    return data.unless_empty(found), at
  elseif data.is_map(found) then
    return found[bypass.flag], at .. "." .. bypass.flag
  end
  for position, item in ipairs(data.as_list(found)) do
    local name, value = (data.text(item) or ""):match("^%-*([^= ]+)[= ]?(.*)$")
    if name == bypass.flag or data.get(item, "name") == bypass.flag then
      return name and (value == "" or value) or item.value, at .. "." .. position
    end
  end
  return nil, at
end

---@param bypass Bypass
---@param passed Passed
---@param cluster Cluster
---@param report Report
---@param facts Facts
local function check(bypass, passed, cluster, report, facts)
  local given, at = setting_of(passed, bypass)
  if not data.text(given) and type(given) ~= "table" or keytable.is_unknowable(given) then
    return
  end
  local wanted = bypass.field and common.field(cluster, bypass.field)
    or overlay.need(bypass.value, bypass.why or "")
  if bypass.instead then
    report.warning({
      code = "ineffective-value",
      message = ("%s set here are not reconciled, so no plan changes them on a live node"):format(
        bypass.instead
      ),
      at = at,
      help = ("use the node's `%s`"):format(bypass.instead),
    })
  elseif not wanted or data.equal(given, wanted.value) or data.truth(given) == wanted.value then
    return
  elseif facts.is_spec then
    overlay.dispute(wanted, given, at, { report = report }, bypass.flag)
  else
    report.error({
      code = "host-setting",
      message = ("`%s` must be `%s`"):format(bypass.flag or bypass.path, wanted.value),
      at = at,
      note = wanted.why,
      help = "remove it",
    })
  end
end

---@type Rule
local function nothing_is_bypassed(cluster, report, facts)
  local written = common.config_documents(cluster.kubernetes.config, "kubernetes.config")
  for _, node in ipairs(facts.nodes) do
    data.extend(written, common.config_documents(node.config, node.at .. ".config"))
  end
  for _, bypass in ipairs(facts.distro.rules.bypasses) do
    if facts.is_spec or bypass.of_files and facts.uses_cozystack then
      for _, passed in ipairs(written) do
        check(bypass, passed, cluster, report, facts)
      end
    end
  end
end

return { nothing_is_bypassed }
