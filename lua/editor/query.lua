-- A question about a place in a spec, and what the schemas say of that place.
local data = require("core.data")
local shapes = require("core.shapes")
local vocabulary = require("editor.vocabulary")
local words = require("core.words")

---From compiler/lsp/query.c. It has an Input's fields too, unless one of the files is unreadable.
---@class Query: Input
---@field layers? table the merged files, before any field is checked or taken out
---@field heir? Query if the spec is a base, an open one that extends it
---@field document any the file itself, with a mark in place of the word
---@field word string at the cursor
---@field path (string|integer)[] to the word, or to the map in which it is a key
---@field may_be_key boolean
---@field may_be_value boolean
---@field lacks_value boolean it is a key with nothing after it
---@field node? string the node that the path leads into

---@class Spot
---@field forms table[] what may stand there
---@field written any what does
---@field name string its last key
---@field reader? string the program that it is for

local query = {}

---@param step string|integer
---@return string|integer # without the `+` of a list that appends
function query.bare(step)
  return type(step) == "string" and step:match("^(.+)%+$") or step
end

---@param request Query
---@return Cluster.node.role?
local function role_of(request)
  local section, name = request.path[1], request.path[2]
  if section == "defaults" and (name == "worker" or name == "control-plane") then
    return name
  end
  local nodes = data.as_map(data.get(request.heir or request, "spec.nodes"))
  return nodes[request.node] and (nodes[request.node].role or "worker")
end

---@param spot Spot
---@param step string|integer
---@return Spot
function query.below(spot, step)
  local written = nil
  if type(spot.written) == "table" then
    written = spot.written[step]
  end
  local forms = shapes.below(spot.forms, query.bare(step), written)
  return {
    forms = forms,
    written = written,
    name = type(step) == "string" and query.bare(step) or spot.name,
    reader = shapes.keyword(spot.forms, "reader") or spot.reader,
  }
end

---@param request Query
---@return Spot # where its path leads
function query.spot(request)
  local whole, document = request.heir or request, request.document
  local shape = nil
  -- An object in `postInstall` may be open too.
  if not data.as_map(document).kind then
    local spec = whole.layers or data.as_map(document)
    shape = vocabulary.of(spec, whole.attachments or {}, role_of(request))
  end
  local spot = { forms = shapes.forms(shape, document), written = document, name = "" }
  for _, step in ipairs(request.path) do
    spot = query.below(spot, step)
  end
  return spot
end

---@param spot Spot
---@return string? # such as "text or list"
function query.type_of(spot)
  local nouns = data.union(data.map(shapes.types(spot.forms), function(name)
    return words.TYPES[name]
  end))
  return nouns[1] and table.concat(nouns, " or ")
end

return query
