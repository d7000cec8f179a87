-- Values of other tools' files, each with its place.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")

---A value, and where it stands in the files.
---@class Given
---@field value any
---@field at string from the root of the request, with a leading "/"
---@field text? string the part of the scalar there that gives it
---@field why? string set if it is its consumer's default
---@field file? InputFile of a whole document, the file that holds it

local Given = {}

---@param parent Given
---@param path string dotted, below the parent
---@return Given # whose value is nil if it is absent or null
function Given.below(parent, path)
  local value = data.get(parent.value, path)
  if value == native.null then
    value = nil
  end
  return { value = value, at = parent.at .. "." .. path }
end

---@param parent Given
---@param key string|integer which may hold dots
---@return Given # whose value is nil if it is absent or null
function Given.key(parent, key)
  local value = nil
  if type(parent.value) == "table" and parent.value[key] ~= native.null then
    value = parent.value[key]
  end
  return { value = value, at = parent.at .. "." .. key }
end

---@param given Given
---@return Given[] # its items, if it is a list
function Given.items(given)
  local items = {}
  for position = 1, data.is_list(given.value) and #given.value or 0 do
    items[position] = Given.key(given, position)
  end
  return items
end

---@param given Given
---@return string[] # its keys as they are ordered in the file, if it is a map
function Given.written_keys(given)
  local keys, places = data.keys(data.as_map(given.value)), {}
  for position, key in ipairs(keys) do
    local _, line, column = native.locate(given.at:sub(2) .. "." .. key)
    places[key] = ("%010d %010d %010d"):format(line or 0, column or 0, position)
  end
  table.sort(keys, function(left, right)
    return places[left] < places[right]
  end)
  return keys
end

---@param given Given
---@param default any
---@param why string
---@return Given
function Given.or_default(given, default, why)
  return given.value ~= nil and given or { value = default, at = given.at, why = why }
end

---Takes the IPv4 half of what may be a dual-stack list.
---@param given Given
---@return Given
function Given.ipv4(given)
  local texts = data.map(data.as_list(given.value), data.text)
  local joined = table.concat(texts, ",")
  if #texts == 0 or keytable.is_unknowable(given.value) or keytable.is_unknowable(joined) then
    return data.with(given, { value = keytable.is_unknowable(joined) and joined or given.value })
  end
  for _, item in ipairs(data.split(joined)) do
    if not item:find(":") then
      return data.with(given, { value = item })
    end
  end
  return { at = given.at }
end

return Given
