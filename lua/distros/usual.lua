-- The traits that distros start from.
local data = require("core.data")

local usual = {}

---@param cluster Cluster
---@return boolean
function usual.has_vip(cluster)
  return cluster.kubernetes.vip ~= nil
end

usual.MANAGED = {
  manages_nodes = true,
  pods = "10.244.0.0/16",
  services = "10.96.0.0/16",
  reads = data.set({
    "kubernetes.init",
    "kubernetes.sans",
    "kubernetes.maxPods",
    "kubernetes.config",
    "network.pods",
    "network.services",
    "network.clusterCIDR",
    "network.links",
    "network.dns",
    "network.ntp",
    "nodes.NAME.addresses",
    "nodes.NAME.links",
    "nodes.NAME.managementAddress",
    "nodes.NAME.config",
  }),
}

usual.LINUX = data.with(usual.MANAGED, {
  host = "generic",
  linux = true,
  reads = data.with(usual.MANAGED.reads, {
    downloads = true,
    ["nodes.NAME.ssh"] = true,
    ["nodes.NAME.interface"] = usual.has_vip,
    -- Nothing is installed there, but it must not be among the data disks.
    ["nodes.NAME.installDisk"] = function(cluster)
      return cluster.storage ~= nil
    end,
  }),
})

return usual
