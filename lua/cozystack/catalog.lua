-- What each release of Cozystack holds. schemas/catalog/ has all releases at once, in entries that
-- carry `since` and `until`; this picks one release out of it.
local data = require("core.data")
local native = require("native")
local version = require("core.version")

local catalog = { PREFIX = "cozystack.", PLATFORM = "cozystack.cozystack-platform" }

---@class Component
---@field name string
---@field namespace string
---@field release string
---@field after string[] sibling components

---@class SourceVariant
---@field needs? string[]
---@field installs? string[] "name namespace [release] [< sibling...]"
---@field charts? string[] components that install nothing
---@field creates? string[]
---@field serves? string[]
---@field usesNamespaces? string[]
---@field usesApis? string[]

---@class Source: SourceVariant
---@field bundle? string
---@field when? string a condition of cozystack/emission.lua
---@field follows? string
---@field unknown? string[] which of edges, components and resources are not known
---@field variants? table<string, SourceVariant> absent if `default` is the only one

---@class Release
---@field version string
---@field like? string the known release that stands in for this one, or for what its catalog lacks
---@field known "rendered"|"source"|"catalog"|"assumed"
---@field talos string
---@field oldestKubernetes string
---@field features table<string, boolean>
---@field values table<string, string>
---@field installer table<string, string>
---@field defaults table<string, any>
---@field presets table<string, table<string, any>>
---@field packages table<string, Source> by short name
---@field criticalFix? { release: string, fault: string }
---@field defects Defect[]
---@field services Service[]
---@field tenantRanges table<string, string>
---@field chartKeys? table<string, table> of a user's catalog: the charts that differ from `like`'s
---@field chartRules? table<string, table>
---@field apps? table<string, AppDefinition> likewise, the kinds of application

---@alias ChartSection "chartKeys"|"chartRules"

local CHART_TABLES = {
  chartKeys = "schemas/catalog/chart-keys.schema.yaml",
  chartRules = "schemas/catalog/chart-rules.schema.yaml",
}

local picked = {} ---@type table<string, Release>
local overlaid = {} ---@type table<string, any>

