-- The tree of tenants, with each one's namespace, host, applications and providers of services.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local sources = require("cozystack.tenants.sources")
local values = require("cozystack.tenants.values")

local tree = { SERVICES = { "etcd", "ingress", "gateway", "monitoring", "seaweedfs" } }

---@class App: AppSource
---@field id string such as `acme/dev/Postgres/db`, or a tenant's `acme/dev`
---@field definition? AppKind none if the release lacks its kind
---@field values table its `spec`, laid over the chart's defaults
---@field home? Tenant the one in whose namespace it lives
---@field is_module? boolean its tenant makes it, and a `spec` can only refine it
---@field is_implied? boolean nothing but a tenant's switch stands for it
---@field twin? App an earlier one of the same name, which leaves this one out of the tree

---@class Tenant
---@field path string such as `acme/dev`
---@field namespace string the one that it owns
---@field app? App its own object
---@field is_outside? boolean the input does not show what makes it
---@field parent? Tenant
---@field children Tenant[]
---@field apps App[]
---@field named table<string, App> by `Kind/name`
---@field host? string
---@field providers table<string, Tenant|false> by service; none where that is not known
---@field is_late boolean its namespace comes from `tenants`, and so after post-install/

---@class Tenancy
---@field root Tenant
---@field tenants Tenant[] each after its parent
---@field by_namespace table<string, Tenant>
---@field objects App[] every tenant and application
---@field declares_tenants boolean

---@param namespace string
---@param app App?
---@return Tenant
local function new_tenant(namespace, app)
  return {
    path = namespace:match("^tenant%-(.*)"):gsub("%-", "/"),
    namespace = namespace,
    app = app,
    children = {},
    apps = {},
    named = {},
    providers = {},
    is_late = false,
  }
end

---@param source AppSource
---@param release Release
---@return App
function tree.app_of(source, release)
  local definition = kinds.get(release, source.kind)
  return data.with(source, {
    definition = definition,
    values = definition and kinds.lay(definition.defaults, source.spec) or source.spec,
    is_module = definition ~= nil
      and (definition.rules.always or kinds.modules(release)[source.kind:lower()] == source.kind),
    id = source.kind .. "/" .. source.name,
  })
end

---@param self Tenancy
---@param app App a Tenant
local function add_tenant(self, app)
  local owned = sources.owned(app.namespace, app.name)
  local earlier = self.by_namespace[owned]
  if earlier == self.root and not earlier.app and app.object then
    earlier.app = app
  elseif earlier then
    app.twin = earlier.app
  else
    self.by_namespace[owned], self.declares_tenants = new_tenant(owned, app), true
  end
end

---@param self Tenancy
---@param app App
local function settle(self, app)
  local home = self.by_namespace[app.namespace]
  if not home then
    home = data.with(new_tenant(app.namespace), { is_outside = true })
    self.by_namespace[app.namespace] = home
  end
  app.home = home
  if app.kind ~= sources.TENANT then
    local key = app.kind .. "/" .. app.name
    app.id, app.twin = home.path .. "/" .. key, home.named[key]
    if not app.twin then
      home.named[key] = app
      table.insert(home.apps, app)
    end
    return
  end
  local own = self.by_namespace[sources.owned(app.namespace, app.name)]
  app.id = home == self.root and app.name or home.path .. "/" .. app.name
  if own.app == app and own ~= self.root then
    own.parent = home
    table.insert(home.children, own)
  end
end

---@param tenant Tenant
---@param switch string
---@param cluster Cluster
---@param facts Facts
---@return boolean? is_on nothing if that is not known
---@return string at
function tree.switch(tenant, switch, cluster, facts)
  local field = "rootTenant." .. switch
  if tenant.namespace == sources.ROOT and data.get(cluster, field) ~= nil then
    return data.get(cluster, field) == true, field
  elseif tenant.app then
    return values.match(tenant.app, switch, true, facts), tenant.app.spec_at .. "." .. switch
  elseif tenant.is_outside or not facts.is_spec or facts.unknown(field) then
    return nil, field
  end
  return false, field
end

