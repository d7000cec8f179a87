-- How a changed setting of k0s reaches a live cluster. A host's fields in k0sctl.yaml are `host`.
---@type DistroEffects
return {
  founder_matters = false,
  keeps_labels = false,
  leader_publishes = "workerProfiles",
  node_prefix = "host.",
  flag_lists = { "host.installFlags" },
  keys = {
    ["api.port"] = "recreate",
    ["network.podCIDR"] = "recreate",
    ["network.serviceCIDR"] = "recreate",
    ["network.clusterDomain"] = "recreate",
    ["network.provider"] = "recreate",
    ["network.dualStack"] = "recreate",
    ["network.primaryAddressFamily"] = "recreate",
    ["network.controlPlaneLoadBalancing"] = "recreate",
    ["storage.type"] = "recreate",
    host = "apply",
    ["host.dataDir"] = "recreate",
    ["host.kubeletRootDir"] = "recreate",
    ["host.environment"] = "restart",
    ["host.installFlags"] = "restart",
    ["host.installFlags.labels"] = "reconcile",
    ["host.installFlags.taints"] = "reconcile",
  },
}
