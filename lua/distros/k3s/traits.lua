-- k3s: one binary, and a config.yaml for each node.
local data = require("core.data")
local usual = require("distros.usual")

---@type Traits
return data.with(usual.LINUX, {
  title = "k3s",
  pods = "10.42.0.0/16",
  services = "10.43.0.0/16",
  suffix = "+k3s1",
  label_domains = { "k3s.io", "cattle.io" },
  control_plane_label = "true",
  vip_check = function(node, facts)
    return require("distros.rancher.paths").admin(node, facts)
  end,
  has_reader = true,
})
