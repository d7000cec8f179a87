-- Address pools and BGP as Cilium's objects. Its announcements select Services and not pools, so
-- each has the selector of its pool, and the pools' selectors are kept apart where they can be.
local address_pools = require("model.address_pools")
local common = require("cozystack.balancers.common")
local data = require("core.data")

local NAMESPACE = "io.kubernetes.service.namespace"
-- With this label a Service asks for a pool that has `autoAssign: false`.
local POOL_LABEL = "cozyc/address-pool"
local ADVERTISED = { ["cozyc/advertise"] = "bgp" }
-- An advertisement without a selector selects nothing.
local EVERY_SERVICE = { matchExpressions = { { key = "cozyc/never", operator = "DoesNotExist" } } }
local MOST_HOPS = 255

local cilium = {
  POOL_KIND = "CiliumLoadBalancerIPPool",
  NAMESPACE_LABEL = NAMESPACE,
  POOL_LABEL = POOL_LABEL,
  ADVERTISED = ADVERTISED,
}

---@param kind string
---@param name string
---@param spec table
---@return table
local function object(kind, name, spec)
  local version = kind == "CiliumL2AnnouncementPolicy" and "v2alpha1" or "v2"
  return {
    apiVersion = "cilium.io/" .. version,
    kind = kind,
    metadata = { name = name },
    spec = spec,
  }
end

---Cilium cannot select by a namespace's labels, so only the spec's own tenants count as children.
---@param pool AddressPool with `tenants`
---@param cluster Cluster
---@return string[]
local function namespaces_of(pool, cluster)
  local declared = data.map(address_pools.tenant_paths(cluster), address_pools.namespace)
  return data.union(
    pool.namespaces,
    data.filter(declared, function(namespace)
      return address_pools.admits(pool, namespace)
    end)
  )
end

---@param pool AddressPool
---@param cluster Cluster
---@return table? # nothing if it serves every Service
local function selector_of(pool, cluster)
  local terms, reserved, has_manual = {}, {}, false
  for _, other in ipairs(address_pools.of(cluster)) do
    has_manual = has_manual or not other.auto_assign
    if other.auto_assign and other.namespaces then
      reserved = data.union(reserved, namespaces_of(other, cluster))
    end
  end
  if pool.namespaces then
    terms[1] = { key = NAMESPACE, operator = "In", values = namespaces_of(pool, cluster) }
  elseif pool.auto_assign and reserved[1] then
    terms[1] = { key = NAMESPACE, operator = "NotIn", values = reserved }
  end
  if not pool.auto_assign then
    table.insert(terms, { key = POOL_LABEL, operator = "In", values = { pool.name } })
  elseif has_manual then
    table.insert(terms, { key = POOL_LABEL, operator = "DoesNotExist" })
  end
  return terms[1] and { matchExpressions = terms }
end

---@param pool AddressPool
---@param selector table?
---@return table
local function advertisement(pool, selector)
  local made = object("CiliumBGPAdvertisement", pool.name, {
    advertisements = {
      {
        advertisementType = "Service",
        service = { addresses = { "LoadBalancerIP" } },
        selector = selector or EVERY_SERVICE,
      },
    },
  })
  made.metadata.labels = ADVERTISED
  return made
end

---@param pool AddressPool
---@param selector table?
---@param facts Facts
---@return table
local function announcement(pool, selector, facts)
  local patterns = data.map(common.interfaces(pool, facts), function(interface)
    return "^" .. interface:gsub("%.", "\\.") .. "$"
  end)
  return object("CiliumL2AnnouncementPolicy", pool.name, {
    loadBalancerIPs = true,
    serviceSelector = selector,
    interfaces = data.unless_empty(patterns),
  })
end

---@param pool AddressPool
---@param cluster Cluster
---@param facts Facts
---@return table[]
function cilium.pool(pool, cluster, facts)
  local selector = selector_of(pool, cluster)
  local blocks = data.map(common.ranges(pool), function(range)
    local first, last = range:match("^(.*)%-(.*)$")
    return first and { start = first, stop = last } or { cidr = range }
  end)
  return {
    object(cilium.POOL_KIND, pool.name, { blocks = blocks, serviceSelector = selector }),
    pool.announce == "bgp" and advertisement(pool, selector) or announcement(pool, selector, facts),
  }
end

---@param cluster Cluster
---@return table[]
function cilium.peers(cluster)
  local bgp, objects, peers = assert(cluster.network.bgp), {}, {}
  for position, peer in ipairs(bgp.peers) do
    local name = common.peer_name(peer)
    objects[position] = object("CiliumBGPPeerConfig", name, {
      families = {
        { afi = "ipv4", safi = "unicast", advertisements = { matchLabels = ADVERTISED } },
      },
      ebgpMultihop = peer.multihop and MOST_HOPS or nil,
      authSecretRef = peer.passwordSecret,
    })
    peers[position] = {
      name = name,
      peerASN = peer.asn,
      peerAddress = peer.address,
      peerConfigRef = { name = name },
    }
  end
  local instance = { name = address_pools.USUAL, localASN = bgp.asn, peers = peers }
  table.insert(
    objects,
    object("CiliumBGPClusterConfig", instance.name, { bgpInstances = { instance } })
  )
  return objects
end

return cilium
