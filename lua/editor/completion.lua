-- The keys and values that may stand at the cursor.
local data = require("core.data")
local query = require("editor.query")
local shapes = require("core.shapes")

---@class Offer
---@field label string
---@field text string to insert, where neither quotes nor a colon stand already
---@field is_key? boolean
---@field detail? string
---@field description? string

local completion = {}

---@param spot Spot
---@return Offer[] # but for those that the map has
local function keys_of(spot)
  local written = data.as_map(spot.written)
  return data.map(shapes.keys(spot.forms), function(key)
    if written[key] ~= nil or written[key .. "+"] ~= nil then
      return nil
    end
    local below = query.below(spot, key)
    return {
      label = key,
      text = key .. ": ",
      is_key = true,
      detail = query.type_of(below),
      description = shapes.keyword(below.forms, "description"),
    }
  end)
end

---@param value any
---@return string # so that YAML takes text for text
local function spelt(value)
  local text = tostring(value)
  local is_plain = text:find("^[%w/-][%w._/=+-]*$")
    and not tonumber(text)
    and data.truth(text) == nil
  if type(value) ~= "string" or is_plain then
    return text
  end
  return "'" .. text:gsub("'", "''") .. "'"
end

---@param spot Spot
---@return Offer[]
local function values_of(spot)
  local choices, default = shapes.choices(spot.forms), shapes.keyword(spot.forms, "default")
  if #choices == 0 and data.find(shapes.types(spot.forms), "boolean") then
    choices = { { value = true }, { value = false } }
  elseif #choices == 0 and (data.text(default) or "") ~= "" then
    choices = { { value = default } }
  end
  return data.map(choices, function(choice)
    return {
      label = tostring(choice.value),
      text = spelt(choice.value),
      detail = data.equal(choice.value, default) and "default" or nil,
      description = choice.description,
    }
  end)
end

---@param request Query
---@return Offer[]
function completion.offers(request)
  local spot, offers = query.spot(request), data.list()
  if request.may_be_key then
    data.extend(offers, keys_of(spot))
  end
  if request.may_be_value then
    data.extend(offers, values_of(spot))
  end
  return offers
end

return completion
