-- The operations that k3s and RKE2 have alike.
local data = require("core.data")
local linux = require("distros.linux")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")

local rancher = {
  prepare = linux.prepare,
  found = operations.found_by_hand,
  -- Deleting the Node removes its member.
  forget = operations.none,
  kubelet_version = operations.kubelet_version,
  upgrades_by = operations.by_node,
  swaps_files = true,
}

---@param task Task
---@return string
local function script_of(task)
  return "distros/" .. task.new.facts.distro.name .. "/node.sh"
end

---@param state State
---@param node Node
---@return string?
function rancher.joins_through(state, node)
  return (net.split_endpoint(data.text(state.facts.configuration.nodes[node.name].server)))
end

---@type Operation
function rancher.join(task)
  local distro = assert(task.new.facts.distro)
  return {
    ops.manual(
      "Give it the cluster's token and its own %s/NODE/config.yaml, and install %s as %s.",
      distro.name,
      distro.title,
      task.node.is_control_plane and "a server" or "an agent"
    ),
  }
end

---@type Operation
function rancher.reconfigure(task)
  return { linux.remote(task, script_of(task)) }
end

---@type Operation
function rancher.upgrade(task)
  local wanted = assert(task.new.cluster.kubernetes.version)
  local upgrade = { version = wanted, in_url = (wanted:gsub("%+", "%%2B")) }
  return { linux.remote(task, script_of(task), { upgrade = upgrade }) }
end

---A member must be dropped before it stops, or two become one without quorum.
---@param task Task
---@return Op[]
function rancher.drop_member(task)
  if not operations.is_member(task) then
    return {}
  end
  local prefix = "etcd." .. task.new.facts.distro.name .. ".cattle.io"
  return {
    ops.manual(
      "Run `kubectl annotate node %s %s/remove=true`, and wait until the Node has the annotation %s/removed-node-name.",
      task.node.name,
      prefix,
      prefix
    ),
  }
end

return rancher
