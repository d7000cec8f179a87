-- Which scalars of one tree another has too, for trees that people and cozyc wrote in their own ways.
local data = require("core.data")
local native = require("native")
local overlay = require("core.overlay")

local comparison = {}

-- Items without a name are tried against each other, which is quadratic.
local MOST_TRIED = 64

---@param value any
---@return string? # the same for each way to write it
local function spelling(value)
  local truth = data.truth(value)
  if truth ~= nil then
    return tostring(truth)
  end
  local text = data.text(value)
  return text and (text:gsub("^%-%-([%w-]+)[= ]", "%1="):gsub("[\"']", ""))
end

---@param built any a scalar or a list
---@return table<string, true> # its scalars, and their parts between commas
local function spellings(built)
  local found = {}
  for _, text in ipairs(data.map(data.as_list(built), spelling)) do
    found[text] = true
    local flag, items = text:match("^([%w-]+=)(.*,.*)$")
    for _, part in ipairs(data.split(text)) do
      found[part] = true
    end
    for _, part in ipairs(data.split(items)) do
      found[flag .. part] = true
    end
  end
  return found
end

---@param value any a scalar
---@param known table<string, true>
---@return boolean
local function is_among(value, known)
  local text = spelling(value) or ""
  if known[text] or not text:find(",") then
    return known[text] == true
  end
  local flag = text:match("^[%w-]+=") or ""
  for _, part in ipairs(data.split(text)) do
    if not known[part] and not known[flag .. part] then
      return false
    end
  end
  return true
end

---@param item table
---@param candidates any[]
---@return any # the one that has most of it
local function closest(item, candidates)
  local best, most = nil, 0
  for position = 1, math.min(#candidates, MOST_TRIED) do
    local shared = 0
    comparison.walk(item, candidates[position], "", function(_, is_there)
      shared = shared + (is_there and 1 or 0)
    end)
    if shared > most then
      best, most = candidates[position], shared
    end
  end
  return best
end

---@param items any[]
---@param built any
---@param path string
---@param visit fun(path: string, is_there: boolean)
local function walk_list(items, built, path, visit)
  local known, candidates, by_identity = spellings(built), data.as_list(built), {}
  for _, candidate in ipairs(candidates) do
    local identity = overlay.identity(candidate)
    by_identity[identity] = data.extend(by_identity[identity] or {}, { candidate })
  end
  for position, item in ipairs(items) do
    if type(item) == "table" then
      local alike = by_identity[overlay.identity(item)] or candidates
      local other = #alike == 1 and alike[1] or closest(item, alike)
      comparison.walk(item, other, path .. "." .. position, visit)
    elseif item ~= native.null then
      visit(path .. "." .. position, is_among(item, known))
    end
  end
end

---Calls `visit` for each scalar of `read`. A list may be in any order, or be text with commas.
---@param read any
---@param built any
---@param path string of `read`
---@param visit fun(path: string, is_there: boolean)
function comparison.walk(read, built, path, visit)
  if data.is_list(read) then
    walk_list(read, built, path, visit)
  elseif type(read) == "table" then
    for key, value in next, read do
      comparison.walk(value, data.as_map(built)[key], path .. "." .. key, visit)
    end
    if not next(read) and data.is_map(built) then
      visit(path, true)
    end
  elseif read ~= nil and read ~= native.null then
    visit(path, data.equal(read, built) or is_among(read, spellings(built)))
  end
end

return comparison
