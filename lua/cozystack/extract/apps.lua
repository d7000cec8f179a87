-- The kinds of application, from the ApplicationDefinitions that a checkout's charts carry.
local chart = require("cozystack.extract.chart")
local data = require("core.data")
local native = require("native")
local schema = require("core.schema")

local apps = {}

-- Deeper than any chart's schema, and within the nesting that cozyc reads.
local MOST_DEPTH = 16

local KEPT = {
  "type",
  "enum",
  "default",
  "pattern",
  "required",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "x-kubernetes-int-or-string",
  "x-kubernetes-preserve-unknown-fields",
}

---@param field table
---@return boolean
local function is_immutable(field)
  for _, validation in ipairs(data.as_list(field["x-kubernetes-validations"])) do
    if data.get(validation, "rule") == "self == oldSelf" then
      return true
    end
  end
  return false
end

---@param field table a part of an OpenAPI schema
---@param depth integer
---@return AppField # without its prose
local function stripped(field, depth)
  local kept = {}
  if depth > MOST_DEPTH then
    return kept
  end
  for _, keyword in ipairs(KEPT) do
    if field[keyword] ~= native.null then
      kept[keyword] = field[keyword]
    end
  end
  for _, keyword in ipairs({ "items", "additionalProperties" }) do
    if data.is_map(field[keyword]) then
      kept[keyword] = stripped(field[keyword], depth + 1)
    end
  end
  if data.is_map(field.properties) then
    kept.properties = {}
    for name, property in next, field.properties do
      kept.properties[name] = stripped(data.as_map(property), depth + 1)
    end
  end
  kept["x-data"] = data.unless_empty({
    refers = data.text(data.get(field, "x-cozystack-options.source")),
    fixed = is_immutable(field) or nil,
  })
  return kept
end

---@param path string of the file that holds it
---@param application table
---@return AppField
local function schema_of(path, application)
  local at = ("files.%s.1.spec.application.openAPISchema"):format(path)
  local parsed = native.parse(at, data.text(application.openAPISchema) or "")
  local found = stripped(data.as_map(parsed), 0)
  -- Go's patterns are not all PCRE2's.
  if not parsed or schema.faults(found)[1] then
    return { ["x-unchecked"] = "cozyc cannot read the schema of this kind" }
  end
  return found
end

---@param files ChartFiles
---@param folders table<string, string> each component's, by "package/component"
---@return table<string, AppDefinition> # by kind
function apps.of(files, folders)
  local found = {}
  for component, folder in pairs(folders) do
    for name in pairs(chart.files_below(files, folder .. "/cozyrds")) do
      local path = folder .. "/cozyrds/" .. name
      local spec = data.as_map(chart.document(files, path).spec)
      local application = data.as_map(spec.application)
      local kind = data.text(application.kind)
      if kind then
        found[kind] = {
          package = component:match("^[^/]*"),
          plural = data.text(application.plural) or kind:lower(),
          prefix = data.text(data.get(spec, "release.prefix")) or "",
          schema = schema_of(path, application),
        }
      end
    end
  end
  return found
end

return apps
