-- tenants/: a folder for each namespace, with the objects that live in it.
local data = require("core.data")
local keeping = require("cozystack.keeping")
local sources = require("cozystack.tenants.sources")

local folders = {}

---@class TenantFolder
---@field namespace string
---@field parent? string the namespace that holds its Tenant
---@field groups ObjectGroup[] in the order to apply them
---@field modules string[] the Helm releases that its Tenant must make before they are refined
---@field off string[] each service with data that a Tenant here does not have on, as `name/service`

---@param app App
---@return table
function folders.object_of(app)
  return keeping.protected({
    apiVersion = sources.API,
    kind = app.kind,
    metadata = { name = app.name, namespace = app.namespace },
    spec = app.spec,
  })
end

---@param documents table[]
---@param tenancy Tenancy
---@return table<string, table[]> # by the namespace that each must wait for, or "" for none
local function by_lateness(documents, tenancy)
  local sorted = {}
  for _, document in ipairs(documents) do
    local home = tenancy.by_namespace[data.text(data.get(document, "metadata.namespace"))]
    local parts = { [home and home.is_late and home.namespace or ""] = { document } }
    if data.is_list(data.get(document, "items")) and document.items[1] then
      parts = by_lateness(document.items, tenancy)
      parts[""] = parts[""] and { data.with(document, { items = parts[""] }) }
    end
    for namespace, objects in next, parts do
      sorted[namespace] = data.extend(sorted[namespace] or {}, objects)
    end
  end
  return sorted
end

---@param tenant Tenant
---@return App[] # what the spec's own fields put in its namespace, in the order to apply them
local function written_in(tenant)
  local first, rest = {}, {}
  for _, app in ipairs(data.concat(data.pluck(tenant.children, "app"), tenant.apps)) do
    if not app.object and not app.is_implied then
      table.insert(app.definition and app.definition.rules.first and first or rest, app)
    end
  end
  return data.extend(first, rest)
end

---@param tenant Tenant
---@param given ObjectGroup[] those of `postInstall` that live in its namespace
---@return TenantFolder
local function folder_of(tenant, given)
  local folder = {
    namespace = tenant.namespace,
    parent = tenant.parent and tenant.parent.namespace,
    groups = given,
    modules = {},
    off = {},
  }
  for _, app in ipairs(written_in(tenant)) do
    local file = ("%s-%s.yaml"):format(app.kind:lower(), app.name)
    table.insert(folder.groups, { file = file, objects = { folders.object_of(app) } })
  end
  for _, app in ipairs(tenant.apps) do
    if app.is_module and not app.is_implied and (tenant.is_late or not app.object) then
      table.insert(folder.modules, app.name)
    end
  end
  for _, child in ipairs(tenant.children) do
    if child.is_late then
      for service in pairs(keeping.SERVICES) do
        if child.providers[service] ~= child then
          table.insert(folder.off, child.app.name .. "/" .. service)
        end
      end
    end
  end
  return folder
end

---A namespace of `tenants` does not exist while post-install/ is applied, so what lives there moves.
---@param tenancy Tenancy
---@param post_install ObjectGroup[]
---@return TenantFolder[] folders each after its parent's
---@return ObjectGroup[] post_install what stays there
function folders.of(tenancy, post_install)
  local given = { [""] = {} }
  for _, group in ipairs(post_install) do
    for namespace, objects in next, by_lateness(group.objects, tenancy) do
      given[namespace] = given[namespace] or {}
      table.insert(given[namespace], data.with(group, { objects = objects }))
    end
  end
  local found = {}
  for _, tenant in ipairs(tenancy.tenants) do
    local folder = folder_of(tenant, given[tenant.namespace] or {})
    if folder.groups[1] then
      table.insert(found, folder)
    end
  end
  return found, given[""]
end

return folders
