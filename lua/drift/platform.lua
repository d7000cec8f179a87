-- Compares the release, and the Packages that the platform makes.
local Comparison = require("drift.comparison")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local kinds = require("live.kinds")
local objects = require("drift.objects")
local operator = require("live.operator")
local packages = require("cozystack.packages")

local platform = {}

---@param comparison Comparison
---@param live LiveObject
---@param path string
---@param release string
local function differ_in_release(comparison, live, path, release)
  local edit = "set `cozystack.version` to " .. release
  comparison:differ({
    object = live.title,
    path = path,
    spec = comparison.state.cluster.cozystack.version,
    live = release,
    at = "cozystack.version",
    change_cluster = Comparison.by_plan(edit),
    change_spec = edit,
  })
end

---@param comparison Comparison
---@param live LiveObject the operator's Deployment
---@return boolean # whether it tells the release
local function compare_operator(comparison, live)
  local installer, running = comparison.state.desired.installer, operator.of(live)
  local release = running.release and running.release.value
  comparison.compared = comparison.compared + 1
  if
    release
    and release ~= installer.version
    and release ~= operator.IMAGE_OF[installer.version]
  then
    differ_in_release(comparison, live, "release", release)
  end
  for key, given in pairs({ apiServerHost = running.host, apiServerPort = running.port }) do
    local wanted = data.text(data.get(installer.values, "cozystack." .. key))
    if wanted and wanted ~= given.value then
      comparison:differ({
        object = live.title,
        path = key,
        spec = wanted,
        live = given.value,
        at = "kubernetes.api",
        change_cluster = "upgrade the installer's Helm release with installer/values.yaml",
        change_spec = "change `kubernetes.api`, from which it follows",
      })
    end
  end
  return release ~= nil
end

---A cluster that cozyc did not install has neither annotation, and that is no drift.
---@param comparison Comparison
local function compare_identity(comparison)
  local cluster, dump = comparison.state.cluster, comparison.dump
  local package = dump:find(kinds.PACKAGE, catalog.PLATFORM)
  local marks = data.as_map(package and package.value.metadata.annotations)
  local name, release = data.text(marks[packages.CLUSTER]), data.text(marks[packages.RELEASE])
  if package and name and name ~= cluster.name then
    comparison:differ({
      object = package.title,
      path = "metadata.annotations." .. packages.CLUSTER,
      spec = cluster.name,
      live = name,
      at = "name",
      change_cluster = "nothing, if this dump is of another cluster; else correct the annotation",
      change_spec = "set `name` to " .. name,
    })
  end
  if package and release and release ~= cluster.cozystack.version then
    differ_in_release(comparison, package, "metadata.annotations." .. packages.RELEASE, release)
  end
  local deployment = dump:find(kinds.OPERATOR.kind, kinds.OPERATOR.name, kinds.OPERATOR.namespace)
  if not (deployment and compare_operator(comparison, deployment)) and not release then
    comparison:pass("the release", "the dump lacks the operator's Deployment")
  end
end

---@param comparison Comparison
---@param name string in full
---@param variant string
local function compare_child(comparison, name, variant)
  local again = "run `flux reconcile helmrelease cozystack-platform -n cozy-system --force`"
  local live = comparison:expect(kinds.PACKAGE, name, nil, {
    object = "Package " .. name,
    at = "cozystack.variant",
    change_cluster = again,
    change_spec = ("add %s to `cozystack.disable`"):format(catalog.short(name)),
  })
  local running = live and (data.text(data.get(live.value, "spec.variant")) or "default")
  if live and running ~= variant then
    comparison:differ({
      object = live.title,
      path = "spec.variant",
      spec = variant,
      live = running,
      at = "cozystack.variant",
      change_cluster = again,
      change_spec = "change `cozystack.variant` or `cozystack.values`, from which it follows",
    })
  end
end

---Their values are the platform's to derive. Helm makes them all at once, so a dump that lacks most
---was filtered, or taken before that.
---@param comparison Comparison
local function compare_children(comparison)
  local facts, children, present = comparison.state.facts, {}, 0
  for name, variant in next, facts.chart:children() do
    if not facts.supplied[name] then
      children[catalog.full(name)] = variant
      present = present + (comparison.dump:find(kinds.PACKAGE, catalog.full(name)) and 1 or 0)
    end
  end
  local total = #data.keys(children)
  local is_whole = present * 2 > total
  if not is_whole and present < total and comparison.dump:has_any(kinds.PACKAGE) then
    local reason = ("the dump has %s of the %d"):format(
      present > 0 and "only " .. present or "none",
      total
    )
    comparison:pass("the Packages that the platform makes", reason)
  end
  for name, variant in pairs(children) do
    if is_whole or comparison.dump:find(kinds.PACKAGE, name) then
      compare_child(comparison, name, variant)
    end
  end
end

---The platform keeps a Package that it no longer emits, so one with Helm's marks counts too.
---@param comparison Comparison
---@param built table<LiveObject, true>
local function find_extra(comparison, built)
  local facts = comparison.state.facts
  for _, live in ipairs(comparison.dump:all(kinds.PACKAGE)) do
    local short = catalog.short(live.name)
    local deletion = objects.deletion(live) .. ", which uninstalls it"
    if not built[live] and not facts.graph.by_name[live.name] then
      if facts.release.packages[short] then
        local at = facts.disabled_at[short] or "cozystack.enable"
        local advice = facts.disabled_at[short] and "take %s out of `cozystack.disable`"
          or "add %s to `cozystack.enable`"
        comparison:extra(live, at, deletion, advice:format(short))
      elseif not kinds.is_managed(live.value) then
        comparison:extra(live, "packages", deletion, "add it to `packages`")
      end
    end
  end
end

---@param comparison Comparison
---@param built table<LiveObject, true> the objects that the spec builds
function platform.compare(comparison, built)
  compare_identity(comparison)
  compare_children(comparison)
  find_extra(comparison, built)
end

return platform
