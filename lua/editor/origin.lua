-- Where the word at the cursor comes from. The request's spec lacks the entry at the cursor, so what
-- it has at that path is what the entry overrides: the value of a base, a range, a group or a default.
local data = require("core.data")
local native = require("native")
local query = require("editor.query")
local shapes = require("core.shapes")

local origin = {}

---@param path string a request path
---@return string? # the path, if something is written there
local function if_written(path)
  return native.locate(path) and path
end

---@param request Query
---@return string? # the path of the entry at the cursor; nil within a list, which is replaced whole
local function path_of(request)
  local steps = data.concat(request.path, { not request.may_be_value and request.word or nil })
  for position, step in ipairs(steps) do
    if type(step) == "number" then
      return nil
    end
    steps[position] = position == 2 and request.node or query.bare(step)
  end
  return table.concat(steps, ".")
end

---@param request Query
---@param path string
---@return string? # the request path of what a field without a value is derived from
local function derived_from(request, path)
  local compiled = require("compile").spec(data.with(request, { is_history = true }))
  local at, why = compiled.findings:trace(path)
  return why and if_written(at)
end

---@param request Query
---@return { file: string?, at: string? } # neither, if the word is its own origin
function origin.find(request)
  local spot, word = query.spot(request), request.word
  local names_file = request.path[1] and query.bare(request.path[1]) == "extends"
    or shapes.keyword(spot.forms, "x-load")
  if request.may_be_value and names_file then
    return { file = word }
  elseif not request.layers then
    return {}
  end
  local named = spot.forms
  if not request.may_be_value then
    named = data.pluck(spot.forms, "propertyNames")
  end
  local section, path = shapes.keyword(named, "section"), path_of(request)
  if section then
    return { at = if_written(("layers.%s.%s"):format(section, word)) }
  elseif not path then
    return {}
  end
  local at = if_written("spec." .. path) or if_written("layers." .. path)
  return { at = at or request.lacks_value and derived_from(request, path) or nil }
end

return origin
