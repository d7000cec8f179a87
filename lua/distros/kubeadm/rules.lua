-- kubeadm settings that people wrote.
local common = require("distros.common")

---@type DistroRules
return {
  of_cluster = {},
  of_settings = {},
  bypasses = {
    common.kubelet_root_bypass("nodeRegistration.kubeletExtraArgs"),
    common.service_range_bypass("apiServer.extraArgs"),
    { path = "clusterDomain", field = "network.domain" },
    { path = "nodeRegistration.kubeletExtraArgs", flag = "node-labels", instead = "labels" },
    { path = "nodeRegistration.taints", instead = "taints" },
  },
}
