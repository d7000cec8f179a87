-- What schemas/cluster.schema.json declares of each field, beyond the type that C checks:
--
--   default          its value if it is left out, in a map that exists
--   x-default-if     that default applies only if this path is set; `variant.` leads to a capability
--   x-default-from   the field that a finding about the default points at, if not the enclosing map
--   x-effect         how a change reaches a live cluster
--   x-distro         only a distro reads it, so one that does not gives a note
local data = require("core.data")
local native = require("native")

---What a change does to a live cluster, as `plan` reports it.
---@alias Effect "apply"|"reconcile"|"restart"|"upgrade"|"join"|"leave"|"recreate"

---`none` only steers cozyc, and `files` is whatever becomes of the nodes' files.
---@alias DeclaredEffect Effect|"none"|"files"

---A field's entry in the schema.
---@alias Declaration table<string, any>

local schema = {}

schema.CLUSTER = native.data("schemas/cluster.schema.json") ---@type Declaration
schema.NODE = schema.CLUSTER["$defs"].node ---@type Declaration
schema.EFFECTS =
  data.set({ "none", "files", "apply", "reconcile", "restart", "upgrade", "join", "recreate" })

---@param field Declaration
---@return Declaration # what its `$ref` names, or else itself
function schema.resolved(field)
  return field["$ref"] and schema.CLUSTER["$defs"][field["$ref"]:match("[^/]*$")] or field
end

---@param map Declaration
---@param key string
---@return Declaration? # nil if the map's keys are passthrough
function schema.below(map, key)
  local field = map.properties and map.properties[key] or map.additionalProperties
  if type(field) ~= "table" then
    return nil
  end
  return schema.resolved(field)
end

---@param map Declaration
---@param keyword string
---@param prefix? string
---@param found? table<string, any>
---@return table<string, any> # the keyword's value, by the path of each named field that has it
function schema.marked(map, keyword, prefix, found)
  prefix, found = prefix or "", found or {}
  for name, field in next, map.properties do
    if field[keyword] ~= nil then
      found[prefix .. name] = field[keyword]
    end
    if field.properties then
      schema.marked(field, keyword, prefix .. name .. ".", found)
    end
  end
  return found
end

---Calls `visit` for each value that differs, with the declaration of its field.
---@param field Declaration
---@param old any
---@param new any
---@param visit fun(path: string, old: any, new: any, field: Declaration)
---@param path? string
function schema.differences(field, old, new, visit, path)
  if field["x-effect"] == "none" or data.equal(old, new) then
    return
  elseif field["x-effect"] then
    return data.differences(old, new, function(leaf, was, is)
      visit(leaf, was, is, field)
    end, path)
  end
  assert(field.properties or field.additionalProperties, ("`%s` has no x-effect"):format(path))
  old, new = old or {}, new or {}
  for key in pairs(data.with(old, new)) do
    local below = assert(schema.below(field, key))
    schema.differences(below, old[key], new[key], visit, path and path .. "." .. key or key)
  end
end

return schema
