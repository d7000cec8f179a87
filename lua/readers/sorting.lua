-- Sorts the documents of a run by kind, and names each that no reader takes.
local Given = require("core.given")
local data = require("core.data")
local kinds = require("readers.kinds")
local secrets = require("core.secrets")
local words = require("core.words")

local sorting = {}

-- A container may hold itself.
local DEEPEST_CONTAINER = 4

---@param reading Reading
---@param kind string
---@param given Given
local function keep(reading, kind, given)
  reading.documents[kind] = data.extend(reading.documents[kind] or {}, { given })
  reading.ledger:enter(given, reading.importing)
end

---@param reading Reading
---@param given Given a Kubernetes object that no reader takes
---@return boolean # whether it is a misspelt one of Cozystack's
local function report_misspelt(reading, given)
  local name = tostring(given.value.kind)
  local meant = kinds.group_of(given.value) == "cozystack.io"
    and words.did_you_mean(name, { "Package", "PackageSource" })
  if meant then
    reading.report.error({
      code = "unknown-value",
      message = ("Cozystack has no kind `%s`"):format(name),
      at = given.at .. ".kind",
      help = meant,
    })
  end
  return meant and true or false
end

---What became of a file's documents.
---@class Tally
---@field read boolean a reader takes one
---@field objects boolean one is a Kubernetes object that none takes
---@field unread Given[]

---@param reading Reading
---@param given Given with its file
---@param tally Tally
---@param depth integer how many containers hold it
local function sort_document(reading, given, tally, depth)
  local is_built = reading.importing and kinds.is_built(given.file)
  local kind = is_built and "built" or kinds.of(given.value, given.file)
  if kind == "built" and not is_built then
    kind = nil -- What only a built folder says needs no check.
  end
  if kind == "list" then
    for _, item in ipairs(Given.items(Given.below(given, "items"))) do
      item.file = given.file
      sort_document(reading, item, tally, depth)
    end
  elseif kind == "object" and report_misspelt(reading, given) then
    tally.read = true
  elseif kind == "object" then
    tally.objects = true
    table.insert(reading.objects, given)
    table.insert(tally.unread, given)
  elseif not kind or kind == "spec" then
    table.insert(tally.unread, given)
  else
    tally.read = true
    keep(reading, kind, given)
    local contents = depth < DEEPEST_CONTAINER and require("readers." .. kind).contents
    for _, inner in ipairs(contents and contents(reading, given) or {}) do
      sort_document(reading, inner, tally, depth + 1)
    end
  end
end

---@param reading Reading
---@param file InputFile of which no reader takes anything
---@param tally Tally
local function name_unread_file(reading, file, tally)
  if file.template then
    reading:pass_over(file, "this is a template, and cozyc renders none")
  elseif file.found then
    -- In a folder, other files are no surprise.
    reading:pass_over(file, "cozyc has no rules for this kind of file")
  elseif tally.objects or kinds.is_generated(file) then
    reading.report.note({
      code = "unknown-file",
      message = "cozyc has no rules for this kind of file",
      at = file.at,
    })
  else
    reading.report.error({
      code = "unknown-file",
      message = #(file.documents or file.lines) == 0 and "this file is empty"
        or "cozyc cannot tell what this file is",
      at = file.at,
      help = "`cozyc check --help` lists what it reads",
    })
  end
end

---@param reading Reading
---@param file InputFile
local function sort_file(reading, file)
  if not file.large then
    secrets.hide(file.documents, file.at .. ".documents", reading.findings)
  end
  if file.lines and not file.generated then
    secrets.hide_lines(file.lines, file.at .. ".lines", reading.findings)
  end
  local variables = not file.lines and not file.skipped and kinds.variables_of(file.path)
  if variables or file.ini then
    local at = file.at .. (file.ini and ".ini" or ".documents.1")
    local given = { value = file.ini or data.as_list(file.documents)[1], at = at, file = file }
    return keep(reading, variables and "variables" or "inventory", given)
  elseif not (file.documents or file.lines or file.generated or file.skipped) then
    return -- C has said why it is unreadable.
  end
  local documents = Given.items({ value = file.documents, at = file.at .. ".documents" })
  if file.lines then
    documents = { { value = file.lines, at = file.at .. ".lines" } }
  end
  local tally = { read = false, objects = false, unread = {} } ---@type Tally
  for _, given in ipairs(documents) do
    given.file = file
    sort_document(reading, given, tally, 0)
  end
  if not tally.read then
    return name_unread_file(reading, file, tally)
  end
  for _, given in ipairs(tally.unread) do
    reading:pass_over(given, "cozyc has no rules for this document")
  end
end

---@param reading Reading
---@param files InputFile[]
function sorting.sort(reading, files)
  kinds.introduce(files)
  reading.ledger.files = files
  for _, file in ipairs(files) do
    sort_file(reading, file)
  end
end

return sorting
