-- The rules that k3s and RKE2 have alike.
local common = require("distros.common")
local data = require("core.data")

---@type Rule
local function written_settings_hold(cluster, report, facts)
  for _, rule in ipairs(require("distros.rancher.written")) do
    rule(cluster, report, facts)
  end
end

---@type Rule
local function node_folders_are_free(cluster, report, facts)
  local node = facts.by_name["registries.yaml"]
  if node and facts.is_spec and data.unless_empty(cluster.registries) then
    report.error({
      code = "bad-name",
      message = ("this node's folder would have the path of %s/registries.yaml"):format(
        facts.distro.name
      ),
      at = node.at,
      key = true,
      related = { { at = "registries", key = true } },
      help = "give the node another name",
    })
  end
end

local MEMBER = "plans and gates take each control plane for an etcd member and an API server"

---@param title string the distro's
---@return DistroRules
return function(title)
  return {
    of_cluster = { node_folders_are_free },
    of_settings = { written_settings_hold },
    bypasses = {
      common.kubelet_root_bypass("kubelet-arg"),
      common.service_range_bypass("kube-apiserver-arg"),
      { path = "kubelet-arg", flag = "cluster-domain", field = "network.domain" },
      {
        path = "cluster-reset",
        value = false,
        why = title .. " would reset etcd to one member at each start",
        of_files = true,
      },
      {
        path = "disable-agent",
        value = false,
        why = "Cozystack needs every control plane to be a Node",
        of_files = true,
      },
      { path = "disable-etcd", value = false, why = MEMBER },
      { path = "disable-apiserver", value = false, why = MEMBER },
      { path = "node-label", instead = "labels" },
      { path = "node-taint", instead = "taints" },
    },
  }
end
