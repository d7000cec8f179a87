-- Compares the tenants and applications that the spec does not build: the root, the services that a
-- tenant makes, and any that were added.
local Comparison = require("drift.comparison")
local data = require("core.data")
local kinds = require("live.kinds")
local live_apps = require("live.apps")
local objects = require("drift.objects")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local values = require("cozystack.tenants.values")

local tenants = {}

local TENANT = sources.TENANT .. "." .. sources.GROUP

---Only its services are compared, since `rootTenant` can say nothing else.
---@param comparison Comparison
---@param built table<LiveObject, true> gains it
local function compare_root(comparison, built)
  local wanted = comparison.state.cluster.rootTenant or {}
  local live = comparison.dump:find(TENANT, "root", sources.ROOT)
  local is_patched = comparison.state.desired.tenant_patch ~= nil
  if not live and is_patched and comparison.dump:has_any(TENANT) then
    -- Every other tenant descends from it, so it exists.
    comparison:pass("the root tenant", "the dump has only other tenants")
  elseif not live and is_patched then
    comparison:expect(TENANT, "root", sources.ROOT, {
      object = "Tenant tenant-root/root",
      at = "rootTenant",
      change_cluster = "wait for the platform to make it, and run scripts/install.sh",
      change_spec = "remove `rootTenant`",
    })
  end
  if not live or built[live] then
    return
  end
  built[live], comparison.compared = true, comparison.compared + 1
  for _, service in ipairs(tree.SERVICES) do
    local is_on = values.is_on(data.get(live.value, "spec." .. service))
    local edit = ("set `rootTenant.%s` to %s"):format(service, is_on)
    if is_on ~= (wanted[service] == true) then
      comparison:differ({
        object = live.title,
        path = "spec." .. service,
        spec = not is_on,
        live = is_on,
        at = "rootTenant." .. service,
        change_cluster = is_on and Comparison.by_plan(edit) or "run scripts/install.sh",
        change_spec = edit,
      })
    end
  end
end

---@param home Tenant?
---@return string # where the spec describes it
local function path_of(home)
  local app = home and home.app
  return app and not app.object and app.at or "rootTenant"
end

---@param comparison Comparison
---@param live LiveObject
---@param home Tenant? if the spec has any tenant or application
---@param has_apps boolean whether the spec has any application
local function account_for(comparison, live, home, has_apps)
  local deletion = objects.deletion(live) .. ", which deletes its data"
  local at = path_of(home)
  if live.kind == TENANT then
    at = at == "rootTenant" and "tenants" or at .. ".tenants"
    if home and comparison.state.facts.tenancy.declares_tenants then
      comparison:extra(live, at, deletion, ("add it to `%s`"):format(at))
    else
      comparison:pass(live.title, "the spec has no `tenants`")
    end
    return
  end
  at = ("%s.apps.%s"):format(at, live.value.kind)
  if live_apps.is_implied(live.value, comparison.state.facts.release) then
    local plain = { apiVersion = sources.API, kind = live.value.kind, metadata = {} }
    local field = at .. "." .. live.name
    comparison.compared = comparison.compared + 1
    objects.compare_pair(comparison, { value = plain, at = field, copies = { spec = field } }, live)
  elseif has_apps then
    comparison:extra(live, at, deletion, ("add it to `%s`"):format(at))
  else
    comparison:pass(live.title, "the spec has no `apps`")
  end
end

---@param comparison Comparison
---@param built table<LiveObject, true> the objects that the spec builds
function tenants.compare(comparison, built)
  compare_root(comparison, built)
  local tenancy, has_apps = comparison.state.facts.tenancy, false
  for _, app in ipairs(tenancy and tenancy.objects or {}) do
    has_apps = has_apps or app.kind ~= sources.TENANT and not app.is_module
  end
  for _, kind in ipairs(comparison.dump:kinds()) do
    for _, live in ipairs(kinds.group(kind) == kinds.APPS and comparison.dump:all(kind) or {}) do
      local home = tenancy and tenancy.by_namespace[live.namespace]
      -- What lives in a tenant that the spec lacks goes with that tenant.
      local is_ours = home and not home.is_outside or live.namespace == sources.ROOT
      if is_ours and not built[live] and not Comparison.is_ignored(live) then
        account_for(comparison, live, home, has_apps)
      end
    end
  end
end

return tenants
