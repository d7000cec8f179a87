-- Lists, maps and scalars as they come from YAML. Readers pass anything, so little here assumes
-- a shape.
local native = require("native")

-- `get` reads a dotted path, and `with` makes a shallow copy with changes.
local data = { get = native.get, with = native.with }

---Marks a table as a list, which matters when it is empty.
---@generic T: table
---@param items? T
---@return T
function data.list(items)
  return setmetatable(items or {}, native.list_mark)
end

---@return table # for what is derived from another table: an entry lasts no longer than its key
function data.cache()
  return setmetatable({}, { __mode = "k" })
end

---@param value any
---@return boolean
function data.is_list(value)
  return type(value) == "table" and (value[1] ~= nil or getmetatable(value) ~= nil)
end

---@param value any
---@return boolean
function data.is_map(value)
  return type(value) == "table" and value[1] == nil and getmetatable(value) == nil
end

---@param value any
---@return table # the value if it is a map, otherwise an empty one
function data.as_map(value)
  return data.is_map(value) and value or {}
end

---@param value any
---@return any[] # the value if it is a list, or a list of the one scalar, or an empty one
function data.as_list(value)
  if data.is_list(value) then
    return value
  end
  return data.text(value) and { value } or {}
end

---@param value any
---@return string? # a scalar as it was written
function data.text(value)
  if value == nil or value == native.null or type(value) == "table" then
    return nil
  end
  return tostring(value)
end

local WORDS = { ["true"] = true, yes = true, on = true, y = true }
WORDS["false"], WORDS.no, WORDS.off, WORDS.n = false, false, false, false

---@param value any
---@return boolean? # what a word such as `yes` or `False` means, quoted or not
function data.truth(value)
  return WORDS[(data.text(value) or ""):lower()]
end

---@param map table
---@return string[]
function data.keys(map)
  local keys = data.list()
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  return keys
end

---@param items any[]?
---@return table<any, true>
function data.set(items)
  local set = {}
  for _, item in ipairs(items or {}) do
    set[item] = true
  end
  return set
end

---@param items any[]?
---@param wanted any
---@return integer?
function data.find(items, wanted)
  for position, item in ipairs(items or {}) do
    if item == wanted then
      return position
    end
  end
  return nil
end

---Maps a list, and drops the items that give nil or false.
---@generic T
---@param items T[]?
---@param transform fun(item: T, position: integer): any
---@return any[]
function data.map(items, transform)
  items = items or {}
  local results = native.list(#items)
  for position, item in ipairs(items) do
    results[#results + 1] = transform(item, position) or nil
  end
  return results
end

---@generic T
---@param items T[]?
---@param keeps fun(item: T): any
---@return T[]
function data.filter(items, keeps)
  local kept = data.list()
  for _, item in ipairs(items or {}) do
    if keeps(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

---@generic T
---@param items T[]
---@param fits fun(item: T): any
---@return T?
function data.first(items, fits)
  for _, item in ipairs(items) do
    if fits(item) then
      return item
    end
  end
  return nil
end

---@generic T
---@param items T[]
---@param fits fun(item: T): any
---@return boolean
function data.any(items, fits)
  return data.first(items, fits) ~= nil
end

---@param items table[]
---@param key string
---@return any[]
function data.pluck(items, key)
  return data.map(items, function(item)
    return item[key]
  end)
end

---@param items any[]
---@param more any[]?
---@return any[] items
function data.extend(items, more)
  return more and table.move(more, 1, #more, #items + 1, items) or items
end

---@param first any[]
---@param second any[]
---@return any[] # a new list
function data.concat(first, second)
  return data.extend(data.extend({}, first), second)
end

---@param value any a scalar, or a list of them
---@return string[] # its items, each split at commas and spaces
function data.split(value)
  local items = data.list()
  for item in table.concat(data.map(data.as_list(value), data.text), ","):gmatch("[^,%s]+") do
    items[#items + 1] = item
  end
  return items
end

---Joins lists and single values in order, without repeats or nils.
---@param ... any
---@return any[]
function data.union(...)
  local items, seen = data.list(), {}
  for position = 1, select("#", ...) do
    for _, item in ipairs(data.as_list((select(position, ...)))) do
      items[#items + 1] = not seen[item] and item or nil
      seen[item] = true
    end
  end
  return items
end

---@generic T
---@param value T
---@return T? # nil in place of an empty table
function data.unless_empty(value)
  if type(value) == "table" and next(value) == nil then
    return nil
  end
  return value
end

---Sets a value at a dotted path, making the maps above it. A nil changes nothing.
---@param root table
---@param path string
---@param value any
function data.put(root, path, value)
  if value == nil then
    return
  end
  for key in path:gmatch("([^.]+)%.") do
    root[key] = data.as_map(root[key])
    root = root[key]
  end
  root[path:match("[^.]+$")] = value
end

---Takes an item out of a list, or an entry out of a map.
---@param holder table
---@param key string|integer
function data.remove(holder, key)
  if type(key) == "number" then
    table.remove(holder, key)
  else
    holder[key] = nil
  end
end

---@param root table
---@param path string
---@param value any
---@return table # a copy with that value at the dotted path, which shares all else
function data.replacing(root, path, value)
  local key, rest = path:match("^([^.]+)%.?(.*)$")
  local copy = data.with(root, {})
  if rest == "" then
    copy[key] = value
  else
    copy[key] = data.replacing(data.as_map(root[key]), rest, value)
  end
  return copy
end

---@generic T
---@param value T
---@return T
function data.copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in next, value do
    copy[key] = data.copy(item)
  end
  return copy
end

---Scalars are equal if they are written the same, quotes aside.
---@param left any
---@param right any
---@return boolean
function data.equal(left, right)
  if left == right then
    return true
  elseif type(left) ~= "table" or type(right) ~= "table" then
    return data.text(left) ~= nil and data.text(left) == data.text(right)
  end
  for key, value in next, left do
    if not data.equal(value, right[key]) then
      return false
    end
  end
  for key in next, right do
    if left[key] == nil then
      return false
    end
  end
  return true
end

---Calls `visit` for each leaf that differs. Maps are compared by key, and lists whole.
---@param old any
---@param new any
---@param visit fun(path: string, old: any, new: any)
---@param path? string
function data.differences(old, new, visit, path)
  if data.equal(old, new) then
    return
  elseif (old ~= nil and not data.is_map(old)) or (new ~= nil and not data.is_map(new)) then
    return visit(path or "", old, new)
  end
  old, new = old or {}, new or {}
  for key in pairs(data.with(old, new)) do
    data.differences(old[key], new[key], visit, path and path .. "." .. key or key)
  end
end

---@param key string
---@return string # as a part of a JSON pointer
function data.pointer_key(key)
  return (key:gsub("~", "~0"):gsub("/", "~1"))
end

return data
