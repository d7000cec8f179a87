-- The ops that a step of a plan is made of. lifecycle/shell.lua turns each into a call of the runner.

---@class Op
---@field tag OpTag
---@field instructions? string manual: what the operator must do
---@field node? Node remote, evacuate: whom it concerns
---@field ssh? Connection remote
---@field script? string remote: what runs there as root
---@field program? string tool: the distro's own
---@field arguments? string[] kubectl, tool, pool, tenant; label: the nodes, or none for all
---@field input? string kubectl, apply, tool, install: what it reads
---@field awaits? "health"|"quorum"|"releases" wait
---@field members? Node[] wait: the control planes
---@field changed? Node[] wait: the nodes that must be Ready again
---@field version? string wait: how the versions of their kubelets must start; install: the release

---@alias OpTag
---| "kubectl"  # runs kubectl
---| "apply"    # applies objects
---| "remote"   # runs a script on a node, over SSH
---| "tool"     # runs the distro's own tool
---| "wait"     # waits until the cluster is in some state
---| "manual"   # stops for the operator
---| "label"    # brings the labels and taints of nodes to the spec
---| "pool"     # makes a node's storage pool
---| "evacuate" # moves the volumes off a node
---| "protect"  # readies the platform for an upgrade
---| "install"  # installs or upgrades the operator
---| "tenant"   # patches the root tenant

local ops = {}

---@param format string one or more sentences
---@param ... any
---@return Op
function ops.manual(format, ...)
  return { tag = "manual", instructions = format:format(...) }
end

---@param task Task
---@param script string
---@return Op
function ops.remote(task, script)
  local node = task.node
  local ssh = task.new.desired.nodes[node.name].ssh or node.ssh
  return { tag = "remote", node = node, ssh = ssh, script = script }
end

---@param program string
---@param arguments string[]
---@param input? string
---@return Op
function ops.tool(program, arguments, input)
  return { tag = "tool", program = program, arguments = arguments, input = input }
end

return ops
