-- The kinds of application that a release serves: their definitions, defaults and rules.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")

local kinds = {}

local TABLE, RULES = "schemas/catalog/apps.schema.yaml", "schemas/catalog/app-rules.schema.yaml"

---A part of a kind's schema. Its `x-data` says what it `refers` to, and whether it is `fixed`.
---@alias AppField table<string, any>

---Each path is of the values, or `metadata.namespace`, or `values.` and a key of the platform. True
---is anything that is on or not empty, `present` is any value, and a list is any of its texts.
---@class AppCondition
---@field when? table<string, boolean|string|string[]> all of which must hold
---@field unless? table<string, boolean|string|string[]> none of which may

---@class AppFault: AppCondition
---@field at? string
---@field key? boolean
---@field code? string
---@field severity? string
---@field message? string
---@field help? string
---@field form? string of rules/tenants/clusters.lua, which words the help
---@field met_by? string an application, as `Kind/name`, with which it does not apply
---@field fields? string[] those that must not be empty

---@class AppNeed: AppCondition
---@field need string
---@field name? string
---@field at? string

---Pods of one shape. Its paths are relative to `each`, if it has one.
---@class AppRun: AppCondition
---@field each? string a path, in which `*` is any key
---@field count? string[] the numbers whose product counts them
---@field sized? string what stands before `resources` and `resourcesPreset`
---@field resources? string if that stands elsewhere
---@field times? integer a count that the chart fixes
---@field machine? boolean each is a VM, with an `instanceType`
---@field beside? boolean it adds no pod
---@field volumes? string[] the size of each volume that each has
---@field class? string
---@field rolls? boolean a change replaces them, so that their volumes can shrink or move

---A kind's entry in schemas/catalog/app-rules.schema.yaml.
---@class AppRules
---@field name? string the only one that it can have
---@field always? boolean each tenant makes one
---@field first? boolean others refer to it, so it is applied before them
---@field gone? string what to do on a release that no longer has the kind
---@field requires? AppFault[] the chart's `required` calls
---@field refuses? AppFault[] its `fail` calls
---@field breaks? AppFault[] what renders, and cannot work
---@field retired? AppFault[] fields that the release no longer reads
---@field rereads? AppFault[] what the release does differently from those before it
---@field checks? string[] its rules of its own, in rules/tenants/
---@field needs? AppNeed[]
---@field refers? table<string, string> what a field names, where the schema does not say
---@field runs? AppRun[]
---@field fixed? string[] fields that cannot change, where the schema does not say
---@field secrets? table<string, string> by a secret's key, the way to do without it

---@class NameLimit: AppCondition
---@field longest integer
---@field object string the kind of the object whose name would be too long
---@field deletes? boolean that object runs only when the application is deleted
---@field operator? boolean the limit is its operator's, and no render shows it

---@class AppDefinition
---@field package string
---@field plural string
---@field prefix string of its Helm release
---@field schema AppField
---@field names? NameLimit[]

---@class AppKind: AppDefinition
---@field defaults table
---@field rules AppRules
---@field refers table<string, string> what the field at each path names
---@field fixed string[]
---@field validation Validation
---@field demands? Validation what its templates demand beyond that

---@class Size
---@field cpu string
---@field memory string

---@class Offers
---@field presets table<string, Size>
---@field instanceTypes table<string, Size>
---@field profiles string[]
---@field images table<string, string> the size of each
---@field gpus string[]

local loaded = data.cache() ---@type table<Release, table<string, AppKind|false>>
local shared = {} ---@type table<string, table>

---@param release Release
---@return string # the release of the built-in tables that speaks for it
function kinds.dated(release)
  return release.like or release.version
end

---@param release Release
---@return string[]
function kinds.names(release)
  local built_in = native.data(TABLE, kinds.dated(release), "/x-data")
  return data.keys(data.with(built_in, release.apps or {}))
end

---@param release Release
---@param kind string
---@return AppDefinition?
function kinds.definition(release, kind)
  local dated = kinds.dated(release)
  local built_in = kind:find("^%u%w*$") and native.data(TABLE, dated, "/x-data/" .. kind) or nil
  local own = (release.apps or {})[kind]
  if own then
    return data.with(built_in or {}, own)
  end
  return built_in and data.with(built_in, { schema = native.data(TABLE, dated, "/$defs/" .. kind) })
