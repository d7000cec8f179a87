-- Address pools by name, and the BGP that announces some of them.
local address_pools = require("model.address_pools")
local data = require("core.data")
local words = require("core.words")

---@type Rule
local function bgp_has_peers(cluster, report, facts)
  local bgp = cluster.network.bgp
  local routed = data.filter(address_pools.of(cluster), function(pool)
    return pool.announce == "bgp"
  end)
  if facts.unknown("network.bgp.peers") then
    return
  elseif not data.unless_empty(bgp and bgp.peers) and (bgp or routed[1]) then
    report.error({
      code = "bgp-without-peers",
      message = routed[1] and ("the pool %s is announced by BGP, and there is no peer"):format(
        routed[1].name
      ) or "`network.bgp` has no peer",
      at = bgp and "network.bgp.peers" or routed[1].at .. ".announce",
      help = bgp and "list a router, as in `peers: [{address: 10.0.0.1, asn: 65000}]`"
        or "add `bgp: {asn: 65001, peers: [{address: 10.0.0.1, asn: 65000}]}` under `network`",
    })
  elseif
    bgp
    and not routed[1]
    and not cluster.postInstall
    and not facts.unknown_within("network.loadBalancer")
  then
    report.note({
      code = "unused-field",
      message = "no pool has `announce: bgp`, so the peers are told of no address",
      at = "network.bgp",
      key = true,
      deferrable = true,
    })
  end
end

---MetalLB's webhook refuses the first two (internal/config/config.go, validation.go).
---@type Rule
local function peers_are_sound(cluster, report, facts)
  local bgp, seen = cluster.network.bgp, {}
  if not bgp or facts.unknown_within("network.bgp") then
    return
  end
  for position, peer in ipairs(bgp.peers or {}) do
    local at = "network.bgp.peers." .. position
    if seen[peer.address] then
      report.error({
        code = "bad-bgp",
        message = ("the peer %s is listed twice"):format(peer.address),
        at = at .. ".address",
        related = { { at = seen[peer.address], label = "also here" } },
        help = "list each router once",
      })
    elseif peer.multihop and peer.asn == assert(bgp).asn then
      report.error({
        code = "bad-bgp",
        message = "`multihop` is for a peer in another AS, and this one is in the cluster's",
        at = at .. ".multihop",
        related = { { at = "network.bgp.asn" } },
        help = "remove it: within one AS, a peer may be any number of hops away",
      })
    elseif facts.by_address[peer.address] then
      report.error({
        code = "bad-bgp",
        message = ("the peer %s is the node %s"):format(
          peer.address,
          facts.by_address[peer.address].name
        ),
        at = at .. ".address",
        help = "give the router's address",
      })
    end
    seen[peer.address] = at .. ".address"
  end
end

---Without `tenants`, they are made by other means.
---@type Rule
local function tenants_exist(cluster, report, facts)
  if not cluster.tenants or not facts.tenancy then
    return
  end
  local paths = data.pluck(facts.tenancy.tenants, "path")
  local declared = data.set(data.map(paths, address_pools.namespace))
  for _, pool in ipairs(address_pools.of(cluster)) do
    for position, namespace in ipairs(pool.namespaces or {}) do
      if not declared[namespace] then
        local written = cluster.network.loadBalancer[pool.name].tenants[position]
        local children = data.filter(paths, function(path)
          return path:match("[^/]*$") == written
        end)
        report.warning({
          code = "unknown-value",
          message = ("the spec has no tenant `%s`"):format(written),
          at = ("%s.tenants.%d"):format(pool.at, position),
          fix = words.respelling(written, children[1] and children or paths),
          help = words.advise(written, children[1] and children or paths),
        })
      end
    end
  end
end

---@param left AddressPool
---@param right AddressPool
---@return boolean # whether Cilium may give one Service an address of either
local function share_services(left, right)
  if not left.auto_assign or not right.auto_assign then
    return false
  elseif not left.namespaces or not right.namespaces then
    return left.namespaces == right.namespaces
  end
  for _, pair in ipairs({ { left, right }, { right, left } }) do
    for _, namespace in ipairs(pair[1].namespaces) do
      if address_pools.admits(pair[2], namespace) then
        return true
      end
    end
  end
  return false
end

---@type Rule
local function cilium_tells_pools_apart(cluster, report, facts)
  if
    (facts.variant or {}).loadBalancer ~= "cilium" or facts.unknown_within("network.loadBalancer")
  then
    return
  end
  local pools = address_pools.of(cluster)
  for _, pool in ipairs(pools) do
    if pool.announce == "l2" then
      for _, routed in ipairs(pools) do
        if routed.announce == "bgp" and share_services(pool, routed) then
          report.warning({
            code = "bad-bgp",
            message = ("Cilium announces Services and not pools, so BGP would announce the addresses of %s too"):format(
              pool.name
            ),
            at = pool.at,
            key = true,
            related = { { at = routed.at .. ".announce", label = "serves the same Services" } },
            help = "give one of the two its own `tenants`, or `autoAssign: false`",
          })
        end
      end
    end
  end
end

return { bgp_has_peers, peers_are_sound, tenants_exist, cilium_tells_pools_apart }
