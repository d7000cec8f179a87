-- What an import leaves to people. It is listed at the top of the spec, and a field that needs an
-- answer holds a placeholder, which compiler/spec/fields.c refuses.
local data = require("core.data")
local fields = require("readers.fields")
local native = require("native")
local words = require("core.words")

local questions = {}

local COMMENT_WIDTH = 96

---@param reading Reading
---@param spec table
---@param names table<string, string>
---@return Question[] # the first for each field that is still open, with the spec's names for nodes
local function still_open(reading, spec, names)
  local open, seen = {}, {}
  for _, question in ipairs(reading.ledger.questions) do
    local keys = data.extend({}, question.keys)
    if keys[1] == "nodes" and keys[2] then
      keys[2] = names[keys[2]] or keys[2]
    end
    local path, is_set = fields.dotted(keys), fields.get(spec, keys) ~= nil
    if not seen[path] and is_set == (question.is_guess == true) then
      seen[path] = true
      table.insert(open, data.with(question, { keys = keys }))
    end
  end
  return open
end

---Gives each field that needs an answer its stand-in, so that the rest can be worked out.
---@param reading Reading
---@param spec table changed in place
---@param names table<string, string>
---@return Question[] # those that it has not met before
function questions.stand_in(reading, spec, names)
  local open = still_open(reading, spec, names)
  reading.ledger.questions = {}
  for _, question in ipairs(open) do
    if question.stand_in ~= nil then
      fields.put(spec, question.keys, data.copy(question.stand_in))
    end
  end
  return open
end

---@param open Question[]
---@return table<string, true> # the fields that need an answer
function questions.unanswered(open)
  local paths = {}
  for _, question in ipairs(open) do
    paths[fields.dotted(question.keys)] = not question.is_guess or nil
  end
  return paths
end

---@param spec table changed in place
---@param open Question[]
function questions.leave_blanks(spec, open)
  for _, question in ipairs(open) do
    if not question.is_guess then
      fields.put(spec, question.keys, native.placeholder)
    end
  end
end

---@param open Question[]
---@param guesses boolean
---@return string[] # a line for each wording, with the fields that it is for
local function lines_of(open, guesses)
  local texts, paths = {}, {}
  for _, question in ipairs(open) do
    if (question.is_guess == true) == guesses then
      if not paths[question.text] then
        paths[question.text] = {}
        table.insert(texts, question.text)
      end
      table.insert(paths[question.text], fields.dotted(question.keys))
    end
  end
  return data.map(texts, function(text)
    return words.series(paths[text]) .. ": " .. text
  end)
end

---@param heading string
---@param lines string[]
---@return string
local function section(heading, lines)
  local items = data.map(lines, function(line)
    return "#   - " .. words.wrap(line:gsub("%c", " "), COMMENT_WIDTH - 6, "#     ") .. "\n"
  end)
  return #lines > 0 and "# " .. heading .. "\n" .. table.concat(items) or ""
end

---@param reading Reading which gains a warning for each kind of item
---@param open Question[]
---@param faults Finding[] the errors that the spec has whatever the answers
---@return string # the comment for the top of the spec
function questions.listed(reading, open, faults)
  local sections = {
    {
      heading = ("Answer these, in place of each `%s`:"):format(native.placeholder),
      lines = lines_of(open, false),
      warning = "the spec needs %s before it builds",
      noun = "answer",
    },
    {
      heading = "Check these, which the files do not settle:",
      lines = lines_of(open, true),
      warning = "the spec has %s to check",
      noun = "point",
    },
    {
      heading = "Mend these, which `cozyc check` explains:",
      lines = data.union(data.map(faults, function(fault)
        return ("%s [%s]"):format(fault.message, fault.code)
      end)),
      warning = "the spec has %s to mend",
      noun = "error",
    },
  }
  local comment = {}
  for _, each in ipairs(sections) do
    table.insert(comment, section(each.heading, each.lines))
    if #each.lines > 0 then
      reading:caution(
        { at = "/" },
        each.warning:format(words.count(#each.lines, each.noun)),
        "see the list at its top"
      )
    end
  end
  return table.concat(comment)
end

return questions
