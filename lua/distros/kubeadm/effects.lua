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
    certificatesDir = "recreate",
    localAPIEndpoint = "recreate",
    ["etcd.external"] = "recreate",
    -- A member that starts on an empty folder founds a cluster of its own.
    ["etcd.local.dataDir"] = "recreate",
    ["nodeRegistration.criSocket"] = "drain",
    ["nodeRegistration.ignorePreflightErrors"] = "apply",
    ["nodeRegistration.imagePullPolicy"] = "apply",
    ["nodeRegistration.imagePullSerial"] = "apply",
    ["nodeRegistration.taints"] = "reconcile",
    ["nodeRegistration.kubeletExtraArgs.node-labels"] = "reconcile",
  },
}
