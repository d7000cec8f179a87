-- Trees that are pieced together from several places. They are plain tables, and each of their
-- values still knows where it was written.
local data = require("core.data")
local native = require("native")

local placed = {}

-- For each table made here, the place of each key. The tables stay plain, so any rule can read them.
local places = setmetatable({}, { __mode = "k" })

---@param parent Given
---@param key string|integer
---@return Given # whose value is nil if it is absent or null
function placed.key(parent, key)
  local container = type(parent.value) == "table" and parent.value or {}
  local value, known = container[key], places[container] or {}
  if value == native.null then
    value = nil
  end
  return { value = value, at = known[key] or parent.at .. "." .. key }
end

---@param parent Given
---@param path string dotted
---@return Given
function placed.below(parent, path)
  for key in path:gmatch("[^.]+") do
    parent = placed.key(parent, key)
  end
  return parent
end

---@param list Given
---@return Given[] # none if it is no list
function placed.items(list)
  local items = {}
  for position = 1, data.is_list(list.value) and #list.value or 0 do
    items[position] = placed.key(list, position)
  end
  return items
end

---@param given Given
---@return Given # a deep copy, without nulls
function placed.copy(given)
  if type(given.value) ~= "table" then
    return given
  end
  local copy = setmetatable({}, getmetatable(given.value))
  for key in pairs(given.value) do
    placed.set(copy, type(key) == "number" and #copy + 1 or key, placed.key(given, key))
  end
  return { value = copy, at = given.at }
end

---@param container table
---@param key string|integer
---@param given Given which is copied
function placed.set(container, key, given)
  places[container] = places[container] or {}
  places[container][key] = given.at
  container[key] = placed.copy(given).value
end

---@param list any[]
---@param given Given
function placed.append(list, given)
  placed.set(list, #list + 1, given)
end

---Makes the maps above the path. An absent value changes nothing.
---@param root table
---@param path string dotted
---@param given Given
function placed.put(root, path, given)
  if given.value == nil then
    return
  end
  for key in path:gmatch("([^.]+)%.") do
    if not data.is_map(root[key]) then
      placed.set(root, key, { value = {}, at = given.at })
    end
    root = root[key]
  end
  placed.set(root, path:match("[^.]+$"), given)
end

---@param container table
---@param key string|integer
function placed.remove(container, key)
  if type(key) == "string" then
    container[key] = nil
  elseif container[key] ~= nil then
    table.remove(container, key)
    table.remove(places[container], key)
  end
end

---@param root Given
---@param path string dotted
---@return Given # what stood there, and no longer does
function placed.take(root, path)
  local taken = placed.below(root, path)
  if taken.value ~= nil then
    placed.remove(placed.below(root, path:match("^(.*)%.") or "").value, path:match("[^.]+$"))
  end
  return taken
end

---@param list Given
---@param goes fun(item: Given): any
function placed.remove_if(list, goes)
  local items = placed.items(list)
  for position = #items, 1, -1 do
    if goes(items[position]) then
      placed.remove(list.value, position)
    end
  end
end

---@param items Given[]
---@param at string
---@return Given # whose value is nil if there are none
function placed.list(items, at)
  local list = data.list()
  for _, item in ipairs(items) do
    placed.append(list, item)
  end
  return { value = data.unless_empty(list), at = at }
end

---@param fields table<string, Given> by dotted path
---@param at string
---@return Given
function placed.map(fields, at)
  local map = {}
  for path, given in pairs(fields) do
    placed.put(map, path, given)
  end
  return { value = map, at = at }
end

---@param value any
---@param at string
---@return Given # a copy, all of whose values have that one place
function placed.all_at(value, at)
  if type(value) ~= "table" then
    return { value = value, at = at }
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in pairs(value) do
    placed.set(copy, key, placed.all_at(item, at))
  end
  return { value = copy, at = at }
end

---Visits each scalar, and each empty map or list.
---@param given Given
---@param visit fun(leaf: Given, keys: (string|integer)[])
---@param keys? (string|integer)[]
function placed.leaves(given, visit, keys)
  keys = keys or {}
  if type(given.value) == "table" and next(given.value) ~= nil then
    for key in pairs(given.value) do
      placed.leaves(placed.key(given, key), visit, data.concat(keys, { key }))
    end
  elseif given.value ~= nil then
    visit(given, keys)
  end
end

---Says of each value that the spec has it in another form.
---@param reading Reading
---@param given Given
function placed.imply(reading, given)
  placed.leaves(given, function(leaf)
    reading:implied(leaf)
  end)
end

---Names a value, with all in it, as one that the spec does not carry.
---@param reading Reading
---@param given Given
---@param what string
---@param help? string
function placed.lose(reading, given, what, help)
  reading:lose(given, what, help)
  placed.imply(reading, given)
end

---Makes findings about a path of the cluster point at what was written.
---@param reading Reading
---@param path string
---@param given Given
---@param expected? string where the places above it lead already
function placed.publish(reading, path, given, expected)
  if given.at ~= expected then
    reading:place(path, given)
  end
  if type(given.value) == "table" then
    for key in next, given.value do
      placed.publish(reading, path .. "." .. key, placed.key(given, key), given.at .. "." .. key)
    end
  end
end

return placed
