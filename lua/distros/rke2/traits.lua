-- RKE2: configured as k3s is, with its control plane in static pods.
local data = require("core.data")
local usual = require("distros.usual")

---@type Traits
return data.with(usual.LINUX, {
  title = "RKE2",
  pods = "10.42.0.0/16",
  services = "10.43.0.0/16",
  suffix = "+rke2r1",
  label_domains = { "rke2.io", "cattle.io" },
  control_plane_label = "true",
  vip_check = function(node, facts)
    return require("distros.rancher.paths").admin(node, facts)
  end,
  has_reader = true,
  more_ports = { 9345 },
})
