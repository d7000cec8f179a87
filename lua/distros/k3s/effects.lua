-- How a changed key of k3s reaches a live cluster.
return require("distros.rancher.effects")("k3s", {
  ["flannel-backend"] = "recreate",
  ["https-listen-port"] = "recreate",
  ["cluster-init"] = "apply",
})
