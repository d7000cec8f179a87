-- `cozyc graph`.
local Graph = require("cozystack.graph")
local catalog = require("cozystack.catalog")
local compile = require("compile")
local data = require("core.data")
local native = require("native")
local views = require("outputs.graph")
local words = require("core.words")

local command = {}

local WIDTH = 88
local TEMPLATES =
  { dot = "graph/dependson.dot", svg = "graph/dependson.dot", mermaid = "graph/dependson.mmd" }

---@param names string[]
---@return string
local function listing(names)
  return words.wrap(table.concat(data.map(names, catalog.short), ", "), WIDTH, "    ")
end

---@param races Race[]?
---@param about? string a package
---@return table[]
local function described_races(races, about)
  return data.map(races, function(race)
    return (not about or race.package == about)
      and data.with(
        race,
        { package = catalog.short(race.package), provider = catalog.short(race.provider) }
      )
  end)
end

---@param facts Facts
---@return string
local function overview(facts)
  local graph, stalled = assert(facts.graph), facts.graph:stalled()
  local waves, edges, races = {}, 0, described_races(graph.races)
  for _, package in ipairs(graph.packages) do
    edges = edges + #package.dependsOn
    if not stalled[package.name] then
      waves[package.wave] = data.extend(waves[package.wave] or {}, { package.name })
    end
  end
  local chain = graph:longest_chain()
  return native.template("graph/overview.txt", {
    summary = ("%s, %s"):format(
      words.count(#graph.packages, "package"),
      words.count(edges, "edge")
    ),
    waves = data.map(waves, function(names, number)
      return { number = number, names = listing(names) }
    end),
    chain = #chain > 1 and words.wrap(Graph.arrows(chain), WIDTH, "    "),
    missing = data.map(graph.missing, function(name)
      local waiting = graph:dependants(name)
      return {
        name = catalog.short(name),
        count = words.count(#waiting, "package"),
        names = listing(waiting),
      }
    end),
    cycles = data.map(graph.cycles, function(cycle)
      return Graph.arrows(cycle) .. " -> " .. catalog.short(cycle[1])
    end),
    has_races = #races > 0,
    races = races,
  })
end

---@param package Vertex
---@param facts Facts
---@return table<string, string>
local function reasons_of(package, facts)
  local resources, reasons = require("cozystack.resources"), {}
  for _, use in ipairs(resources.uses(package, resources.providers(facts.graph.by_name))) do
    reasons[use.provider or ""] = ("it uses the %s %s"):format(use.kind, use.needs)
  end
  return data.with(reasons, package.reasons or {})
end

---@param name string
---@param facts Facts
---@return string
local function why(name, facts)
  local graph = assert(facts.graph)
  local package = graph.by_name[name] or { name = name, dependsOn = {}, source = {} }
  local reasons, dependants = reasons_of(package, facts), graph:dependants(name)
  local edges = data.map(package.dependsOn, function(needed)
    return {
      "    " .. catalog.short(needed),
      (graph.by_name[needed] and "" or "MISSING; ")
        .. (reasons[needed] or "its PackageSource lists it"),
    }
  end)
  local implied = data.map(data.keys(package.reasons or {}), function(needed)
    return not data.find(package.dependsOn, needed)
      and {
        "    " .. catalog.short(needed),
        ("%s (%s)"):format(reasons[needed], Graph.arrows(graph:chain(name, needed))),
      }
  end)
  local direct = data.map(dependants, function(other)
    return data.find(graph.by_name[other].dependsOn, name) and other
  end)
  local races = described_races(graph.races, name)
  return native.template("graph/why.txt", {
    name = name,
    present = package.variant
      and { variant = package.variant, bundle = package.bundle, wave = package.wave },
    edges = #edges > 0 and words.columns(edges),
    implied = #implied > 0 and words.columns(implied),
    direct = #direct > 0 and listing(direct),
    count = #dependants,
    has_races = #races > 0,
    races = races,
  })
end

---@param asked string
---@param compiled Compilation
---@return table? # nothing if no tenant or application has that name
local function why_app(asked, compiled)
  local facts = compiled.facts
  local named = require("cozystack.tenants.tree").named(assert(facts.tenancy).objects, asked)
  if named[2] then
    return {
      misuse = ("several are called `%s`: name %s"):format(
        asked,
        words.choices(data.pluck(named, "id"))
      ),
    }
  end
  return named[1] and { stdout = require("outputs.tenants").why(named[1], compiled) }
end

---@param compiled Compilation
---@param options table
---@return table
local function answer(compiled, options)
  local facts = compiled.facts
  local graph, asked = facts.graph, options.why and catalog.full(options.why)
  if asked and (options.format or "text") ~= "text" then
    return { misuse = "--why prints text, and takes no other --format" }
  elseif options.format == "json" then
    return { json = views.json(facts) }
  elseif not graph then
    return {}
  elseif asked and not graph.by_name[asked] and not data.find(graph.missing, asked) then
    local meant = words.did_you_mean(
      catalog.short(asked),
      data.concat(
        data.map(data.pluck(graph.packages, "name"), catalog.short),
        data.pluck(facts.tenancy and facts.tenancy.objects or {}, "id")
      )
    )
    return facts.tenancy and why_app(options.why, compiled)
      or {
        misuse = ("this cluster has no package%s `%s`%s"):format(
          facts.tenancy and ", tenant or application" or "",
          options.why,
          meant and "; " .. meant or ""
        ),
      }
  elseif TEMPLATES[options.format] then
    return { stdout = native.template(TEMPLATES[options.format], views.picture(facts)) }
  end
  return { stdout = asked and why(asked, facts) or overview(facts) }
end

---@param request table
---@return table
function command.run(request)
  local compiled = request.spec and compile.spec(request)
    or require("readers.gather").read_graph(request)
  if not compiled.facts.graph and not compiled.findings.failed then
    return {
      misuse = "there is no graph here: give a cluster's spec, a platform Package or a dump of Packages",
    }
  end
  return compiled.findings:respond(answer(compiled, request.options))
end

return command
