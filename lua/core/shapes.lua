-- What may stand at a place in a document, read from the schemas that check it. It is for an editor's
-- offers, so it joins all of a schema's branches, where the validator would choose one.
local data = require("core.data")
local native = require("native")

---A schema, the name of a type, or a function that gives a shape once it is needed. That function
---gets what is written at its place, and the key of that place. A schema may have two more keywords:
---`reader`, the program that reads it, and `refines`, which is `properties` that declare no key.
---@alias Shape table|string|boolean|fun(written: any, key: any): Shape?

local shapes = {}

local BRANCHES = { "allOf", "anyOf", "oneOf" }

---@param tree any changed in place
---@param resolve fun(reference: string): Shape?
local function follow_references(tree, resolve)
  if type(tree) ~= "table" then
    return
  end
  for _, part in next, tree do
    follow_references(part, resolve)
  end
  local reference = tree["$ref"]
  if type(reference) == "string" then
    tree.allOf = data.concat(tree.allOf or {}, {
      function()
        return resolve(reference)
      end,
    })
  end
end

---@param root table a schema whose references lead into itself; changed in place
---@return table
function shapes.linked(root)
  follow_references(root, function(reference)
    local part = root
    for key in reference:gmatch("/([^/]+)") do
      part = data.as_map(part)[key:gsub("~1", "/"):gsub("~0", "~")]
    end
    return part
  end)
  return root
end

---@param source Validation a table, and the part of it
---@param reader? string the program that reads it, with its version
---@return Shape
function shapes.of(source, reader)
  local loaded
  return function()
    local schema = source.table
    if not loaded and type(schema) == "table" then
      loaded = shapes.linked(data.copy(schema))
    elseif not loaded then
      loaded = native.data(schema --[[@as string]], source.version, source.pointer)
      follow_references(loaded, function(reference)
        local file, pointer = reference:match("^([^#]*)#?(.*)$")
        return shapes.of({
          table = file ~= "" and file or schema,
          pointer = pointer,
          version = source.version,
        })
      end)
    end
    return loaded and { allOf = { loaded }, reader = reader }
  end
end

---@param path string keys joined by dots, in which `*` is any item of a list
---@param shape Shape
---@return Shape # of a document that has it there
function shapes.at(path, shape)
  local key, rest = path:match("^([^.]+)%.?(.*)$")
  local below = rest == "" and shape or shapes.at(rest, shape)
  if key == "*" then
    return { items = below }
  end
  return { refines = { [key] = below } }
end

---@param shape Shape?
---@param written any
---@param key any
---@return table[] # the plain schemas that it consists of
function shapes.forms(shape, written, key)
  local forms, seen = {}, {}
  ---@param each Shape?
  local function add(each)
    if not each or seen[each] then
      return
    end
    seen[each] = true
    if type(each) == "function" then
      add(each(written, key))
    elseif type(each) == "string" then
      table.insert(forms, { type = each })
    elseif type(each) == "table" then
      table.insert(forms, each)
      for _, keyword in ipairs(BRANCHES) do
        for _, branch in ipairs(each[keyword] or {}) do
          add(branch)
        end
      end
    end
  end
  add(shape)
  return forms
end

---@param forms table[]
---@param step string|integer a key, or an item's number
---@param written any what stands there
---@return table[]
function shapes.below(forms, step, written)
  local found = {}
  for _, form in ipairs(forms) do
    local own = data.as_map(form.properties)[step] or form.additionalProperties
    if type(step) == "number" then
      own = form.items
    end
    data.extend(found, { own or nil })
    data.extend(found, { data.as_map(form.refines)[step] })
  end
  return shapes.forms({ allOf = found }, written, step)
end

---@param forms table[]
---@param keyword string
---@return any # its value in the first form that has it
function shapes.keyword(forms, keyword)
  for _, form in ipairs(forms) do
    if form[keyword] ~= nil then
      return form[keyword]
    end
  end
  return nil
end

---@param forms table[]
---@return string[] # the keys that they name
function shapes.keys(forms)
  local keys = {}
  for _, form in ipairs(forms) do
    for key, property in next, data.as_map(form.properties) do
      keys[key] = keys[key] or property ~= false or nil
    end
    for _, key in ipairs(data.map(data.as_map(form.propertyNames).enum, data.text)) do
      keys[key] = true
    end
  end
  return data.keys(keys)
end

---@param forms table[]
---@return string[] # the types that they name, as JSON Schema does
function shapes.types(forms)
  local types = {}
  for _, form in ipairs(forms) do
    types = data.union(types, data.as_list(form.type)[1])
    if form["x-kubernetes-int-or-string"] then
      types = data.union(types, "integer", "string")
    end
  end
  return types
end

---@class Choice
---@field value any
---@field description? string

---@param forms table[]
---@return Choice[] # the values that they list
function shapes.choices(forms)
  local choices, seen = {}, { [""] = true }
  for _, form in ipairs(forms) do
    for position, value in ipairs(form.enum or { form.const }) do
      local text = data.text(value)
      if text and not seen[text] then
        seen[text] = true
        table.insert(
          choices,
          { value = value, description = (form.enumDescriptions or {})[position] }
        )
      end
    end
  end
  return choices
end

return shapes
