-- Packages beside the platform's: overrides of its children, and the user's own.
local Given = require("core.given")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local overlay = require("core.overlay")
local schema = require("core.schema")
local subtract = require("core.subtract")

local packages = {}

-- What a spec can say of one variant of a PackageSource.
local INSTALL = {
  additionalProperties = false,
  properties = { namespace = true, releaseName = true, privileged = true, dependsOn = true },
}
local COMPONENT = {
  additionalProperties = false,
  properties = { name = true, path = true, install = INSTALL },
}
local CARRIED = {
  additionalProperties = false,
  properties = { name = true, dependsOn = true, components = { items = COMPONENT } },
}

---@param reading Reading
---@param source Given a PackageSource
---@param package table its Package
---@return table # the variant that the Package selects
local function selected_variant(reading, source, package)
  local offered = data.as_list(data.get(source.value, "spec.variants"))
  local names = data.map(offered, function(each)
    return data.text(data.get(each, "name")) or ""
  end)
  local position = data.find(names, data.get(package, "spec.variant") or "default") or 1
  local at = source.at .. ".spec.variants." .. position
  if not data.equal(names, { "default" }) then
    reading:caution({ at = at }, "only this variant is carried over, and it is named `default`")
  end
  for _, problem in ipairs(schema.problems(offered[position], { table = CARRIED })) do
    reading:lose(
      { at = at .. "." .. problem.path },
      ("`%s` is not carried over"):format(problem.key)
    )
  end
  return data.with(data.as_map(offered[position]), { at = at })
end

---@param reading Reading
---@param source Given a PackageSource
---@param package table its Package
---@return table
local function own_package(reading, source, package)
  local variant, components = selected_variant(reading, source, package), {}
  for position, component in ipairs(data.as_list(variant.components)) do
    local name, install = data.text(data.get(component, "name")), data.get(component, "install")
    local override = data.as_map(data.get(package, "spec.components"))[name]
    if name and data.is_map(install) and data.truth(data.get(override, "enabled")) ~= false then
      components[name] = {
        path = data.text(component.path),
        namespace = data.text(install.namespace),
        releaseName = data.text(install.releaseName),
        privileged = data.truth(install.privileged),
        dependsOn = data.unless_empty(data.map(data.as_list(install.dependsOn), data.text)),
        values = data.get(override, "values"),
      }
    else
      reading:lose(
        { at = variant.at .. ".components." .. position },
        "this component does not install, and is left out"
      )
    end
  end
  local ignored = data.set(data.as_list(data.get(package, "spec.ignoreDependencies")))
  local needs = data.map(data.map(data.as_list(variant.dependsOn), data.text), function(name)
    return not ignored[name] and catalog.short(name)
  end)
  return {
    source = data.copy(data.as_map(data.get(source.value, "spec.sourceRef"))),
    components = components,
    dependsOn = data.unless_empty(needs),
  }
end

---@param spec table
---@param reading Reading
---@param name string short
---@param given Given
local function add_child(spec, reading, name, given)
  local cozystack, facts = spec.cozystack, reading.facts
  local position, derived = data.find(cozystack.disable, name), nil
  if facts.chart then
    local variant =
      require("cozystack.variants").on_host(facts.variant, facts.distro and facts.distro.host)
    local chosen, usual =
      Given.below(given, "spec.variant"), facts.chart:child_variant(name, variant)
    derived = require("cozystack.child_values").of(name, facts.chart, variant)
    if (chosen.value or "default") ~= usual then
      reading:lose(
        chosen,
        ("a spec cannot choose this variant, so building it would switch %s to `%s`"):format(
          name,
          usual
        ),
        "on a live cluster, apply this file in place of the one that cozyc builds"
      )
    end
  end
  local changes = subtract(data.get(given.value, "spec.components"), derived)
  local implied = name == "networking"
    and data.get(spec, "kubernetes.vip")
    and facts.variant
    and require("cozystack.networking").for_vip(facts)
  if implied then
    changes = subtract(changes, overlay.plain(implied))
  end
  if position then
    table.remove(cozystack.disable, position)
  else
    cozystack.enable = data.union(cozystack.enable, name)
  end
  if position and not implied or data.unless_empty(changes) then
    cozystack.overrides = data.with(cozystack.overrides or {}, { [name] = data.as_map(changes) })
  end
end

---@param spec table
---@param reading Reading
function packages.add(spec, reading)
  if reading.sources[catalog.PLATFORM] then
    reading:implied(reading.sources[catalog.PLATFORM]) -- The operator makes it.
  end
  for name, given in pairs(reading.children) do
    local short = catalog.short(name)
    local is_platforms = reading.facts.release.packages[short] ~= nil
    -- In a dump, the children that the platform does not disable are its own work.
    if is_platforms and (not reading.live or data.find(spec.cozystack.disable, short)) then
      add_child(spec, reading, short, given)
    elseif not is_platforms and reading.sources[name] and name:find(".", 1, true) then
      spec.packages = spec.packages or {}
      spec.packages[name] = own_package(reading, reading.sources[name], given.value)
    elseif is_platforms then
      reading:implied(given)
    else
      reading:lose(
        given,
        ("the Package %s is not carried over"):format(name),
        "import it together with its PackageSource, under a name with a prefix"
      )
    end
  end
end

return packages
