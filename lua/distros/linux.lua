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

---@param unit string
---@param otherwise string shell
---@return string # shell that makes it read its settings again
local function restarting(unit, otherwise)
  return ("if systemctl is-active --quiet %s; then systemctl restart %s; else %s; fi\n"):format(
    unit,
    unit,
    otherwise
  )
end

---@param path string
---@param text string
---@param reload string
---@return File
local function server_file(path, text, reload)
  return { path = path, text = text, then_run = reload, when_dropped = reload }
end

---@param cluster Cluster
---@return File[] # the drop-ins for its name servers and time servers
function linux.server_files(cluster)
  local list, dns, ntp = {}, cluster.network.dns or {}, cluster.network.ntp or {}
  if dns[1] then
    list[1] = server_file(
      "etc/systemd/resolved.conf.d/60-cozyc.conf",
      ("[Resolve]\nDNS=%s\nDomains=~.\n"):format(table.concat(dns, " ")),
      restarting(
        "systemd-resolved",
        "echo 'warning: network.dns needs systemd-resolved, which does not run'"
      )
    )
  end
  if ntp[1] then
    -- A machine runs one of the two.
    local lines = data.map(ntp, function(server)
      return ("server %s iburst prefer\n"):format(server)
    end)
    local neither =
      "command -v chronyc >/dev/null || echo 'warning: network.ntp needs systemd-timesyncd or chrony'"
    data.extend(list, {
      server_file(
        "etc/systemd/timesyncd.conf.d/60-cozyc.conf",
        ("[Time]\nNTP=%s\n"):format(table.concat(ntp, " ")),
        restarting("systemd-timesyncd", neither)
      ),
      server_file(
        "etc/chrony/sources.d/60-cozyc.sources",
        table.concat(lines),
        restarting("chrony", ":")
      ),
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
  local logins, settings = common.logins(cluster), files.by_path(list)
  if logins then
    local hosts = data.map(data.keys(logins), function(host)
      return { host = host, auth = logins[host].auth.auth }
    end)
    local plugin = layout.modern and "io.containerd.cri.v1.images" or "io.containerd.grpc.v1.cri"
    config.with_logins = config.text
      .. native.template("host/logins.toml", { plugin = plugin, hosts = hosts })
    settings[config.path] = config.with_logins
  end
  config.settings = { containerd = settings }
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
