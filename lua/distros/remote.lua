-- How a script reaches ordinary Linux machines, checks them and prepares them.
local common = require("distros.common")
local data = require("core.data")
local files = require("model.files")
local linux = require("distros.linux")
local native = require("native")
local net = require("core.net")
local ops = require("model.ops")
local ssh = require("distros.ssh")

---Where a distro keeps things on a machine.
---@class Layout
---@field data string[] paths that show that it has a cluster's data
---@field kubeconfig string shell that prints an admin's
---@field etcd ClientCertificate a peer's
---@field ports integer[] of a control plane, beside the API's and the kubelet's
---@field erase string what erases a machine that has left
---@field tolerates_swap? boolean

local remote = {}

local KUBELET_PORT = 10250
local PROGRAMS = { "curl", "iscsiadm", "multipath", "lvm", "mount.nfs" }

---@param node Node with links
---@return string[] # whether they take the place of its own settings, and their cards
local function needs_of_links(node)
  local network = assert(node.network)
  local words = { require("model.links").is_whole(network) and "alone" or "beside" }
  for _, link in ipairs(network.links) do
    for _, card in ipairs(link.cards) do
      table.insert(words, card.name or card.mac)
    end
  end
  return words
end

---@param machine KeyedMachine
---@param layout Layout
---@return table # the arguments of templates/node/preflight.sh
local function checks_of(machine, layout)
  local node, state = machine.node, machine.state
  local ports, vip = { KUBELET_PORT }, node.is_control_plane and state.cluster.kubernetes.vip
  if node.is_control_plane then
    ports = data.union(state.facts.configuration.api_port or net.API_PORT, ports, layout.ports)
  end
  local checks =
    { node.address, vip and node.interface or "", table.concat(ports, " "), vip or "", "" }
  if state.desired.nodes[node.name].links then
    checks[#checks] = table.concat(needs_of_links(node), " ")
    -- The links bring the address.
    checks[1] = node.network.home and "" or node.address
  end
  return { key = machine.key, checks = data.extend(checks, common.data_disks(state, node)) }
end

---@param machines Machines
---@param layout Layout
---@return Runner
function remote.runner(machines, layout)
  local all, new = machines.all, machines.new
  local cluster, facts = new.cluster, new.facts
  local has_keepalived = cluster.kubernetes.vip and facts.distro.vip_check
  local functions = native.template(
    "linux/runner.sh",
    data.with(layout, {
      machines = data.map(all, function(machine)
        return { key = machine.key, ssh = ssh.to_node(machine.state, machine.node) }
      end),
      inspected = data.map(all, function(machine)
        return machine.state == new and checks_of(machine, layout)
      end),
      programs = data.union(PROGRAMS, has_keepalived and "keepalived" or nil),
      modules = linux.modules(cluster, facts),
      builds_drbd = linux.builds_drbd(facts),
      has_links = cluster.network.links ~= nil,
    })
  )
  local runner = { functions = functions, tools = { "ssh" } }
  if cluster.network.links then
    runner.options = '  --undo-after) need_number "$1" "${2-}" && patience=$2 && shift ;;\n'
    runner.usage =
      "  --undo-after N      seconds until a node that new links cut off takes its old ones (120)\n"
  end
  return runner
end

---@param before File[]
---@param after File[]
---@return table # for templates/remote/files.sh
local function delivery(before, after)
  local fields, kept = { files = data.list(), dropped = data.list(), afterwards = data.list() }, {}
  for _, file in ipairs(after) do
    if file.path then
      kept[file.path] = true
      table.insert(fields.files, {
        path = "/" .. file.path,
        text = files.delivered(file),
        is_secret = file.with_logins ~= nil,
      })
      fields.afterwards[#fields.afterwards + 1] = file.then_run
    end
  end
  for _, file in ipairs(before) do
    if file.path and not kept[file.path] then
      table.insert(fields.dropped, "/" .. file.path)
      fields.afterwards[#fields.afterwards + 1] = file.when_dropped
    end
  end
  return fields
end

---@param old State
---@param new State
---@return string # the script that prepares a machine
local function preparation(old, new)
  local before = data.concat(old.desired.host, old.desired.servers)
  local fields = delivery(before, data.concat(new.desired.host, new.desired.servers))
  fields.modules = linux.modules(new.cluster, new.facts)
  fields.zfs = data.find(fields.modules, "zfs")
  fields.builds_drbd = linux.builds_drbd(new.facts)
  fields.runs_machines = common.runs_machines(new.facts)
  return native.template("node/prepare.sh", fields)
end

-- It is the same for every machine.
local preparations = data.cache() ---@type table<State, table<State, string>>

---@type Operation
function remote.prepare(task)
  local old, new = task.old, task.new
  preparations[old] = preparations[old] or data.cache()
  preparations[old][new] = preparations[old][new] or preparation(old, new)
  return { ops.remote(task.node, preparations[old][new]) }
end

---@param task Task
---@param template string a script, which may include remote/files.sh
---@param fields? table
---@return Op # that runs it on the node, with the node's new files at hand
function remote.with_files(task, template, fields)
  local name = task.node.name
  local before = task.old.desired.nodes[name]
  local shared = delivery(before and before.files or {}, task.new.desired.nodes[name].files)
  shared.control_plane = task.node.is_control_plane
  shared.resets_kubelet = task.restart and task.restart.resets_kubelet
  return ops.remote(task.node, native.template(template, data.with(shared, fields or {})))
end

return remote
