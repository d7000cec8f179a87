-- The shape of one spec: the schema, with all that it leaves open filled in from the tables that
-- check it, at the spec's own versions.
local Findings = require("core.findings")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local kinds = require("cozystack.tenants.kinds")
local names = require("editor.names")
local shapes = require("core.shapes")
local sources = require("cozystack.tenants.sources")
local version = require("core.version")

local vocabulary = {}

local CHART_TYPES =
  { list = "array", map = "object", boolean = "boolean", string = "string", number = "number" }

---@param spec table
---@param attachments table<string, any>
---@return Release # the nearest, while the spec names none that is known
local function release_of(spec, attachments)
  local wanted = version.bare(data.text(data.get(spec, "cozystack.version")))
  local documents = attachments["cozystack.catalog"]
  local own = documents
    and require("cozystack.user_catalog").read(documents, wanted, Findings.new().report)
  return own
    or catalog.release(wanted, data.text(data.get(spec, "cozystack.like")))
    or assert(catalog.release(catalog.nearest(wanted and wanted:match("^%d+%.%d+.*") or "999.0")))
end

---@param release Release
---@param section "values"|"installer"
---@param chart string
---@return Shape
local function chart_keys(release, section, chart)
  local root = { reader = ("the %s chart of Cozystack %s"):format(chart, release.version) }
  for path, kind in next, release[section] do
    local field = root ---@type table
    for key in path:gmatch("[^.]+") do
      field.type, field.properties = "object", field.properties or {}
      field.properties[key] = field.properties[key] or {}
      field = field.properties[key]
    end
    field.type = CHART_TYPES[kind]
    if section == "values" then
      field.default = release.defaults[path]
    end
  end
  return root
end

---@param release Release
---@param package string
---@return Shape? # of its overrides
local function components_of(release, package)
  local source, components = release.packages[package], {}
  for _, variant in pairs(source and catalog.variants(source) or {}) do
    for _, component in ipairs(catalog.components(variant)) do
      local reader = ("the chart of %s in Cozystack %s"):format(component.name, release.version)
      local charts = data.map({ "chartKeys", "chartRules" }, function(section)
        local chart = catalog.chart_table(release, section, package .. "/" .. component.name)
        return chart and shapes.of(chart, reader)
      end)
      components[component.name] = {
        description = ("A component, installed in %s."):format(component.namespace),
        refines = { values = { allOf = charts } },
      }
    end
  end
  return { properties = components }
end

---@param release Release
---@param kind string
---@return Shape
local function values_of(release, kind)
  return function()
    local definition = kinds.get(release, kind)
    local reader = ("the %s chart of Cozystack %s"):format(kind, release.version)
    return definition and shapes.of(definition.validation, reader)
  end
end

---@param release Release
---@return Shape
local function apps_of(release)
  local properties = {}
  for _, kind in ipairs(kinds.names(release)) do
    if kind ~= sources.TENANT then
      properties[kind] = {
        type = "object",
        description = ("Applications of the kind %s in Cozystack %s, by name."):format(
          kind,
          release.version
        ),
        additionalProperties = values_of(release, kind),
      }
    end
  end
  return { properties = properties, reader = "cozyc" }
end

---@param release Release
---@param apps Shape
---@return Shape
local function tenants_of(release, apps)
  local tenants = { type = "object", description = "Its child tenants, by name.", reader = "cozyc" }
  tenants.additionalProperties = {
    properties = {
      apps = { type = "object", description = "Its applications, by kind.", allOf = { apps } },
      tenants = tenants,
    },
    allOf = { values_of(release, sources.TENANT) },
  }
  return tenants
end

---@param spec table
---@param section string
---@return Shape # text that names one of its entries
local function entry_of(spec, section)
  return { enum = data.keys(data.as_map(data.get(spec, section))), section = section }
end

---@param spec table
---@param section string
---@return Shape # a map with the keys of that section
local function keyed_like(spec, section)
  return { propertyNames = entry_of(spec, section) }
end

---@param spec table
---@return Distro?, Versions
local function distro_of(spec)
  local kubernetes, versions = data.as_map(spec.kubernetes), {}
  for key, value in next, kubernetes do
    versions[key] = (data.text(value) or ""):match("^[vV]?(%d%d?%.%d%d?%f[%D].*)")
  end
  local name = distros.names[data.find(distros.names, kubernetes.distro)]
  local distro = distros.get(name)
  return distro and distro.manages_nodes and distro or nil, versions
end

---@param spec table
---@param role Cluster.node.role?
---@return Shape # what a node's fields add to the schema
local function node_of(spec, role)
  local distro, versions = distro_of(spec)
  return {
    refines = {
      config = function()
        return distro and distro.vocabulary.of_node(versions, distro, role)
      end,
      groups = { items = entry_of(spec, "groups") },
      addresses = keyed_like(spec, "network.links"),
      links = keyed_like(spec, "network.links"),
      dataDisks = keyed_like(spec, "storage.pools"),
    },
  }
end

---@param spec table as it is written, so any part may be faulty
---@param attachments table<string, any>
---@param role Cluster.node.role? of the node that the question is about
---@return Shape
function vocabulary.of(spec, attachments, role)
  local release = release_of(spec, attachments)
  local distro, versions = distro_of(spec)
  local apps, nodes = apps_of(release), { additionalProperties = node_of(spec, role) }
  local full_names = { enum = data.map(data.keys(release.packages), catalog.full) }
  local open = {
    ["cozystack.values"] = chart_keys(release, "values", "platform"),
    ["cozystack.values.bundles.enabledPackages.*"] = full_names,
    ["cozystack.values.bundles.disabledPackages.*"] = full_names,
    ["cozystack.installer"] = chart_keys(release, "installer", "installer"),
    ["cozystack.overrides"] = {
      additionalProperties = function(_, package)
        return components_of(release, catalog.short(package))
      end,
    },
    ["kubernetes.config"] = function()
      return distro and distro.vocabulary.of_cluster(versions, distro)
    end,
    ["rootTenant.apps"] = apps,
    tenants = tenants_of(release, apps),
    nodes = nodes,
    groups = nodes,
    defaults = nodes,
    ["network.links"] = {
      additionalProperties = shapes.at("parent", entry_of(spec, "network.links")),
    },
    ["storage.link"] = entry_of(spec, "network.links"),
    ["storage.defaultPool"] = entry_of(spec, "storage.pools"),
    ["storage.classes"] = {
      additionalProperties = shapes.at("pool", entry_of(spec, "storage.pools")),
    },
  }
  local parts = { shapes.linked(names.schema(release.packages)) }
  for path, shape in pairs(open) do
    table.insert(parts, shapes.at(path, shape))
  end
  return { allOf = parts }
end

return vocabulary
