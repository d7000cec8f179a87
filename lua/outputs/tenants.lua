-- Tenants for people to read: the tree of the cluster's README, and `graph --why` of an application.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")
local tree = require("cozystack.tenants.tree")
local usage = require("cozystack.tenants.usage")
local wants = require("cozystack.tenants.wants")
local words = require("core.words")

local views = {}

local NOUNS =
  { instancetype = "instance type", instanceprofile = "profile", storagepool = "SeaweedFS pool" }
local ALWAYS_SHOWN = { "cpu", "memory", "storage" }

---@param provider Tenant|false|nil
---@return string
local function provider_text(provider)
  if provider == nil then
    return "unknown"
  end
  return provider and provider.path or "none"
end

---@param amounts Amounts
---@return string
local function amounts_text(amounts)
  return table.concat(
    data.map(ALWAYS_SHOWN, function(key)
      return amounts[key] and ("%s %s"):format(key, usage.show(key, amounts[key]))
    end),
    ", "
  )
end

---@param facts Facts with tenants
---@return table # for templates/readme/tenants.md
function views.readme(facts)
  local budgets, rows, quotas = usage.budgets(facts), data.list(), data.list()
  for _, tenant in ipairs(facts.tenancy.tenants) do
    local budget = budgets[tenant]
    local row = {
      tenant = tenant.path,
      namespace = tenant.namespace,
      host = tenant.host or "",
      apps = table.concat(
        data.map(tenant.apps, function(app)
          return not app.is_implied and app.kind .. "/" .. app.name
        end),
        ", "
      ),
      least = amounts_text(budget.own),
    }
    for _, service in ipairs(tree.SERVICES) do
      row[service] = provider_text(tenant.providers[service])
    end
    table.insert(rows, row)
    for key, amount in pairs(budget.quota) do
      local pooled, granted = budget.pooled[key] or 0, budget.granted[key] or 0
      table.insert(quotas, {
        tenant = tenant.path,
        key = key,
        quota = usage.show(key, amount),
        least = usage.show(key, pooled),
        granted = usage.show(key, granted),
        left = usage.show(key, amount - pooled - granted),
      })
    end
  end
  return { tenant_rows = rows, quotas = quotas, has_quotas = quotas[1] ~= nil }
end

---@param want Want
---@param app App
---@param compiled Compilation
---@return string[] # what it is, what provides it, and the field that asks for it
local function described(want, app, compiled)
  local facts = compiled.facts
  local home, cause = assert(app.home), want.at and ("for `%s`"):format(want.at) or ""
  if want.need == "package" then
    local package = facts.graph and facts.graph.by_name[catalog.full(assert(want.name))]
    local state = package and ("wave %d"):format(package.wave) or "MISSING"
    return { "the package " .. want.name, state, cause }
  elseif want.need == "entrance" then
    local provider = home.providers.ingress or home.providers.gateway
    return { "an ingress or a gateway", "from " .. provider_text(provider), cause }
  elseif data.find(tree.SERVICES, want.need) then
    return { want.need, "from " .. provider_text(home.providers[want.need]), cause }
  elseif want.need == "address" then
    local pools = require("model.address_pools")
    local namespace = (tree.made_by(app, assert(facts.tenancy)) or home).namespace
    local names = data.map(pools.of(compiled.cluster), function(pool)
      return pools.serves(pool, namespace) and pool.name
    end)
    return { "an address", "from the pool " .. words.series(names, "or"), cause }
  elseif want.need == "class" then
    return {
      want.name == "" and "the default StorageClass" or "the StorageClass " .. want.name,
      "",
      cause,
    }
  elseif wants.KINDS[want.need] then
    local key = wants.KINDS[want.need] .. "/" .. want.name
    return { key, home.named[key] and "in its tenant" or "MISSING", cause }
  end
  return { ("the %s %s"):format(NOUNS[want.need] or want.need, want.name), "", cause }
end

---@param app App
---@param facts Facts
---@return string[] # the objects that cannot work without it
local function dependants(app, facts)
  local own = tree.made_by(app, assert(facts.tenancy))
  if own then
    return data.pluck(data.concat(own.apps, data.pluck(own.children, "app")), "id")
  end
  return data.map(facts.tenancy.objects, function(other)
    if other.definition and other.home then
      for _, want in ipairs(wants.of(other, facts)) do
        local service = want.need == "entrance" and "ingress" or want.need
        local is_named = wants.KINDS[want.need] == app.kind and want.name == app.name
        if is_named and other.home == app.home then
          return other.id
        elseif
          app.is_module
          and service == app.name
          and other.home.providers[service] == app.home
        then
          return other.id
        end
      end
    end
    return nil
  end)
end

---@param app App with a home
---@param compiled Compilation
---@return string
function views.why(app, compiled)
  local facts, chain, above = compiled.facts, {}, app.home
  while above do
    table.insert(chain, 1, above.path)
    above = above.parent
  end
  local rows = data.map(app.definition and wants.of(app, facts), function(want)
    local row = described(want, app, compiled)
    row[1] = "    " .. row[1]
    return row
  end)
  local waiting = dependants(app, facts)
  return native.template("graph/why-app.txt", {
    id = app.id,
    kind = app.kind,
    namespace = app.namespace,
    chain = table.concat(chain, " -> "),
    needs = rows[1] and (words.columns(rows):gsub(" +\n", "\n")),
    least = amounts_text(usage.least(app, facts)):match(".+"),
    waiting = waiting[1] and words.wrap(table.concat(waiting, ", "), 88, "    "),
  })
end

return views
