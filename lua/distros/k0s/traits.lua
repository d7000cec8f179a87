-- k0s: one binary, described by a k0sctl.yaml.
local data = require("core.data")
local usual = require("distros.usual")

---@type Traits
return data.with(usual.LINUX, {
  title = "k0s",
  suffix = "+k0s.0",
  label_domains = { "k0sproject.io" },
  control_plane_label = "true",
  one_vip_interface = true,
  has_reader = true,
  untested = true,
  oldest = "1.32.1",
  oldest_why = "k0sctl can move the kubelet's root only from then on",
  reads = data.with(usual.LINUX.reads, { ["nodes.NAME.interface"] = true }),
  more_ports = { 8132, 9443 },
})
