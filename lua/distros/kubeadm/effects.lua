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
    endpoint = "manual",
    controlPlaneEndpoint = "manual",
    ["apiServer.certSANs"] = "manual",
    etcd = "manual",
    ["etcd.external"] = "recreate",
    nodeRegistration = "manual",
    ["nodeRegistration.taints"] = "reconcile",
    ["nodeRegistration.kubeletExtraArgs.node-labels"] = "reconcile",
  },
}
