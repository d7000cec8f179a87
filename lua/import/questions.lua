-- What an import leaves to people. It is listed at the top of the spec, and a field that needs an
-- answer holds a placeholder, which compiler/spec/fields.c refuses.
local data = require("core.data")
local fields = require("readers.fields")
local native = require("native")
local words = require("core.words")

local questions = {}

local COMMENT_WIDTH = 96

---@class Remark
---@field path string a field
---@field text string

---@param reading Reading
---@param spec table
---@param names table<string, string>
---@param earlier Question[]
---@return Question[] # the first for each field that is still open, with the spec's names for nodes
local function still_open(reading, spec, names, earlier)
  local open, seen = {}, questions.unanswered(earlier)
  for _, question in ipairs(reading.ledger.questions) do
    local keys = data.extend({}, question.keys)
    if keys[1] == "nodes" and keys[2] then
      keys[2] = names[keys[2]] or keys[2]
    end
    local path, is_set = fields.dotted(keys), fields.get(spec, keys) ~= nil
    if not seen[path] and (question.overrules or is_set == (question.is_guess == true)) then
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
---@param earlier? Question[]
---@return Question[] # those that have come up since the last call
function questions.stand_in(reading, spec, names, earlier)
  local open = still_open(reading, spec, names, earlier or {})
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
    if not question.is_guess then
      paths[fields.dotted(question.keys)] = true
    end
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
---@return Remark[]
local function remarks_of(open, guesses)
  return data.map(open, function(question)
    local remark = { path = fields.dotted(question.keys), text = question.text }
    return (question.is_guess == true) == guesses and remark
  end)
end

---@param heading string
---@param remarks Remark[]
---@return string # a comment with an item for each wording, and the fields that it is for
local function section(heading, remarks)
  local texts, paths = {}, {}
  for _, remark in ipairs(remarks) do
    if not paths[remark.text] then
      paths[remark.text] = {}
      table.insert(texts, remark.text)
    end
    table.insert(paths[remark.text], remark.path)
  end
  local items = data.map(texts, function(text)
    local line = (words.series(data.union(paths[text])) .. ": " .. text):gsub("%c", " ")
    return "#   - " .. words.wrap(line, COMMENT_WIDTH - 6, "#     ") .. "\n"
  end)
  return "# " .. heading .. "\n" .. table.concat(items)
end

---@param reading Reading which gains a warning for each list
---@param open Question[]
---@param mended Mended
---@return string # the comment for the top of the spec
function questions.listed(reading, open, mended)
  local faults = data.map(mended.faults, function(fault)
    local path = mended.built.findings:trace(fault.at or "/"):match("^spec%.(.*)") or "the spec"
    return { path = path, text = ("%s [%s]"):format(fault.message, fault.code) }
  end)
  local lists = {
    {
      heading = ("Answer these, in place of each `%s`:"):format(native.placeholder),
      warning = "the files do not give %s, so the spec does not build until you answer",
      remarks = remarks_of(open, false),
    },
    {
      heading = "Mend these, which `cozyc check` explains:",
      warning = "the spec does not build until you mend %s",
      remarks = faults,
    },
    {
      heading = "Check these, which the files do not settle:",
      warning = "the files do not settle %s; the spec lists what it took",
      remarks = remarks_of(open, true),
    },
    {
      heading = "These settings of the files are left out, since a spec with them does not build:",
      warning = "the spec leaves out %s, and would not build otherwise",
      remarks = mended.left_out,
    },
  }
  local comment = {}
  for _, list in ipairs(lists) do
    if #list.remarks > 0 then
      local paths = words.series(data.union(data.pluck(list.remarks, "path")))
      reading:caution({ at = "/" }, list.warning:format(paths), "see the list at the spec's top")
      table.insert(comment, section(list.heading, list.remarks))
    end
  end
  return table.concat(comment)
end

return questions
