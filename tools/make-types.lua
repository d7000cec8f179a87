-- Gives tools/cluster.d.lua: the types of a cluster, from the spec's schema. `make types` runs it.
local data = require("core.data")
local model = require("model.facts")
local schema = require("model.schema")

local SCALARS = { string = "string", integer = "integer", boolean = "boolean" }

local declarations = {} ---@type table<string, string>

local type_of ---@type fun(field: Declaration, name: string): string

---@param map Declaration
---@param name string
local function declare_class(map, name)
  local lines = { "---@class " .. name }
  for key, field in pairs(map.properties) do
    local is_always_there = map == schema.CLUSTER and data.find(model.SECTIONS, key)
    local label = key:find("^%w+$") and key or ('["%s"]'):format(key)
    local mark = is_always_there and "" or "?"
    table.insert(
      lines,
      ("---@field %s%s %s"):format(label, mark, type_of(field, name .. "." .. key))
    )
  end
  declarations[name] = table.concat(lines, "\n")
end

---@param choices any[]
---@param name string
local function declare_enum(choices, name)
  local quoted = data.map(data.map(choices, data.text), function(choice)
    return '"' .. choice .. '"'
  end)
  declarations[name] = ("---@alias %s %s"):format(name, table.concat(quoted, "|"))
end

function type_of(field, name)
  local kind = data.as_list(field.type)[1]
  if field["$ref"] then
    return "Cluster." .. field["$ref"]:match("[^/]*$")
  elseif field.anyOf then
    local forms = data.map(field.anyOf, function(form)
      return type_of(form, name)
    end)
    return table.concat(forms, "|")
  elseif field.properties then
    declare_class(field, name)
    return name
  elseif field.enum and name ~= "Cluster.kubernetes.distro" then -- No logic may name one.
    declare_enum(field.enum, name)
    return name
  elseif kind == "array" then
    -- compile.lua turns each entry of postInstall into its first form, the name of a file.
    local item = field.items.anyOf and field.items.anyOf[1] or field.items
    return type_of(item, name .. ".item") .. "[]"
  elseif kind == "object" then
    local each = field.additionalProperties
    return ("table<string, %s>"):format(each and type_of(each, name .. ".entry") or "any")
  end
  return SCALARS[kind] or "any"
end

declare_class(schema.CLUSTER, "Cluster")
for name, definition in next, schema.CLUSTER["$defs"] do
  declare_class(definition, "Cluster." .. name)
end

local parts = { "---@meta\n-- Made by `make types` from schemas/cluster.schema.json." }
for _, text in pairs(declarations) do
  table.insert(parts, text)
end
return table.concat(parts, "\n\n") .. "\n"
