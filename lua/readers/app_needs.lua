-- Manifests of applications often come without their Tenant or the platform. These have what the
-- applications need, or those would not run, so a spec gets it, as something to check.
local app_kinds = require("cozystack.tenants.kinds")
local data = require("core.data")
local emission = require("cozystack.emission")
local fields = require("readers.fields")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local variants = require("cozystack.variants")
local wants = require("cozystack.tenants.wants")

local needs = {}

local WHY = "no file gives this, and an application needs it"

---@param namespace string?
---@return string[]? # the keys of its tenant in a spec; none for the root, and nothing for no tenant
function needs.keys_of(namespace)
  local path, keys = (namespace or ""):match("^tenant%-([%l%d-]+)$"), {}
  for name in (namespace ~= sources.ROOT and path or ""):gmatch("[^-]+") do
    data.extend(keys, { "tenants", name })
  end
  return path and keys
end

---@param reading Reading
---@param spec table
---@param name string
local function enable(reading, spec, name)
  local release = assert(reading.facts.release)
  local usual = emission.chart(release, variants.names[1], {})
  if release.packages[name] and not usual:emits(release.packages[name]) then
    spec.cozystack.enable = data.union(spec.cozystack.enable, name)
    reading:confirm("cozystack.enable", WHY)
  end
end

local provide

---Turns a service on in the nearest tenant that the files do not describe, unless one has it.
---@param reading Reading
---@param spec table
---@param tenant Tenant
---@param service string
local function turn_on(reading, spec, tenant, service)
  if tenant.parent and not tenant.providers[service] then
    return turn_on(reading, spec, tenant.parent, service)
  end
  local home = needs.keys_of(tenant.namespace) or {}
  local keys = data.concat(home[1] and home or { "rootTenant" }, { service })
  local is_described = tenant.app or not home[1] and reading.documents.built
  if is_described or fields.get(spec, keys) ~= nil then
    return
  end
  fields.put(spec, keys, true)
  reading:confirm(keys, WHY)
  local release = assert(reading.facts.release)
  local kind = app_kinds.modules(release)[service]
  if kind then
    local module = { kind = kind, name = service, spec = {}, at = "/", spec_at = "/" }
    provide(reading, spec, tree.app_of(module, release), tenant)
  end
end

---@param reading Reading
---@param spec table
---@param app App
---@param home Tenant
function provide(reading, spec, app, home)
  for _, want in ipairs(app.definition and wants.of(app, reading.facts) or {}) do
    local service = want.need == "entrance" and "ingress" or want.need
    local package = want.need == "package" and want.name or wants.PACKAGES[want.need]
    if data.find(tree.SERVICES, service) then
      turn_on(reading, spec, home, service)
    elseif package and not reading.platform then
      enable(reading, spec, package)
    end
  end
end

---@param reading Reading
---@param spec table
function needs.add(reading, spec)
  local tenancy = reading.facts.tenancy
  for _, app in ipairs(tenancy and tenancy.objects or {}) do
    local home = app.home or assert(tenancy).root
    if app.is_module and not home.app and data.find(tree.SERVICES, app.name) then
      turn_on(reading, spec, home, app.name)
    end
    provide(reading, spec, app, home)
  end
end

return needs
