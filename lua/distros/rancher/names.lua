-- The keys that people wrote for k3s or RKE2: each must exist at that version, suit the node's role
-- and have its type.
local Coverage = require("distros.coverage")
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local native = require("native")
local words = require("core.words")

local names = {}

---A map of keys, as it was written.
---@class Layer
---@field config table
---@field at string
---@field role? "server"|"agent"

local ITEM_CHECKS = { ["node-label"] = kubelet.check_label, ["node-taint"] = kubelet.check_taint }

---@param layer Layer
---@param keys Keys
---@return boolean # whether an unknown key stops the node
local function refuses_unknown(layer, keys)
  return layer.role == "agent" and keys.strict_agents
end

---@param layer Layer
---@param keys Keys
---@return string
local function consequence(layer, keys)
  if refuses_unknown(layer, keys) then
    return "an agent refuses to start with it"
  end
  return keys.strict_agents and "a server would skip it" or "it would be skipped"
end

---The table may be older than the user's version, so only a sure mistake is an error.
---@param name string
---@param layer Layer
---@param report Report
---@param distro Distro
local function report_unknown(name, layer, report, distro)
  local keys = Keys.of(distro.name)
  local meant = words.did_you_mean(name, data.keys(keys.role))
  local help = meant
    or "remove it; if it is newer than cozyc, lower `unknown-setting` under `rules`"
  local fix = words.respelling(name, data.keys(keys.role))
  if Keys.of(keys.sibling).role[name] then
    meant, help = nil, ("remove it: it is a key of %s"):format(keys.sibling)
    fix = nil
  end
  local severity = (meant or refuses_unknown(layer, keys)) and "error" or "warning"
  report[severity]({
    code = "unknown-setting",
    message = ("%s has no key `%s`"):format(distro.title, name),
    at = layer.at .. "." .. name,
    key = true,
    label = consequence(layer, keys),
    help = help,
    fix = fix,
  })
end

---@param name string a key that some other version has
---@param layer Layer
---@param report Report
---@param distro Distro
---@param coverage Coverage
local function report_absent(name, layer, report, distro, coverage)
  local keys = Keys.of(distro.name)
  local instead = data.get(keys:declaration(name), "x-data.instead")
  local finding = {
    code = "unknown-setting",
    message = ("%s has no key `%s`"):format(coverage:name(distro.title), name),
    at = layer.at .. "." .. name,
    key = true,
    label = consequence(layer, keys),
    help = "remove it: only other versions have it",
  }
  if instead then
    finding.message = ("%s no longer has the key `%s`"):format(distro.title, name)
    finding.help = instead
  end
  local is_sure = instead or refuses_unknown(layer, keys) and coverage.fit ~= "assumed"
  report[is_sure and "error" or "warning"](finding)
end

---@param name string
---@param layer Layer
---@param report Report
---@param facts Facts
local function report_wrong_role(name, layer, report, facts)
  local keys = Keys.of(facts.distro.name)
  local help = ("set it on the %ss alone"):format(keys.role[name])
  if facts.is_spec and keys.role[name] == "server" then
    help = "move it to `kubernetes.config`"
  end
  report.error({
    code = "wrong-role",
    message = ("`%s` is for %ss only"):format(name, keys.role[name]),
    at = layer.at .. "." .. name,
    key = true,
    label = refuses_unknown(layer, keys) and consequence(layer, keys) or nil,
    help = help,
  })
end

---@param name string
---@param layer Layer
---@param report Report
---@param facts Facts
local function check_value(name, layer, report, facts)
  local keys, value, at = Keys.of(facts.distro.name), layer.config[name], layer.at .. "." .. name
  local _, fits = keys:coerce(name, value)
  if not fits and data.is_list(value) and keys:type(name) == "list" then
    report.error({
      code = "wrong-type",
      message = ("each item of `%s` must be text"):format(name),
      at = at,
      help = "write `name=value` for a flag or a label, and quote an item that has `: ` in it",
    })
  elseif not fits then
    report.error(keytable.mistyped(value, assert(keys:type(name)), name, at))
  elseif not facts.is_spec and type(value) == "userdata" and tostring(value):find("^0%d+$") then
    local number = tonumber(tostring(value), 8) or 0
    report.warning({
      code = "retyped-scalar",
      message = ("%s reads %s as the number %d"):format(facts.distro.title, value, number),
      at = at,
      help = ('write "%s", with the quotes'):format(value),
    })
  end
  if not ITEM_CHECKS[name] then
    return
  end
  for position, item in ipairs(data.as_list(value)) do
    if data.text(item) and not keytable.is_unknowable(item) then
      for part in tostring(item):gmatch("[^,]+") do
        ITEM_CHECKS[name](part, at .. "." .. position, report)
      end
    end
  end
end

---@param layer Layer
---@param cluster Cluster
---@param report Report
---@param facts Facts
function names.check(layer, cluster, report, facts)
  local keys = Keys.of(facts.distro.name)
  local coverage = Coverage.of(keys.path, cluster.kubernetes.version)
  for name in pairs(layer.config) do
    local owner = keys.role[name]
    local role = layer.role or (owner == "agent" and "agent" or "server")
    local pointer = ("/$defs/%s/properties/%s"):format(role, name)
    if not owner then
      report_unknown(name, layer, report, facts.distro)
    elseif owner ~= "both" and owner ~= role then
      report_wrong_role(name, layer, report, facts)
    elseif not native.data(keys.path, coverage.selection, pointer) then
      report_absent(name, layer, report, facts.distro, coverage)
    else
      check_value(name, layer, report, facts)
    end
  end
end

return names
