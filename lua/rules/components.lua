-- The components of packages: overrides that the operator would drop, and Helm releases that clash.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local words = require("core.words")

local components = {}

---@param package Vertex
---@param overrides table<string, any> as a Package's `spec.components`
---@param at string
---@param report Report
---@param release Release
function components.check_overrides(package, overrides, at, report, release)
  local installed, short = catalog.components(package.source), catalog.short(package.name)
  local names = data.pluck(installed, "name")
  ---@param name string
  ---@return boolean
  local function is_off(name)
    return data.truth(data.get(overrides[name], "enabled")) == false
  end
  for name in pairs(overrides) do
    local values = data.get(overrides[name], "values")
    if data.find(names, name) and data.unless_empty(values) then
      local place = ("%s.%s.values"):format(at, name)
      require("cozystack.chart_values").check(release, short, name, values, place, report)
    elseif not data.find(names, name) then
      report.error({
        code = "dropped-override",
        message = (
          data.find(package.source.charts, name)
            and "%s does not install its component `%s`, so the operator would drop this"
          or "%s has no component `%s` in this variant, so the operator would drop this"
        ):format(short, name),
        at = at .. "." .. name,
        key = true,
        fix = words.respelling(name, names),
        help = words.did_you_mean(name, names)
          or #names > 0 and "use " .. words.choices(names)
          or "remove it",
      })
    end
  end
  for _, component in ipairs(installed) do
    for _, sibling in ipairs(is_off(component.name) and {} or component.after) do
      if is_off(sibling) then
        report.error({
          code = "missing-dependency",
          message = ("%s would wait for ever for the disabled component %s"):format(
            component.name,
            sibling
          ),
          at = ("%s.%s.enabled"):format(at, sibling),
          help = ("keep it, or disable %s too"):format(component.name),
        })
      end
    end
  end
end

---@param package Vertex
---@param installed Component[]
---@param report Report
local function check_siblings(package, installed, report)
  local vertices, names = {}, data.pluck(installed, "name")
  for _, component in ipairs(installed) do
    vertices[component.name] = { name = component.name, dependsOn = component.after }
  end
  local graph = require("cozystack.graph").new(vertices) or { missing = {}, cycles = {} }
  for _, name in ipairs(graph.missing) do
    report.error({
      code = "missing-dependency",
      message = ("a component of %s depends on `%s`, which is none of its siblings"):format(
        package.name,
        name
      ),
      at = package.at,
      help = words.did_you_mean(name, names)
        or "for another package, use the package's own `dependsOn`",
    })
  end
  for _, cycle in ipairs(graph.cycles) do
    report.error({
      code = "dependency-cycle",
      message = ("these components wait for each other: %s -> %s"):format(
        table.concat(cycle, " -> "),
        cycle[1]
      ),
      at = package.at,
      help = "remove one edge",
    })
  end
end

---@type Rule
function components.check_releases(cluster, report, facts)
  local owners = {
    ["cozy-system/cozystack-platform"] = { name = "the platform" },
    ["cozy-system/" .. (cluster.cozystack.releaseName or "cozystack")] = {
      name = "the installer",
      at = "cozystack.releaseName",
    },
  }
  if cluster.cozystack.releaseName == "cozystack-platform" then
    report.error({
      code = "duplicate-release",
      message = "the platform's own Helm release has this name",
      at = "cozystack.releaseName",
      help = "use `cozystack`",
    })
  end
  for _, package in ipairs(facts.graph.packages) do
    local installed = catalog.components(package.source)
    if package.bundle == "own" then
      check_siblings(package, installed, report)
    end
    for _, component in ipairs(installed) do
      local release = component.namespace .. "/" .. component.release
      local at = package.at
        and (
          facts.is_spec
            and package.bundle == "own"
            and package.at .. ".components." .. component.name
          or package.at
        )
      local other = owners[release]
      if other and (at or other.at) then
        report.error({
          code = "duplicate-release",
          message = ("%s and %s are both the Helm release %s"):format(
            package.name,
            other.name,
            release
          ),
          at = at or other.at,
          related = { at and other.at and { at = other.at, label = "the other one" } or nil },
          help = "give one another `releaseName`: each upgrade would delete the other's objects",
        })
      end
      owners[release] = { name = package.name, at = at }
    end
  end
end

return components
