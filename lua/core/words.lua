-- Phrases for messages.
local data = require("core.data")
local native = require("native")

local words = {}

---What the reference and an editor call each type of a schema.
words.TYPES = {
  array = "list",
  boolean = "true or false",
  integer = "number",
  number = "number",
  object = "map",
  string = "text",
}

local MOST_NAMED = 6

---@param items string[]
---@param conjunction? string "and" unless given
---@return string # "a, b and c", cut short if there are many
function words.series(items, conjunction)
  if #items > MOST_NAMED + 1 then
    return ("%s and %d more"):format(table.concat(items, ", ", 1, MOST_NAMED), #items - MOST_NAMED)
  elseif #items < 2 then
    return items[1] or "none"
  end
  return ("%s %s %s"):format(
    table.concat(items, ", ", 1, #items - 1),
    conjunction or "and",
    items[#items]
  )
end

---@param items string[]
---@return string # "`a`, `b` or `c`"
function words.choices(items)
  local quoted = data.map(items, function(item)
    return "`" .. item .. "`"
  end)
  return words.series(quoted, "or")
end

---@param number integer
---@param noun string
---@return string
function words.count(number, noun)
  return ("%d %s%s"):format(number, noun, number == 1 and "" or "s")
end

---@param word string
---@param candidates string[]
---@return string?
function words.did_you_mean(word, candidates)
  local meant = native.suggest(word, candidates)
  return meant and ("did you mean `%s`?"):format(meant)
end

---@param word string
---@param candidates string[]
---@return Fix? # if just one of them is nearest
function words.respelling(word, candidates)
  local meant, tied = native.suggest(word, candidates)
  return meant and not tied and { old = word, new = meant } or nil
end

---@param word string
---@param choices string[]
---@return string # the choice that was meant, or else all of them
function words.advise(word, choices)
  return words.did_you_mean(word, choices) or ("use " .. words.choices(choices))
end

---@param value any
---@return string # the value on one line, much as YAML's flow style has it
function words.show(value)
  if type(value) ~= "table" then
    local text = data.text(value)
    return text == "" and '""' or text and text:gsub("%c", " ") or "null"
  end
  local is_list, parts = data.is_list(value), {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (is_list and "" or key .. ": ") .. words.show(item)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ", "))
end

---@param text string
---@param width integer
---@param indent string for each line but the first
---@return string
function words.wrap(text, width, indent)
  local lines, line = {}, nil
  for word in text:gmatch("%S+") do
    if line and #line + 1 + #word > width then
      lines[#lines + 1], line = line, nil
    end
    line = line and line .. " " .. word or word
  end
  lines[#lines + 1] = line
  return table.concat(lines, "\n" .. indent)
end

---@param rows string[][]
---@return string # lines with the columns aligned
function words.columns(rows)
  local widths, lines = {}, {}
  for _, row in ipairs(rows) do
    for column, cell in ipairs(row) do
      widths[column] = math.max(widths[column] or 0, math.min(#cell, 60))
    end
  end
  for number, row in ipairs(rows) do
    local cells = data.map(row, function(cell, column)
      return column == #row and cell or cell .. (" "):rep(widths[column] - #cell)
    end)
    lines[number] = table.concat(cells, "  ") .. "\n"
  end
  return table.concat(lines)
end

return words
