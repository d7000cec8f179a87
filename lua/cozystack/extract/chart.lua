-- The keys of a Helm chart and its subcharts: those that their values declare, and those that their
-- templates read. From them, a schema of what has an effect, and one of what Helm itself enforces.
local data = require("core.data")
local gotemplate = require("cozystack.extract.gotemplate")
local native = require("native")
local reads = require("cozystack.extract.reads")

local chart = {}

---A chart's files by their paths within it: the documents of YAML, and the text of templates.
---@alias ChartFiles table<string, any[]|string>

---@class ReadChart
---@field root ChartKey
---@field roots table<ChartKey, true> with those of the subcharts
---@field rules? table what their values.schema.json files demand
---@field is_traced boolean

-- Below this depth anything goes, which keeps a catalog within the nesting that cozyc reads.
local MOST_DEPTH = 32
-- References are written out, so they can multiply. cert-manager's schema follows about 300.
local MOST_REFERENCES = 5000

-- Keywords of a chart's own schema that can be judged on an override, without the defaults.
local ENFORCED = { "type", "const", "pattern", "minimum", "maximum", "minLength", "maxLength" }
-- The kinds of file under files/ that a template may pass to `tpl`.
local TEXTS = data.set({ "bash", "conf", "ini", "json", "sh", "toml", "txt", "yaml", "yml" })
-- A table that holds many releases reads these keys as dates (compiler/value/dated.h).
local DATING = data.set({ "since", "until", "is", "one" })

---@param path string within a chart
---@return "document"|"text"|nil # how it is read, if at all
function chart.use_of(path)
  while path:find("^charts/[^/]+/") do
    path = path:match("^charts/[^/]+/(.*)")
  end
  if path == "Chart.yaml" or path == "values.schema.json" or path:find("^values[^/]*%.yaml$") then
    return "document"
  elseif path:find("^cozyrds/[^/]*%.yaml$") then
    return "document"
  elseif
    path:find("^templates/")
    or path:find("%.tpl$")
    or TEXTS[path:match("^files/.*%.(%a+)$")]
  then
    return "text"
  end
  return nil
end

---@param value any
---@return string? # nothing for null, and for the empty text that charts write for "unset"
local function kind_of(value)
  if type(value) == "table" then
    return data.is_list(value) and "array" or "object"
  elseif value == native.null or value == "" then
    return nil
  elseif type(value) == "userdata" then
    return data.truth(value) ~= nil and "boolean" or "string"
  end
  return type(value)
end

---@param key ChartKey
---@param value any its default
---@param take_template fun(text: string) for text that the chart may pass to `tpl`
local function declare(key, value, take_template)
  local kind = kind_of(value)
  if kind then
    key.kinds[kind] = true
  end
  if type(value) == "string" and value:find("{{", 1, true) then
    take_template(value)
  elseif data.is_list(value) then
    for _, item in ipairs(value) do
      declare(reads.child(key, reads.ANY), item, take_template)
    end
  elseif data.is_map(value) then
    for name, item in next, value do
      declare(reads.child(key, name), item, take_template)
    end
  end
end

---@param schema table
---@param name string
---@param property any
local function add_property(schema, name, property)
  local keyword = "properties"
  if DATING[name] then
    keyword, name = "patternProperties", "^" .. name .. "$"
  end
  schema[keyword] = schema[keyword] or {}
  schema[keyword][name] = property
end

---@class Stripping
---@field document table a values.schema.json
---@field references integer how many more may be followed

---@param schema any a part of the document
---@param stripping Stripping
---@param depth integer
---@return table # what it demands, without its prose or references
local function demands(schema, stripping, depth)
  schema = depth <= MOST_DEPTH and data.as_map(schema) or {}
  local reference = data.text(schema["$ref"])
  if reference and reference:find("^#/") and stripping.references > 0 then
    stripping.references = stripping.references - 1
    local target = stripping.document
    for name in reference:gmatch("/([^/]+)") do
      target = data.as_map(target[name])
    end
    return demands(target, stripping, depth + 1)
  end
  ---@param part any
  local function inner(part)
    return demands(part, stripping, depth + 1)
  end
  local kept = {}
  for _, keyword in ipairs(ENFORCED) do
    if schema[keyword] ~= native.null then
      kept[keyword] = schema[keyword]
    end
  end
  kept.enum = data.unless_empty(data.filter(data.as_list(schema.enum), function(choice)
    return choice ~= native.null
  end))
  kept.anyOf = data.unless_empty(data.map(data.as_list(schema.anyOf or schema.oneOf), inner))
  kept.allOf = data.unless_empty(data.map(data.as_list(schema.allOf), inner))
  kept.items = schema.items and data.unless_empty(inner(schema.items))
  for name, property in pairs(data.as_map(schema.properties)) do
    add_property(kept, name, inner(property))
  end
  if schema.additionalProperties == false and not schema.patternProperties then
    kept.additionalProperties = false
  end
  return kept
end

