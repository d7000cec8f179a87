-- Finds where an install is stuck. A Package is ready once its HelmReleases exist, whether or not
-- they install (internal/operator/package_reconciler.go), so their conditions count too.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local kinds = require("live.kinds")
local values = require("drift.values")
local words = require("core.words")

local stall = {}

local WAITING = data.set({ "DependenciesNotReady", "DependencyNotReady" })
local LONGEST_REASON = 300

---@class Stall
---@field first string the first package that is not ready
---@field reason string
---@field waiting string[] those behind it, nearest first
---@field others string[] further ones that are not ready, and wait for nothing

---@class Unready
---@field reason string
---@field is_waiting? boolean

---@param object LiveObject
---@return Unready? # nothing if it is ready, or no controller has looked at it
local function trouble_of(object)
  for _, condition in ipairs(data.as_list(data.get(object.value, "status.conditions"))) do
    if data.get(condition, "type") == "Ready" and data.truth(condition.status) ~= true then
      local first_line = (data.text(condition.message) or ""):match("^[^\n]*")
      local said = values.without_secrets({ text = first_line }).text
      said = said:sub(1, (utf8.offset(said, LONGEST_REASON + 1) or #said + 1) - 1)
      local cause = data.text(condition.reason) or "not ready"
      return { reason = said == "" and cause or cause .. ": " .. said, is_waiting = WAITING[cause] }
    end
  end
  return nil
end

---@param dump Dump
---@return table<string, Unready> # by package
local function unready_in(dump)
  local unready = {}
  for _, package in ipairs(dump:all(kinds.PACKAGE)) do
    unready[package.name] = trouble_of(package)
  end
  for _, release in ipairs(dump:all(kinds.RELEASE)) do
    local name = data.text(data.as_map(release.value.metadata.labels)[kinds.PACKAGE_LABEL])
    local trouble, earlier = trouble_of(release), unready[name]
    if name and trouble and (not earlier or earlier.is_waiting and not trouble.is_waiting) then
      unready[name] = data.with(trouble, { reason = release.title .. ": " .. trouble.reason })
    end
  end
  return unready
end

---@param name string
---@param dump Dump
---@param graph Graph the spec's
---@return string[]
local function needs_of(name, dump, graph)
  local package, vertex = dump:find(kinds.PACKAGE, name), graph.by_name[name]
  local seen = data.as_map(package and data.get(package.value, "status.dependencies"))
  return next(seen) and data.keys(seen) or vertex and vertex.dependsOn or {}
end

---@param root string
---@param dependants table<string, string[]>
---@return string[]
local function behind(root, dependants)
  local queue, seen = { root }, { [root] = true }
  for _, name in ipairs(queue) do
    for _, dependant in ipairs(dependants[name] or {}) do
      queue[#queue + 1] = not seen[dependant] and dependant or nil
      seen[dependant] = true
    end
  end
  return table.move(queue, 2, #queue, 1, data.list())
end

---@param dump Dump
---@param graph Graph the spec's
---@return Stall?
function stall.find(dump, graph)
  local unready, dependants, is_blocked = unready_in(dump), {}, {}
  local names = data.keys(unready)
  for _, name in ipairs(names) do
    for _, needed in ipairs(needs_of(name, dump, graph)) do
      if
        unready[name].is_waiting
        and dump:has_all(kinds.PACKAGE)
        and not dump:find(kinds.PACKAGE, needed)
      then
        unready[needed] = unready[needed] or { reason = "no such Package exists" }
      end
      if unready[needed] then
        dependants[needed] = data.extend(dependants[needed] or {}, { name })
        is_blocked[name] = true
      end
    end
  end
  local roots = data.filter(data.keys(unready), function(name)
    return not is_blocked[name]
  end)
  ---@param name string
  ---@return integer # a package's own fault goes before a wait, and then the order of the install
  local function rank(name)
    local vertex = graph.by_name[name]
    return (unready[name].is_waiting and #graph.packages + 1 or 0) + (vertex and vertex.wave or 0)
  end
  table.sort(roots, function(left, right)
    return rank(left) < rank(right) or rank(left) == rank(right) and left < right
  end)
  -- In a cycle each waits for another.
  local first = table.remove(roots, 1) or names[1]
  return first
    and {
      first = first,
      reason = unready[first].reason,
      waiting = behind(first, dependants),
      others = roots,
    }
end

---@param found Stall
---@param graph Graph
---@return Finding
function stall.finding(found, graph)
  local notes, vertex = {}, graph.by_name[found.first]
  if found.waiting[1] then
    notes[1] = "waiting behind it: " .. words.series(found.waiting)
  end
  if found.others[1] then
    table.insert(notes, "not ready either: " .. words.series(found.others))
  end
  return {
    code = "install-stalled",
    message = ("the package %s is not ready (%s)"):format(found.first, found.reason),
    at = vertex and vertex.at or "cozystack",
    note = notes[1] and table.concat(notes, "; "),
    help = ("see `kubectl describe helmreleases -A -l cozystack.io/package=%s`, and `cozyc graph SPEC --why %s`"):format(
      found.first,
      catalog.short(found.first)
    ),
  }
end

return stall
