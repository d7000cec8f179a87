-- The documents of a run, with what readers have said of them through readers/accounting.lua.
local data = require("core.data")

---@alias Counterpart fun(state: State, names: table<string, string>): any

---@class Question
---@field keys string[] its field
---@field text string
---@field stand_in? any what the field holds while the rest of the spec is worked out
---@field overrules? boolean it is asked even though the field has a value, which is its stand-in
---@field is_guess? boolean the field has a value, which is only to be checked

---@class Ledger
---@field documents Given[] each that a reader takes
---@field embedded table<string, Given> the documents in strings, by the string's path
---@field expected { given: Given, counterpart: Counterpart }[]
---@field passed_over table<string, string> why, by the path of the file or document
---@field files InputFile[]
---@field rebuilt table<InputFile, true> those that the spec builds, byte for byte
---@field questions Question[]
local Ledger = {}
Ledger.__index = Ledger

---@return Ledger
function Ledger.new()
  return setmetatable({
    documents = {},
    embedded = {},
    expected = {},
    passed_over = {},
    files = {},
    rebuilt = {},
    questions = {},
  }, Ledger)
end

---Readers may change what they are given, so an import keeps a copy. Items of a List are spared
---that, since a dump has thousands.
---@param given Given
---@param importing boolean?
function Ledger:enter(given, importing)
  if importing and not given.at:find("%.items%.%d+$") and given.value ~= given.file.lines then
    given = data.with(given, { value = data.copy(given.value) })
  end
  table.insert(self.documents, given)
end

---@return Given[] # the documents that a reader has not passed over
function Ledger:used()
  return data.filter(self.documents, function(given)
    return not self.passed_over[given.at] and not self.passed_over[given.file.at]
  end)
end

return Ledger
