-- Tenants and applications, as `tenants` and `rootTenant`. They are checked once the release is known.
local Given = require("core.given")
local app_kinds = require("cozystack.tenants.kinds")
local data = require("core.data")
local fields = require("readers.fields")
local live_apps = require("live.apps")
local needs = require("readers.app_needs")
local secrets = require("core.secrets")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")

local apps = {}

---@param reading Reading
function apps.read(reading)
  reading.uses_cozystack = true
end

---@param reading Reading
---@param given Given
local function vouch_for_each(reading, given)
  reading:implied(given)
  for key in pairs(data.as_map(given.value)) do
    vouch_for_each(reading, Given.key(given, key))
  end
end

---@param reading Reading
---@param given Given a map of values
---@param defaults table
---@return table # without those that the chart has anyway
local function without_defaults(reading, given, defaults)
  local kept = {}
  for key, value in next, given.value do
    local below, default = Given.key(given, key), defaults[key]
    if default ~= nil and data.equal(value, default) then
      vouch_for_each(reading, below)
    elseif data.is_map(value) and data.is_map(default) then
      kept[key] = data.unless_empty(without_defaults(reading, below, default))
    else
      kept[key] = data.copy(value)
    end
  end
  return kept
end

---A chart that demands a user's `password` makes one if it is empty.
---@param values table changed in place
---@param definition AppKind
local function empty_passwords(values, definition)
  local user = data.get(definition.schema, "properties.users.additionalProperties")
  for _, fields_of_user in next, data.as_map(values.users) do
    local password = data.get(fields_of_user, "password")
    if
      data.find(data.get(user, "required"), "password") and secrets.is_secret("password", password)
    then
      fields_of_user.password = ""
    end
  end
end

---Cozystack's API serves an object with every default filled in. A manifest is kept as it is written.
---@param reading Reading
---@param given Given
---@return table
local function values_of(reading, given)
  local written = Given.below(given, "spec")
  local definition = app_kinds.get(reading.facts.release, tostring(given.value.kind))
  local values, is_filled = data.as_map(written.value), given.value.metadata.uid ~= nil
  for key in next, definition and definition.defaults or {} do
    is_filled = is_filled and values[key] ~= nil
  end
  if is_filled and definition then
    values = without_defaults(reading, data.with(written, { value = values }), definition.defaults)
  end
  values = data.copy(values)
  if definition then
    empty_passwords(values, definition)
  end
  return values
end

---@param reading Reading
---@param spec table
---@param given Given the root Tenant, of which a spec sets only the services
local function add_root(reading, spec, given)
  local values = values_of(reading, given)
  for _, service in ipairs(tree.SERVICES) do
    if data.truth(values[service]) then
      fields.put(spec, { "rootTenant", service }, true)
    end
    reading:implied(Given.below(given, "spec." .. service))
  end
  if values.host == spec.publishing.host then
    reading:implied(Given.below(given, "spec.host"))
  end
end

---@param reading Reading
---@param spec table
---@param given Given
---@param home string[] the keys of the tenant that it lives in
---@return string[]? # its own, if it is a tenant
local function add_object(reading, spec, given, home)
  local kind, name = tostring(given.value.kind), tostring(given.value.metadata.name)
  local values, keys = values_of(reading, given), data.concat(home, { "tenants", name })
  if kind ~= sources.TENANT then
    keys = data.concat(home[1] and home or { "rootTenant" }, { "apps", kind, name })
  end
  local is_live = given.value.metadata.uid ~= nil
  if next(values) or not (is_live and live_apps.is_implied(given.value, reading.facts.release)) then
    fields.put(spec, keys, data.with(data.as_map(fields.get(spec, keys)), values))
  end
  reading:expect(Given.below(given, "spec"), function(state)
    return fields.get(state.cluster, keys)
  end)
  return kind == sources.TENANT and keys or nil
end

---@param reading Reading
---@param spec table
function apps.finish(reading, spec)
  local declared, homes = {}, {}
  for _, given in ipairs(reading.documents.apps) do
    local metadata = Given.below(given, "metadata")
    local name, namespace = Given.below(metadata, "name"), Given.below(metadata, "namespace")
    local home, is_tenant =
      needs.keys_of(data.text(namespace.value)), given.value.kind == sources.TENANT
    if data.text(name.value) then
      reading:implied(name)
      reading:implied(namespace)
      if is_tenant and name.value == "root" and not (home or {})[1] then
        add_root(reading, spec, given)
      else
        local own = add_object(reading, spec, given, home or {})
        declared[fields.dotted(own or {})] = true
        table.insert(homes, home or {})
        if not home then
          local where = is_tenant and "tenants" or "rootTenant.apps"
          reading:confirm(where, "what is in no tenant's namespace went to the root")
        end
      end
    end
  end
  for _, home in ipairs(homes) do
    for depth = 2, #home, 2 do
      local keys = table.move(home, 1, depth, 1, {})
      if not declared[fields.dotted(keys)] then
        declared[fields.dotted(keys)] = true
        reading:confirm(keys, "the files lack this Tenant; give it the services that it has")
      end
    end
  end
  needs.add(reading, spec)
end

return apps
