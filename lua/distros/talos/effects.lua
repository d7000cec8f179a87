-- How a changed setting of Talos reaches a live cluster.
local reboots = require("distros.talos.reboots")

local keys = {
  ["cluster.network"] = "recreate",
  ["machine.install"] = "apply",
  ["machine.install.image"] = "upgrade",
  ["machine.nodeLabels"] = "enforced",
  ["machine.nodeTaints"] = "enforced",
  ["machine.kubelet.extraConfig.registerWithTaints"] = "reconcile",
}
for key, is_needed in next, reboots.KEYS do
  keys[key] = keys[key] or is_needed and "drain" or "restart"
end

---@type DistroEffects
return {
  founder_matters = false,
  keeps_labels = true,
  cautions = {
    ["kubernetes.talosContract"] = {
      code = "contract-moves",
      message = "the Talos contract moves from %s to %s, so `talosctl gen config` gives every node other defaults",
      help = "to keep the nodes' configs as they are, set `kubernetes.talosContract` to the old one",
    },
  },
  keys = keys,
}
