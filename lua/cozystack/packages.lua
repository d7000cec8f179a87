-- platform/: the platform Package, the children that cozyc supplies, and the user's own packages.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local emission = require("cozystack.emission")
local model = require("model.facts")

---Objects that share a file.
---@class ObjectGroup
---@field file string
---@field objects table[]

local packages = {
  API_VERSION = "cozystack.io/v1alpha1",
  -- Annotations of the platform Package, so that the file can be checked by itself.
  RELEASE = "cozyc/release",
  CLUSTER = "cozyc/cluster",
  SUPPLIED = "cozyc/supplied",
}

local MASTER_NODES = "networking.kubeovn.MASTER_NODES"

-- Deleting a Package deletes its Helm releases, so no GitOps tool may prune one.
local PROTECTION = {
  ["kustomize.toolkit.fluxcd.io/prune"] = "disabled",
  ["kustomize.toolkit.fluxcd.io/substitute"] = "disabled",
  ["argocd.argoproj.io/sync-options"] = "Prune=false,Delete=false,SkipDryRunOnMissingResource=true",
}

---@param kind string
---@param name string
---@param spec table
---@param annotations? table
---@return table
local function object(kind, name, spec, annotations)
  local metadata = { name = name, annotations = data.with(PROTECTION, annotations or {}) }
  return { apiVersion = packages.API_VERSION, kind = kind, metadata = metadata, spec = spec }
end

---As Helm lays values over each other: maps merge, and all else replaces.
---@param base any
---@param given any
---@return any
local function merged(base, given)
  if not data.is_map(base) or not data.is_map(given) then
    return given
  end
  for key, value in next, given do
    base[key] = merged(base[key], value)
  end
  return base
end

---@param name string
---@param cluster Cluster
---@param facts Facts
---@return table
local function supplied_package(name, cluster, facts)
  local components =
    require("cozystack.child_values").of(name, assert(facts.chart), assert(facts.variant))
  merged(components, data.copy(facts.supplied[name].components or {}))
  for written, overrides in pairs(cluster.cozystack.overrides or {}) do
    if catalog.short(written) == name then
      merged(components, data.copy(overrides))
    end
  end
  return object(
    "Package",
    catalog.full(name),
    { variant = facts.supplied[name].variant, components = data.unless_empty(components) }
  )
end

---@param package table its entry in the spec
---@param vertex Vertex
---@return table[]
local function own_package(package, vertex)
  local values = {}
  local components = data.map(data.keys(package.components), function(name)
    local component = package.components[name]
    values[name] = component.values and { values = component.values }
    local install = {
      namespace = component.namespace,
      releaseName = component.releaseName,
      privileged = component.privileged,
      dependsOn = component.dependsOn,
    }
    return { name = name, path = component.path, install = install }
  end)
  local variant = {
    name = vertex.variant,
    dependsOn = data.unless_empty(vertex.dependsOn),
    components = components,
  }
  return {
    object("PackageSource", vertex.name, { sourceRef = package.source, variants = { variant } }),
    object(
      "Package",
      vertex.name,
      { variant = vertex.variant, components = data.unless_empty(values) }
    ),
  }
end

---@param cluster Cluster
---@param facts Facts
---@return ObjectGroup[]
function packages.groups(cluster, facts)
  local spec = {
    variant = cluster.cozystack.variant,
    components = { platform = { values = facts.chart.values } },
  }
  local identity = {
    [packages.RELEASE] = cluster.cozystack.version,
    [packages.CLUSTER] = cluster.name,
    [packages.SUPPLIED] = next(facts.supplied) and table.concat(data.keys(facts.supplied), " "),
  }
  local groups =
    { { file = "package.yaml", objects = { object("Package", catalog.PLATFORM, spec, identity) } } }
  for name in pairs(facts.supplied) do
    groups[#groups + 1] =
      { file = catalog.full(name) .. ".yaml", objects = { supplied_package(name, cluster, facts) } }
  end
  for name, package in pairs(cluster.packages or {}) do
    groups[#groups + 1] =
      { file = name .. ".yaml", objects = own_package(package, facts.graph.by_name[name]) }
  end
  return groups
end

---@param facts Facts
---@param members Node[] the control planes of the moment
---@return Facts
local function with_members(facts, members)
  local listed = packages.master_nodes(facts, members)
  if not listed then
    return facts
  end
  local values = data.replacing(facts.chart.values, MASTER_NODES, listed)
  return model.with(facts, { chart = emission.chart(facts.release, facts.chart.preset, values) })
end

---@param cluster Cluster
---@param facts Facts
---@param members Node[] the control planes of the moment
---@return ObjectGroup[]
function packages.groups_with(cluster, facts, members)
  return packages.groups(cluster, with_members(facts, members))
end

---Helm would leave the values that it did not write. Applying the Package without them removes them.
---@param before Facts
---@param cluster Cluster
---@param facts Facts
---@param members Node[] the control planes of the moment
---@return ObjectGroup[] # the Packages that cozyc supplied, and that the platform emits from now on
function packages.handed_back(before, cluster, facts, members)
  local children = facts.chart:children()
  return data.map(data.keys(before.supplied), function(name)
    if facts.supplied[name] or not children[name] then
      return nil
    end
    local supplied = { [name] = { variant = children[name] } }
    local plain = model.with(with_members(facts, members), { supplied = supplied })
    return { file = name, objects = { supplied_package(name, cluster, plain) } }
  end)
end

---@param facts Facts
---@param members Node[]
---@return string? # their addresses, if the platform lists them
function packages.master_nodes(facts, members)
  if not data.get(facts.chart.values, MASTER_NODES) then
    return nil
  end
  local ordered = data.extend({}, members)
  table.sort(ordered, function(left, right)
    return left.name < right.name
  end)
  return table.concat(data.pluck(ordered, "address"), ",")
end

return packages
