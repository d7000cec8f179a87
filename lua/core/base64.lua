-- Base64, as in RFC 4648.
local base64 = {}

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

---@param group string of two to four letters
---@return string
local function decode_group(group)
  local bits = 0
  for letter in group:gmatch(".") do
    bits = bits * 64 + ALPHABET:find(letter, 1, true) - 1
  end
  return (">I3"):pack(bits * 64 ^ (4 - #group)):sub(1, #group - 1)
end

---@param text string without white space
---@return string? # nil if it is no base64
function base64.decode(text)
  local letters = #text % 4 == 0 and text:match("^([%w+/]*)=?=?$")
  return letters and letters:gsub("...?.?", decode_group) or nil
end

return base64
