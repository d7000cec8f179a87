-- The files that ordinary Linux nodes share: those that prepare them, and containerd's.
local common = require("distros.common")
local data = require("core.data")
local files = require("model.files")
local native = require("native")
local storage = require("model.storage")

local linux = {}

---@param path string
---@param text string
---@return File
local function host_file(path, text)
  return { path = path, output = "host/" .. path, text = text, settings = {} }
end

---@param cluster Cluster
---@param facts Facts
---@return string[] # of the kernel
function linux.modules(cluster, facts)
  return data.union(
    { "overlay", "br_netfilter" },
    facts.variant.kubeovn and { "openvswitch", "geneve", "ip_tables", "iptable_nat" } or nil,
    common.runs_machines(facts) and { "vhost_net", "tun" } or nil,
    storage.uses(cluster, "zfs") and "zfs" or nil,
    storage.uses(cluster, "lvm-thin") and "dm_thin_pool" or nil
  )
end

---@param facts Facts
---@return boolean # whether LINSTOR compiles its kernel module on each node
function linux.builds_drbd(facts)
  return facts.graph.by_name["cozystack.linstor"] ~= nil
end

---@param state State
---@param node Node
---@return string[]
function linux.data_disks(state, node)
  local disks = {}
  for _, pool in ipairs(state.desired.nodes[node.name].pools or {}) do
    data.extend(disks, pool.disks)
  end
  return disks
end

---@param cluster Cluster
---@param facts Facts
---@return File[] # those that the kernel and the storage tools read
function linux.host_files(cluster, facts)
  local modules = linux.modules(cluster, facts)
  local list = {
    host_file("etc/modules-load.d/cozystack.conf", table.concat(modules, "\n") .. "\n"),
    host_file("etc/sysctl.d/90-cozystack.conf", native.template("host/sysctl.conf", {})),
  }
  if linux.builds_drbd(facts) then
    data.extend(list, {
      host_file("etc/multipath/conf.d/cozystack.conf", native.template("host/multipath.conf", {})),
      host_file("etc/lvm/lvmlocal.conf", native.template("host/lvm.conf", {})),
      host_file("etc/modprobe.d/cozystack.conf", native.template("host/modprobe.conf", {})),
    })
  end
  return list
end

---Where a distro's containerd reads its files.
---@class ContainerdLayout
---@field config string
---@field mirrors string a folder
---@field modern? boolean it takes version 3 of the config
---@field whole? boolean that file is the whole config, and no drop-in

---@param cluster Cluster
---@param facts Facts
---@param layout ContainerdLayout
---@return File[] # those that take effect when containerd restarts
function linux.containerd_files(cluster, facts, layout)
  local config = host_file(
    layout.config,
    native.template("host/containerd.toml", {
      version = layout.modern and 3 or 2,
      modern = layout.modern,
      legacy = not layout.modern,
      whole = layout.whole,
      devices = common.runs_machines(facts),
      mirrors = "/" .. layout.mirrors,
    })
  )
  local list = { config }
  for registry, urls in pairs(common.mirrors(cluster)) do
    local mirrors = data.map(urls, function(url)
      return { url = url, exact = common.has_api_path(url) }
    end)
    -- containerd looks for `host_port_` as well as `host:port`, which Windows checkouts refuse.
    local folder = registry == "*" and "_default" or registry:gsub(":(%d+)$", "_%1_")
    local path = ("%s/%s/hosts.toml"):format(layout.mirrors, folder)
    table.insert(list, host_file(path, native.template("host/hosts.toml", { mirrors = mirrors })))
  end
  config.settings = { containerd = files.by_path(list) }
  return list
end

---@param node Node
---@param cluster Cluster
---@param facts Facts
---@return File[] # those of nodes/NODE/
function linux.node_files(node, cluster, facts)
  local has_vip = cluster.kubernetes.vip ~= nil
  return { has_vip and require("distros.keepalived").file(node, cluster, facts) or nil }
end

return linux
