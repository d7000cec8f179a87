-- What a program asks of several values together, where a schema cannot say it. A table of rules
-- holds these under `x-data`, as paths in which `*` is any key or item.
local data = require("core.data")
local merged = require("distros.merged")
local words = require("core.words")

local relations = {}

---@class Distinct no two of these are equal
---@field within? string each match has values of its own
---@field paths? string[]
---@field items? string or else maps,
---@field key? string which differ in this key,
---@field default? any whose value is this where it is left out

---@class Relations
---@field defaults? table<string, any> what the program takes where a key is left out
---@field distinct? Distinct[]
---@field ordered? { lower: string, upper: string, strictly?: boolean, bytes?: boolean }[]
---@field least? table<string, string> the shortest duration, but for zero, which means "not set"
---@field multiples? { within: string, of: string, keys: string[] }[]
---@field paired? { each: string, needs: string }[] each key of one map is in the other
---@field ranges? string[] lists of ports and ranges of ports that do not overlap

local SECONDS = { ns = 1e-9, us = 1e-6, ms = 1e-3, s = 1, m = 60, h = 3600 }
local BYTE_PREFIXES = "kmgtpe"

---@param value any a number, or a duration as Go writes it
---@return number?
local function amount(value)
  local text, total = data.text(value) or "", nil
  for number, unit in text:gmatch("([%d.]+)(%a*)") do
    total = (total or 0) + (tonumber(number) or 0) * (SECONDS[unit] or 1)
  end
  return total and text:find("^%-") and -total or total
end

---@param value any
---@return number? # nil for a percentage, and for what is left of a disk
local function byte_count(value)
  local text = (data.text(value) or ""):lower()
  local number, prefix, binary = text:match("^(%d+%.?%d*) *([kmgtpe]?)(i?)b?$")
  if not number or prefix == "" then
    return tonumber(number)
  end
  return tonumber(number) * (binary == "" and 1000 or 1024) ^ BYTE_PREFIXES:find(prefix)
end

---@param path string
---@return string
local function last_key(path)
  return path:match("[^.]*$")
end

---@param rule Distinct
---@param scope Match
---@return Match[]
local function compared(rule, scope)
  local matches = {}
  for _, pattern in ipairs(rule.paths or {}) do
    data.extend(matches, merged.matches(scope.value, pattern, scope.path))
  end
  if rule.items then
    for _, item in ipairs(merged.matches(scope.value, rule.items, scope.path)) do
      local value = data.as_map(item.value)[rule.key] or rule.default
      matches[#matches + 1] = { path = item.path .. "." .. rule.key, value = value }
    end
  end
  return matches
end

---@param rule Distinct
---@param root Match
---@param report Report
local function check_distinct(rule, root, report)
  for _, scope in ipairs(merged.matches(root.value, rule.within or "", root.path)) do
    local seen = {} ---@type table<string, Match>
    for _, match in ipairs(compared(rule, scope)) do
      local text = words.show(match.value)
      if seen[text] then
        report.error({
          code = "bad-setting",
          message = ("`%s` is there twice, and each %s must differ"):format(
            text,
            rule.key and "`" .. rule.key .. "`" or "one"
          ),
          at = match.path,
          related = {
            { at = seen[text].path, label = "also here", value = rule.paths and match.value },
          },
          help = rule.key and ("give each its own `%s`"):format(rule.key) or "remove this one",
        })
      end
      seen[text] = match
    end
  end
end

---@param rules Relations
---@param root Match
---@param report Report
local function check_order(rules, root, report)
  local defaults = rules.defaults or {}
  for _, rule in ipairs(rules.ordered or {}) do
    local lower = data.get(root.value, rule.lower) or defaults[rule.lower]
    local upper = data.get(root.value, rule.upper) or defaults[rule.upper]
    local measure = rule.bytes and byte_count or amount
    local low, high = measure(lower), measure(upper)
    if low and high and (low > high or rule.strictly and low == high) then
      report.error({
        code = "bad-setting",
        message = ("`%s` is %s, and must be %s `%s`, which is %s"):format(
          last_key(rule.lower),
          lower,
          rule.strictly and "less than" or "at most",
          last_key(rule.upper),
          upper
        ),
        at = root.path .. "." .. rule.lower,
        related = { { at = root.path .. "." .. rule.upper } },
        help = "set the two together",
      })
    end
  end
end

---@param rules Relations
---@param root Match
---@param report Report
local function check_amounts(rules, root, report)
  for pattern, least in pairs(rules.least or {}) do
    for _, match in ipairs(merged.matches(root.value, pattern, root.path)) do
      local given = amount(match.value) or 0
      if given ~= 0 and given < amount(least) then
        report.error({
          code = "bad-setting",
          message = ("`%s` must be at least %s"):format(last_key(pattern), least),
          at = match.path,
        })
      end
    end
  end
  for _, rule in ipairs(rules.multiples or {}) do
    for _, scope in ipairs(merged.matches(root.value, rule.within, root.path)) do
      local step = amount(data.get(scope.value, rule.of)) or 0
      for _, key in ipairs(rule.keys) do
        if step > 0 and (amount(data.get(scope.value, key)) or 0) % step ~= 0 then
          report.error({
            code = "bad-setting",
            message = ("`%s` must be a multiple of `%s`"):format(key, rule.of),
            at = scope.path .. "." .. key,
            related = { { at = scope.path .. "." .. rule.of } },
          })
        end
      end
    end
  end
end

---@param rule { each: string, needs: string }
---@param root Match
---@param report Report
local function check_paired(rule, root, report)
  local partners = data.as_map(data.get(root.value, rule.needs))
  for key in pairs(data.as_map(data.get(root.value, rule.each))) do
    if partners[key] == nil then
      report.error({
        code = "bad-setting",
        message = ("`%s` needs an entry in `%s` too"):format(key, rule.needs),
        at = ("%s.%s.%s"):format(root.path, rule.each, key),
        key = true,
      })
    end
  end
end

---@param pattern string
---@param root Match
---@param report Report
local function check_ranges(pattern, root, report)
  local earlier = {}
  for _, match in ipairs(merged.matches(root.value, pattern .. ".*", root.path)) do
    local text = data.text(match.value) or ""
    local first, last = tonumber(text:match("^%d+")) or 0, tonumber(text:match("%d+$")) or 0
    if first > last then
      report.error({
        code = "bad-setting",
        message = ("the range %s ends before it starts"):format(text),
        at = match.path,
      })
    end
    for _, other in ipairs(earlier) do
      if first <= other.last and other.first <= last then
        report.error({
          code = "bad-setting",
          message = ("%s overlaps %s, and each port may be listed once"):format(text, other.text),
          at = match.path,
          related = { { at = other.path } },
        })
        break
      end
    end
    earlier[#earlier + 1] = { first = first, last = last, text = text, path = match.path }
  end
end

---@param report Report
---@param value table
---@param at string
---@param rules Relations
function relations.check(report, value, at, rules)
  local root = { value = value, path = at }
  for _, rule in ipairs(rules.distinct or {}) do
    check_distinct(rule, root, report)
  end
  check_order(rules, root, report)
  check_amounts(rules, root, report)
  for _, rule in ipairs(rules.paired or {}) do
    check_paired(rule, root, report)
  end
  for _, pattern in ipairs(rules.ranges or {}) do
    check_ranges(pattern, root, report)
  end
end

return relations
