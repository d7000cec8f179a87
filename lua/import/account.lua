-- Accounts for every value of an import: each of the input that the spec does not carry is named,
-- and each of the spec that no file gives is listed.
local Given = require("core.given")
local carried = require("import.carried")
local codes = require("core.codes")
local data = require("core.data")
local desired = require("desired")
local draft = require("import.draft")
local fields = require("readers.fields")
local native = require("native")

local account = {}

local PASSTHROUGH = data.set(draft.PASSTHROUGH)

---@param given Given
---@return boolean # whether it says nothing: a null, an empty collection, or a line that is a comment
local function is_blank(given)
  if given.at:find("^/files%.%d+%.lines%.%d+$") then
    return not given.value:find("^%s*[^%s#!;]")
  end
  local value = given.value
  return value == nil or value == native.null or data.unless_empty(value) == nil
end

---@param books Books
---@param given Given
---@param left Place[] gains the top-most values below it that nothing accounts for
local function gather_left(books, given, left)
  given = books.reading.ledger.embedded[given.at] or given
  if books.settled[given.at] or is_blank(given) then
    return
  elseif type(given.value) ~= "table" then
    local missed = books.missed[given.at]
    if missed or not books.carried[given.at] then
      table.insert(left, { at = given.at, text = missed ~= true and missed or nil })
    end
    return
  end
  local before, has_settled = #left, false
  for key in pairs(given.value) do
    local below = Given.key(given, key)
    has_settled = has_settled or books.settled[below.at]
    gather_left(books, below, left)
  end
  local is_untouched = not books.carried[given.at] and not given.file
  if is_untouched and (#left > before or not has_settled) then
    for position = #left, before + 1, -1 do
      left[position] = nil
    end
    table.insert(left, { at = given.at })
  end
end

---A line of an INI file comes both as text and as words, and is accounted for in either form.
---@param books Books
---@param document Given
---@return Place[]
local function left_in_ini(books, document)
  local left = {}
  for _, line in ipairs(Given.items(document)) do
    if not books.settled[line.at] then
      local form = books.carried[line.at .. ".words"] and "words" or "text"
      gather_left(books, Given.key(line, form), left)
    end
  end
  return left
end

---@param document Given
---@param place Place
---@return string
local function name_of(document, place)
  local parsed = document.file.lines and place.at:match("^/files%.%d+%.text%.(.*)")
  local path = parsed or place.at:sub(#document.at + 2)
  if not parsed and (document.file.lines or document.file.ini) then
    local _, line = native.locate(place.at:sub(2))
    local keys = document.file.ini and fields.find(document.value, path)
    local setting = document.value
    for _, key in ipairs(keys or {}) do
      setting = setting[key]
    end
    local variable = keys and (data.text(setting) or ""):match("^([%w_-]+)%s*=")
    return variable and ("`%s` on line %s"):format(variable, line) or ("line %s"):format(line)
  end
  return ("`%s`"):format(place.text and ("%s` in `%s"):format(place.text, path) or path)
end

---@param books Books
---@param document Given
---@return Finding? # without its code
local function loss_of(books, document)
  local left = {} ---@type Place[]
  if books.settled[document.at:match("^/files%.%d+")] then
    return nil
  elseif not document.file.ini then
    gather_left(books, document, left)
  elseif not books.settled[document.at] then
    left = left_in_ini(books, document)
  end
  if #left == 0 then
    return nil
  end
  local object = data.as_map(document.value)
  if object.apiVersion and object.kind and not books.carried[document.at] then
    return {
      at = document.at .. ".kind",
      message = ("this %s is not carried over"):format(data.text(object.kind)),
      help = "if it is applied after the platform, list its file in `postInstall`",
    }
  end
  local named = data.union(data.map(left, function(place)
    return name_of(document, place)
  end))
  return data.with(left[1], {
    message = "not carried over: " .. table.concat(named, ", "),
    help = "the built files lack these values, or have others; add what you need to the spec",
  })
end

---The documents of one file that lose the same give one warning, since a dump has thousands.
---@param books Books
---@param documents Given[]
local function name_losses(books, documents)
  local first, repeats = {}, {}
  for _, document in ipairs(documents) do
    local loss = loss_of(books, document)
    local key = document.at:match("^/files%.%d+") .. (loss and loss.message or "")
    if loss and first[key] then
      repeats[key] = (repeats[key] or 0) + 1
      first[key].note = ("the same holds for %d more in this file"):format(repeats[key])
    elseif loss then
      first[key] = data.with(loss, { code = "not-imported" })
      table.insert(books.reading.lost, first[key])
    end
  end
end

---Each that is found in the files is named, whether or not it would have reached the spec.
---@param books Books
local function name_secrets(books)
  local files, places = {}, {}
  for _, place in ipairs(books.reading.findings.secrets) do
    local at = "/" .. books.reading.findings:trace(place.at)
    local file = at:match("^/files%.%d+")
    local is_open = file and not (books.settled[file] or books.settled[at] or books.carried[at])
    if is_open and not place.is_precaution then
      if not places[file] then
        places[file] = {}
        table.insert(files, file)
      end
      table.insert(places[file], at)
      carried.settle(books, { at = at })
    end
  end
  for _, file in ipairs(files) do
    local lines = data.map(places[file], function(at)
      return select(2, native.locate(at:sub(2)))
    end)
    table.sort(lines)
    lines = data.union(lines)
    books.reading:caution(
      { at = places[file][1] },
      #lines == 1 and "this secret is not copied"
        or ("the secrets on lines %s are not copied"):format(table.concat(lines, ", ")),
      "keep secrets outside the spec, and deliver them as files or Secrets"
    )
  end
end

---An error that `rules` could lower still leaves a sound output to compare with.
---@param built Compilation
---@return boolean
local function has_output(built)
  return #data.filter(built.findings.list, function(finding)
    return finding.severity == "error" and codes[finding.code].fixed
  end) == 0
end

---Names each value of the files that the spec does not carry.
---@param reading Reading
---@param spec table with every node by itself
---@param built Compilation of that spec
---@param names table<string, string> the spec's name for each node of the files
function account.for_input(reading, spec, built, names)
  if not built.findings.failed or has_output(built) then
    built = desired.of(built)
  else
    reading:caution(
      { at = "/" },
      "the spec cannot be built yet, so not all of the files were compared with its output",
      "once it builds, compare the built files with yours"
    )
  end
  local books = carried.by(reading, spec, built, names)
  name_secrets(books)
  name_losses(books, reading.ledger:used())
  -- A kustomization.yaml only lists the files beside it.
  name_losses(
    books,
    data.filter(reading.objects, function(object)
      return object.value.kind ~= "Kustomization" or object.value.metadata
    end)
  )
end

---@param reading Reading
---@param keys string[]
---@param value any
local function confirm_unsourced(reading, keys, value)
  local path = fields.dotted(keys)
  local at, why = reading.findings:trace(path)
  if PASSTHROUGH[path] or why or not at:find("^spec%.") then
    return
  elseif not data.is_map(value) then
    return reading:confirm(keys, "no file gives this")
  end
  for key, item in pairs(value) do
    confirm_unsourced(reading, data.concat(keys, { key }), item)
  end
end

---Lists, as one to check, each value that a reader has set without saying where it is from.
---@param reading Reading
function account.for_output(reading)
  for section, value in pairs(reading.cluster) do
    confirm_unsourced(reading, { section }, value)
  end
end

return account
