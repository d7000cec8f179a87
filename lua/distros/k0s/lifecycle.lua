-- How k0s nodes are installed, and how they join, change and leave. `k0sctl apply` would bring every
-- host to the new files at once, so these use k0s's own commands, and leave what k0sctl would.
local data = require("core.data")
local downloads = require("model.downloads")
local native = require("native")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local remote = require("distros.remote")
local service = require("distros.k0s.service")

local k0s = {
  prepare = remote.prepare,
  upgrades_by = operations.by_node,
  swaps_files = true,
  dns = "deployment/coredns",
  static_pods = {},
}

local RELEASES = "https://github.com/k0sproject/k0s/releases/download/v"
local TOKEN_FILE = "/etc/k0s/k0stoken"

---Its kubelets leave out the build number.
---@param version string
---@return string
function k0s.kubelet_version(version)
  return "v" .. version:match("^[^+]*")
end

---Without an external address, a token names the controller that made it.
---@param state State
---@return string?
function k0s.joins_through(state)
  local external = data.get(state.facts.configuration.shared, "api.externalAddress")
  return (net.split_endpoint(data.text(external)))
end

---@param node Node
---@return "controller"|"worker"
local function role_of(node)
  return node.is_control_plane and "controller" or "worker"
end

---@param state State
---@param node Node
---@return table # what the templates know of it
local function node_fields(state, node)
  local host = state.facts.configuration.nodes[node.name]
  local wanted = assert(state.cluster.kubernetes.version)
  local in_url, unit = wanted:gsub("%+", "%%2B"), "k0s" .. role_of(node)
  return {
    name = node.name,
    role = role_of(node),
    unit = unit,
    version = wanted,
    in_url = in_url,
    release = downloads.url(state.cluster, RELEASES .. in_url),
    binary = data.text(host.k0sInstallPath) or "/usr/local/bin/k0s",
    is_provided = data.truth(host.useExistingK0s),
    data = service.data_folder(host),
    kubelet_root = host.kubeletRootDir,
    token = TOKEN_FILE,
    environment_file = ("/etc/systemd/system/%s.service.d/env.conf"):format(unit),
  }
end

---@param task Task
---@param node Node
---@param name string of a template that puts no files
---@param more? table
---@return string
local function script(task, node, name, more)
  local fields = data.with(node_fields(operations.state_of(task, node), node), more or {})
  return native.template("distros/k0s/" .. name, fields)
end

---@param task Task
---@param name string of a template that gives the node its new files and flags
---@param more? table
---@return Op[]
local function change(task, name, more)
  local node = task.node
  local host = task.new.facts.configuration.nodes[node.name]
  local before = task.old.facts.configuration.nodes[node.name] or {}
  local lines = service.environment(host)
  local fields = data.with(node_fields(task.new, node), {
    flags = service.flags(host, node.is_control_plane),
    environment = lines[1] and { lines = lines },
    drops_environment = not lines[1] and service.environment(before)[1] ~= nil,
  })
  return { remote.with_files(task, "distros/k0s/" .. name, data.with(fields, more or {})) }
end

---@param machines Machines
---@return Runner
function k0s.runner(machines)
  local new = machines.new
  local hosts, paths = new.facts.configuration.nodes, {}
  for _, host in pairs(hosts) do
    local folder = service.data_folder(host)
    paths = data.union(
      paths,
      { folder .. "/etcd/member", folder .. "/pki/ca.crt", folder .. "/kubelet.conf" }
    )
  end
  local first = node_fields(new, new.facts.control_planes[1])
  local pki = first.data .. "/pki/etcd/"
  return remote.runner(machines, {
    data = paths,
    kubeconfig = native.template("distros/k0s/kubeconfig.sh", first),
    etcd = { ca = pki .. "ca.crt", cert = pki .. "peer.crt", key = pki .. "peer.key" },
    ports = { 2379, 2380, 8132, 9443 },
    erase = "k0s stop; k0s reset",
  })
end

---@type Operation
function k0s.install(task)
  local text = native.template("distros/k0s/install.sh", node_fields(task.new, task.node))
  return { ops.remote(task.node, text) }
end

---@type Operation
function k0s.found(task)
  return change(task, "found.sh")
end

---@type Operation
function k0s.join(task)
  local node, member = task.node, assert(task.member)
  local token = script(task, member, "token.sh", { joins_as = role_of(node) })
  local dials = not node.is_control_plane and task.new.cluster.kubernetes.api
  return data.concat(
    { ops.secret(member, token, node, TOKEN_FILE) },
    change(task, "join.sh", { dials = dials })
  )
end

---@param task Task
---@return string? # the new endpoint, which k0s itself never writes into a kubelet's credentials
local function new_endpoint(task)
  local api = task.new.cluster.kubernetes.api
  if api == task.old.cluster.kubernetes.api or not task.restart then
    return nil
  elseif not task.node.is_control_plane then
    return api
  end
  -- The other controllers may not have the new name in their certificates yet.
  local port = task.new.facts.configuration.api_port or net.API_PORT
  return ("https://%s:%d"):format(task.node.address, port)
end

---@type Operation
function k0s.reconfigure(task)
  return change(task, "change.sh", { dials = new_endpoint(task) })
end

---@type Operation
function k0s.upgrade(task)
  return change(task, "change.sh", { dials = new_endpoint(task), upgrades = true })
end

---@type Operation
function k0s.forget(task)
  local node, member = task.node, assert(task.member)
  local fields = { gone = node.name, peer = operations.is_member(task) and node.address }
  return { ops.remote(member, script(task, member, "forget.sh", fields)) }
end

---@type Operation
function k0s.leave(task)
  local stop = { ops.remote(task.node, script(task, task.node, "stop.sh")) }
  return task.node.is_control_plane and operations.leaving(task, stop, k0s.forget(task)) or stop
end

---@type Operation
function k0s.wipe(task)
  return { ops.remote(task.node, script(task, task.node, "wipe.sh")) }
end

---@type Operation
function k0s.snapshot(task)
  return { ops.remote(task.node, script(task, task.node, "snapshot.sh", { reason = task.reason })) }
end

return k0s
