-- Runs the user's Lua rules. They take what the built-in rules take, less the facts that are not
-- part of the documented interface (docs/policy.md).
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local version = require("core.version")

local policy = {}

local PLACE_FIELDS = { "at", "label" }
local TEXT_FIELDS = { "code", "message", "at", "label", "help", "note", "subject" }

---Lua's own sort is not stable, and picks pivots by the clock.
---@param items any[]
---@param before? fun(left: any, right: any): boolean
local function stable_sort(items, before)
  before = before or function(left, right)
    return left < right
  end
  local order, copy = {}, table.move(items, 1, #items, 1, {})
  for position in ipairs(copy) do
    order[position] = position
  end
  table.sort(order, function(left, right)
    return before(copy[left], copy[right]) or not before(copy[right], copy[left]) and left < right
  end)
  for position, from in ipairs(order) do
    items[position] = copy[from]
  end
end

---@param value any
---@return string # never an address, which would differ from run to run
local function text_of(value)
  return (type(value) == "table" or type(value) == "function") and type(value)
    or data.text(value)
    or (value == nil and "nil" or "null")
end

---@return table
local function environment()
  local maths = data.with(math, {})
  maths.random, maths.randomseed = nil, nil
  local format = string.format
  string.dump = nil -- luacheck: ignore 122
  ---@diagnostic disable-next-line: duplicate-set-field
  function string.format(pattern, ...) -- luacheck: ignore 122
    local arguments = table.pack(...)
    for position = 1, arguments.n do
      arguments[position] = type(arguments[position]) == "number" and arguments[position]
        or text_of(arguments[position])
    end
    assert(not pattern:gsub("%%%%", ""):find("%%[-%d]*p"), "%p would differ from run to run")
    return format(pattern, table.unpack(arguments, 1, arguments.n))
  end
  return {
    assert = assert,
    error = error,
    ipairs = ipairs,
    pairs = pairs,
    pcall = pcall,
    select = select,
    tonumber = tonumber,
    type = type,
    tostring = text_of,
    math = maths,
    string = string,
    utf8 = utf8,
    table = data.with(table, { sort = stable_sort }),
    cozyc = { null = native.null, overlap = net.overlap, older = version.older },
  }
end

---@param facts Facts
---@return table[] tenants, table[] apps
local function public_tenancy(facts)
  local tenants, apps = {}, {}
  if not facts.tenancy then
    return tenants, apps
  end
  local budgets = require("cozystack.tenants.usage").budgets(facts)
  for _, tenant in ipairs(facts.tenancy.tenants) do
    local own, providers = tenant.app, {}
    for service, provider in next, tenant.providers do
      providers[service] = provider and provider.path or nil
    end
    local public = {
      name = tenant.path:match("[^/]*$"),
      path = tenant.path,
      namespace = tenant.namespace,
      parent = tenant.parent and tenant.parent.path,
      host = tenant.host,
      spec = own and own.spec or {},
      at = own and own.spec_at or "rootTenant",
      providers = providers,
      quota = budgets[tenant].quota,
      least = budgets[tenant].pooled,
      apps = {},
    }
    for _, app in ipairs(tenant.apps) do
      if not app.is_implied then
        table.insert(public.apps, {
          kind = app.kind,
          name = app.name,
          tenant = tenant.path,
          namespace = tenant.namespace,
          spec = app.spec,
          values = app.values,
          at = app.spec_at,
        })
      end
    end
    table.insert(tenants, public)
    data.extend(apps, public.apps)
  end
  return tenants, apps
end

---@param facts Facts
---@return table
local function public_facts(facts)
  local packages = {}
  if facts.graph then
    for _, package in ipairs(facts.graph.packages) do
      packages[package.name] = { variant = package.variant, dependsOn = package.dependsOn }
    end
  end
  for _, node in ipairs(facts.nodes) do
    node.labels, node.taints = node.labels or {}, data.pluck(node.taints, "text")
  end
  local tenants, apps = public_tenancy(facts)
  return {
    tenants = tenants,
    apps = apps,
    nodes = facts.nodes,
    control_planes = facts.control_planes,
    variant = facts.variant,
    packages = packages,
    values = facts.chart and facts.chart.values or {},
  }
end

---@param given any
---@param fields string[]
---@return table
local function texts_of(given, fields)
  local copy = {}
  for _, field in ipairs(fields) do
    assert(
      given[field] == nil or type(given[field]) == "string",
      ("a finding's `%s` must be a string"):format(field)
    )
    copy[field] = given[field]
  end
  return copy
end

---Runs in a process of its own, so the policy may change what it is given.
---@param chunk function
---@param cluster Cluster
---@param facts Facts
---@return Finding[]
local function collect(chunk, cluster, facts)
  local found, report = data.list(), {}
  for _, severity in ipairs({ "error", "warning", "note" }) do
    report[severity] = function(given)
      assert(type(given) == "table" and given.message, "a finding is a table with a `message`")
      local finding = texts_of(given, TEXT_FIELDS)
      finding.severity, finding.code = severity, finding.code or "policy"
      assert(finding.code:find("^%w[%w._/-]*$"), "a finding's `code` is letters, digits and `._/-`")
      finding.related = data.map(given.related, function(place)
        return texts_of(place, PLACE_FIELDS)
      end)
      found[#found + 1] = #found < native.most_findings and finding or nil
    end
  end
  local rules = chunk()
  rules = type(rules) == "function" and { rules } or rules
  assert(
    type(rules) == "table" and next(rules),
    "a policy must return a function(cluster, report, facts), or a table of them"
  )
  local public = public_facts(facts)
  for _, rule in pairs(rules) do
    rule(cluster, report, public)
  end
  return found
end

---@param cluster Cluster
---@param findings Findings
---@param facts Facts
function policy.run(cluster, findings, facts)
  for position in ipairs(cluster.policy) do
    local field = "policy." .. position
    local scope = {}
    local found, problem, line = native.isolate(
      facts.attachments[field] or "return type",
      scope,
      function(chunk)
        for name, value in next, environment() do
          scope[name] = value
        end
        return collect(chunk, cluster, facts)
      end
    )
    for _, finding in ipairs(found or {}) do
      finding.at = finding.at or field
      findings:add(finding.severity, finding)
    end
    if not found then
      findings.report.error({
        code = "policy-failed",
        message = "this policy failed: " .. problem:gsub("^lua/[%w_/]+%.lua:%d+: ", ""),
        at = "/attachments." .. field,
        line = line,
        related = { { at = field, label = "named here" } },
        help = "`cozyc explain policy-failed` says what a policy can use",
      })
    end
  end
end

return policy
