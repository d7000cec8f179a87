-- Text that Jinja, Terraform or Go fills in later. What a template computes, or includes on some
-- condition, is unknown. The plain text around it is kept, at its line and column.
local data = require("core.data")

local templated = { UNKNOWN = "{{ ... }}" }

-- In masked text, these stand for each character of an expression, before each word that is only
-- there on some condition, and for each character of a tag that prints nothing.
local COMPUTED, CONDITIONAL, SILENT = "\1", "\2", "\3"
templated.COMPUTED = COMPUTED

-- YAML refuses those, and takes these for letters.
local LETTER, HIDDEN_LINE = "\u{E000}", "#\u{E001}"

local OPENER = "[{$%%][{%%#]"
local CLOSERS = { ["{{"] = "}}", ["{%"] = "%}", ["{#"] = "#}", ["${"] = "}", ["%{"] = "}" }
-- How each statement changes the depth of conditions.
local NESTING = {
  ["if"] = 1,
  ["for"] = 1,
  range = 1,
  ["else"] = 0,
  endif = -1,
  endfor = -1,
  ["end"] = -1,
}

---@param tag string
---@return string? filler nil if it only looks like a tag, as curl's `%{http_code}` does
---@return integer nesting
local function classify(tag)
  local opener, word = tag:match("^(..)[-+~]?%s*([%w_.]*)")
  if opener == "{#" then
    return SILENT, 0
  elseif opener ~= "${" and NESTING[word] then
    return SILENT, NESTING[word]
  elseif not opener or opener == "%{" then
    return nil, 0
  end
  return opener == "{%" and word ~= "include" and SILENT or COMPUTED, 0
end

---@param text string
---@return string # with the same lines, and marks in place of what is unknown
function templated.mask(text)
  local pieces, depth, copied, unclosed = {}, 0, 1, {}
  ---@param piece string
  local function add(piece)
    pieces[#pieces + 1] = depth > 0 and piece:gsub("%S+", CONDITIONAL .. "%0") or piece
  end
  local start = text:find(OPENER)
  while start do
    local closer = CLOSERS[text:sub(start, start + 1)]
    local stop = closer and not unclosed[closer] and select(2, text:find(closer, start + 2, true))
    local tag = stop and text:sub(start, stop) or ""
    local filler, nesting = classify(tag)
    if filler then
      add(text:sub(copied, start - 1))
      local filled = tag:gsub("[^\n\128-\191][\128-\191]*", filler)
      if filler == SILENT then
        pieces[#pieces + 1] = filled
      else
        add(filled)
      end
      depth, copied = math.max(depth + nesting, 0), start + #tag
    elseif closer and not stop then
      unclosed[closer] = true -- Searching again would take quadratic time.
    end
    start = text:find(OPENER, math.max(copied, start + 1))
  end
  add(text:sub(copied))
  return table.concat(pieces)
end

---@param word string of masked text
---@return string text with `UNKNOWN` for each expression
---@return boolean is_conditional
function templated.unmask(word)
  local text, conditions = word:gsub(SILENT, ""):gsub(CONDITIONAL, "")
  return (text:gsub(COMPUTED .. "+", templated.UNKNOWN)), conditions > 0
end

---A line that may be absent becomes a comment, which a block scalar keeps for whoever parses it next.
---@param line string masked
---@return string
local function yaml_line(line)
  local indent, rest = line:gsub(SILENT, ""):match("^(%s*)(.*)$")
  if rest == "" then
    return ""
  elseif rest:sub(1, 1) == CONDITIONAL or not rest:find("[^%s" .. COMPUTED .. "]") then
    return indent .. HIDDEN_LINE .. rest:gsub(CONDITIONAL, ""):gsub(COMPUTED, LETTER)
  elseif not rest:find(CONDITIONAL) then
    return (line:gsub("^(%s*)" .. SILENT .. "+", "%1"):gsub(SILENT, " "):gsub(COMPUTED, LETTER))
  end
  line = line:gsub(CONDITIONAL .. "([^%s" .. SILENT .. "]*)", function(word)
    return COMPUTED:rep(#word)
  end)
  return (line:gsub("[" .. COMPUTED .. SILENT .. "]", LETTER))
end

---@param text string a template of YAML
---@return string # YAML, whose values need `templated.restore`
function templated.yaml(text)
  return (templated.mask(text):gsub("[^\n]+", yaml_line))
end

---@param value any parsed from `templated.yaml`; a table is changed in place
---@return any # with `UNKNOWN` for each expression
function templated.restore(value)
  if type(value) == "string" and value:find(LETTER, 1, true) then
    return (templated.unmask((value:gsub(LETTER, COMPUTED))))
  elseif type(value) == "table" then
    for key, item in pairs(value) do
      value[key] = nil
      value[templated.restore(key)] = templated.restore(item)
    end
  end
  return value
end

---What the lines that may be absent would do to a map.
---@class HiddenKeys
---@field set string[] the keys that they set
---@field extended string[] the plain keys below which they stand
---@field lines string[] themselves
---@field any? boolean they may set any key

---@param yaml string from `templated.yaml`
---@return HiddenKeys? # nil if no line is hidden
function templated.hidden_keys(yaml)
  ---@type HiddenKeys
  local hidden, top, plain_key = { set = {}, extended = {}, lines = {} }, nil, nil
  for indent, line in yaml:gmatch("( *)([^\n]+)") do
    local inner = line:match("^" .. HIDDEN_LINE .. "(.*)$")
    if inner or not line:find("^[#%s]") then
      local key = (inner or line):match("^[\"']?([%w_.+-]+)[\"']?:")
      top = top or #indent
      hidden.lines[#hidden.lines + 1] = inner
      if #indent > top or (inner or line):find("^%- ") then
        hidden.extended = data.union(hidden.extended, inner and plain_key)
      elseif inner then
        plain_key, hidden.any = nil, hidden.any or not key
        hidden.set[#hidden.set + 1] = key
      else
        plain_key = key
      end
    end
  end
  return hidden.lines[1] and hidden
end

return templated
