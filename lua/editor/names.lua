-- The spec's schema, with the names that the binary knows: releases, packages and finding codes.
-- They are offers and no limits, since a catalog, `like` or a policy may bring others.
local catalog = require("cozystack.catalog")
local codes = require("core.codes")
local data = require("core.data")
local native = require("native")
local words = require("core.words")

local names = {}

---@param values string[]
---@param describe fun(value: string): string
---@return table
local function choices(values, describe)
  return { enum = values, enumDescriptions = data.map(values, describe) }
end

---@param name string
---@return string
local function describe_release(name)
  local release = catalog.remarks(name)
  local text = ("Cozystack %s, for Kubernetes %s or later."):format(name, release.oldestKubernetes)
  local fix = release.criticalFix
  return fix and ("%s Release %s mends a critical fault."):format(text, fix.release) or text
end

---@param source Source
---@return string
local function describe_source(source)
  local components, needs = {}, {}
  for _, variant in pairs(catalog.variants(source)) do
    components = data.union(components, data.pluck(catalog.components(variant), "name"))
    needs = data.union(needs, variant.needs)
  end
  return table.concat(
    data.union(
      source.bundle and ("A package of the bundle %s."):format(source.bundle) or "A package.",
      components[1] and ("It installs %s."):format(words.series(components)),
      needs[1] and ("It needs %s."):format(words.series(needs))
    ),
    " "
  )
end

---@return table<string, Source> # those of all releases, each as the last one has it
function names.all_packages()
  local packages = {}
  for _, release in ipairs(catalog.releases) do
    packages = data.with(packages, catalog.release(release).packages)
  end
  return packages
end

---@param map table the schema of a map with free keys
---@param keys string[]
---@param describe fun(key: string): string
---@param definition string the name under which its entries' schema goes into `$defs`
---@param root table
local function name_keys(map, keys, describe, definition, root)
  local reference = "#/$defs/" .. definition
  root["$defs"][definition] = map.additionalProperties
  map.additionalProperties = { ["$ref"] = reference }
  map.properties = {}
  for _, key in ipairs(keys) do
    map.properties[key] = { ["$ref"] = reference, description = describe(key) }
  end
end

---@param packages table<string, Source>
---@return table
function names.schema(packages)
  local root = native.data("schemas/cluster.schema.json")
  local cozystack, definitions = root.properties.cozystack.properties, root["$defs"]
  ---@param name string
  ---@return string
  local function describe_package(name)
    return describe_source(packages[name])
  end
  definitions.release = { anyOf = { choices(catalog.releases, describe_release), {} } }
  definitions.package = { anyOf = { choices(data.keys(packages), describe_package), {} } }

  cozystack.version["$ref"] = "#/$defs/release"
  cozystack.like["$ref"] = "#/$defs/release"
  local own_package = root.properties.packages.additionalProperties.properties
  for _, list in ipairs({ cozystack.enable, cozystack.disable, own_package.dependsOn }) do
    list.items["$ref"] = "#/$defs/package"
  end
  name_keys(cozystack.overrides, data.keys(packages), describe_package, "override", root)
  name_keys(root.properties.rules, data.keys(codes), function(code)
    return codes[code].is
  end, "severity", root)
  return root
end

return names
