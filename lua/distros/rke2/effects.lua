-- How a changed key of RKE2 reaches a live cluster.
return require("distros.rancher.effects")("rke2", {
  cni = "recreate",
  -- As with `disable`, each server only adds or removes a chart.
  ["ingress-controller"] = "restart",
  ["enable-servicelb"] = "restart",
})
