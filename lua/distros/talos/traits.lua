-- Talos: an operating system with an API, and no SSH.
local contract = require("distros.talos.contract")
local data = require("core.data")
local usual = require("distros.usual")

---@param cluster Cluster
---@return Derived[]
local function defaults(cluster)
  local system = cluster.kubernetes.talosVersion
  if not system then
    return {}
  end
  return {
    {
      path = "kubernetes.talosContract",
      value = contract.usual(system),
      from = "kubernetes.talosVersion",
      why = "that of talosVersion, at most " .. contract.NEWEST,
    },
  }
end

---@type Traits
return data.with(usual.MANAGED, {
  title = "Talos",
  host = "talos",
  suffix = "",
  label_domains = { "talos.dev" },
  control_plane_label = "",
  linux = false,
  has_reader = true,
  max_pods_with_kubeovn = 512,
  versions = { ["kubernetes.talosVersion"] = "Talos" },
  system = { field = "kubernetes.talosVersion", pattern = "^Talos %(v(.*)%)$" },
  reads = data.with(usual.MANAGED.reads, {
    ["kubernetes.talosVersion"] = true,
    ["kubernetes.talosContract"] = true,
    ["nodes.NAME.installDisk"] = true,
    ["nodes.NAME.ssh"] = function(_, node)
      return data.get(node, "ssh.bastion") ~= nil
    end,
    ["nodes.NAME.interface"] = function(cluster)
      return cluster.kubernetes.vip ~= nil or cluster.network.links ~= nil
    end,
  }),
  defaults = defaults,
  starter = function(release)
    return {
      kubernetes = { talosVersion = release and release.talos or "1.13.6" },
      node = { installDisk = "/dev/sda" },
    }
  end,
})
