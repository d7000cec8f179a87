-- How a changed setting of kubeadm reaches a live cluster.
---@type DistroEffects
return {
  founder_matters = true,
  keeps_labels = false,
  flag_lists = { "nodeRegistration.kubeletExtraArgs" },
  keys = {
    kubernetesVersion = "apply",
    clusterName = "apply",
    networking = "recreate",
    ["etcd.external"] = "recreate",
    ["nodeRegistration.taints"] = "reconcile",
    ["nodeRegistration.kubeletExtraArgs.node-labels"] = "reconcile",
  },
}
