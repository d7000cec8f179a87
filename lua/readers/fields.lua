-- Holds what was read to the schema of a spec, as C does for a spec that people wrote.
local checker = require("core.schema")
local data = require("core.data")
local keytable = require("core.keytable")
local schema = require("model.schema")

---A field of a spec: its keys with dots between them, or a list of them if one may hold a dot.
---@alias FieldPath string|string[]

local fields = {}

---@param path FieldPath
---@return string[]
function fields.keys(path)
  if type(path) == "table" then
    return path
  end
  local keys = {}
  for key in path:gmatch("[^.]+") do
    table.insert(keys, key)
  end
  return keys
end

---@param path FieldPath
---@return string
function fields.dotted(path)
  return table.concat(fields.keys(path), ".")
end

---@param tree table
---@param path FieldPath
---@return any
function fields.get(tree, path)
  local value = tree ---@type any
  for _, key in ipairs(fields.keys(path)) do
    value = data.as_map(value)[key]
  end
  return value
end

---@param tree table
---@param path FieldPath
---@param value any
function fields.put(tree, path, value)
  local keys = fields.keys(path)
  for position = 1, #keys - 1 do
    tree[keys[position]] = data.as_map(tree[keys[position]])
    tree = tree[keys[position]]
  end
  tree[keys[#keys]] = value
end

---Follows a dotted path in which keys may hold dots, and items count from 1.
---@param tree any
---@param path string
---@return (string|integer)[]? # nil if the tree has nothing there
function fields.find(tree, path)
  for stop in (path .. "."):gmatch("()%.") do
    local key = path:sub(1, stop - 1) ---@type string|integer
    if data.is_list(tree) then
      key = math.tointeger(tonumber(key)) or key
    end
    if type(tree) == "table" and tree[key] ~= nil then
      local rest = stop > #path and {} or fields.find(tree[key], path:sub(stop + 1))
      if rest then
        return data.extend({ key }, rest)
      end
    end
  end
  return nil
end

---@param field Declaration
---@param value any
---@return Declaration # of its forms, the one for such a value
local function form_for(field, value)
  for _, form in ipairs(field.anyOf or {}) do
    if (form.items ~= nil) == data.is_list(value) then
      return form
    end
  end
  return field
end

---@param path FieldPath
---@return Declaration? # nil within passthrough, and for what is no field
function fields.declaration(path)
  local field = schema.CLUSTER ---@type Declaration?
  for _, key in ipairs(fields.keys(path)) do
    field = field and schema.below(form_for(field, {}), key)
  end
  return field
end

---@param value any
---@param field Declaration?
---@return any # a copy whose scalars have the types of their fields, where their text allows
function fields.typed(value, field)
  if not field then
    return data.copy(value)
  end
  field = form_for(schema.resolved(field), value)
  if type(value) == "table" then
    local typed = setmetatable({}, getmetatable(value))
    for key, item in next, value do
      local below = type(key) == "number" and field.items or schema.below(field, key)
      typed[key] = fields.typed(item, below)
    end
    return typed
  end
  local text, types = data.text(value), data.set(data.as_list(field.type))
  if not text or keytable.is_unknowable(value) then
    return value
  elseif types.string then
    return text
  elseif types.integer then
    return math.tointeger(tonumber(text)) or value
  elseif types.boolean and data.truth(text) ~= nil then
    return data.truth(text)
  end
  return value
end

---@param spec table typed
---@param partial? boolean nothing is required of it
---@return Problem[]
function fields.problems(spec, partial)
  local problems =
    checker.problems(spec, { table = "schemas/cluster.schema.json", partial = partial })
  return data.filter(problems, function(problem)
    return problem.kind ~= "x-load" and problem.kind ~= "unchecked"
  end)
end

return fields
