-- The kinds of object that cozyc reads of a live cluster, and what the API server adds to each.
-- templates/sh/dump.sh asks for the same ones.
local data = require("core.data")

local kinds = {
  APPS = "apps.cozystack.io",
  NODE = "Node",
  CLASS = "StorageClass.storage.k8s.io",
  PACKAGE = "Package.cozystack.io",
  SOURCE = "PackageSource.cozystack.io",
  STORAGE_POOL = "NodeStorPool.internal.linstor.linbit.com",
  RELEASE = "HelmRelease.helm.toolkit.fluxcd.io",
  PACKAGE_LABEL = "cozystack.io/package", -- of a HelmRelease
  OPERATOR = { kind = "Deployment.apps", name = "cozystack-operator", namespace = "cozy-system" },
  -- An annotation of its List: the kinds and groups that it asked for, found or not.
  DUMPED = "cozyc/dumped",
}

---@class LiveKind
---@field section "packages"|"network.loadBalancer"|"network.bgp"|"storage" of a spec, which says them
---@field is_nameless? boolean nothing that cozyc builds refers to one by its name
---@field defaults? table<string, any> by a path in which `*` is any item

---The defaults are those of the CRDs in Cozystack 1.6.2 and Cilium 1.19, and of Kubernetes.
---@type table<string, LiveKind>
kinds.WRITTEN = {
  [kinds.PACKAGE] = { section = "packages", defaults = { ["spec.variant"] = "default" } },
  [kinds.SOURCE] = { section = "packages" },
  [kinds.CLASS] = {
    section = "storage",
    defaults = { reclaimPolicy = "Delete", volumeBindingMode = "Immediate" },
  },
  ["LinstorNodeConnection.piraeus.io"] = {
    section = "storage",
    defaults = { ["spec.selector.*.matchLabels.*.op"] = "Exists" },
  },
  ["IPAddressPool.metallb.io"] = {
    section = "network.loadBalancer",
    defaults = { ["spec.autoAssign"] = true, ["spec.avoidBuggyIPs"] = false },
  },
  ["L2Advertisement.metallb.io"] = { section = "network.loadBalancer", is_nameless = true },
  ["BGPAdvertisement.metallb.io"] = {
    section = "network.loadBalancer",
    is_nameless = true,
    defaults = { ["spec.aggregationLength"] = 32, ["spec.aggregationLengthV6"] = 128 },
  },
  ["BGPPeer.metallb.io"] = {
    section = "network.bgp",
    is_nameless = true,
    defaults = {
      ["spec.peerPort"] = 179,
      ["spec.ebgpMultiHop"] = false,
      ["spec.disableMP"] = false,
      ["spec.dualStackAddressFamily"] = false,
    },
  },
  ["CiliumLoadBalancerIPPool.cilium.io"] = {
    section = "network.loadBalancer",
    defaults = { ["spec.disabled"] = false },
  },
  ["CiliumL2AnnouncementPolicy.cilium.io"] = {
    section = "network.loadBalancer",
    is_nameless = true,
  },
  ["CiliumBGPAdvertisement.cilium.io"] = { section = "network.loadBalancer", is_nameless = true },
  ["CiliumBGPPeerConfig.cilium.io"] = {
    section = "network.bgp",
    defaults = { ["spec.ebgpMultihop"] = 1 },
  },
  ["CiliumBGPClusterConfig.cilium.io"] = {
    section = "network.bgp",
    is_nameless = true,
    defaults = {
      ["spec.bgpInstances.*.peers.*.peerConfigRef.group"] = "cilium.io",
      ["spec.bgpInstances.*.peers.*.peerConfigRef.kind"] = "CiliumBGPPeerConfig",
    },
  },
}

---@param object any
---@return string? # such as `StorageClass.storage.k8s.io`, or `Node`
function kinds.of(object)
  local kind, version = data.text(data.get(object, "kind")), data.get(object, "apiVersion")
  if not kind or not data.text(version) then
    return nil
  end
  local group = tostring(version):match("^(.*)/")
  return group and kind .. "." .. group or kind
end

---@param kind string as `kinds.of` gives it
---@return string
function kinds.group(kind)
  return kind:match("%.(.*)") or ""
end

---@param object table
---@return boolean # whether a controller or a Helm release made it
function kinds.is_managed(object)
  local metadata = data.as_map(object.metadata)
  return data.as_list(metadata.ownerReferences)[1] ~= nil
    or data.as_map(metadata.annotations)["meta.helm.sh/release-name"] ~= nil
end

---Called by C. Most of a large dump is this, and nothing reads it. A key that ends in `/` stands for
---each with that prefix: KubeVirt gives a node some 200 labels.
---@return table
function kinds.unread()
  return {
    metadata = {
      managedFields = true,
      annotations = data.set({ "kubectl.kubernetes.io/", "ovn.kubernetes.io/" }),
      labels = data.set({
        "cpu-feature.node.kubevirt.io/",
        "cpu-model.node.kubevirt.io/",
        "cpu-model-migration.node.kubevirt.io/",
        "host-model-required-features.node.kubevirt.io/",
        "hyperv.node.kubevirt.io/",
        "machine-type.node.kubevirt.io/",
      }),
    },
    status = {
      allocatable = true,
      capacity = true,
      conditions = data.set({ "lastHeartbeatTime", "lastTransitionTime", "observedGeneration" }),
      history = true,
      images = true,
      runtimeHandlers = true,
      volumesAttached = true,
      volumesInUse = true,
    },
  }
end

return kinds
