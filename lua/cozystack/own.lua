-- The user's own packages, and the dependsOn edges that follow from what they use.
local Graph = require("cozystack.graph")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local resources = require("cozystack.resources")

local own = {}

local NETWORKING = catalog.full("networking")

---Each field of a package in the spec, and of the catalog's form of it.
own.DECLARED = {
  ["uses.apis"] = "usesApis",
  ["uses.namespaces"] = "usesNamespaces",
  ["provides.apis"] = "serves",
  ["provides.namespaces"] = "creates",
}

---@param name string
---@param package table
---@param facts Facts
---@return Vertex, table<string, string> places of the things that it uses
local function describe(name, package, facts)
  local at, source, places = "packages." .. name, { installs = {} }, {}
  ---@param field string
  ---@param what string?
  ---@param place string
  local function note(field, what, place)
    if what and what ~= "" and what ~= "*" and not data.find(source[field], what) then
      source[field] = data.extend(source[field] or {}, { what })
      places[what] = places[what] or place
    end
  end
  for path, field in pairs(own.DECLARED) do
    for position, what in ipairs(data.get(package, path) or {}) do
      note(field, what, ("%s.%s.%d"):format(at, path, position))
    end
  end
  resources.scan(
    facts.attachments[at .. ".manifests"] or {},
    "/attachments." .. at .. ".manifests",
    note
  )
  for key, component in pairs(package.components or {}) do
    if component.namespace then
      local after = component.dependsOn and " < " .. table.concat(component.dependsOn, " ") or ""
      table.insert(
        source.installs,
        ("%s %s %s%s"):format(key, component.namespace, component.releaseName or key, after)
      )
      note("usesNamespaces", component.namespace, ("%s.components.%s.namespace"):format(at, key))
    end
  end
  return {
    name = name,
    variant = "default",
    bundle = "own",
    source = source,
    at = at,
    dependsOn = {},
    reasons = {},
  },
    places
end

---@param package Vertex
---@param use Use
---@param at string
---@param facts Facts
---@param report Report
local function report_unprovided(package, use, at, facts, report)
  local finding, has_provider = require("cozystack.unprovided").finding(package.name, use, facts)
  finding.at = at
  if has_provider then
    finding.related[1] = finding.related[1] or { at = package.at }
    report.error(finding)
  else
    finding.help = finding.help
      or "list it under `provides` of the package that brings it, or make sure that it exists first"
    report.warning(finding)
  end
end

---Drops the inferred edges that other edges imply.
---@param vertices table<string, Vertex>
---@param packages table<string, table>
local function reduce(vertices, packages)
  if not Graph.new(vertices) then
    return
  end
  for name, package in next, packages do
    local vertex = vertices[name]
    if vertex and vertex.bundle == "own" and vertex.wave > 0 then
      vertex.dependsOn =
        data.keys(data.set(data.union(vertex.essential, data.map(package.dependsOn, catalog.full))))
    end
  end
end

---@param vertices table<string, Vertex> the platform's, to which the own packages are added
---@param cluster Cluster
---@param facts Facts
---@param report Report
function own.add(vertices, cluster, facts, report)
  local added, places = {}, {}
  for name, package in pairs(cluster.packages) do
    if
      name:find(".", 1, true)
      and not facts.release.packages[catalog.short(name)]
      and name ~= catalog.PLATFORM
    then
      added[name], places[name] = describe(name, package, facts)
    else
      report.error({
        code = "bad-name",
        message = ("`%s` cannot name a package of your own"):format(name),
        at = "packages." .. name,
        help = ("give it a prefix of yours, as in `acme.%s`; `cozystack.overrides` changes the platform's"):format(
          name:match("[^.]*$")
        ),
      })
    end
  end
  -- A namespace that a platform chart creates stays that chart's, whoever else installs into it.
  local providers, ours = resources.providers(vertices), resources.providers(added)
  providers = {
    apis = data.with(ours.apis, providers.apis),
    namespaces = data.with(ours.namespaces, providers.namespaces),
  }
  for name, vertex in pairs(added) do
    local reasons = { [NETWORKING] = "pods need the network" }
    for _, use in ipairs(resources.uses(vertex, providers)) do
      if use.provider then
        reasons[use.provider] = ("it uses the %s %s"):format(use.kind, use.needs)
      else
        report_unprovided(vertex, use, places[name][use.needs], facts, report)
      end
    end
    for _, needed in ipairs(cluster.packages[name].dependsOn or {}) do
      reasons[catalog.full(needed)] = "listed in dependsOn"
    end
    vertex.reasons, vertex.dependsOn, vertices[name] = reasons, data.keys(reasons), vertex
  end
  reduce(vertices, cluster.packages)
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, Cluster.packages.entry>? # the own packages, with what their manifests showed in place of the files
function own.declared(cluster, facts)
  local packages = data.copy(cluster.packages)
  for name, package in next, packages or {} do
    package.manifests = nil
    for path, field in next, own.DECLARED do
      data.put(package, path, facts.graph.by_name[name].source[field])
    end
  end
  return packages
end

return own
