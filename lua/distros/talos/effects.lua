-- How a changed setting of Talos reaches a live cluster. A rollout has none of its secrets.
---@type DistroEffects
return {
  founder_matters = false,
  keeps_labels = true,
  endpoint_caveat = "on Talos it is also the issuer of service account tokens, so pods lose the API until you restart them",
  cautions = {
    ["kubernetes.talosContract"] = {
      code = "contract-moves",
      message = "the Talos contract moves from %s to %s, so `talosctl gen config` gives every node other defaults",
      help = "to keep the nodes' configs as they are, set `kubernetes.talosContract` to the old one",
    },
  },
  keys = {
    ["cluster.network"] = "recreate",
    ["machine.install"] = "apply",
    ["machine.install.image"] = "upgrade",
    ["machine.nodeLabels"] = "enforced",
    ["machine.nodeTaints"] = "enforced",
    ["machine.kubelet.extraConfig.registerWithTaints"] = "reconcile",
  },
}