catalog.releases = native.data("schemas/catalog/releases.yaml").releases ---@type string[]
catalog.newest = catalog.releases[#catalog.releases]

---@param section string of the overlay, and the same for all releases
---@return any
function catalog.overlay(section)
  overlaid[section] = overlaid[section]
    or native.data("schemas/catalog/overlay.yaml", nil, "/" .. section)
  return overlaid[section]
end

---@param name string a known release
---@return Release # only the part that the overlay has, which is quick to read
function catalog.remarks(name)
  return native.data("schemas/catalog/overlay.yaml", name, "/release")
end

---@param name string a known release
---@return Release
local function pick(name)
  local release =
    data.with(native.data("schemas/catalog/platform.yaml", name), catalog.remarks(name))
  release.packages = native.data("schemas/catalog/packages.yaml", name)
  release.version = name
  return release
end

---@param name string?
---@param like? string the known release to take it for, if it is not known itself
---@return Release?
function catalog.release(name, like)
  if name and data.find(catalog.releases, name) then
    picked[name] = picked[name] or pick(name)
    return picked[name]
  end
  local known = name and like and catalog.release(version.bare(like))
  return known and data.with(known, { version = name, like = known.version, known = "assumed" })
    or nil
end

---@param name string
---@return string # the last known release that is not after it, or else the first
function catalog.nearest(name)
  local nearest = catalog.releases[1]
  for _, known in ipairs(catalog.releases) do
    if not version.older(name, known) then
      nearest = known
    end
  end
  return nearest
end

---@param release Release
---@param group string
---@return table<string, string[]> # the versions of each kind that its charts define there
function catalog.kinds(release, group)
  local known = release.like or release.version
  return native.data("schemas/catalog/kinds.yaml", known, "/" .. data.pointer_key(group)) or {}
end

---The built-in tables are read in place, so only the part that a value touches costs time.
---@param release Release
---@param section ChartSection
---@param component string "package/component"
---@return { table: string|table, pointer: string?, version: string? }? # as core.schema takes it
function catalog.chart_table(release, section, component)
  local own = (release[section] or {})[component]
  if own then
    return { table = own }
  end
  local path, known = CHART_TABLES[section], release.like or release.version
  if native.data(path, known, "/x-data/" .. data.pointer_key(component)) then
    return { table = path, pointer = "/$defs/" .. data.pointer_key(component), version = known }
  end
  return nil
end

---@param entries table<string, any>
---@param key string
---@return boolean # whether it is a key, or the start of a dotted one
local function has_key(entries, key)
  for name in next, entries do
    if name == key or name:sub(1, #key + 1) == key .. "." then
      return true
    end
  end
  return false
end

---@param section string values, installer, presets or packages
---@param key string
---@return string? # such as "1.5.0 and later" or "1.4.0 to 1.6.5, and 1.7.0"
function catalog.releases_with(section, key)
  local spans, first = {}, nil
  for position, name in ipairs(catalog.releases) do
    local following = catalog.release(catalog.releases[position + 1])
    if has_key(catalog.release(name)[section], key) then
      first = first or name
      if not following then
        spans[#spans + 1] = first .. " and later"
      elseif not has_key(following[section], key) then
        spans[#spans + 1] = first == name and name or first .. " to " .. name
        first = nil
      end
    end
  end
  return spans[1] and table.concat(spans, ", and ")
end

---@param release Release
---@param package string
---@param needs string a namespace or an API group
---@return string? # the later release that ends this race
function catalog.mended_in(release, package, needs)
  for _, name in ipairs(catalog.releases) do
    local raced = (catalog.overlay("mends")[name] or {})[needs]
    if
      raced
      and version.older(release.like or release.version, name)
      and data.find(raced, catalog.short(package))
    then
      return name
    end
  end
  return nil
end

---@param name string
---@return string
function catalog.full(name)
  return name:find(".", 1, true) and name or catalog.PREFIX .. name
end

---@param name string
---@return string
function catalog.short(name)
  return name:match("^cozystack%.([^.]*)$") or name
end

---@param source Source
---@return table<string, SourceVariant>
function catalog.variants(source)
  return source.variants or { default = source }
end

---@param source Source
---@param name string
---@return SourceVariant?
function catalog.variant(source, name)
  if source.variants then
    return source.variants[name]
  end
  return name == "default" and source or nil
end

---@param variant SourceVariant
---@return Component[]
function catalog.components(variant)
  return data.map(variant.installs, function(text)
    local name, namespace, release, after = text:match("^(%S*) ?(%S*) ?([^ <]*) ?<?(.*)$")
    local siblings = {}
    for sibling in after:gmatch("%S+") do
      siblings[#siblings + 1] = sibling
    end
    return {
      name = name,
      namespace = namespace,
      release = release ~= "" and release or name,
      after = siblings,
    }
  end)
end

---The catalog's form of a PackageSource's variants.
---@param document table
---@return table<string, SourceVariant>
function catalog.read_source(document)
  local variants = {}
  for _, variant in ipairs(data.as_list(data.get(document, "spec.variants"))) do
    local installs, charts = {}, {}
    for _, component in ipairs(data.as_list(data.get(variant, "components"))) do
      local name, install = data.text(data.get(component, "name")), data.get(component, "install")
      if name and data.is_map(install) then
        local after = table.concat(data.map(data.as_list(install.dependsOn), data.text), " ")
        local release = data.text(install.releaseName) or name
        installs[#installs + 1] = ("%s %s%s%s"):format(
          name,
          data.text(install.namespace) or "default",
          release ~= name and " " .. release or "",
          after ~= "" and " < " .. after or ""
        )
      else
        charts[#charts + 1] = name
      end
    end
    variants[data.text(data.get(variant, "name")) or "default"] = {
      needs = data.unless_empty(
        data.map(data.as_list(data.get(variant, "dependsOn")), function(name)
          return data.text(name) and catalog.short(tostring(name))
        end)
      ),
      installs = data.unless_empty(installs),
      charts = data.unless_empty(charts),
    }
  end
  return variants
end

return catalog
