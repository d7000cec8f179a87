-- Parses Go templates, as far as is needed to follow values through them. Text between actions is
-- dropped. Wrong syntax gives a tree too: Helm is the judge of that.
local gotemplate = {}

---One of a literal, a function's name, a variable and a pipeline in brackets.
---@class Operand
---@field literal? string
---@field call? string
---@field variable? string "$name", "$", or "." for the dot
---@field pipeline? Pipeline
---@field fields? string[] selected from the variable or the pipeline

---@alias Pipeline Operand[][] its commands

---@class TemplateAction
---@field keyword? string absent for a plain pipeline
---@field variables string[] those that it sets
---@field declares? boolean with `:=`, and not `=`
---@field pipeline Pipeline
---@field body? TemplateAction[]
---@field otherwise? TemplateAction[]

-- Of open blocks, and of brackets in one action. Both are walked by recursion.
local MOST_NESTING = 200

local BLOCKS = { ["if"] = true, with = true, range = true, define = true, block = true }
local TOKENS = { "^:=", "^`[^`]*`", "^'\\?.'", "^%a[%w_]*", "^[%w_$.]+", "^%)[%w_.]*", "^." }

---@param text string
---@param start integer at an opening quote
---@return string
local function quoted(text, start)
  local stop = text:find('["\\]', start + 1)
  while stop and text:sub(stop, stop) == "\\" do
    stop = text:find('["\\]', stop + 2)
  end
  return text:sub(start, stop)
end

---@param text string
---@param position integer
---@return string
local function token_at(text, position)
  if text:sub(position, position) == '"' then
    return quoted(text, position)
  end
  for _, pattern in ipairs(TOKENS) do
    local token = text:match(pattern, position)
    if token then
      return token
    end
  end
  return ""
end

---@param text string
---@param position integer just inside an action
---@return string[] tokens, integer after
local function action_tokens(text, position)
  if text:find("^%-?%s*/%*", position) then
    return {}, text:find("*/", position, true) or #text
  end
  local tokens = {}
  while true do
    position = text:find("[^%s-]", position) or #text + 1
    if position > #text or text:find("^}}", position) then
      return tokens, position
    end
    tokens[#tokens + 1] = token_at(text, position)
    position = position + #tokens[#tokens]
  end
end

---@param token string
---@return string[]
local function fields_of(token)
  local fields = {}
  for field in token:gmatch("%.([%w_]+)") do
    fields[#fields + 1] = field
  end
  return fields
end

---@param token string
---@return Operand
local function operand_of(token)
  if token:find('^["`]') then
    return { literal = token:sub(2, -2) }
  elseif token:find("^[$.]") then
    return { variable = token:match("^%$[%w_]*") or ".", fields = fields_of(token) }
  elseif token:find("^%a") then
    return { call = token }
  end
  return { literal = token }
end

---@param tokens string[]
---@param position integer
---@return Pipeline pipeline, integer stop at its closing bracket, or past the end
local function parse_pipeline(tokens, position)
  local pipeline = { {} }
  while tokens[position] and not tokens[position]:find("^%)") do
    if tokens[position] == "|" then
      table.insert(pipeline, {})
    elseif tokens[position] == "(" then
      local inner
      inner, position = parse_pipeline(tokens, position + 1)
      table.insert(
        pipeline[#pipeline],
        { pipeline = inner, fields = fields_of(tokens[position] or "") }
      )
    else
      table.insert(pipeline[#pipeline], operand_of(tokens[position]))
    end
    position = position + 1
  end
  return pipeline, position
end

---@param tokens string[]
---@param position integer
---@return TemplateAction
local function parse_action(tokens, position)
  local action = { variables = {} }
  if BLOCKS[tokens[position]] then
    action.keyword, action.body = tokens[position], {}
    position = position + 1
  end
  if tokens[position + 1] == "," then
    table.insert(action.variables, tokens[position])
    position = position + 2
  end
  if tokens[position + 1] == ":=" or tokens[position + 1] == "=" then
    table.insert(action.variables, tokens[position])
    action.declares = tokens[position + 1] == ":="
    position = position + 2
  end
  action.pipeline = parse_pipeline(tokens, position)
  return action
end

---@param text string
---@return TemplateAction[]? # nothing if it is nested too deeply
function gotemplate.parse(text)
  -- For each open block: its last branch, and the list that takes the actions which follow.
  local open = { { into = {} } } ---@type { branch: TemplateAction?, into: TemplateAction[] }[]
  local start = text:find("{{", 1, true)
  while start do
    local tokens, after = action_tokens(text, start + 2)
    local block = open[#open]
    local _, brackets = table.concat(tokens):gsub("%(", "")
    if #open > MOST_NESTING or brackets > MOST_NESTING then
      return nil
    elseif tokens[1] == "end" and block.branch then
      table.remove(open)
    elseif tokens[1] == "else" and block.branch then
      block.into = {}
      block.branch.otherwise = block.into
      if BLOCKS[tokens[2]] then
        block.branch = parse_action(tokens, 2)
        table.insert(block.into, block.branch)
        block.into = block.branch.body
      end
    elseif tokens[1] then
      local action = parse_action(tokens, 1)
      table.insert(block.into, action)
      if action.body then
        table.insert(open, { branch = action, into = action.body })
      end
    end
    start = text:find("{{", after, true)
  end
  return open[1].into
end

return gotemplate
