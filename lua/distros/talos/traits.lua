-- Talos: an operating system with an API, and no SSH.
local data = require("core.data")
local usual = require("distros.usual")

---@type Traits
return data.with(usual.MANAGED, {
  title = "Talos",
  host = "talos",
  suffix = "",
  control_plane_label = "",
  linux = false,
  holds_vip = true,
  has_reader = false,
  max_pods_with_kubeovn = 512,
  versions = { ["kubernetes.talosVersion"] = "Talos" },
  reads = data.with(usual.MANAGED.reads, {
    ["kubernetes.talosVersion"] = true,
    ["nodes.NAME.installDisk"] = true,
  }),
  starter = function(release)
    return {
      kubernetes = { talosVersion = release and release.talos or "1.13.6" },
      node = { installDisk = "/dev/sda" },
    }
  end,
})
