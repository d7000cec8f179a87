-- What applications run at the least, and how that stands against their tenants' quotas. Sidecars,
-- Jobs and the overhead of VMs come on top.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local quantity = require("core.quantity")
local values = require("cozystack.tenants.values")

local usage = { BYTES = data.set({ "memory", "storage", "ephemeral-storage" }) }

---Pods or VMs of one shape.
---@class Workload
---@field run AppRun
---@field prefix string what stands before the paths of `run`
---@field holder table the values there
---@field count number
---@field cpu? number of each
---@field memory? number
---@field class? string its StorageClass; empty for the default one
---@field class_at? string

---Amounts by the keys of a quota.
---@alias Amounts table<string, number>

---@class Budget
---@field quota Amounts
---@field own Amounts the least that the tenant's own applications use
---@field pooled Amounts with those of the tenants below it that have no quota
---@field granted Amounts the quotas of the others

---@param holder table with an `instanceType`, or `resources`
---@param offers Offers
---@return number? cpu, number? memory
function usage.machine_size(holder, offers)
  local given, size = data.as_map(holder.resources), offers.instanceTypes[holder.instanceType] or {}
  local cores = quantity.of(given.cpu)
  return cores and cores * (quantity.of(given.sockets) or 1) or quantity.of(size.cpu),
    quantity.of(given.memory) or quantity.of(size.memory)
end

---@param run AppRun
---@param prefix string
---@param holder table
---@param app App
---@param offers Offers
---@return Workload
local function workload_of(run, prefix, holder, app, offers)
  local workload = { run = run, prefix = prefix, holder = holder, count = run.times or 1 }
  for _, path in ipairs(run.count or {}) do
    workload.count = workload.count * math.max(quantity.of(data.get(holder, path)) or 0, 0)
  end
  if run.machine then
    workload.cpu, workload.memory = usage.machine_size(holder, offers)
  elseif run.sized then
    local given = data.as_map(data.get(holder, run.resources or run.sized .. "resources"))
    local preset = offers.presets[data.get(holder, run.sized .. "resourcesPreset")] or {}
    workload.cpu = quantity.of(given.cpu or preset.cpu)
    workload.memory = quantity.of(given.memory or preset.memory)
  end
  if run.class then
    local class = data.get(holder, run.class)
    workload.class_at = prefix .. run.class
    if not values.is_on(class) and data.get(app.values, run.class) then
      class, workload.class_at = data.get(app.values, run.class), run.class
    end
    workload.class = values.name(class) or not values.is_on(class) and "" or nil
  end
  return workload
end

---@param app App
---@param facts Facts
---@return Workload[]
function usage.workloads(app, facts)
  if not app.definition then
    return {}
  end
  local found, offers = {}, kinds.offers(assert(facts.release))
  for _, run in ipairs(app.definition.rules.runs or {}) do
    if not run.each and values.hold(run, app, facts) then
      table.insert(found, workload_of(run, "", app.values, app, offers))
    elseif run.each and values.hold(run, app, facts) then
      values.each(app.values, run.each, function(path, holder)
        table.insert(found, workload_of(run, path .. ".", data.as_map(holder), app, offers))
      end)
    end
  end
  return found
end

---@param total Amounts
---@param more table<string, number?>
---@param times? number
local function add(total, more, times)
  for key, amount in next, more do
    total[key] = (total[key] or 0) + amount * (times or 1)
  end
end

---@param app App
---@param facts Facts
---@return Amounts
function usage.least(app, facts)
  local least = {}
  for _, workload in ipairs(usage.workloads(app, facts)) do
    local run = workload.run
    local pods = not run.beside and 1 or nil
    add(least, { cpu = workload.cpu, memory = workload.memory, pods = pods }, workload.count)
    for _, path in ipairs(run.volumes or {}) do
      local bytes = quantity.of(data.get(workload.holder, path))
      add(least, { storage = bytes, persistentvolumeclaims = bytes and 1 }, workload.count)
    end
  end
  if app.definition and values.is_on(app.values.external) then
    add(least, { ["services.loadbalancers"] = 1 })
  end
  return least
end

---@param tenant Tenant
---@return Amounts
local function quota_of(tenant)
  local quota = {}
  for key, amount in next, data.as_map(tenant.app and tenant.app.values.resourceQuotas) do
    quota[key] = quantity.of(amount)
  end
  return quota
end

---@param facts Facts
---@return table<Tenant, Budget>
function usage.budgets(facts)
  local budgets, tenants = {}, assert(facts.tenancy).tenants
  for position = #tenants, 1, -1 do
    local tenant = tenants[position]
    local budget = { quota = quota_of(tenant), own = {}, pooled = {}, granted = {} }
    for _, app in ipairs(tenant.apps) do
      add(budget.own, usage.least(app, facts))
    end
    add(budget.pooled, budget.own)
    for _, child in ipairs(tenant.children) do
      local below = budgets[child]
      if next(below.quota) then
        add(budget.granted, below.quota)
      else
        add(budget.pooled, below.pooled)
      end
    end
    budgets[tenant] = budget
  end
  return budgets
end

---@param key string of a quota
---@param amount number?
---@return string
function usage.show(key, amount)
  return quantity.show(amount or 0, usage.BYTES[key])
end

return usage
