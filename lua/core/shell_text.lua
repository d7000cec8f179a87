-- Splits other people's shell into words and commands, as far as that goes without running it.
local COMPUTED = require("core.templated").COMPUTED

local shell_text = {}

---@class ShellCommand
---@field words string[] without quotes, and with `templated.COMPUTED` for what the shell expands
---@field source? ShellCommand the one whose output it reads
---@field target? string the file that its output goes to
---@field appends? boolean
---@field here? HereDocument

---@class HereDocument
---@field terminator string
---@field expands boolean
---@field first integer where its text starts and ends
---@field last integer

local EXPANSIONS = { "^%$%b()()", "^%$%b{}()", "^%$[%w_]+()", "^`[^`]*`()" }
local OPERATORS = "[%s;&|<>()]"

---@param text string
---@param position integer
---@return integer? # where the expansion that starts there ends
local function after_expansion(text, position)
  for _, pattern in ipairs(EXPANSIONS) do
    local after = text:match(pattern, position)
    if after then
      return after
    end
  end
  return nil
end

---@param text string
---@param position integer
---@param stops string a pattern for the characters that end a word
---@return string word, integer after
local function read_word(text, position, stops)
  local pieces, quote = {}, nil
  while position <= #text do
    local character = text:sub(position, position)
    local after = quote ~= "'" and character:find("[$`]") and after_expansion(text, position)
    if after then
      pieces[#pieces + 1], position = COMPUTED, after - 1
    elseif character == quote then
      quote = nil
    elseif not quote and character:find("['\"]") then
      quote = character
    elseif not quote and character:find(stops) then
      break
    elseif character == "\\" and quote ~= "'" then
      position = position + 1
      pieces[#pieces + 1] = text:match("^[^\n]", position)
    else
      pieces[#pieces + 1] = character
    end
    position = position + 1
  end
  return table.concat(pieces), position
end

---@param text string arguments, in which no character is an operator
---@return string[]
function shell_text.words(text)
  local words, position = {}, text:find("%S")
  while position do
    local word, after = read_word(text, position, "%s")
    words[#words + 1], position = word ~= "" and word or nil, text:find("%S", after)
  end
  return words
end

---@param text string what a shell would expand, as in a here-document
---@return string # masked
function shell_text.mask_expansions(text)
  return (text:gsub("%$%b()", COMPUTED):gsub("%$[%a_][%w_]*", COMPUTED):gsub("`[^`\n]*`", COMPUTED))
end

---@param text string
---@param position integer at a `<` or a `>`
---@param command ShellCommand
---@return integer # the position after the redirection
local function read_redirection(text, position, command)
  local operator, start = text:match("^([<>]+[-&]?)[ \t]*()", position)
  local word, after = read_word(text, start, OPERATORS)
  if operator:find("^<<%-?$") then
    local expands = not text:find("^['\"\\]", start)
    command.here = { terminator = word, expands = expands, first = 1, last = 0 }
  elseif text:find("^%s%d", math.max(position - 2, 1)) then
    table.remove(command.words) -- The number of a descriptor.
  elseif operator:find("^>>?$") then
    command.target, command.appends = word, operator == ">>"
  end
  return after
end

---@param text string
---@param position integer at the start of a line
---@param here HereDocument
---@return integer # the position after its terminator
local function read_here_document(text, position, here)
  here.first, here.last = position, #text
  for start, line, after in text:gmatch("()([^\n]+)()", position) do
    if line:match("%S+") == here.terminator then
      here.last = start - 1
      return after
    end
  end
  return #text + 1
end

---@param text string a script
---@return ShellCommand[] # its simple commands, whatever compound ones they are in
function shell_text.commands(text)
  local commands, command, position, waiting = {}, { words = {} }, 1, nil
  while position <= #text do
    local character = text:sub(position, position)
    if character == "#" then
      position = text:find("\n", position, true) or #text + 1
    elseif character:find("[<>]") then
      position = read_redirection(text, position, command)
      waiting = command.here or waiting
    elseif not character:find(OPERATORS) then
      local word
      word, position = read_word(text, position, OPERATORS)
      command.words[#command.words + 1] = word ~= "" and word or nil
    else
      position = position + 1
      if character:find("[\n;&|()]") and command.words[1] then
        table.insert(commands, command)
        local is_pipe = character == "|" and not text:find("^|", position)
        command = { words = {}, source = is_pipe and command or nil }
      end
      if character == "\n" and waiting then
        position, waiting = read_here_document(text, position, waiting), nil
      end
    end
  end
  commands[#commands + 1] = command.words[1] and command or nil
  return commands
end

return shell_text
