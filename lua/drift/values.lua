-- Where an object as it was written differs from the one that a server gives back.
local data = require("core.data")
local native = require("native")
local quantity = require("core.quantity")
local secrets = require("core.secrets")

local values = {}

---@alias KeyList (string|integer)[]

---@class Strictness
---@field by_leaf? boolean a map that one side lacks counts as empty, as Helm's values and Go's types take it
---@field has_quantities? boolean `1Gi` is `1024Mi`
---@field one_way? boolean what only the server has is its own addition

-- Lists whose order means nothing.
local SETS = data.set({
  "addresses",
  "dependsOn",
  "disabledPackages",
  "enabledPackages",
  "interfaces",
  "ipAddressPools",
  "namespaces",
})

-- Lists and maps in which each value is a secret, whatever its own key.
local HOARDS = data.set({ "credentials", "passwords", "secrets", "stringData", "tokens" })

---A server keeps the type of a scalar, and not its spelling. To a chart `"false"` is true.
---@param left any
---@param right any
---@return boolean
local function is_same_scalar(left, right)
  local one, other = data.text(left), data.text(right)
  if not one or not other then
    return false
  elseif type(left) == "string" or type(right) == "string" then
    return one == other and type(left) ~= "boolean" and type(right) ~= "boolean"
  end
  return one == other
    or tonumber(one) ~= nil and tonumber(one) == tonumber(other)
    or data.truth(one) ~= nil and data.truth(one) == data.truth(other)
end

---Two plain numbers may be versions, such as 1.3 and 1.30, so one must have a unit.
---@param left any
---@param right any
---@return boolean
local function is_same_quantity(left, right)
  local one, other = quantity.of(left), quantity.of(right)
  return one ~= nil
    and other ~= nil
    and (tostring(left) .. " " .. tostring(right)):find("%a") ~= nil
    and not (quantity.exceeds(one, other) or quantity.exceeds(other, one))
end

---@param item any
---@return string? # one text for all spellings of a range of addresses
local function spelling_of(item)
  local first, last = native.block(item)
  return first and first .. "-" .. last or data.text(item)
end

---@param value any
---@param key string|integer|nil
---@param strictness Strictness
---@return any # in one form, where several mean the same
local function plain(value, key, strictness)
  if value == native.null or strictness.by_leaf and data.unless_empty(value) == nil then
    return nil
  elseif SETS[key] and data.is_list(value) and data.text(value[1]) then
    return data.keys(data.set(data.map(value, spelling_of)))
  end
  return value
end

---@param wanted any
---@param live any
---@param strictness Strictness
---@return boolean # whether their difference is best told by their parts
local function has_like_parts(wanted, live, strictness)
  if data.is_list(wanted) and data.is_list(live) then
    return #wanted == #live and (not data.text(wanted[1]) or not data.text(live[1]))
  elseif strictness.by_leaf then
    return data.is_map(wanted or {})
      and data.is_map(live or {})
      and wanted ~= false
      and live ~= false
  end
  return data.is_map(wanted) and data.is_map(live)
end

---@param wanted any
---@param live any
---@param strictness Strictness
---@param keys KeyList
---@param found KeyList[]
local function walk(wanted, live, strictness, keys, found)
  wanted, live = plain(wanted, keys[#keys], strictness), plain(live, keys[#keys], strictness)
  if wanted == live or wanted == nil and strictness.one_way or is_same_scalar(wanted, live) then
    return
  elseif strictness.has_quantities and is_same_quantity(wanted, live) then
    return
  elseif not has_like_parts(wanted, live, strictness) then
    if not (data.is_list(wanted) and data.is_list(live) and data.equal(wanted, live)) then
      table.insert(found, data.extend({}, keys))
    end
    return
  end
  wanted, live = wanted or {}, live or {}
  for key in pairs(data.with(wanted, live)) do
    table.insert(keys, key)
    walk(wanted[key], live[key], strictness, keys, found)
    table.remove(keys)
  end
end

---@param wanted any
---@param live any
---@param strictness Strictness
---@return KeyList[]
function values.differences(wanted, live, strictness)
  local found = {}
  walk(wanted, live, strictness, {}, found)
  return found
end

---@param tree any
---@param keys KeyList
---@return any
function values.at(tree, keys)
  for _, key in ipairs(keys) do
    if type(tree) ~= "table" then
      return tree == secrets.WITHHELD and tree or nil
    end
    tree = tree[key]
  end
  if tree == native.null then
    return nil
  end
  return tree
end

---A script or a config file may hold a secret that no name gives away, so none is quoted.
---@param tree table changed in place
local function veil(tree)
  for key, value in next, tree do
    if type(value) == "table" and HOARDS[key] then
      tree[key] = secrets.WITHHELD
    elseif type(value) == "table" then
      veil(value)
    elseif type(value) == "string" then
      local _, breaks = value:gsub("\n.", "")
      local is_named = tostring(key):lower():find("passphrase$") and value ~= ""
      if is_named or value:find("^ENC%[") then
        tree[key] = secrets.WITHHELD
      elseif breaks > 0 then
        tree[key] = ("<a text of %d lines>"):format(breaks + 1)
      end
    end
  end
end

---@param tree table
---@return table # a copy that may be printed
function values.without_secrets(tree)
  local copy = data.copy(tree)
  secrets.walk(copy, "", function(_, _, holder, key)
    holder[key] = secrets.WITHHELD
  end)
  veil(copy)
  return copy
end

---@param wanted any
---@param live any both without their secrets
---@return boolean # whether a secret keeps them from being compared
function values.are_withheld(wanted, live)
  if not data.is_list(wanted) or not data.is_list(live) or #wanted ~= #live then
    return live == secrets.WITHHELD or wanted == secrets.WITHHELD and live ~= nil
  end
  for position, item in ipairs(live) do
    if item ~= secrets.WITHHELD and not data.equal(item, wanted[position]) then
      return false
    end
  end
  return data.find(live, secrets.WITHHELD) ~= nil
end

return values
