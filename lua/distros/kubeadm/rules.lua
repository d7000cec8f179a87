-- kubeadm settings that people wrote.
local common = require("distros.common")

---@type Rule
local function passthrough_fits(cluster, report, facts)
  require("distros.kubeadm.passthrough").check(cluster, report, facts)
end

---@type Rule
local function playbooks_suit_cozystack(_, report, facts)
  for _, finding in ipairs(facts.uses_cozystack and facts.configuration.unsuited or {}) do
    report.error(finding)
  end
end

---@type DistroRules
return {
  of_cluster = {},
  of_settings = { passthrough_fits, playbooks_suit_cozystack },
  bypasses = {
    common.kubelet_root_bypass("nodeRegistration.kubeletExtraArgs"),
    common.service_range_bypass("apiServer.extraArgs"),
    { path = "clusterDomain", field = "network.domain" },
    { path = "nodeRegistration.kubeletExtraArgs", flag = "node-labels", instead = "labels" },
    { path = "nodeRegistration.taints", instead = "taints" },
  },
}
