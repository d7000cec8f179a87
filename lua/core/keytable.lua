-- Gives a scalar the type that its consumer wants, for the passthrough that cozyc writes out anew.
-- What is only checked goes through core/schema.lua.
local data = require("core.data")
local native = require("native")

local keytable = {}

local NOUNS = {
  boolean = "true or false",
  number = "a number",
  string = "text",
  list = "a list",
  map = "a map",
}
NOUNS.switch = NOUNS.boolean

---@param value any
---@return boolean
function keytable.is_unknowable(value)
  if type(value) == "userdata" and value ~= native.null then
    return value.tag ~= nil and value.tag ~= "!unsafe"
  end
  return type(value) == "string" and (value:find("{[{%%]") or value:find("%${")) ~= nil
end

---Gives a scalar the table's type where its text allows that.
---@param value any
---@param wanted string
---@return any typed, boolean fits
function keytable.coerce(value, wanted)
  local text = data.text(value)
  if wanted == "list" or wanted == "map" then
    return value, (wanted == "list" and data.is_list or data.is_map)(value)
  elseif not text then
    return value, false
  elseif wanted == "string" then
    return text, true
  elseif wanted == "number" then
    return value, tonumber(text) ~= nil
  elseif wanted == "switch" then
    return value, data.truth(value) ~= nil or text == "0" or text == "1"
  elseif type(value) == "string" or data.truth(value) == nil then
    return value, false
  end
  return data.truth(value), true
end

---@param value any
---@param wanted string
---@param name string
---@param at string
---@return Finding
function keytable.mistyped(value, wanted, name, at)
  local help, fix
  if wanted == "boolean" and data.truth(value) ~= nil then
    help = "remove the quotes: to a chart, any text counts as true"
    fix = { old = tostring(value), new = tostring(data.truth(value)), whole = true }
  elseif wanted == "string" and data.is_list(value) then
    help = "write one string, with commas between the items if it takes several"
  elseif wanted == "list" and data.text(value) then
    help = "put it in brackets, even if it is the only item"
  end
  return {
    code = "wrong-type",
    message = ("`%s` must be %s"):format(name, NOUNS[wanted]),
    at = at,
    help = help,
    fix = fix,
  }
end

return keytable
