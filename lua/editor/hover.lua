-- What the word at the cursor is. The text reads well both as Markdown and as it stands.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local query = require("editor.query")
local shapes = require("core.shapes")
local words = require("core.words")

local hover = {}

---@param spot Spot
---@return string
local function describe_field(spot)
  local forms, kind = spot.forms, query.type_of(spot)
  local choices = data.map(shapes.choices(forms), function(choice)
    return not choice.description and tostring(choice.value)
  end)
  local default = data.unless_empty(shapes.keyword(forms, "default"))
  local example = shapes.keyword(forms, "x-example")
  local least, most = shapes.keyword(forms, "minimum"), shapes.keyword(forms, "maximum")
  local reader = shapes.keyword(forms, "reader") or spot.reader
  local paragraphs = data.union(
    ("`%s`%s"):format(spot.name, kind and ": " .. kind or ""),
    shapes.keyword(forms, "description"),
    choices[1] and ("One of %s."):format(words.choices(choices)),
    least and most and ("From %s to %s."):format(least, most),
    default ~= nil and ("Default: `%s`"):format(words.show(default)) or nil,
    example and ("Example: `%s: %s`"):format(spot.name, example),
    data.get(shapes.keyword(forms, "x-data"), "fixed") and "It is fixed at creation." or nil,
    reader and ("Read by %s."):format(reader)
  )
  return table.concat(paragraphs, "\n\n")
end

---@param spot Spot
---@param word string
---@return string? # if the value has a description of its own
local function describe_value(spot, word)
  -- A package may have its prefix, a release its `v`, and a flag its value.
  local spellings =
    data.union(word, catalog.short(word), word:match("^v(.*)"), word:match("^%-*(.-=)"))
  for _, choice in ipairs(shapes.choices(spot.forms)) do
    if choice.description and data.find(spellings, choice.value) then
      return ("`%s`\n\n%s"):format(choice.value, choice.description)
    end
  end
  return nil
end

---@param request Query
---@return string?
function hover.text(request)
  local spot, word = query.spot(request), request.word
  local is_known_key = request.may_be_key and data.find(shapes.keys(spot.forms), word)
  if is_known_key or not request.may_be_value then
    local below = query.below(spot, word)
    return (is_known_key or query.type_of(below)) and describe_field(below) or nil
  end
  return describe_value(spot, word) or query.type_of(spot) and describe_field(spot)
end

return hover
