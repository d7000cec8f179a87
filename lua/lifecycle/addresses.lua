-- What loses its address or its name in a transition, and the pools' objects that must go.
local address_pools = require("model.address_pools")
local data = require("core.data")
local losses = require("lifecycle.losses")
local native = require("native")
local post_install = require("cozystack.post_install")
local words = require("core.words")

local addresses = {}

---@class Holder
---@field name string
---@field namespace string

---@param tenant table
---@param path string
---@param found Holder[]
local function add_holders(tenant, path, found)
  local namespace = address_pools.namespace(path)
  for _, service in ipairs({ "ingress", "gateway" }) do
    if data.truth(tenant[service]) then
      table.insert(found, { name = ("%s's %s"):format(path, service), namespace = namespace })
    end
  end
  for kind, apps in pairs(data.as_map(tenant.apps)) do
    for name, spec in pairs(data.as_map(apps)) do
      if data.truth(data.get(spec, "external")) then
        table.insert(
          found,
          { name = ("the %s %s/%s"):format(kind, path, name), namespace = namespace }
        )
      end
    end
  end
end

---@param cluster Cluster
---@return Holder[] # what the spec gives a load balancer address
local function holders_of(cluster)
  local found = {}
  local root = data.with(cluster.rootTenant or {}, {})
  root.ingress = root.ingress and not data.unless_empty(cluster.publishing.externalIPs)
  add_holders(root, "root", found)
  for _, path in ipairs(address_pools.tenant_paths(cluster)) do
    add_holders(
      data.as_map(data.get(cluster, "tenants." .. path:gsub("/", ".tenants."))),
      path,
      found
    )
  end
  return found
end

---@param range string
---@param ranges { text: string }[]
---@return boolean # whether they cover it between them
local function is_covered(range, ranges)
  local first, last = native.block(range)
  for _, other in ipairs(ranges) do
    local from, to = native.block(other.text)
    if from <= first and first <= to then
      return to >= last or is_covered(native.address(to + 1) .. "-" .. native.address(last), ranges)
    end
  end
  return false
end

---@param before AddressPool
---@param after AddressPool?
---@return string? # what happens to it, if Services lose addresses by that
local function fate_of(before, after)
  if not after then
    return ("the pool %s goes"):format(before.name)
  end
  local gone = data.filter(data.pluck(before.ranges, "text"), function(range)
    return not is_covered(range, after.ranges)
  end)
  if gone[1] then
    return ("the pool %s no longer has all of %s"):format(before.name, words.series(gone))
  end
  local shut_out = data.filter(before.namespaces or {}, function(namespace)
    return not address_pools.admits(after, namespace)
  end)
  if shut_out[1] or after.namespaces and not before.namespaces then
    return ("the pool %s serves fewer tenants"):format(before.name)
  end
  return nil
end

---@param old Cluster
---@param new Cluster
---@param report PlanReport
local function report_pools(old, new, report)
  local after = {}
  for _, pool in ipairs(address_pools.of(new)) do
    after[pool.name] = pool
  end
  -- Without any pool in the new spec, the old ones stay in the cluster, unless GitOps prunes them.
  for _, pool in ipairs((next(after) or new.gitops) and address_pools.of(old) or {}) do
    local fate = fate_of(pool, after[pool.name])
    local holders = data.filter(holders_of(old), function(holder)
      return address_pools.serves(pool, holder.namespace)
    end)
    if fate then
      report.warning({
        code = "address-moves",
        message = fate .. ", so Services lose their addresses from it",
        at = after[pool.name] and after[pool.name].at or "network.loadBalancer",
        note = holders[1]
          and "in the spec, that can be " .. words.series(data.pluck(holders, "name")),
        help = "`kubectl get services -A` shows who has which; move their DNS records, or keep the old addresses beside the new",
      })
    end
  end
end

---@param old Cluster
---@param new Cluster
---@param report PlanReport
local function report_publishing(old, new, report)
  local before, after = old.publishing.host, new.publishing.host
  if before and after and before ~= after then
    local names = { "dashboard." .. before, "api." .. before }
    names[#names + 1] = old.cozystack.oidc and "keycloak." .. before or nil
    names[#names + 1] = data.get(old.rootTenant, "monitoring") and "grafana." .. before or nil
    for name, tenant in pairs(data.as_map(data.get(old, "tenants"))) do
      names[#names + 1] = not data.get(tenant, "host") and ("*.%s.%s"):format(name, before) or nil
    end
    report.warning({
      code = "address-moves",
      message = ("the names under %s stop working: %s"):format(before, words.series(names)),
      at = "publishing.host",
      note = old.cozystack.oidc and "the OIDC issuer moves too, so everyone needs a new kubeconfig"
        or nil,
      help = ("point *.%s at the ingress first, so that its certificates can be issued"):format(
        after
      ),
    })
  end
  local gone = data.filter(old.publishing.externalIPs, function(address)
    return not data.find(new.publishing.externalIPs, address)
  end)
  if gone[1] then
    report.warning({
      code = "address-moves",
      message = ("root's ingress stops answering at %s"):format(words.series(gone)),
      at = "publishing.externalIPs",
      help = "move the DNS records first",
    })
  end
end

---@type Risk
function addresses.report(transition, _, report)
  report_pools(transition.old.cluster, transition.new.cluster, report)
  report_publishing(transition.old.cluster, transition.new.cluster, report)
end

---Beside the new pools, an old one would overlap them, or announce them in the old way.
---@param transition Transition
---@return table[] # cozyc's own objects that the new spec drops
function addresses.outdated_objects(transition)
  local found = {}
  if not data.unless_empty(transition.new.cluster.network.loadBalancer) then
    return found
  end
  local dropped = losses.dropped(transition)
  for _, group in ipairs(transition.old.desired.post_install) do
    if post_install.BALANCER_FILES[group.file] then
      for _, object in ipairs(group.objects) do
        found[#found + 1] = dropped[post_install.identity(object)]
      end
    end
  end
  return found
end

return addresses
