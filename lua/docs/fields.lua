-- Every field of the schema, as `explain` and the reference show it.
local data = require("core.data")
local schema = require("model.schema")
local words = require("core.words")

local fields = {}

local KINDS =
  { string = "text", integer = "number", boolean = "true or false", array = "list", object = "map" }

---@param entry table
---@return string
local function kind_of(entry)
  if entry.enum then
    return table.concat(data.map(entry.enum, data.text), ", ")
  end
  local kinds = data.map(data.as_list(entry.type), function(name)
    return KINDS[name]
  end)
  return (#kinds > 0 and words.series(kinds, "or") or "map or list")
    .. (entry.minimum and (", %d to %d"):format(entry.minimum, entry.maximum) or "")
end

local described = {} ---@type table<Declaration, true>

---@param entry table
---@param prefix string
local function gather(entry, prefix)
  for name, field in pairs(entry.properties or {}) do
    local is_node = field["$ref"] ~= nil
    fields[#fields + 1] = {
      path = prefix .. name,
      kind = is_node and "a node's fields" or kind_of(field),
      description = field.description,
      required = data.find(entry["x-required"], name) ~= nil,
      default = data.text(field.default),
      example = field["x-example"] and name .. ": " .. field["x-example"],
    }
    gather(field, prefix .. name .. ".")
  end
  for _, form in ipairs(entry.anyOf or {}) do
    gather(form, prefix)
  end
  if entry.items then
    gather(entry.items, prefix)
  end
  local each = type(entry.additionalProperties) == "table"
    and schema.resolved(entry.additionalProperties)
  -- A node's fields are listed under `nodes`, and a link's under `network`, which comes before it.
  if each and not described[each] and prefix ~= "groups." then
    described[each] = true
    gather(each, prefix .. "NAME.")
  end
end

gather(schema.CLUSTER, "")
return fields
