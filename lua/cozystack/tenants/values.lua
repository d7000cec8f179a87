-- Reads an application's values as its chart's templates do. They may be of any type.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")

local values = {}

---@param value any
---@return boolean # truth as a Go template sees it
function values.is_on(value)
  if type(value) == "userdata" then
    return value ~= native.null and data.truth(value) ~= false
  end
  return data.unless_empty(value) ~= nil and value ~= false and value ~= "" and value ~= 0
end

---@param value any
---@return boolean # whether something else decides what it is: a template, or SOPS
function values.is_unknowable(value)
  return keytable.is_unknowable(value) or type(value) == "string" and value:find("^ENC%[") ~= nil
end

---@param value any
---@return string? # its text, if that is known and not empty
function values.name(value)
  local text = data.text(value)
  return text ~= "" and not values.is_unknowable(value) and text or nil
end

---@param root any
---@param pattern string keys joined by dots, of which `*` is any key or position
---@param visit fun(path: string, value: any)
---@param prefix? string
function values.each(root, pattern, visit, prefix)
  local head, rest = pattern:match("^(.-)%.?%*%.?(.*)$")
  local value, path = data.get(root, head or pattern), (prefix or "") .. (head or pattern)
  if not head then
    if value ~= nil and value ~= native.null then
      visit(path, value)
    end
  elseif type(value) == "table" then
    for key, item in pairs(value) do
      local below = path .. (head == "" and "" or ".") .. key
      values.each(item, rest, visit, rest == "" and below or below .. ".")
    end
  end
end

---@param app App
---@param path string
---@param facts Facts
---@return any value, boolean is_known
local function look_up(app, path, facts)
  local key = path:match("^values%.(.*)")
  if key then
    local is_known = facts.chart ~= nil and not facts.unknown("cozystack." .. path)
    return is_known and facts.chart:get(key), is_known
  elseif path == "metadata.namespace" then
    return app.namespace, app.namespace ~= nil
  end
  local value = data.get(app.values, path)
  return value, not values.is_unknowable(value) and not values.is_withheld(app, path, facts)
end

---@param app App
---@param path string
---@param facts Facts
---@return boolean # whether a secret stood there, which has been reported and taken out
function values.is_withheld(app, path, facts)
  return facts.withheld ~= nil and facts.withheld[app.spec_at .. "." .. path] ~= nil
end

---@param app App
---@param path string
---@param wanted boolean|string|string[]
---@param facts Facts
---@return boolean? # nothing if that cannot be known
function values.match(app, path, wanted, facts)
  local value, is_known = look_up(app, path, facts)
  if not is_known then
    return nil
  elseif type(wanted) == "boolean" then
    return values.is_on(value) == wanted
  elseif wanted == "present" then
    return value ~= nil
  end
  return data.find(data.as_list(wanted), data.text(value)) ~= nil
end

---@param condition AppCondition
---@param app App
---@param facts Facts
---@return boolean # whether it surely holds
function values.hold(condition, app, facts)
  for path, wanted in next, condition.when or {} do
    if not values.match(app, path, wanted, facts) then
      return false
    end
  end
  for path, wanted in next, condition.unless or {} do
    if values.match(app, path, wanted, facts) ~= false then
      return false
    end
  end
  return true
end

return values