end

---What the chart's values.yaml holds. Helm fills in nothing below a list, or a map of free keys.
---@param field AppField
---@return any
local function default_of(field)
  if field.default == nil or not data.is_map(field.default) then
    return field.default
  end
  local filled = data.copy(field.default)
  for name, property in next, data.as_map(field.properties) do
    if filled[name] == nil then
      filled[name] = default_of(data.as_map(property))
    end
  end
  return filled
end

---@param kind string
---@param dated? string a release
---@return AppRules
function kinds.rules(kind, dated)
  return kind:find("^%u%w*$") and native.data(RULES, dated, "/x-data/kinds/" .. kind) or {}
end

---@param field AppField
---@param visit fun(path: string, field: AppField) in a path, `*` is any key or position
---@param prefix? string
function kinds.each_field(field, visit, prefix)
  local each = field.items or field.additionalProperties
  local below = data.with(data.as_map(field.properties), { ["*"] = each })
  for name, property in pairs(below) do
    if data.is_map(property) then
      visit((prefix or "") .. name, property)
      kinds.each_field(property, visit, (prefix or "") .. name .. ".")
    end
  end
end

---@param release Release
---@param kind string
---@return AppKind?
local function load(release, kind)
  local definition = kinds.definition(release, kind)
  if not definition then
    return nil
  end
  local dated, pointer = kinds.dated(release), "/$defs/" .. kind
  local validation = { table = TABLE, pointer = pointer, version = dated }
  if (release.apps or {})[kind] then
    validation = { table = definition.schema }
  end
  local rules = kinds.rules(kind, dated)
  local refers, fixed = data.with(rules.refers or {}, {}), data.union(rules.fixed)
  kinds.each_field(definition.schema, function(path, field)
    local marks = data.as_map(field["x-data"])
    refers[path] = refers[path] or data.text(marks.refers)
    if marks.fixed then
      table.insert(fixed, path)
    end
  end)
  return data.with(definition, {
    defaults = default_of(data.with(definition.schema, { default = {} })),
    rules = rules,
    refers = refers,
    fixed = fixed,
    validation = validation,
    demands = kind:find("^%u%w*$")
      and native.data(RULES, dated, pointer)
      and { table = RULES, pointer = pointer, version = dated },
  })
end

---@param release Release
---@param kind string
---@return AppKind?
function kinds.get(release, kind)
  loaded[release] = loaded[release] or {}
  if loaded[release][kind] == nil then
    loaded[release][kind] = load(release, kind) or false
  end
  return loaded[release][kind] or nil
end

---@param kind string
---@return string? first the first known release that serves it
---@return string? last
function kinds.span(kind)
  local serving = data.filter(catalog.releases, function(name)
    return kind:find("^%u%w*$") and native.data(TABLE, name, "/x-data/" .. kind)
  end)
  return serving[1], serving[#serving]
end

---@param release Release
---@param file string
---@param pointer? string
---@return table
local function part_of(release, file, pointer)
  local dated = kinds.dated(release)
  local key = dated .. (pointer or file)
  shared[key] = shared[key] or native.data(file, dated, pointer)
  return shared[key]
end

---@param release Release
---@return Offers
function kinds.offers(release)
  return part_of(release, "schemas/catalog/offers.yaml")
end

---@param release Release
---@return table<string, string> # the kind that each switch of a tenant installs
function kinds.modules(release)
  return part_of(release, RULES, "/x-data/modules")
end

---@param release Release
---@return table<string, any>
function kinds.features(release)
  return part_of(release, RULES, "/x-data/features")
end

---As Helm does it: maps merge, and a null removes a default.
---@param defaults table
---@param spec table
---@return table # which shares parts with both
function kinds.lay(defaults, spec)
  local values = data.with(defaults, {})
  for key, value in next, spec do
    if value == native.null and defaults[key] ~= nil then
      values[key] = nil
    elseif data.is_map(value) and data.is_map(defaults[key]) then
      values[key] = kinds.lay(defaults[key], value)
    else
      values[key] = value
    end
  end
  return values
end

return kinds
