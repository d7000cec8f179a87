-- What ordinary Linux nodes share: the files that prepare them, containerd's, and how a rollout
-- changes them.
local common = require("distros.common")
local data = require("core.data")
local files = require("model.files")
local native = require("native")
local ops = require("model.ops")

local linux = {}

---@param path string
---@param text string
---@return File
local function host_file(path, text)
  return { path = path, output = "host/" .. path, text = text, settings = {} }
end

---@param cluster Cluster
---@param facts Facts
---@return File[] # those that the kernel and the storage tools read
function linux.host_files(cluster, facts)
  local storage = cluster.storage and cluster.storage.type
  local modules = data.union(
    { "overlay", "br_netfilter" },
    facts.variant.kubeovn and { "openvswitch", "geneve", "ip_tables", "iptable_nat" } or nil,
    common.runs_machines(facts) and { "vhost_net", "tun" } or nil,
    storage == "zfs" and "zfs" or storage == "lvm-thin" and "dm_thin_pool" or nil
  )
  local list = {
    host_file("etc/modules-load.d/cozystack.conf", table.concat(modules, "\n") .. "\n"),
    host_file("etc/sysctl.d/90-cozystack.conf", native.template("host/sysctl.conf", {})),
  }
  if facts.graph.by_name["cozystack.linstor"] then
    data.extend(list, {
      host_file("etc/multipath/conf.d/cozystack.conf", native.template("host/multipath.conf", {})),
      host_file("etc/lvm/lvmlocal.conf", native.template("host/lvm.conf", {})),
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
  for registry, urls in pairs(cluster.registries or {}) do
    local mirrors = data.map(urls, function(url)
      return { url = url, exact = common.has_api_path(url) }
    end)
    -- containerd looks for `host_port_` as well as `host:port`, which Windows checkouts refuse.
    local folder = registry == "*" and "_default" or registry:gsub(":(%d+)$", "_%1_")
    local path = ("%s/%s/hosts.toml"):format(layout.mirrors, folder)
    table.insert(list, host_file(path, native.template("host/hosts.toml", { mirrors = mirrors })))
  end
  config.replaces, config.settings = layout.whole, { containerd = files.by_path(list) }
  return list
end

---@param old State
---@param new State
---@return Op[] # if host/ has a line that the machines lack
function linux.prepare(old, new)
  local before = files.by_path(old.desired.host)
  for _, file in ipairs(new.desired.host) do
    for line in file.text:gmatch("[^\n]+") do
      if not (before[file.path] or ""):find(line, 1, true) then
        return {
          ops.manual(
            "Build the new spec, and prepare every machine again as the cluster's README says: host/ and the packages to install have changed."
          ),
        }
      end
    end
  end
  return {}
end

---@param task Task
---@param template string a script, which may include remote/files.sh
---@param fields? table
---@return Op # that runs it on the node, with the node's new files at hand
function linux.remote(task, template, fields)
  local name = task.node.name
  local before = files.by_path((task.old.desired.nodes[name] or { files = {} }).files)
  local after = files.by_path(task.new.desired.nodes[name].files)
  local copied, dropped = data.list(), data.list()
  for path, text in pairs(after) do
    table.insert(copied, { path = "/" .. path, folder = "/" .. path:match("^(.*)/"), text = text })
  end
  for path in pairs(before) do
    if not after[path] then
      table.insert(dropped, "/" .. path)
    end
  end
  local shared = { files = copied, dropped = dropped, control_plane = task.node.is_control_plane }
  return ops.remote(task, native.template(template, data.with(shared, fields or {})))
end

return linux
