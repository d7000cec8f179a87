-- The shapes of Kubernetes's own flags and files, for the distros to put where they pass them on.
local config_files = require("distros.config_files")
local data = require("core.data")
local flags = require("distros.flags")
local shapes = require("core.shapes")

local vocabulary = {}

---The versions that a spec gives. While it is typed, any may be missing.
---@class Versions
---@field version? string of Kubernetes
---@field talosVersion? string

---Later than any table, so that each gives its newest.
vocabulary.LATEST = "999.0"

---@param program string
---@param versions Versions
---@return Shape # a map of its flags
function vocabulary.flags(program, versions)
  return shapes.of(flags.table_of(program, versions.version))
end

---@param program string
---@param versions Versions
---@param spelling string of a flag, with `%s` for its name
---@return Shape # text that names one of its flags
function vocabulary.flag_names(program, versions, spelling)
  return function()
    local forms = shapes.forms(vocabulary.flags(program, versions))
    local reader = shapes.keyword(forms, "reader")
    local names, descriptions = {}, {}
    for position, name in ipairs(shapes.keys(forms)) do
      names[position] = spelling:format(name)
      descriptions[position] = ("A flag of %s."):format(reader)
    end
    return { enum = names, enumDescriptions = descriptions }
  end
end

---@param versions Versions
---@return Shape # a map of feature gates
function vocabulary.gates(versions)
  return shapes.of(flags.table_of_gates(versions.version))
end

---@param consumer Consumer
---@param kind string
---@return Shape
function vocabulary.document(consumer, kind)
  local pointer = "/$defs/" .. data.pointer_key(kind)
  local source = { table = consumer.format.types, pointer = pointer, version = consumer.version }
  return shapes.of(source, (consumer.name:gsub(vocabulary.LATEST, consumer.version)))
end

---@param kind string
---@param versions Versions
---@return Shape
function vocabulary.config_file(kind, versions)
  local consumer = config_files.consumer(kind, versions.version or vocabulary.LATEST)
  local gates = shapes.at("featureGates", vocabulary.gates(versions))
  return { allOf = { vocabulary.document(consumer, kind), gates } }
end

---@param kinds string[]
---@param shape_of fun(kind: string?): Shape?
---@return Shape # a document that its `kind` tells apart, or a list of such
function vocabulary.documents(kinds, shape_of)
  ---@param written any
  ---@return Shape
  local function document(written)
    local kind = data.text(data.as_map(written).kind)
    return { properties = { kind = { type = "string", enum = kinds } }, allOf = { shape_of(kind) } }
  end
  return { anyOf = { document, { items = document } } }
end

return vocabulary
