-- How k0s nodes join, change and leave.
local common = require("distros.common")
local config = require("distros.k0s.config")
local data = require("core.data")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local remote = require("distros.remote")

local k0s = {
  prepare = remote.prepare,
  install = operations.none,
  found = operations.none,
  wipe = operations.none,
  snapshot = operations.none,
  tool_drains = true,
  swaps_files = true,
  dns = "deployment/coredns",
  static_pods = {},
}

---Its kubelets leave out the build number.
---@param version string
---@return string
function k0s.kubelet_version(version)
  return "v" .. version:match("^[^+]*")
end

---k0sctl cannot change containerd's files within the stop in which it changes the binary.
---@param old State
---@param new State
---@return "node"|"tool"
function k0s.upgrades_by(old, new)
  local stays = config.has_modern_containerd(old.cluster)
    == config.has_modern_containerd(new.cluster)
  return stays and "tool" or "node"
end

---Without an external address, a token names the controller that made it.
---@param state State
---@return string?
function k0s.joins_through(state)
  local external = data.get(state.facts.configuration.shared, "api.externalAddress")
  return (net.split_endpoint(data.text(external)))
end

---`k0sctl apply` would bring every running host to the new files too, with no gate between them.
---These are the flags that it adds to a host's own.
---@type Operation
function k0s.join(task)
  local is_controller = task.node.is_control_plane
  local role, flags = is_controller and "controller" or "worker", "--token-file FILE"
  local list = {
    ops.manual(
      "Do not run `k0sctl apply`, which changes the other hosts too. Install k0s %s on it, and give it a token from `k0s token create --role %s` on a live controller.",
      task.new.cluster.kubernetes.version,
      role
    ),
  }
  if is_controller then
    flags = flags .. " --config /etc/k0s/k0s.yaml --enable-worker --no-taints"
    local text = "Copy k0s/k0s.yaml to /etc/k0s/, with %s as `api.address`%s."
    local peer = operations.is_member(task) and " and `storage.etcd.peerAddress`" or ""
    table.insert(list, ops.manual(text, task.node.address, peer))
  end
  local text =
    "Run `k0s install %s %s --kubelet-root-dir %s --kubelet-extra-args '--hostname-override=NODE --node-ip=ADDRESS'` with its `installFlags` from k0s/k0sctl.yaml, and `k0s start`."
  return data.extend(list, { ops.manual(text, role, flags, common.KUBELET_ROOT) })
end

---@type Operation
function k0s.reconfigure(task)
  return { remote.with_files(task, "distros/k0s/node.sh") }
end

---@param task Task
---@return string # a k0sctl.yaml for the hosts that run now
local function running_hosts(task)
  local hosts = {}
  for _, node in ipairs(task.nodes) do
    local state = task.old.facts.by_name[node.name] == node and task.old or task.new
    hosts[node.name] = state.facts.configuration.nodes[node.name]
  end
  local configuration = { shared = task.new.facts.configuration.shared, nodes = hosts }
  return config.k0sctl_text(task.new.cluster, configuration, task.nodes, task.node.name)
end

---@type Operation
function k0s.upgrade(task)
  if task.nodes then
    local arguments = { "apply", "--config", "-", task.keeps_pods and "--no-drain" or nil }
    return { ops.tool("k0sctl", arguments, running_hosts(task)) }
  end
  local wanted = assert(task.new.cluster.kubernetes.version)
  return {
    remote.with_files(
      task,
      "distros/k0s/upgrade.sh",
      { in_url = (wanted:gsub("%+", "%%2B")), version = wanted }
    ),
  }
end

---@type Operation
function k0s.leave(task)
  local node, first = task.node, ""
  if operations.is_member(task) then
    first = ("`k0s etcd leave --peer-address %s`, then "):format(node.address)
  end
  return { ops.manual("On %s, run %s`k0s stop`, and disable its service.", node.name, first) }
end

---@type Operation
function k0s.forget()
  return {
    ops.manual(
      "On a live controller, run `k0s etcd leave --peer-address` with the dead one's address."
    ),
  }
end

---@param old State
---@param new State
---@return Runner
function k0s.runner(old, new)
  return remote.runner(old, new, {
    data = { "/var/lib/k0s/pki" },
    kubeconfig = "k0s kubeconfig admin",
    etcd = {
      ca = "/var/lib/k0s/pki/etcd/ca.crt",
      cert = "/var/lib/k0s/pki/etcd/peer.crt",
      key = "/var/lib/k0s/pki/etcd/peer.key",
    },
    ports = { 2379, 2380 },
    erase = "k0s reset",
  })
end

return k0s
