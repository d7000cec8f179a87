-- Kubernetes's quantities, such as `500m` and `10Gi`, as numbers.
local data = require("core.data")

local quantity = {}

local BINARY = { "Ki", "Mi", "Gi", "Ti", "Pi", "Ei" }
local FACTORS = { [""] = 1, n = 1e-9, u = 1e-6, m = 1e-3 }
for power, suffix in ipairs({ "k", "M", "G", "T", "P", "E" }) do
  FACTORS[suffix], FACTORS[BINARY[power]] = 1000 ^ power, 1024 ^ power
end

quantity.MEBIBYTE = FACTORS.Mi

-- Tenths of a core are not exact in binary, so sums differ in their last digits.
local TOLERANCE = 1e-9

---@param value any
---@return number? # nil for what is no quantity
function quantity.of(value)
  local digits, suffix = (data.text(value) or ""):match("^([+-]?[%d.]+)(.*)$")
  if not digits then
    return nil
  elseif suffix:find("^[eE][+-]?%d+$") then
    return tonumber(digits .. suffix)
  end
  local number = tonumber(digits)
  return number and FACTORS[suffix] and (number + 0.0) * FACTORS[suffix]
end

---@param amount number
---@param most number
---@return boolean
function quantity.exceeds(amount, most)
  return amount - most > math.abs(most) * TOLERANCE
end

---@param amount number
---@param is_bytes? boolean
---@return string # to three decimals, in the largest unit that it fills
function quantity.show(amount, is_bytes)
  local unit = ""
  if is_bytes then
    for _, suffix in ipairs(BINARY) do
      if amount >= FACTORS[suffix] then
        unit = suffix
      end
    end
  end
  return ("%.3f"):format(amount / FACTORS[unit]):gsub("%.?0*$", "", 1) .. unit
end

return quantity
