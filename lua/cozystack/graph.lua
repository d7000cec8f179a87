-- The dependsOn graph of a cluster's Packages.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")

---@class Vertex
---@field name string in full
---@field variant string
---@field dependsOn string[]
---@field written? Given its Package, if people wrote that
---@field bundle string a platform bundle, or "own"
---@field source SourceVariant
---@field at? string where the user declared it
---@field reasons? table<string, string> why each edge is there
---@field wave? integer 0 in or above a cycle
---@field essential? string[] `dependsOn` without the edges that others imply

---@class Graph
---@field packages Vertex[] sorted
---@field by_name table<string, Vertex>
---@field missing string[] dependencies that nothing emits
---@field cycles string[][]
---@field races Race[]
---@field private numbers table<string, integer>
---@field private reach string
---@field private size integer
local Graph = {}
Graph.__index = Graph

---@param release Release
---@param name string
---@param variant string
---@return Vertex
function Graph.vertex(release, name, variant)
  local source = release.packages[name]
  local chosen = catalog.variant(source, variant) or {}
  return {
    name = catalog.full(name),
    variant = variant,
    dependsOn = data.map(chosen.needs, catalog.full),
    bundle = source.bundle or "other",
    source = chosen,
  }
end

---@param packages Vertex[] the first vertices; the others are missing, and need nothing
---@param numbers table<string, integer>
---@param size integer
---@return integer[][] # the numbers that each vertex needs, without repeats
local function edges_of(packages, numbers, size)
  local edges, last_needed_by = native.list(size), {}
  for number = 1, size do
    local names = packages[number] and packages[number].dependsOn or {}
    local needs = native.list(#names)
    for _, name in ipairs(names) do
      if last_needed_by[name] ~= number then
        last_needed_by[name] = number
        needs[#needs + 1] = numbers[name]
      end
    end
    edges[number] = needs
  end
  return edges
end

---@param by_name table<string, Vertex>
---@return Graph? # nil if it is too large
function Graph.new(by_name)
  local self = setmetatable({ by_name = by_name, packages = data.list() }, Graph)
  local names, absent = data.keys(by_name), {}
  for number, name in ipairs(names) do
    self.packages[number] = by_name[name]
    for _, needed in ipairs(by_name[name].dependsOn) do
      absent[needed] = not by_name[needed] or nil
    end
  end
  self.missing = data.keys(absent)
  self.size = #data.extend(names, self.missing)
  if self.size > native.most_packages then
    return nil
  end
  local numbers = {}
  for number, name in ipairs(names) do
    numbers[name] = number
  end

  ---@param number integer
  local function to_name(number)
    return names[number]
  end
  local reach, waves, essential, cycles = native.graph(edges_of(self.packages, numbers, self.size))
  self.reach, self.numbers = reach, numbers
  for number, package in ipairs(self.packages) do
    package.wave, package.essential = waves[number], data.map(essential[number], to_name)
  end
  self.cycles = data.map(cycles, function(cycle)
    return data.map(cycle, to_name)
  end)
  return self
end

---@param from string
---@param to string
---@return boolean # whether `from` waits for `to`, directly or not
function Graph:reaches(from, to)
  local position = (self.numbers[from] - 1) * self.size + self.numbers[to]
  return self.reach:sub(position, position) == "1"
end

---@param name string
---@return string[] # every package that waits for this one
function Graph:dependants(name)
  return data.map(self.packages, function(package)
    return self:reaches(package.name, name) and package.name
  end)
end

---@return table<string, true> # the packages that can never install
function Graph:stalled()
  local stalled = {}
  for _, package in ipairs(self.packages) do
    stalled[package.name] = package.wave == 0 or nil
  end
  for _, name in ipairs(self.missing) do
    for _, dependant in ipairs(self:dependants(name)) do
      stalled[dependant] = true
    end
  end
  return stalled
end

---@param from string
---@param to string
---@return string[] # a shortest chain of edges, with both ends
function Graph:chain(from, to)
  local came_from, queue = {}, { from }
  for _, name in ipairs(queue) do
    for _, needed in ipairs(self.by_name[name] and self.by_name[name].dependsOn or {}) do
      if not came_from[needed] and needed ~= from then
        came_from[needed], queue[#queue + 1] = name, needed
      end
    end
  end
  local chain = { to }
  while came_from[chain[1]] do
    table.insert(chain, 1, came_from[chain[1]])
  end
  return chain
end

---@return string[] # from the last package to install down to the first
function Graph:longest_chain()
  local chain, candidates = {}, data.pluck(self.packages, "name")
  while true do
    local latest
    for _, name in ipairs(candidates) do
      local package = self.by_name[name]
      latest = package and package.wave > (latest and latest.wave or 0) and package or latest
    end
    if not latest then
      return chain
    end
    chain[#chain + 1], candidates = latest.name, latest.dependsOn
  end
end

---@param names string[]
---@return string # "a -> b -> c"
function Graph.arrows(names)
  return table.concat(data.map(names, catalog.short), " -> ")
end

return Graph
