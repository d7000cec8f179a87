-- Address pools and BGP as MetalLB's objects.
local address_pools = require("model.address_pools")
local common = require("cozystack.balancers.common")
local data = require("core.data")

local metallb = { POOL_KIND = "IPAddressPool", NAMESPACE = "cozy-metallb" }

---@param kind string
---@param name string
---@param spec table
---@return table
local function object(kind, name, spec)
  return {
    apiVersion = kind == "BGPPeer" and "metallb.io/v1beta2" or "metallb.io/v1beta1",
    kind = kind,
    metadata = { name = name, namespace = metallb.NAMESPACE },
    spec = spec,
  }
end

---The tenant chart labels each namespace with its ancestors, and every tenant descends from the
---root. The names are listed too, since a pool whose selectors match nothing is open to all.
---@param namespaces string[]
---@return table
local function allocation(namespaces)
  local subtrees = data.map(namespaces, function(namespace)
    return namespace ~= address_pools.ROOT
      and { matchLabels = { ["tenant.cozystack.io/" .. namespace] = "" } }
  end)
  return { namespaces = data.union(namespaces), namespaceSelectors = data.unless_empty(subtrees) }
end

---@param pool AddressPool
---@param _ Cluster
---@param facts Facts
---@return table[]
function metallb.pool(pool, _, facts)
  local spec = {
    addresses = common.ranges(pool),
    serviceAllocation = pool.namespaces and allocation(pool.namespaces),
  }
  if not pool.auto_assign then
    spec.autoAssign = false
  end
  -- An advertisement that names no pool covers them all.
  local kind, advertisement = "BGPAdvertisement", { ipAddressPools = { pool.name } }
  if pool.announce == "l2" then
    kind, advertisement.interfaces = "L2Advertisement", common.interfaces(pool, facts)
  end
  return { object(metallb.POOL_KIND, pool.name, spec), object(kind, pool.name, advertisement) }
end

---@param cluster Cluster
---@return table[]
function metallb.peers(cluster)
  local bgp = assert(cluster.network.bgp)
  return data.map(bgp.peers, function(peer)
    return object("BGPPeer", common.peer_name(peer), {
      myASN = bgp.asn,
      peerASN = peer.asn,
      peerAddress = peer.address,
      ebgpMultiHop = peer.multihop or nil,
      passwordSecret = peer.passwordSecret
        and { name = peer.passwordSecret, namespace = metallb.NAMESPACE },
    })
  end)
end

return metallb
