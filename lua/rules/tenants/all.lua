-- The rules of tenants and applications, wherever they were written.
local Check = require("rules.tenants.check")
local fields = require("rules.tenants.fields")
local names = require("rules.tenants.names")
local needs = require("rules.tenants.needs")
local own = require("rules.tenants.own")
local quotas = require("rules.tenants.quotas")
local supply = require("rules.tenants.supply")
local values = require("cozystack.tenants.values")

---@param check AppCheck
local function check_written(check)
  local definition = check.app.definition
  for _, rule in ipairs(names) do
    rule(check)
  end
  if not definition then
    return
  end
  for _, rule in ipairs(fields) do
    rule(check)
  end
  for _, name in ipairs(definition.rules.checks or {}) do
    own[name](check)
  end
  if not check.facts.is_spec then
    require("rules.tenants.secrets").in_files(check)
  end
end

---@type Rule
local function check_each(cluster, report, facts)
  local supplied, with_quota = supply.of(cluster, facts), {}
  for _, app in ipairs(facts.tenancy.objects) do
    local check = Check.new(app, cluster, report, facts)
    if not app.is_implied then
      check_written(check)
    end
    if app.definition and app.home then
      needs.check(check, supplied)
    end
    if values.is_on(app.values.resourceQuotas) then
      with_quota[app] = check
    end
  end
  if next(with_quota) then
    quotas(with_quota, facts)
  end
end

return { check_each }
