-- What root's services, OIDC and the gateway use besides packages: storage, addresses and a way in.
-- schemas/catalog/overlay.yaml says who provides and uses each.
local catalog = require("cozystack.catalog")
local conditions = require("cozystack.conditions")
local data = require("core.data")
local words = require("core.words")

---@class Service: Conditional
---@field name? string
---@field packages? string[] those that its field cannot work without
---@field provides? string[]
---@field assumes? string[]
---@field uses? string[]
---@field stalls? string[]

---@class ServiceNeed
---@field name string
---@field is_a string
---@field without string
---@field beside? string
---@field blocks? boolean a package without it never gets ready
---@field help string

---@param object table
---@return string[] # the needs that it meets
local function provided_by(object)
  if require("cozystack.pools").KINDS[object.kind] then
    return { "pool", "address" }
  elseif object.kind == "IngressClass" or object.kind == "Gateway" then
    return { "entrance" }
  elseif object.kind ~= "StorageClass" then
    return {}
  end
  local metadata = data.as_map(object.metadata)
  local is_default =
    data.truth(data.as_map(metadata.annotations)[require("cozystack.linstor").DEFAULT_CLASS])
  return data.union(
    is_default and "default-class" or nil,
    metadata.name == "replicated" and "replicated-class" or nil
  )
end

---@param services Service[] those that the cluster has
---@param facts Facts
---@return table<string, true> provided, table<string, true> assumed
local function supply(services, facts)
  local provided, assumed = {}, {}
  for _, service in ipairs(services) do
    data.extend(provided, service.provides)
    data.extend(assumed, service.assumes)
  end
  for _, given in ipairs(require("cozystack.post_install").attached(facts)) do
    data.extend(provided, provided_by(given.value))
  end
  if facts.unknown("rootTenant.ingress") then
    provided[#provided + 1] = "ingress"
  end
  return data.set(provided), data.set(assumed)
end

---@param need ServiceNeed
---@param users Service[]
---@param cluster Cluster
---@param facts Facts
---@return Finding
local function unmet(need, users, cluster, facts)
  local finding = {
    code = "unmet-need",
    message = ("%s %s %s, and the spec has none"):format(
      words.series(data.pluck(users, "name")),
      #users == 1 and "needs" or "need",
      need.is_a
    ),
    at = conditions.place(users[1], cluster),
    label = need.without,
    related = {},
    help = need.help,
  }
  for position, user in ipairs(users) do
    if position > 1 then
      table.insert(finding.related, { at = conditions.place(user, cluster) })
    end
    local waiting = user.package and facts.graph:dependants(catalog.full(user.package)) or {}
    if #waiting > 0 and need.blocks then
      finding.note = ("%s wait behind %s"):format(words.count(#waiting, "package"), user.name)
    end
  end
  return finding
end

---@param services Service[]
---@param list "uses"|"stalls"
---@param need string
---@return Service[]
local function having(services, list, need)
  return data.filter(services, function(service)
    return data.find(service[list], need)
  end)
end

---@type Rule
local function needs_are_met(cluster, report, facts)
  if not facts.graph then
    return
  end
  local services = data.filter(facts.release.services, function(service)
    return conditions.hold(service, cluster, facts)
  end)
  if #data.pluck(services, "uses") == 0 then
    return
  end
  local provided, assumed = supply(services, facts)
  local reported = {}
  for _, need in ipairs(catalog.overlay("needs")) do
    local users, stalled =
      having(services, "uses", need.name), having(services, "stalls", need.name)
    if not provided[need.name] and #stalled > 0 then
      report.error(unmet(need, stalled, cluster, facts))
    elseif not provided[need.name] and #users > 0 and assumed[need.name] then
      report.unchecked({
        at = conditions.place(users[1], cluster),
        reason = ("it needs %s, which must come from outside the spec"):format(need.is_a),
      })
    elseif not provided[need.name] and #users > 0 and not reported[need.beside] then
      reported[need.name] = true
      report.warning(data.with(unmet(need, users, cluster, facts), { deferrable = true }))
    end
  end
end

return { needs_are_met }
