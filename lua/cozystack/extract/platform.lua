-- What the platform and installer charts of a checkout show, in the catalog's form. What they do not
-- show is taken from a release that is like them.
local catalog = require("cozystack.catalog")
local chart = require("cozystack.extract.chart")
local data = require("core.data")
local native = require("native")
local reads = require("cozystack.extract.reads")

local platform = {}

local RESOURCES = { "creates", "serves", "usesNamespaces", "usesApis" }
local TYPES = { array = "list", object = "map" }

---@param files ChartFiles
---@return boolean
local function has_templates(files)
  return next(chart.files_below(files, "templates")) ~= nil
end

---@param key ChartKey
---@param default any
---@param known string? its type in the other release
---@return string? # nothing for a section, which takes only the keys that it names
local function type_of(key, default, known)
  local kind = data.keys(key.kinds)[1]
  if known == "map" or known == "switch" then
    return known
  elseif kind and kind ~= "object" then
    return TYPES[kind] or kind
  elseif default == "" then
    return "string"
  elseif not next(key.children) or key.whole or key.children[reads.ANY] then
    return TYPES[kind] or known or "any"
  elseif not data.unless_empty(default) then
    -- An unknown key here is an error, which a guess from the templates alone cannot carry.
    return "map"
  end
  return nil
end

---@param files ChartFiles
---@param known table<string, string> the other release's
---@return table<string, string> # the type of each dotted key
function platform.types(files, known)
  -- Without the templates, keys that only they read cannot be seen, so none is dropped.
  local types = has_templates(files) and {} or data.with(known, {})
  local defaults = chart.document(files, "values.yaml")
  ---@param parent ChartKey
  ---@param prefix string
  ---@param is_free boolean in a map that takes any key, only keys with a default are of interest
  local function add_children(parent, prefix, is_free)
    for name, key in next, parent.children do
      local path = prefix .. name
      local default = data.get(defaults, path)
      if name ~= reads.ANY and (default ~= nil or not is_free) then
        types[path] = type_of(key, default, known[path])
        if types[path] ~= "list" then
          add_children(key, path .. ".", is_free or types[path] ~= nil)
        end
      end
    end
  end
  add_children(chart.read(files).root, "", false)
  return types
end

---@param values table
---@return table<string, any> # its scalars and lists, by dotted key
local function flattened(values)
  local flat = {}
  data.differences(nil, values, function(key, _, value)
    -- Migrations and the source are the operator's affair, and change with each release.
    if value ~= native.null and not key:find("^migrations%.") and not key:find("^sourceRef%.") then
      flat[key] = value
    end
  end)
  return flat
end

---@param files ChartFiles
---@return table<string, any> # those that are not off or empty
function platform.defaults(files)
  local defaults = {}
  for key, value in next, flattened(chart.document(files, "values.yaml")) do
    if data.unless_empty(value) and value ~= "" then
      defaults[key] = value
    end
  end
  return defaults
end

---@param files ChartFiles
---@return table<string, table<string, any>> # what each variant lays over the defaults
function platform.presets(files)
  local presets = { default = {} }
  for path in next, files do
    local name = path:match("^values%-([^/]*)%.yaml$")
    if name then
      presets[name] = flattened(chart.document(files, path))
    end
  end
  return presets
end

---How the templates name a package.
---@class Mention
---@field bundle? string if a bundle's own file does
---@field is_optional? boolean

---@param files ChartFiles
---@return table<string, Mention> # by the package's full name
local function mentions(files)
  local found = {}
  for path, content in pairs(chart.files_below(files, "templates")) do
    local text = tostring(content):gsub("{{%-?%s*/%*.-%*/", "")
    for name in text:gmatch('"([%w-]+%.[%w.-]+)"') do
      found[name] = found[name] or {}
    end
    for helper, name in text:gmatch('include%s+"([^"]*)"%s+%(list%s+"([^"]*)"') do
      local bundle = path:match("^bundles/(.*)%.yaml$")
      found[name] = { bundle = bundle or "system", is_optional = helper:find("optional") ~= nil }
    end
  end
  return found
end

---@param document table a PackageSource
---@param known Source? the same package in the other release
---@return Source
local function source_of(document, known)
  local variants, is_guessed = catalog.read_source(document), false
  for name, variant in next, variants do
    local like = known and catalog.variant(known, name)
    is_guessed = is_guessed or not like
    for _, field in ipairs(RESOURCES) do
      variant[field] = like and like[field]
    end
  end
  local is_plain = data.equal(data.keys(variants), { "default" })
  local source = is_plain and variants.default or { variants = variants } --[[@as Source]]
  if known then
    source.bundle, source.when, source.follows = known.bundle, known.when, known.follows
  end
  if is_guessed or not known or data.find(known.unknown, "resources") then
    source.unknown = { "resources" }
  end
  return source
end

---@param files ChartFiles
---@return table<string, table> # each PackageSource, by its short name
function platform.documents(files)
  local found = {}
  for _, documents in pairs(chart.files_below(files, "sources")) do
    for _, document in ipairs(data.as_list(documents)) do
      local name = data.text(data.get(document, "metadata.name"))
      if name and document.kind == "PackageSource" then
        found[catalog.short(name)] = document
      end
    end
  end
  return found
end

---@param files ChartFiles
---@param known table<string, Source> the other release's
---@return table<string, Source>
function platform.packages(files, known)
  local packages, named = {}, mentions(files)
  local shows_bundles = next(chart.files_below(files, "templates/bundles")) ~= nil
  for name, document in next, platform.documents(files) do
    local source, mention = source_of(document, known[name]), named[catalog.full(name)]
    if not shows_bundles and not known[name] then
      source.unknown = { "bundle", "resources" }
    elseif shows_bundles and not mention then
      source.bundle = nil
    elseif mention and mention.bundle then
      if not source.bundle and mention.is_optional then
        source.when = "optional"
      end
      source.bundle = mention.bundle
    end
    packages[name] = source
  end
  return packages
end

return platform
