-- Cilium's part of readers/balancers.lua.
local Given = require("core.given")
local address_pools = require("model.address_pools")
local balancer = require("cozystack.balancers.cilium")
local data = require("core.data")

local cilium =
  { ANNOUNCERS = { CiliumL2AnnouncementPolicy = "l2", CiliumBGPAdvertisement = "bgp" } }

---@param pool table
---@return string[]? namespaces, boolean assigns
function cilium.use(pool)
  local selector, required = data.as_map(data.get(pool, "spec.serviceSelector")), {}
  for key, value in next, data.as_map(selector.matchLabels) do
    required[key] = data.split(value)
  end
  for _, term in ipairs(data.as_list(selector.matchExpressions)) do
    if data.get(term, "operator") == "In" and data.text(term.key) then
      required[term.key] = data.split(term.values)
    end
  end
  return required[balancer.NAMESPACE_LABEL], required[balancer.POOL_LABEL] == nil
end

---@param announcer table
---@return boolean is_for_pools, any selector of Services
local function audience_of(announcer)
  local spec = data.as_map(announcer.spec)
  for _, advertisement in ipairs(data.as_list(spec.advertisements)) do
    if data.find(data.split(data.get(advertisement, "service.addresses")), "LoadBalancerIP") then
      return true, advertisement.selector
    end
  end
  return data.truth(spec.loadBalancerIPs) == true, spec.serviceSelector
end

---Announcements select Services and not pools. One with the pool's name or selector is the pool's,
---and so is one that takes every Service.
---@param announcer table
---@param pool table
---@return table?
function cilium.narrowed(announcer, pool)
  local is_for_pools, selector = audience_of(announcer)
  local covers = data.get(announcer, "metadata.name") == pool.metadata.name
    or data.unless_empty(selector) == nil
    or data.equal(selector, data.get(pool, "spec.serviceSelector"))
    or data.get(announcer, "metadata.labels") ~= nil
      and not data.equal(announcer.metadata.labels, balancer.ADVERTISED)
  return is_for_pools and covers and announcer or nil
end

---@param _ Reading
---@param objects Given[]
---@return ReadPeer[] # those of the first instance
function cilium.peers(_, objects)
  local configs, cluster = {}, nil
  for _, given in ipairs(objects) do
    if given.value.kind == "CiliumBGPPeerConfig" then
      configs[data.get(given.value, "metadata.name") or ""] = data.as_map(given.value.spec)
    elseif given.value.kind == "CiliumBGPClusterConfig" then
      cluster = cluster or given
    end
  end
  local instance = cluster and Given.items(Given.below(cluster, "spec.bgpInstances"))[1]
  return data.map(instance and Given.items(Given.below(instance, "peers")), function(item)
    local peer = data.as_map(item.value)
    local config = configs[data.get(peer, "peerConfigRef.name")] or {}
    local fields = {
      address = data.text(peer.peerAddress),
      asn = math.tointeger(tonumber(data.text(peer.peerASN) or "")),
      multihop = (tonumber(data.text(config.ebgpMultihop) or "") or 1) > 1 or nil,
      passwordSecret = data.text(config.authSecretRef),
    }
    local own = Given.below(assert(instance), "localASN")
    return { given = cluster, own = own, fields = fields, at = item.at .. ".peerAddress" }
  end)
end

---Two configs must not select one node, so the files' one takes the place of cozyc's.
---@param object table
---@param peers ReadPeer[]
---@return table
function cilium.renamed(object, peers)
  local cidrs = data.get(object, "spec.cidrs")
  if cidrs then
    object = data.replacing(data.replacing(object, "spec.cidrs", nil), "spec.blocks", cidrs)
  end
  local is_read = peers[1] and peers[1].given.value == object
  return is_read and data.replacing(object, "metadata.name", address_pools.USUAL) or object
end

return cilium