---@param folder string
---@param path string
---@return string? # the rest of the path, if it stays in the folder
function chart.within(folder, path)
  if path:sub(1, #folder + 1) == folder .. "/" and not path:find("^%.%./", #folder + 2) then
    return path:sub(#folder + 2)
  end
  return nil
end

---@param files ChartFiles
---@param folder string
---@return ChartFiles
function chart.files_below(files, folder)
  local below = {}
  for path, content in next, files do
    local inner = chart.within(folder, path)
    if inner then
      below[inner] = content
    end
  end
  return below
end

---@param files ChartFiles
---@param path string
---@return table
function chart.document(files, path)
  return data.as_map(data.as_list(files[path])[1])
end

---@param files ChartFiles
---@param root ChartKey
---@return table<string, ChartFiles> # each subchart, by the key that holds its values
local function subcharts(files, root)
  local by_name, by_key = {}, {}
  for path in next, files do
    local folder = path:match("^(charts/[^/]+)/Chart%.yaml$")
    local name = folder and data.text(chart.document(files, path).name)
    if name then
      by_name[name] = chart.files_below(files, folder)
      by_key[name] = by_name[name]
    end
  end
  for _, dependency in ipairs(data.as_list(chart.document(files, "Chart.yaml").dependencies)) do
    local name = data.text(data.get(dependency, "name")) or ""
    local key = data.text(data.get(dependency, "alias")) or name
    by_key[name] = nil
    by_key[key] = by_name[name]
    if not by_name[name] then
      reads.read(root, key).whole = true
    end
    for _, condition in ipairs(data.split(data.get(dependency, "condition"))) do
      local switch = root
      for part in condition:gmatch("[^.]+") do
        switch = reads.read(switch, part)
      end
      switch.kinds.boolean = true
    end
  end
  return by_key
end

---@param files ChartFiles
---@param root ChartKey
---@param into { roots: table<ChartKey, true>, global: ChartKey, templates: ChartTemplate[] }
---@return Built context, table? rules
local function gather(files, root, into)
  local contexts = {}
  local context =
    reads.context({ Values = { root }, Subcharts = { { members = contexts, merged = {} } } })
  ---@param text string
  local function take_template(text)
    table.insert(into.templates, { actions = gotemplate.parse(text), context = context })
  end
  into.roots[root], root.children.global, root.kinds.object = true, into.global, true
  local schema = chart.document(files, "values.schema.json")
  local rules = demands(schema, { document = schema, references = MOST_REFERENCES }, 0)
  for name, subchart in pairs(subcharts(files, root)) do
    local subcontext, subrules = gather(subchart, reads.read(root, name), into)
    contexts[name] = { subcontext }
    if subrules then
      add_property(rules, name, subrules)
    end
  end
  for path, content in pairs(files) do
    if path:find("^values[^/]*%.yaml$") then
      declare(root, chart.document(files, path), take_template)
    elseif type(content) == "string" and not path:find("^charts/") then
      take_template(content)
    end
  end
  return context, data.unless_empty(rules)
end

---@param key ChartKey
local function count_as_read(key)
  for name in next, key.children do
    if name ~= reads.ANY then
      count_as_read(reads.read(key, name))
    end
  end
end

---@param files ChartFiles
---@return ReadChart
function chart.read(files)
  local root, into = reads.key(), { roots = {}, global = reads.key(), templates = {} }
  local _, rules = gather(files, root, into)
  local is_traced = reads.trace(into.templates)
  for each in next, into.roots do
    if not next(into.global.children) and not into.global.whole then
      each.children.global = nil
    end
    -- A chart that computes its top keys may walk down to any key.
    if each.children[reads.ANY] then
      count_as_read(each)
    end
  end
  return { root = root, roots = into.roots, rules = rules, is_traced = is_traced }
end

---What is read of any key of a map is read of each one that has a name, too.
---@param key ChartKey
---@param any ChartKey?
---@return ChartKey
local function joined(key, any)
  if not any then
    return key
  elseif not next(key.children) and next(key.kinds) and not key.kinds.object then
    return data.with(key, { is_read = key.is_read or any.is_read })
  end
  local children = data.with(any.children, {})
  for name, child in next, key.children do
    children[name] = joined(child, any.children[name])
  end
  return data.with(
    key,
    { children = children, whole = key.whole or any.whole, is_read = key.is_read or any.is_read }
  )
end

---@param key ChartKey
---@return string? # its one type, if it has one
local function type_of(key)
  local kinds = data.keys(key.kinds)
  if #kinds ~= 1 or key.tested then
    return nil
  end
  -- A template ranges over a list as it does over a map, so an empty default tells nothing.
  local any = key.children[reads.ANY]
  if any and not next(any.kinds) and #data.keys(key.children) == 1 and not key.whole then
    return nil
  end
  return kinds[1]
end

---@param key ChartKey
---@param roots table<ChartKey, true>
---@param depth integer
---@return any
local function schema_of(key, roots, depth)
  local kind, any = roots[key] and "object" or type_of(key), key.children[reads.ANY]
  if roots[key] and key.whole then
    return { type = "object", ["x-unchecked"] = "the chart passes on all of its values" }
  elseif not roots[key] and not key.is_read then
    return false
  elseif not roots[key] and (key.whole or not next(key.children) or depth > MOST_DEPTH) then
    return kind or true
  end
  local schema = { type = kind }
  for name, child in next, key.children do
    if name ~= reads.ANY then
      add_property(schema, name, schema_of(joined(child, any), roots, depth + 1))
    end
  end
  if roots[key] or not any then
    -- The check takes an object with `properties` as closed, which saves a line for most.
    if kind ~= "object" or not schema.properties then
      schema.additionalProperties = false
    end
  elseif next(any.children) and any.is_read and not any.whole then
    local keyword = kind == "array" and "items" or "additionalProperties"
    schema[keyword] = schema_of(any, roots, depth + 1)
    if not kind then
      schema.items = schema[keyword]
    end
  else
    return kind or true
  end
  return schema
end

---@param read ReadChart
---@return table # a schema of its keys, in which one that is declared but never read is `false`
function chart.keys(read)
  if not read.is_traced then
    return { type = "object", ["x-unchecked"] = "the chart's templates could not be followed" }
  end
  return schema_of(read.root, read.roots, 0)
end

return chart
