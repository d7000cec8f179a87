-- Tenants and applications as they were written: in `tenants`, in `postInstall`, or in other files.
local Given = require("core.given")
local data = require("core.data")
local post_install = require("cozystack.post_install")

local sources = {
  GROUP = "apps.cozystack.io",
  API = "apps.cozystack.io/v1alpha1",
  TENANT = "Tenant",
  ROOT = "tenant-root",
}

---An object of the group apps.cozystack.io, which a tenant is too.
---@class AppSource
---@field kind string
---@field name string
---@field namespace? string where it lives
---@field spec table
---@field at string where its name stands
---@field spec_at string
---@field object? Given unless it is a field of the spec

---@param namespace string where a tenant lives
---@param name string
---@return string # the namespace that it owns
function sources.owned(namespace, name)
  return (namespace == sources.ROOT and "tenant" or namespace) .. "-" .. name
end

---@param object table
---@return boolean
function sources.is_app(object)
  return (data.text(object.apiVersion) or ""):match("^[^/]*") == sources.GROUP
end

---@param value any
---@param at string
---@param example string
---@param report Report
---@return table # the value, or an empty map once it is reported
local function as_map(value, at, example, report)
  if value ~= nil and not data.is_map(value) then
    local key = at:match("[^.]*$")
    report.error({
      code = "wrong-type",
      message = ("`%s` must be a map"):format(key),
      at = at,
      key = true,
      help = ("write it as in `%s: %s`"):format(key, example),
    })
  end
  return data.as_map(value)
end

---@param apps any
---@param at string
---@param namespace string
---@param found AppSource[]
---@param report Report
local function add_apps(apps, at, namespace, found, report)
  for kind, named in pairs(as_map(apps, at, "{Postgres: {db: {}}}", report)) do
    for name, spec in pairs(as_map(named, at .. "." .. kind, "{NAME: {}}", report)) do
      local place = ("%s.%s.%s"):format(at, kind, name)
      if kind == sources.TENANT then
        report.error({
          code = "unknown-field",
          message = "a tenant is no application",
          at = place,
          key = true,
          help = "move it to `tenants`",
        })
      else
        table.insert(found, {
          kind = kind,
          name = name,
          namespace = namespace,
          spec = as_map(spec, place, "{}", report),
          at = place,
          spec_at = place,
        })
      end
    end
  end
end

---@param tenants any
---@param at string
---@param namespace string their parent's
---@param found AppSource[]
---@param report Report
local function add_tenants(tenants, at, namespace, found, report)
  for name, written in pairs(as_map(tenants, at, "{acme: {}}", report)) do
    local place, owned = at .. "." .. name, sources.owned(namespace, name)
    local fields = as_map(written, place, "{}", report)
    local spec = data.with(fields, {})
    spec.apps, spec.tenants = nil, nil
    table.insert(found, {
      kind = sources.TENANT,
      name = name,
      namespace = namespace,
      spec = spec,
      at = place,
      spec_at = place,
    })
    add_apps(fields.apps, place .. ".apps", owned, found, report)
    add_tenants(fields.tenants, place .. ".tenants", owned, found, report)
  end
end

---@param objects Given[]
---@param report Report
---@return AppSource[] # those of the objects that are whole enough to check
function sources.of_objects(objects, report)
  local found = {}
  for _, given in ipairs(objects) do
    local object = given.value
    local kind, name = data.text(object.kind), data.text(data.get(object, "metadata.name"))
    if kind and name and sources.is_app(object) then
      local spec = Given.below(given, "spec")
      table.insert(found, {
        kind = kind,
        name = name,
        namespace = data.text(data.get(object, "metadata.namespace")),
        spec = as_map(spec.value, spec.at, "{}", report),
        at = given.at .. ".metadata.name",
        spec_at = spec.at,
        object = given,
      })
    end
  end
  return found
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return AppSource[]
function sources.of_spec(cluster, facts, report)
  local found = {}
  add_apps(data.get(cluster.rootTenant, "apps"), "rootTenant.apps", sources.ROOT, found, report)
  add_tenants(cluster.tenants, "tenants", sources.ROOT, found, report)
  return data.extend(found, sources.of_objects(post_install.given(cluster, facts), report))
end

return sources
