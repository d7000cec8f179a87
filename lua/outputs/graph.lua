-- The dependsOn graph as JSON, DOT and Mermaid.
local Output = require("outputs.output")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")

local graph = { FIRST_KEYS = { "packages", "name", "package", "variant", "missing", "races" } }

-- A fleet's clusters mostly share one graph.
local written = data.cache() ---@type table<Graph, Output>

local FILLS = {
  system = "#dbeafe",
  iaas = "#dcfce7",
  paas = "#fef9c3",
  naas = "#f3e8ff",
  own = "#ffedd5",
  other = "#e5e7eb",
}

---@param facts Facts
---@return table
function graph.json(facts)
  local known = facts.graph or { missing = data.list() }
  local packages = data.map(known.packages, function(package)
    return {
      name = package.name,
      variant = package.variant,
      dependsOn = data.list(package.dependsOn),
      wave = package.wave,
      bundle = package.bundle,
    }
  end)
  return {
    packages = packages,
    missing = known.missing,
    races = known.races or data.list(),
    diagnostics = data.list(),
  }
end

---What a picture shows: no edge that others imply, and faults marked.
---@param facts Facts
---@return table
function graph.picture(facts)
  local known = assert(facts.graph)
  local stalled, bundles, ids, edges = known:stalled(), {}, {}, data.list()
  for number, name in ipairs(data.extend(data.pluck(known.packages, "name"), known.missing)) do
    ids[name] = "p" .. number
  end
  for _, package in ipairs(known.packages) do
    local bundle = bundles[package.bundle]
      or { bundle = package.bundle, fill = FILLS[package.bundle] or FILLS.other, members = {} }
    bundles[package.bundle] = bundle
    table.insert(bundle.members, {
      id = ids[package.name],
      label = catalog.short(package.name),
      stalled = stalled[package.name],
    })
    for _, needed in ipairs(package.essential) do
      edges[#edges + 1] = { from = ids[package.name], to = ids[needed] }
    end
  end
  return {
    banner = Output.BANNER,
    edges = edges,
    bundles = data.map(data.keys(bundles), function(name)
      return bundles[name]
    end),
    missing = data.map(known.missing, function(name)
      return { id = ids[name], label = catalog.short(name) }
    end),
    races = data.map(known.races, function(race)
      return { from = ids[race.package], to = ids[race.provider] }
    end),
  }
end

---@param facts Facts
---@param out Output
function graph.write(facts, out)
  local known = assert(facts.graph)
  if not written[known] then
    local own, picture = Output.new(), graph.picture(facts)
    own.files["graph/dependson.json"] = native.json(graph.json(facts), graph.FIRST_KEYS)
    own:render("graph/dependson.dot", "graph/dependson.dot", picture)
    own:render("graph/dependson.mmd", "graph/dependson.mmd", picture)
    written[known] = own
  end
  out:include(written[known])
end

return graph
