-- The CEL expressions with which Talos selects disks, volumes and links. This is no parser: it finds
-- the slips that neighbouring tokens show, each of which Talos refuses.
local data = require("core.data")
local words = require("core.words")

local selectors = {}

---@class SelectorNames
---@field variables table<string, string[]> with the fields of each
---@field units? string[] unsigned constants

---@class Token
---@field kind "name"|"number"|"text"|"sign"
---@field text string

local PATTERNS = {
  { kind = "text", pattern = "^[bBrR]*%b''" },
  { kind = "text", pattern = '^[bBrR]*%b""' },
  { kind = "name", pattern = "^[%a_][%w_]*" },
  { kind = "number", pattern = "^0[xX]%x+[uU]?" },
  { kind = "number", pattern = "^[%d.]+[eE][+-]?%d+" },
  { kind = "number", pattern = "^%d*%.%d+" },
  { kind = "number", pattern = "^%d+[uU]?" },
  { kind = "sign", pattern = "^[=!<>]=" },
  { kind = "sign", pattern = "^&&" },
  { kind = "sign", pattern = "^||" },
  { kind = "sign", pattern = "^." },
}
local SIGNS = " == != <= >= < > && || ! + - * / % ? : . , ( ) [ ] { } "
local WORDS = data.set({ "true", "false", "null", "in" })
local MACROS = data.set({ "all", "exists", "exists_one", "filter", "map" })
local NONE = { kind = "sign", text = "" }

---@param text string
---@return Token[]
local function tokens_of(text)
  local tokens, start = {}, text:find("%S")
  while start do
    for _, form in ipairs(PATTERNS) do
      local found = text:match(form.pattern, start)
      if found then
        tokens[#tokens + 1] = { kind = form.kind, text = found }
        start = text:find("%S", start + #found)
        break
      end
    end
  end
  return tokens
end

---@param token Token
---@return boolean
local function is_operand(token)
  return token.kind ~= "sign" and token.text ~= "in"
end

---@param tokens Token[]
---@param position integer
---@param names SelectorNames
---@return string? message, string? help
local function syntax_fault(tokens, position, names)
  local token, after = tokens[position], tokens[position + 1] or NONE
  local unit = after.text == "*" and tokens[position + 2] or after
  if token.text:find("^%d+$") and data.find(names.units, unit.text) then
    return "a size is an unsigned number times a unit",
      ("write `%su * %s`"):format(token.text, unit.text)
  elseif token.kind == "sign" and not SIGNS:find(" " .. token.text .. " ", 1, true) then
    return ("CEL has no `%s`"):format(token.text), "use `==`, `!=`, `&&`, `||` and `!`"
  elseif is_operand(token) and is_operand(after) then
    return ("an operator is missing between `%s` and `%s`"):format(token.text, after.text)
  end
  return nil
end

---@param tokens Token[]
---@param position integer of a name
---@param names SelectorNames
---@param bound table<string, true> gathers the variables of macros
---@return string? message, string? help
local function name_fault(tokens, position, names, bound)
  local name, before = tokens[position].text, tokens[position - 1] or NONE
  local owner = tokens[position - 2] or NONE
  if (tokens[position + 1] or NONE).text == "(" then
    return nil
  elseif before.text == "." then
    local fields = not bound[owner.text] and names.variables[owner.text]
    if fields and not data.find(fields, name) then
      return ("`%s` has no field `%s`"):format(owner.text, name), words.advise(name, fields)
    end
  elseif before.text == "(" and MACROS[owner.text] then
    bound[name] = true
  elseif
    not (names.variables[name] or bound[name] or WORDS[name] or data.find(names.units, name))
  then
    return ("this selector has no variable `%s`"):format(name),
      words.did_you_mean(name, data.concat(data.keys(names.variables), names.units or {}))
        or ("use %s, and put text in quotes"):format(words.choices(data.keys(names.variables)))
  end
  return nil
end

---@param text string
---@param names SelectorNames
---@param at string
---@param tell fun(finding: Finding)
function selectors.check(text, names, at, tell)
  -- Escapes, comments and long strings would need a real lexer.
  if text:find("\\") or text:find("//") or text:find('"""') or text:find("'''") then
    return
  end
  local tokens, bound = tokens_of(text), {}
  for position, token in ipairs(tokens) do
    local message, help = syntax_fault(tokens, position, names)
    if not message and token.kind == "name" then
      message, help = name_fault(tokens, position, names, bound)
    end
    if message then
      tell({ code = "bad-setting", message = message, at = at, help = help })
      return
    end
  end
end

return selectors
