-- The reverse of core/overlay.lua: the least passthrough that turns what cozyc derives into what
-- the files have.
local data = require("core.data")
local overlay = require("core.overlay")

local IDENTIFYING_KEYS = { "name", "interface", "vlanId", "path" }

---@param actual any
---@param derived any
---@return any # nil if nothing is left
local function subtract(actual, derived)
  if
    actual == nil
    or type(derived) == "boolean" and data.truth(actual) == derived
    or data.equal(data.is_list(derived) and data.as_list(actual) or actual, derived)
    or data.equal(actual, { derived }) and data.is_list(actual)
  then
    return nil
  elseif data.is_map(actual) and data.is_map(derived) then
    local rest = {}
    for key, value in next, actual do
      rest[key] = subtract(value, derived[key])
    end
    return data.unless_empty(rest)
  elseif data.is_list(derived) and not data.is_map(actual) then
    local known = {}
    for _, item in ipairs(derived) do
      known[overlay.identity(item)] = item
    end
    return data.unless_empty(data.map(data.as_list(actual), function(item)
      local rest = subtract(item, known[overlay.identity(item)])
      if data.is_map(rest) then
        for _, key in ipairs(IDENTIFYING_KEYS) do
          rest[key] = item[key]
        end
      end
      return rest
    end))
  end
  return data.copy(actual)
end

return subtract
