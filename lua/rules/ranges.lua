-- Address ranges: their sizes, and what the CNI makes of them.
local data = require("core.data")
local emission = require("cozystack.emission")
local native = require("native")
local net = require("core.net")
local words = require("core.words")

local NODE_PREFIX, MOST_NODE_BITS, WIDEST_SERVICES, NARROWEST_SERVICES = 24, 16, 12, 28
local CILIUM_POOL_NODES = 256
local KILO_RANGE = "100.66.0.0/16"

---@param prefix integer
---@return integer
local function nodes_within(prefix)
  return math.floor(net.size(prefix) / net.size(NODE_PREFIX))
end

---@param cluster Cluster
---@param facts Facts
---@return string
local function wider(cluster, facts)
  local field = cluster.network.clusterCIDR == cluster.network.pods and "pods" or "clusterCIDR"
  local prefix = NODE_PREFIX
  while nodes_within(prefix) < #facts.nodes do
    prefix = prefix - 1
  end
  return ("make `network.%s` a /%d or wider"):format(field, prefix)
end

---@type Rule
local function room_for_nodes(cluster, report, facts)
  local prefix = net.prefix(cluster.network.clusterCIDR)
  local pooled = facts.variant
    and facts.variant.kubeovn
    and facts.release
    and facts.release.features.ciliumPool
  if pooled and #facts.nodes > CILIUM_POOL_NODES then
    report.error({
      code = "range-too-small",
      message = ("with Kube-OVN, Cozystack %s has room for %d nodes, and there are %d"):format(
        facts.release.version,
        CILIUM_POOL_NODES,
        #facts.nodes
      ),
      at = "nodes",
      related = { { at = "cozystack.variant" } },
      help = "use a slim variant, or several clusters",
    })
  elseif
    not prefix
    or not facts.distro
    or not facts.distro.manages_nodes
    or data.get(cluster, "kubernetes.config")
      and words.show(cluster.kubernetes.config):find("node%-cidr%-mask%-size")
  then
    return
  elseif nodes_within(prefix) < math.max(#facts.nodes, 1) then
    report.error({
      code = "range-too-small",
      message = ("%s has room for %s, and there are %d"):format(
        cluster.network.clusterCIDR,
        words.count(nodes_within(prefix), "node"),
        #facts.nodes
      ),
      at = "network.clusterCIDR",
      label = "each node takes a /24",
      help = wider(cluster, facts),
    })
  elseif NODE_PREFIX - prefix > MOST_NODE_BITS then
    report.error({
      code = "range-too-large",
      message = "the controller manager cannot divide a range wider than /8",
      at = "network.clusterCIDR",
      help = "use a /8 or narrower",
    })
  end
end

---@type Rule
local function room_for_the_rest(cluster, report, facts)
  local services, join = net.prefix(cluster.network.services), net.prefix(cluster.network.join)
  if services and (services < WIDEST_SERVICES or services > NARROWEST_SERVICES) then
    report.error({
      code = services < WIDEST_SERVICES and "range-too-large" or "range-too-small",
      message = ("the service range must be from /%d to /%d"):format(
        WIDEST_SERVICES,
        NARROWEST_SERVICES
      ),
      at = "network.services",
      help = "a /16 is usual",
    })
  end
  -- The network, the gateway and the broadcast address come first.
  if join and facts.variant and facts.variant.kubeovn and net.size(join) < #facts.nodes + 3 then
    report.error({
      code = "range-too-small",
      message = "the join range needs an address for each node",
      at = "network.join",
      help = "a /16 is usual",
    })
  end
end

---@type Rule
local function suits_kubeovn(cluster, report, facts)
  local network, release = cluster.network, facts.release
  local first, last, prefix = native.block(network.pods)
  if not (facts.variant and facts.variant.kubeovn and release and first and prefix) then
    return
  end
  local gateway = facts.chart
    and not facts.unknown("cozystack.values.networking.podGateway")
    and net.number(facts.chart:get("networking.podGateway"))
  local last_free = release.features.ciliumPool
      and prefix <= emission.NARROWEST_POD_PREFIX
      and last - net.size(emission.CILIUM_POOL_PREFIX)
    or last - 1
  if
    gateway
    and facts.chart:get("networking.podCIDR") == network.pods
    and (gateway <= first or gateway > last_free)
  then
    report.error({
      code = "bad-gateway",
      message = ("the pod gateway %s is outside the addresses that Kube-OVN has of %s"):format(
        native.address(gateway),
        network.pods
      ),
      at = "cozystack.values.networking.podGateway",
      related = { { at = "network.pods" } },
      help = ("set `podGateway: %s`"):format(net.gateway(network.pods)),
    })
  end
  if
    prefix > emission.NARROWEST_POD_PREFIX
    and not release.features.ciliumPool
    and prefix <= NODE_PREFIX
  then
    report.warning({
      code = "range-blocks-upgrade",
      message = "a cluster with a pod range narrower than /20 can never upgrade to 1.6.5",
      at = "network.pods",
      help = "use a /20 or wider: it cannot be changed later",
      deferrable = true,
    })
  end
end

---@type Rule
local function pod_ranges_agree(cluster, report, facts)
  local network, variant = cluster.network, facts.variant
  if
    not (variant and facts.release and network.pods and network.clusterCIDR) or not variant.cni
  then
    return
  end
  local shared, pooled =
    net.overlap(network.pods, network.clusterCIDR), facts.release.features.ciliumPool
  if variant.kubeovn and shared and not pooled then
    report.warning({
      code = "pod-range-shared",
      message = ("on Cozystack %s, Cilium and Kube-OVN can give out the same pod address"):format(
        facts.release.version
      ),
      at = "cozystack.version",
      help = "use 1.6.5 or later; or, before the cluster exists, "
        .. (facts.is_spec and "set `network.clusterCIDR: %s`" or "give the distro the pod range %s"):format(
          emission.SPARE_RANGE
        ),
      deferrable = true,
    })
  elseif not variant.kubeovn and network.pods ~= network.clusterCIDR and facts.is_spec then
    report.note({
      code = "unused-field",
      message = "without Kube-OVN, pods take their addresses from `clusterCIDR` alone",
      at = "network.clusterCIDR",
    })
  elseif variant.kubeovn and not shared then
    local gateway = not pooled
      and #facts.nodes > 1
      and facts.chart
      and facts.chart:is_on("gateway.enabled")
    if gateway or net.overlap(network.clusterCIDR, KILO_RANGE) then
      report.warning({
        code = "pod-range-disjoint",
        message = gateway
            and "with a cluster CIDR outside the pod range, a Gateway loses replies from other nodes"
          or ("the cluster CIDR overlaps %s, which Kilo uses"):format(KILO_RANGE),
        at = "network.clusterCIDR",
        related = { gateway and { at = "cozystack.values.gateway.enabled" } or nil },
        help = gateway and "use Cozystack 1.6.5 or later, or ingress-nginx"
          or "use " .. emission.SPARE_RANGE,
      })
    end
  end
end

local BUILT_IN = "several of Cozystack's charts have the domain cozy.local built in"
local DO_WITHOUT = "do without Kafka, MariaDB, NATS, the VPA and backups"

---@type Rule
local function domain_is_expected(cluster, report, facts)
  local is_usual = cluster.network.domain == "cozy.local"
  if not cluster.network.domain or not facts.uses_cozystack then
    return
  elseif facts.distro and not facts.distro.manages_nodes then
    report.note({
      code = "cluster-domain",
      message = is_usual and "the hosting cluster's DNS domain must be cozy.local" or BUILT_IN,
      at = "network.domain",
      help = is_usual and "if it is another, such as cluster.local, set `network.domain`"
        or DO_WITHOUT,
      deferrable = true,
    })
  elseif not is_usual then
    report.warning({
      code = "cluster-domain",
      message = BUILT_IN,
      at = "network.domain",
      help = "use cozy.local, or " .. DO_WITHOUT,
    })
  end
end

return {
  room_for_nodes,
  room_for_the_rest,
  suits_kubeovn,
  pod_ranges_agree,
  domain_is_expected,
}
