-- Tenants' quotas: their keys, children against parents, and the least that applications use.
local Check = require("rules.tenants.check")
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local quantity = require("core.quantity")
local usage = require("cozystack.tenants.usage")
local words = require("core.words")

-- packages/library/cozy-lib/templates/_resources.tpl puts `requests.` and `limits.` before all others.
local KEYS = {
  "cpu",
  "memory",
  "storage",
  "ephemeral-storage",
  "pods",
  "services",
  "services.loadbalancers",
  "services.nodeports",
  "services.clusterip",
  "configmaps",
  "secrets",
  "persistentvolumeclaims",
  "replicationcontrollers",
  "resourcequotas",
}

---@param key string
---@param release Release
---@return string? # the help, if the key is a wrong one
local function key_fault(key, release)
  local bare = key:match("^requests%.(.*)") or key:match("^limits%.(.*)")
  if data.find(KEYS, key) then
    return nil
  elseif bare then
    return ("write `%s`: the chart adds the prefixes"):format(bare)
  elseif key:find("^hugepages%-") then
    return not kinds.features(release).hugePageQuotas and "remove it, or move to 1.6.6 or 1.7.2"
      or nil
  elseif key:find("^count/") or key:find("%.storageclass%.storage%.k8s%.io/") then
    return "remove it: the chart puts `requests.` before it, after which it counts nothing"
  end
  -- A device, such as nvidia.com/gpu.
  return not key:find("^[%w-]+%.[%w.-]+/.") and words.advise(key, KEYS) or nil
end

---@param check AppCheck
---@param budget Budget
local function check_keys(check, budget)
  for key, amount in pairs(budget.quota) do
    local help, at = key_fault(key, check.release), "resourceQuotas." .. key
    if help then
      local message = ("a quota takes no key `%s`"):format(key)
      check:say("error", at, { code = "bad-quota", message = message, key = true, help = help })
    elseif amount < 0 then
      check:say("error", at, { code = "bad-quota", message = "a quota cannot be negative" })
    end
  end
end

---@param tenant Tenant
---@param key string
---@param facts Facts
---@return App?, number # the application that uses most of it
local function largest(tenant, key, facts)
  local found, most = nil, 0
  for _, app in ipairs(tenant.apps) do
    local amount = usage.least(app, facts)[key] or 0
    if amount > most then
      found, most = app, amount
    end
  end
  for _, child in ipairs(tenant.children) do
    if not data.unless_empty(data.as_map(child.app.values.resourceQuotas)) then
      local app, amount = largest(child, key, facts)
      if amount > most then
        found, most = app, amount
      end
    end
  end
  return found, most
end

---@param check AppCheck
---@param tenant Tenant
---@param budget Budget
---@param key string
local function check_amount(check, tenant, budget, key)
  local quota, own = budget.quota[key], budget.own[key] or 0
  local pooled, granted = budget.pooled[key] or 0, budget.granted[key] or 0
  if not quantity.exceeds(pooled + granted, quota) then
    return
  end
  local has_pools, parts, related = kinds.features(check.release).quotaPools, {}, {}
  if granted > 0 then
    table.insert(parts, "its children are granted " .. usage.show(key, granted))
  end
  for _, child in ipairs(tenant.children) do
    if data.as_map(child.app.spec.resourceQuotas)[key] then
      table.insert(related, { at = child.app.spec_at .. ".resourceQuotas." .. key })
    end
  end
  local app, most = largest(tenant, key, check.facts)
  if app then
    table.insert(parts, "applications use at least " .. usage.show(key, pooled))
    local label = ("%s takes %s"):format(Check.title(app), usage.show(key, most))
    table.insert(related, { at = app.at, key = not app.object, label = label })
  end
  local is_certain = has_pools or quantity.exceeds(own, quota)
  check:say(is_certain and "error" or "warning", "resourceQuotas." .. key, {
    code = "quota-exceeded",
    message = ("its `%s` is %s, and %s"):format(
      key,
      usage.show(key, quota),
      table.concat(parts, ", and ")
    ),
    related = related,
    note = not is_certain and "from 1.6.0, a quota also holds for the tenants below" or nil,
    help = ("raise it to more than %s, or use less"):format(usage.show(key, pooled + granted)),
  })
end

---@param checks table<App, AppCheck> of each tenant that has a quota
---@param facts Facts
return function(checks, facts)
  local budgets = usage.budgets(facts)
  for _, tenant in ipairs(facts.tenancy.tenants) do
    local check, budget = checks[tenant.app], budgets[tenant]
    if check then
      check_keys(check, budget)
      for key in pairs(budget.quota) do
        check_amount(check, tenant, budget, key)
      end
    end
  end
end
