-- What an application uses that something else must provide.
local data = require("core.data")
local native = require("native")
local usage = require("cozystack.tenants.usage")
local values = require("cozystack.tenants.values")

local wants = {}

---The kind of application that each sort of reference names, in the same namespace.
wants.KINDS = { vmdisk = "VMDisk", kubernetes = "Kubernetes" }

---The package that offers what each sort of reference names.
wants.PACKAGES = { gpu = "gpu-operator", image = "vm-default-images" }

---@class Want
---@field need string a service, `entrance`, `address`, `package`, `class`, or what a field refers to
---@field name? string
---@field at? string the path in the values that asks for it

---@param app App with a definition
---@param facts Facts
---@return Want[] # each once
function wants.of(app, facts)
  local found, seen, definition = {}, {}, assert(app.definition)
  ---@param need string
  ---@param name string?
  ---@param at string?
  local function add(need, name, at)
    local key = need .. "/" .. (name or "")
    if not seen[key] then
      seen[key] = true
      table.insert(found, { need = need, name = name, at = at })
    end
  end
  add("package", definition.package)
  for _, entry in ipairs(definition.rules.needs or {}) do
    if values.hold(entry, app, facts) then
      add(entry.need, entry.name, entry.at)
    end
  end
  if definition.defaults.external ~= nil and values.match(app, "external", true, facts) then
    if not values.is_on(app.values.externalIPs) then
      add("address", nil, "external")
    end
  end
  for _, workload in ipairs(usage.workloads(app, facts)) do
    if workload.class then
      add("class", workload.class, workload.class_at)
    end
  end
  for pattern, need in pairs(definition.refers) do
    values.each(app.values, pattern, function(path, value)
      if values.name(value) then
        add(need == "storageclass" and "class" or need, values.name(value), path)
      end
    end)
  end
  return found
end

---@param tenant Tenant
---@return table<string, string> # by the name that a VM gives it, each subnet as `vpc/subnet`
function wants.networks(tenant)
  local networks = {}
  for _, app in ipairs(tenant.apps) do
    if app.kind == "VirtualPrivateCloud" and app.definition then
      local release = ("%s/%s%s"):format(tenant.namespace, app.definition.prefix, app.name)
      local vpc = ("%s/vpc-%s/"):format(tenant.namespace, native.sha256(release):sub(1, 6))
      values.each(app.values, "subnets.*.name", function(_, name)
        local subnet = data.text(name) or ""
        networks["subnet-" .. native.sha256(vpc .. subnet):sub(1, 8)] = app.name .. "/" .. subnet
      end)
    end
  end
  return networks
end

return wants
