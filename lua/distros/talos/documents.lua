-- Each document of Talos passthrough by itself: as it was written, against the types of the nodes'
-- Talos, and as a node gets it, against Talos's rules.
local data = require("core.data")
local merged = require("distros.merged")
local native = require("native")
local upstream = require("distros.upstream")
local version = require("core.version")
local words = require("core.words")

local documents = { MAIN = "v1alpha1", FACTS = "schemas/distros/talos/facts.yaml" }

local ROOT = merged.ROOT
local API_VERSION = "v1alpha1"

---@type DocumentTables
documents.FORMAT = {
  types = "schemas/distros/talos/types.schema.yaml",
  rules = "schemas/distros/talos/rules.schema.yaml",
  rules_of = "/$defs/kinds/$defs",
  scalars = "text",
}

---@param document table
---@return string
function documents.kind_of(document)
  return data.text(document.kind) or documents.MAIN
end

---@param kind string
---@param talos Consumer
---@return boolean # whether that Talos reads it
function documents.is_kind(kind, talos)
  local types, pointer = talos.format.types, "/$defs/" .. kind
  if not kind:find("^%w+$") or not native.data(types, nil, pointer .. "/type") then
    return false
  end
  local since = native.data(types, nil, pointer .. "/since") or talos.version
  local last = native.data(types, nil, pointer .. "/until") or talos.version
  return not version.older(talos.version, since) and not version.older(last, talos.version)
end

---@param pointer string of an object in the types, below `$defs`
---@param key any
---@return boolean # whether any Talos has that key there
function documents.has_key(pointer, key)
  pointer = ("/$defs/%s/properties/%s"):format(pointer, data.pointer_key(tostring(key)))
  return native.data(documents.FORMAT.types, nil, pointer) ~= nil
end

---@param kind any
---@return string? # the set of names that its documents share with other kinds
function documents.namespace_of(kind)
  return native.data(documents.FACTS, nil, "/namespaces")[kind]
end

---@param value any
---@return boolean
function documents.is_deletion(value)
  return data.is_map(value) and value["$patch"] == "delete"
end

