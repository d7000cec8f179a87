-- The ops that a step of a plan is made of. lifecycle/calls.lua turns each into a call of the runner.
-- A step that was cut off runs again whole, so each op must bear being repeated.
local data = require("core.data")

---@alias Argument string|Node a node stands for its key

---@class Op
---@field tag OpTag
---@field ops? Op[] unless: those that are skipped if the call succeeds
---@field instructions? string manual: what the operator must do
---@field node? Node remote, secret, evacuate: whom it concerns
---@field script? string remote, secret: what runs as root
---@field fresh_only? boolean remote: a machine that is a member already is left alone
---@field from? Node secret: where the script runs
---@field path? string secret: the file that its output becomes
---@field program? string call: the distro's own tool, which does the work
---@field arguments? Argument[] call, unless, kubectl, pool, tenant; label: the nodes, or none for all
---@field input? string call, kubectl, apply, install: what it reads
---@field awaits? "health"|"quorum"|"releases" wait
---@field members? Node[] wait: the control planes
---@field changed? Node[] wait: the nodes that must be Ready again
---@field version? string wait: how the versions of their kubelets must start; install: the release

---@alias OpTag
---| "kubectl"  # runs kubectl
---| "apply"    # applies objects
---| "remote"   # runs a script on a node, over SSH
---| "secret"   # carries a secret from one node to another
---| "call"     # runs a function of the runner
---| "unless"   # runs other ops, unless a call succeeds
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

---@param node Node
---@param script string
---@return Op
function ops.remote(node, script)
  return { tag = "remote", node = node, script = script }
end

---@param from Node
---@param script string that prints the secret
---@param to Node
---@param path string
---@return Op
function ops.secret(from, script, to, path)
  return { tag = "secret", from = from, script = script, node = to, path = path }
end

---@param words Argument[]
---@param input? string
---@return Op
function ops.call(words, input)
  return { tag = "call", arguments = words, input = input }
end

---@param arguments string[]
---@param input? string
---@return Op
function ops.kubectl(arguments, input)
  return { tag = "kubectl", arguments = arguments, input = input }
end

---The call is made once for all of them.
---@param words Argument[]
---@param list Op[]
---@return Op[]
function ops.unless(words, list)
  return list[1] and { { tag = "unless", arguments = words, ops = list } } or {}
end

---@param list Op[]
---@return Op[] # with the ops of each `unless` in its place
function ops.flat(list)
  local flat = {}
  for _, op in ipairs(list) do
    data.extend(flat, op.ops and ops.flat(op.ops) or { op })
  end
  return flat
end

return ops
