-- Operations, and parts of them, that several distros have alike.
local data = require("core.data")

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

---@param task Task
---@param node Node
---@return State # the one that it is a node of
function operations.state_of(task, node)
  return task.old.facts.by_name[node.name] == node and task.old or task.new
end

---A member that stops in good order hands its clients on. The last but one cannot go that way, since
---etcd would have no quorum left to remove it.
---@param task Task of a member that leaves
---@return boolean
function operations.may_stop_first(task)
  return #task.members > 2
end

---@param task Task
---@param stop Op[]
---@param forget Op[]
---@return Op[]
function operations.leaving(task, stop, forget)
  return operations.may_stop_first(task) and data.concat(stop, forget) or data.concat(forget, stop)
end

return operations