---@param value any
---@param at string
---@param deletions string[] gathers their paths
---@return any # a copy in which each deletion is a null, which every field takes
local function without_deletions(value, at, deletions)
  if documents.is_deletion(value) then
    deletions[#deletions + 1] = at
    return native.null
  elseif type(value) ~= "table" then
    return value
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in pairs(value) do
    copy[key] = without_deletions(item, at .. "." .. key, deletions)
  end
  return copy
end

---@param kind string
---@param talos Consumer
---@param report Report
local function report_unknown_kind(kind, talos, report)
  local finding = { at = ROOT .. ".kind" }
  local kinds = native.data(talos.format.types, nil, "/$defs")
  if kinds[kind] and kinds[kind].since then
    finding.code = "version-mismatch"
    finding.message = ("%s does not know this kind; it came with %s"):format(
      talos.name,
      kinds[kind].since
    )
    finding.related = { { at = "kubernetes.talosVersion" } }
    finding.help = "remove it, or raise `talosVersion` once the nodes run that"
    report.error(finding)
  else
    finding.code = "unknown-setting"
    finding.message = ("%s has no document of kind `%s`"):format(talos.name, kind)
    local meant = words.did_you_mean(kind, data.keys(kinds))
    finding.help, finding.severity = meant or "a Kubernetes object goes in `postInstall`", "error"
    finding.fix = words.respelling(kind, data.keys(kinds))
    if not talos.is_known then
      upstream.weigh_unknown(finding, talos, meant)
    end
    report[finding.severity](finding)
  end
end

---@param problem Problem
---@return boolean # whether it is only that an enum's name is in other letter case, which Talos takes
local function differs_in_case(problem)
  local given = (data.text(problem.value) or ""):lower()
  for _, name in ipairs(problem.kind == "enum" and problem.expected or {}) do
    if tostring(name):lower() == given then
      return true
    end
  end
  return false
end

---@param document table as it was written
---@param talos Consumer
---@param is_mended fun(problem: Problem): boolean whether merging has dealt with it
---@param report Report
local function check_types(document, talos, is_mended, report)
  local kind = documents.kind_of(document)
  upstream.check_types(report, document, kind, talos, {
    at = ROOT,
    strict = true,
    ---@param finding Finding
    ---@param problem Problem
    ---@return Finding?
    revise = function(finding, problem)
      if differs_in_case(problem) or is_mended(problem) then
        return nil
      elseif
        problem.kind == "unknown-key" and version.older(talos.version, problem.since or "0.0")
      then
        finding.code, finding.severity = "version-mismatch", "error"
        finding.related = { { at = "kubernetes.talosVersion" } }
        finding.note = "it came with " .. problem.since
        finding.help = "remove it, or raise `talosVersion` once the nodes run that"
      elseif problem.kind == "unknown-key" and problem.path == problem.key then
        if kind == documents.MAIN and not problem.meant and not problem.belongs then
          finding.help = "a patch starts with `machine` or `cluster`, or has a `kind`"
        end
      end
      return finding
    end,
  })
end

---@param written table
---@param talos Consumer
---@param is_mended fun(problem: Problem): boolean
---@param report Report
---@return table
function documents.check_written(written, talos, is_mended, report)
  local kind, deletions = documents.kind_of(written), {}
  local document = without_deletions(written, ROOT, deletions)
  if not documents.is_kind(kind, talos) then
    report_unknown_kind(kind, talos, report)
  elseif kind == documents.MAIN and written.op and written.path then
    report.error({
      code = "wrong-type",
      message = "this is a JSON patch, which Talos refuses for a config of several documents",
      at = ROOT,
      help = "write the setting in its place, as in `machine: {time: {disabled: true}}`",
    })
  elseif
    kind == documents.MAIN
    and written.apiVersion
    and not (written.machine or written.cluster)
  then
    report.error({
      code = "missing-field",
      message = "this document needs a `kind`",
      at = ROOT .. ".apiVersion",
    })
  elseif document ~= native.null then
    check_types(document, talos, is_mended, report)
  end
  for _, at in ipairs(deletions) do
    report.unchecked({ at = at, reason = "Talos refuses to delete what its config does not have" })
  end
  return written
end

---@class Patching
---@field replaced table<string, true> the keys whose values are not merged
---@field deletes boolean if not, what the stock lacks needs no look

---@param stock any
---@param patch any
---@param how Patching
---@return any # as Talos merges a patch: lists grow, but for items of one name
local function patched(stock, patch, how)
  if type(patch) ~= "table" or stock == nil and not how.deletes then
    return patch
  elseif documents.is_deletion(patch) then
    return nil
  elseif data.is_map(patch) then
    local map = data.with(data.as_map(stock), {})
    for key, item in next, patch do
      map[key] = patched(not how.replaced[key] and map[key] or nil, item, how)
    end
    return map
  end
  local list = data.extend(data.list(), data.is_list(stock) and stock or nil)
  for _, item in ipairs(patch) do
    local name, position = data.get(item, "name"), #list + 1
    for place, own in ipairs(name and data.as_list(stock) or {}) do
      if data.get(own, "name") == name then
        position = place
      end
    end
    local result = patched(list[position], item, how)
    if result ~= nil then
      list[position] = result
    elseif list[position] then
      table.remove(list, position)
    end
  end
  return list
end

---@param main Layered
---@param is_control_plane boolean
---@param contract string
---@return table # the document, with what `talosctl gen config` puts under it
function documents.with_stock(main, is_control_plane, contract)
  local replaced = data.set(native.data(documents.FACTS, nil, "/replaced"))
  local how = { replaced = replaced, deletes = false }
  local stock = native.data(documents.FACTS, contract, "/stock/all")
  if is_control_plane then
    stock = patched(stock, native.data(documents.FACTS, contract, "/stock/controlPlane"), how)
  end
  for _, passed in ipairs(main.layers) do
    how.deletes = how.deletes or native.json(passed.document):find("$patch", 1, true) ~= nil
  end
  return patched(stock, merged.pruned(main.document), how) or {}
end

---A port of a bond or a bridge has no addresses, and no second master.
---@param document table the main one
---@param report Report
local function check_ports(document, report)
  local links, masters = merged.matches(document, "machine.network.interfaces.*", ROOT), {}
  for _, link in ipairs(links) do
    for _, pattern in ipairs({ "bond.interfaces.*", "bridge.interfaces.*" }) do
      for _, port in ipairs(merged.matches(link.value, pattern, link.path)) do
        local master = masters[port.value]
        if master and master.value.interface ~= link.value.interface then
          report.error({
            code = "bad-setting",
            message = ("%s is a port of two links"):format(words.show(port.value)),
            at = port.path,
            related = { { at = master.path, label = "this has it too" } },
          })
        end
        masters[port.value] = link
      end
    end
  end
  for _, link in ipairs(links) do
    local own = data.as_map(link.value)
    local has_address = own.addresses or own.cidr or own.vip or data.truth(own.dhcp)
    if masters[own.interface] and has_address and not data.truth(own.ignore) then
      report.error({
        code = "bad-setting",
        message = ("%s is a port of another link, so it can have no address"):format(own.interface),
        at = link.path .. ".interface",
        related = { { at = masters[own.interface].path, label = "its master" } },
        help = "move the addresses, `dhcp` and `vip` to the bond or bridge",
      })
    end
  end
end

---@param document table the main one
---@param report Report
local function check_partitions(document, report)
  for _, match in ipairs(merged.matches(document, "machine.disks.*.partitions", ROOT)) do
    local partitions = data.as_list(match.value)
    for position = 1, #partitions - 1 do
      if (data.text(data.get(partitions[position], "size")) or "0") == "0" then
        report.error({
          code = "bad-setting",
          message = "a partition without a `size` fills the disk, so it must be the last",
          at = match.path .. "." .. position,
        })
      end
    end
  end
end

---@param document table whole, and pruned
---@param talos Consumer
---@param report Report
function documents.check_whole(document, talos, report)
  local kind = documents.kind_of(document)
  if kind == documents.MAIN then
    check_ports(document, report)
    check_partitions(document, report)
  elseif data.text(document.apiVersion) ~= API_VERSION then
    report.error({
      code = document.apiVersion and "bad-setting" or "missing-field",
      message = ("a %s needs `apiVersion: %s`"):format(kind, API_VERSION),
      at = ROOT .. ".apiVersion",
    })
  end
  upstream.check_rules(report, document, kind, talos, ROOT)
  for _, selector in ipairs(native.data(documents.FACTS, nil, "/selectors")) do
    local text = data.text(data.get(document, selector.path))
    local names = text and upstream.types_at(talos, "/x-data/selectors/" .. selector.kind)
    if text and names then
      local tell = talos.is_known and report.error or report.warning
      require("distros.talos.selectors").check(text, names, ROOT .. "." .. selector.path, tell)
    end
  end
end

return documents
