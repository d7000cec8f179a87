-- The part of a Reading with which a reader says what becomes of a value, and asks for one. A reader
-- that says nothing loses nothing in silence: import/account.lua names what is left.
local Given = require("core.given")
local data = require("core.data")
local fields = require("readers.fields")
local native = require("native")
local secrets = require("core.secrets")

---A value that needs no more words.
---@class Mention: Place
---@field alone? boolean what lies below it still does

---@class Accounting
---@field findings Findings
---@field report Report
---@field ledger Ledger
---@field lost Finding[] what a spec cannot say
---@field named Mention[]
local Accounting = {}

---Reads the YAML in a string. Its values have their own places, and are accounted for one by one.
---@param given Given
---@param text? string with the same lines, and masks in place of what is no YAML
---@param as_list? boolean gives the list of its documents, and not the first
---@return Given # whose value is nil if it is faulty, which is reported
function Accounting:parse(given, text, as_list)
  text = text or data.text(given.value)
  local parsed = { value = text and native.parse(given.at:sub(2), text, as_list), at = given.at }
  if parsed.value ~= nil then
    secrets.hide(parsed.value, parsed.at, self.findings)
    self.ledger.embedded[parsed.at] = parsed
    local lines = parsed.at:gsub("^(/files%.%d+)%.text$", "%1.lines")
    self.ledger.embedded[lines] = parsed
  end
  return parsed
end

---Warns of something in an import, and accounts for no value.
---@param place Given|Place
---@param what string
---@param help? string
function Accounting:caution(place, what, help)
  self.lost[#self.lost + 1] =
    { code = "not-imported", message = what, at = place.at, text = place.text, help = help }
end

---@param added table<string, any> the settings that the spec's build has, and the files lack
function Accounting:caution_of_additions(added)
  if next(added) then
    self:caution(
      { at = "/" },
      "cozyc writes settings that the files lack: " .. table.concat(data.keys(added), ", "),
      "before you use it on a live cluster, compare the built files with yours"
    )
  end
end

---Names a value, with all below it, as one that a spec does not carry.
---@param given Given|Place
---@param what string
---@param help? string
function Accounting:lose(given, what, help)
  self:caution(given, what, help)
  table.insert(self.named, { at = given.at, text = given.text })
end

---Vouches for a value, with all below it: a field has it in another form, or cozyc derives the same.
---@param given Given
function Accounting:implied(given)
  if given.value ~= nil and not given.why then
    table.insert(self.named, { at = given.at, text = given.text })
  end
end

---Vouches for one place, and for nothing below it.
---@param given Given
function Accounting:repeated(given)
  if not given.why then
    table.insert(self.named, { at = given.at, text = given.text, alone = true })
  end
end

---Accounts for each scalar of a value that its counterpart in what the spec builds has too.
---@param given Given
---@param counterpart Counterpart
function Accounting:expect(given, counterpart)
  table.insert(self.ledger.expected, { given = given, counterpart = counterpart })
end

---Keeps a value, with all below it, out of every excerpt.
---@param given Given
function Accounting:secret(given)
  if type(given.value) == "table" then
    for key in pairs(given.value) do
      self:secret(Given.key(given, key))
    end
  elseif given.value ~= nil then
    table.insert(self.findings.secrets, { at = given.at, text = given.text })
  end
end

---@param what Given|InputFile a document or a file of which nothing is used
---@param reason string
function Accounting:pass_over(what, reason)
  local file, at = what.file, what.at
  if file and at:find("^/files%.%d+%.%l+%.?1?$") and #(file.documents or {}) < 2 then
    at = file.at -- It is all that the file holds.
  end
  self.ledger.passed_over[at] = reason
  self.report.unchecked({ at = at, reason = reason })
end

---Asks for a field, unless a file sets it.
---@param path FieldPath
---@param text string
---@param stand_in? any a value for working out the rest of the spec, which never shows in it
function Accounting:ask(path, text, stand_in)
  table.insert(
    self.ledger.questions,
    { keys = fields.keys(path), text = text, stand_in = stand_in }
  )
end

---Asks for a field whose value is only good for working out the rest.
---@param path FieldPath
---@param text string
function Accounting:doubt(path, text)
  table.insert(self.ledger.questions, { keys = fields.keys(path), text = text, overrules = true })
end

---Lists a field as one to check.
---@param path FieldPath
---@param text string why it may be wrong
function Accounting:confirm(path, text)
  table.insert(self.ledger.questions, { keys = fields.keys(path), text = text, is_guess = true })
end

return Accounting
