-- Operations, and parts of them, that several distros have alike.
local data = require("core.data")
local native = require("native")
local ops = require("model.ops")

local operations = {}

---@return Op[]
function operations.none()
  return {}
end

---@return "node"
function operations.by_node()
  return "node"
end

---@param task Task
---@return boolean # whether its node runs etcd
function operations.is_member(task)
  return task.node.is_control_plane and not task.old.facts.configuration.external_datastore
end

---@param version string
---@return string
function operations.kubelet_version(version)
  return "v" .. version
end

---@param state State
---@return Op[] # the section of the cluster's README that templates/distros/NAME/found.md holds
function operations.found_by_hand(state)
  local cluster = state.cluster
  local section = native.template("distros/" .. state.facts.distro.name .. "/found.md", {
    name = cluster.name,
    kubernetes = data.with(cluster.kubernetes, { config = false }),
    founder = cluster.nodes[cluster.kubernetes.init].address,
    registries = data.unless_empty(cluster.registries) ~= nil,
  })
  return { ops.manual("%s", section) }
end

---@param task Task whose restart cannot be scripted
---@param for_endpoint string what to do about a new endpoint, which `%s` stands for
---@param for_settings string what to do about all else
---@return Op[]
function operations.reconfigure_by_hand(task, for_endpoint, for_settings)
  local list, keys = {}, task.restart.keys
  if data.find(keys, "endpoint") then
    table.insert(list, ops.manual(for_endpoint, task.new.cluster.kubernetes.api))
  end
  if not data.equal(keys, { "endpoint" }) then
    table.insert(list, ops.manual(for_settings))
  end
  return list
end

return operations
