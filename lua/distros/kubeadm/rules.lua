-- kubeadm settings that people wrote.
local common = require("distros.common")

---@type Rule
local function passthrough_fits(cluster, report, facts)
  require("distros.kubeadm.passthrough").check(cluster, report, facts)
end

---@type DistroRules
return {
  of_cluster = {},
  of_settings = { passthrough_fits },
  bypasses = {
    common.kubelet_root_bypass("nodeRegistration.kubeletExtraArgs"),
    common.service_range_bypass("apiServer.extraArgs"),
    { path = "clusterDomain", field = "network.domain" },
    { path = "nodeRegistration.kubeletExtraArgs", flag = "node-labels", instead = "labels" },
    { path = "nodeRegistration.taints", instead = "taints" },
  },
}
