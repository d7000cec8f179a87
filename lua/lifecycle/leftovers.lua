-- What the spec no longer names, and a plan leaves in the cluster: applying never deletes, and a
-- patch leaves the fields that it does not name.
local addresses = require("lifecycle.addresses")
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local keeping = require("cozystack.keeping")
local losses = require("lifecycle.losses")
local post_install = require("cozystack.post_install")
local storage = require("lifecycle.storage")
local words = require("core.words")

local leftovers = {}

---@param object table
---@param old State
---@return string # the field that brought it
local function field_of(object, old)
  for _, group in ipairs(old.desired.post_install) do
    if data.find(group.objects, object) and not group.file:find("^%d") then
      return post_install.BALANCER_FILES[group.file] and "network.loadBalancer" or "storage"
    end
  end
  return "postInstall"
end

---@param transition Transition
---@return table<string, table> # the objects that leave post-install/, less cozyc's own that a step deletes
local function left_behind(transition)
  local dropped = losses.dropped(transition)
  for _, object in ipairs(addresses.outdated_objects(transition)) do
    dropped[post_install.identity(object)] = nil
  end
  for _, name in ipairs(storage.outdated_classes(transition)) do
    dropped["StorageClass " .. name] = nil
  end
  if storage.leaves_link(transition) then
    dropped["LinstorNodeConnection " .. require("cozystack.linstor").INTERFACE] = nil
  end
  return dropped
end

---@param transition Transition
---@param allowed table<string, true> the names whose data may go
---@param report PlanReport
local function report_objects(transition, allowed, report)
  local dropped, with_data, others = left_behind(transition), {}, {}
  for identity, object in pairs(dropped) do
    if not keeping.holds_data(object) then
      table.insert(others, identity)
    elseif not allowed[data.text(object.metadata.name)] then
      table.insert(with_data, identity)
    end
  end
  local has_gitops = transition.old.cluster.gitops and transition.new.cluster.gitops
  if with_data[1] then
    report.warning({
      code = "object-remains",
      message = ("these leave post-install/, and stay in the cluster with their data: %s"):format(
        words.series(with_data)
      ),
      at = "postInstall",
      note = has_gitops and "Flux and Argo CD never prune them, once this plan has run" or nil,
      help = ("to delete one and destroy its data, pass `--allow-data-loss %s`"):format(
        dropped[with_data[1]].metadata.name
      ),
    })
  end
  if others[1] then
    local fate = has_gitops and "GitOps deletes them once the new files are merged"
      or "stay in the cluster"
    report.warning({
      code = "object-remains",
      message = ("these leave post-install/, and %s: %s"):format(fate, words.series(others)),
      at = field_of(dropped[others[1]], transition.old),
      help = has_gitops and "make sure that nothing uses them"
        or "delete them with kubectl once nothing uses them",
    })
  end
end

---@param old State
---@param new State
---@param report PlanReport
local function report_services(old, new, report)
  for service, enabled in pairs(old.cluster.rootTenant or {}) do
    if enabled == true and data.get(new.cluster.rootTenant, service) == nil then
      local holds = keeping.SERVICES[service]
      report.warning({
        code = "object-remains",
        message = ("the spec no longer names the root tenant's %s, which stays on"):format(service),
        at = "rootTenant." .. service,
        help = ("name it again to keep it; `rootTenant.%s: false` turns it off%s"):format(
          service,
          holds and ", which deletes " .. holds or ""
        ),
      })
    end
  end
end

---@param old State
---@param new State
---@param report PlanReport
local function report_packages(old, new, report)
  local gone = data.map(changes.packages_only_in(old, new), catalog.short)
  if #gone > 0 then
    report.warning({
      code = "package-remains",
      message = ("the platform never uninstalls a package, so these stay until you delete them: %s"):format(
        words.series(gone)
      ),
      at = new.facts.disabled_at[gone[1]] or "cozystack",
      help = "the last step gives the command, which can destroy their data",
    })
  end
end

---@param state State
---@return table<string, string> # the package of each Helm release that the operator keeps
local function releases_of(state)
  local releases, overrides = {}, {}
  for name, components in pairs(state.cluster.cozystack.overrides or {}) do
    overrides[catalog.full(name)] = components
  end
  for _, package in ipairs(state.facts.graph.packages) do
    for _, component in ipairs(catalog.components(package.source)) do
      if data.get((overrides[package.name] or {})[component.name], "enabled") ~= false then
        releases[component.namespace .. "/" .. component.release] = package.name
      end
    end
  end
  return releases
end

---The operator uninstalls what a Package that stays no longer has.
---@param old State
---@param new State
---@param report PlanReport
local function report_releases(old, new, report)
  local kept = releases_of(new)
  for release, name in pairs(releases_of(old)) do
    local package = new.facts.graph.by_name[name]
    if not kept[release] and package and package.at then
      report.warning({
        code = "release-removed",
        message = ("%s no longer has the Helm release %s, so the operator uninstalls it"):format(
          name,
          release
        ),
        at = package.at,
        help = "if it holds data, back that up first: an uninstall can delete its volumes",
      })
    end
  end
end

---@param transition Transition
---@param allowed table<string, true> the names whose data may go
---@param report PlanReport
function leftovers.report(transition, allowed, report)
  report_objects(transition, allowed, report)
  report_releases(transition.old, transition.new, report)
  report_services(transition.old, transition.new, report)
  report_packages(transition.old, transition.new, report)
end

return leftovers