---@param self Tenancy
---@param tenant Tenant
---@param cluster Cluster
---@param facts Facts
local function add_modules(self, tenant, cluster, facts)
  for switch, kind in pairs(kinds.modules(assert(facts.release))) do
    local is_on, at = tree.switch(tenant, switch, cluster, facts)
    if is_on and not tenant.named[kind .. "/" .. switch] then
      local source = {
        kind = kind,
        name = switch,
        namespace = tenant.namespace,
        spec = {},
        at = at,
        spec_at = at,
      }
      local app = data.with(tree.app_of(source, facts.release), { is_implied = true })
      settle(self, app)
      table.insert(self.objects, app)
    end
  end
end

---Hands down what a tenant inherits.
---@param self Tenancy
---@param tenant Tenant
---@param cluster Cluster
---@param facts Facts
local function descend(self, tenant, cluster, facts)
  local parent, app = tenant.parent, tenant.app
  if parent and app then
    tenant.is_late = parent.is_late or not app.object
    tenant.host = values.name(app.values.host)
    if not values.is_on(app.values.host) and parent.host then
      tenant.host = app.name .. "." .. parent.host
    end
  end
  for _, service in ipairs(tree.SERVICES) do
    local is_on = tree.switch(tenant, service, cluster, facts)
    if is_on then
      tenant.providers[service] = tenant
    elseif is_on == false and parent then
      tenant.providers[service] = parent.providers[service]
    elseif is_on == false then
      tenant.providers[service] = false
    end
  end
  add_modules(self, tenant, cluster, facts)
  table.insert(self.tenants, tenant)
  for _, child in ipairs(tenant.children) do
    descend(self, child, cluster, facts)
  end
end

---@param written AppSource[]
---@param cluster Cluster
---@param facts Facts
---@return Tenancy?
function tree.of(written, cluster, facts)
  if not written[1] or not facts.release then
    return nil
  end
  local root = data.with(new_tenant(sources.ROOT), { host = cluster.publishing.host })
  ---@type Tenancy
  local self = {
    root = root,
    tenants = {},
    by_namespace = { [sources.ROOT] = root },
    objects = {},
    declares_tenants = false,
  }
  local housed = {}
  for position, source in ipairs(written) do
    local app = tree.app_of(source, facts.release)
    self.objects[position] = app
    if (values.name(app.namespace) or ""):find("^tenant%-.") and values.name(app.name) then
      table.insert(housed, app)
      if app.kind == sources.TENANT then
        add_tenant(self, app)
      end
    end
  end
  for _, app in ipairs(housed) do
    settle(self, app)
  end
  descend(self, root, cluster, facts)
  for _, tenant in pairs(self.by_namespace) do
    if tenant.is_outside then
      descend(self, tenant, cluster, facts)
    end
  end
  return self
end

---@param app App
---@param tenancy Tenancy
---@return Tenant? # if it is a Tenant
function tree.made_by(app, tenancy)
  local tenant = app.home and tenancy.by_namespace[sources.owned(app.namespace, app.name)]
  return tenant and tenant.app == app and tenant or nil
end

---@param app App with a home
---@return string[] # its id, and the shorter names that people may give it by
function tree.names_of(app)
  local names = { app.id, app.name, app.kind .. "/" .. app.name }
  for _, above in ipairs({ app.home.path, app.namespace, app.home.path:match("[^/]*$") }) do
    data.extend(names, { above .. "/" .. app.name, ("%s/%s/%s"):format(above, app.kind, app.name) })
  end
  if app.kind == sources.TENANT then
    table.insert(names, sources.owned(app.namespace, app.name))
  end
  return names
end

---@param apps App[]
---@param name string
---@return App[] # the one with that id, or else all that go by that name
function tree.named(apps, name)
  local exact = apps[data.find(data.pluck(apps, "id"), name)]
  return exact and exact.home and { exact }
    or data.filter(apps, function(app)
      return app.home and not app.twin and data.find(tree.names_of(app), name)
    end)
end

---@param tenant Tenant
---@param fields string as YAML
---@return string # the line that gives them to it
function tree.line_for(tenant, fields)
  if tenant.app and tenant.app.object then
    return ("`%s` to the `spec` of the Tenant %s"):format(fields, tenant.app.name)
  end
  return ("`%s` to `%s`"):format(fields, tenant.app and tenant.app.at or "rootTenant")
end

return tree
