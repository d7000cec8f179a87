-- The steps that let machines join and leave, and give them their pools, labels and taints.
local Step = require("lifecycle.step")
local changes = require("lifecycle.changes")
local data = require("core.data")
local losses = require("lifecycle.losses")
local operations = require("distros.operations")
local ops = require("model.ops")
local scripts = require("outputs.scripts")

local steps = {}

---@param transition Transition
---@param node Node a dead machine
---@return Op[]
local function forgetting(transition, node)
  local list, task =
    { ops.manual("Make sure that the old machine stays off.") }, Step.task_of(transition, node)
  if operations.is_member(task) then
    data.extend(list, transition.distro.lifecycle.forget(task))
  end
  if changes.old_pool(transition, node) then
    local text =
      "In the LINSTOR controller, note its volumes with `linstor resource list --nodes %s`, and run `linstor node lost %s`, which gives up those that have no other replica. When the plan is done, check that each has all its replicas again."
    table.insert(list, ops.manual(text, node.name, node.name))
  end
  table.insert(list, ops.manual("Run `kubectl delete node %s`.", node.name))
  return list
end

---@param transition Transition
---@param node Node
---@return Op[]
local function joining(transition, node)
  local list, task = {}, Step.task_of(transition, node)
  if operations.is_member(task) then
    table.insert(list, ops.manual("Take an etcd snapshot."))
  end
  local text =
    "Build the new spec, and prepare each machine of this step as the cluster's README says."
  table.insert(list, ops.manual(text))
  return data.extend(list, transition.distro.lifecycle.join(task))
end

---@param made Step
---@param tag "joined"|"left"
---@return Step
local function probed(made, tag)
  made.probe = { tag = tag, words = Step.addressed(made.nodes) }
  return Step.gated(made, tag == "joined" and made.nodes or nil)
end

---@param transition Transition
---@param batch Node[]
---@return Step
function steps.join(transition, batch)
  local made = Step.new(
    "join",
    batch,
    "Join " .. Step.names_of(batch),
    joining(transition, batch[1]),
    Step.each("join", batch)
  )
  made.gate_before = true
  return probed(made, "joined")
end

---@param transition Transition
---@param dead Node
---@param fresh Node that takes its name
---@return Step
function steps.replace(transition, dead, fresh)
  local list = data.concat(forgetting(transition, dead), joining(transition, fresh))
  local deltas = { { tag = "leave", node = dead }, { tag = "join", node = fresh } }
  return probed(
    Step.new("replace", { fresh }, "Replace the dead machine " .. dead.name, list, deltas),
    "joined"
  )
end

---@param transition Transition
---@param node Node a dead machine
---@return Step
function steps.forget(transition, node)
  local description = ("Take the dead machine %s out of the cluster"):format(node.name)
  return probed(
    Step.new(
      "leave",
      { node },
      description,
      forgetting(transition, node),
      Step.each("leave", { node })
    ),
    "left"
  )
end

---@param transition Transition
---@param node Node
---@param loses_volumes boolean they are not moved first, since no storage is left
---@return Step
function steps.leave(transition, node, loses_volumes)
  local lifecycle, task, name, list =
    transition.distro.lifecycle, Step.task_of(transition, node), node.name, {}
  local has_pool = changes.old_pool(transition, node) ~= nil
  if operations.is_member(task) then
    local text = "Take an etcd snapshot, and take %s out of the API's load balancer."
    table.insert(list, ops.manual(text, node.address))
  elseif node.is_control_plane then
    table.insert(list, ops.manual("Take %s out of the API's load balancer.", node.address))
  end
  table.insert(
    list,
    ops.manual("Run `kubectl drain %s --ignore-daemonsets --delete-emptydir-data`.", name)
  )
  data.extend(list, lifecycle.leave(task))
  table.insert(list, ops.manual("Then run `kubectl delete node %s`.", name))
  if loses_volumes then
    table.insert(
      list,
      ops.manual("Its volumes go with it: run `linstor node lost %s` in the controller.", name)
    )
  elseif has_pool then
    local text = "If LINSTOR still lists it, run `linstor node delete %s` in its controller."
    table.insert(list, ops.manual(text, name))
  end
  if changes.has_successor(transition, node) then
    local text = "The same machine can join again only as a fresh one: %s%s."
    local disks = has_pool and ", and empty its data disks yourself" or ""
    table.insert(list, ops.manual(text, lifecycle.reset, disks))
  end
  local deltas = Step.deleting({ loses_volumes and losses.POOL or nil })
  data.extend(deltas, { { tag = "drain", node = node }, { tag = "leave", node = node } })
  local made = Step.new(
    "leave",
    { node },
    ("Drain %s, and take it out of the cluster"):format(name),
    list,
    deltas
  )
  made.gate_before = not has_pool and not node.is_control_plane
  return probed(made, "left")
end

---@param nodes Node[]
---@return Op[]
local function labelling(nodes)
  return { { tag = "label", arguments = data.pluck(nodes, "name") } }
end

---Kube-OVN selects control planes by a label that some distros do not give them.
---@param node Node
---@return Step
function steps.label_new_member(node)
  return Step.new(
    "reconcile",
    {},
    "Label the new control plane",
    labelling({ node }),
    Step.each("label", { node })
  )
end

---@param nodes Node[]
---@param is_gated? boolean
---@return Step
function steps.relabel(nodes, is_gated)
  local description = ("Bring the labels and taints of %s to the spec"):format(Step.names_of(nodes))
  local made =
    Step.new("reconcile", nodes, description, labelling(nodes), Step.each("label", nodes))
  return is_gated and Step.gated(made) or made
end

---@param transition Transition
---@param nodes Node[] whose new configs differ only in labels and taints
---@return Step
function steps.drop_enforced_labels(transition, nodes)
  local description = ("Take the old labels and taints out of the config of %s"):format(
    Step.names_of(nodes)
  )
  local list = data.concat(
    { ops.manual("Build the new spec.") },
    transition.distro.lifecycle.reconfigure(Step.task_of(transition, nodes[1]))
  )
  return Step.gated(Step.new("reconcile", nodes, description, list))
end

---@param fresh Node[] the workers that have joined
---@return Step
function steps.relabel_all(fresh)
  return Step.new(
    "reconcile",
    {},
    "Bring labels and taints to the spec",
    labelling({}),
    Step.each("label", fresh)
  )
end

---@param node Node
---@param pool Pool
---@return Step
function steps.make_pool(node, pool)
  local make = { tag = "pool", arguments = scripts.pool_arguments(node.name, pool) }
  local deltas = Step.each("pool", { node }, { pool = pool })
  return Step.new(
    "create-pool",
    { node },
    "Make the storage pool on " .. node.name,
    { make },
    deltas
  )
end

---@param node Node
---@param pool Pool? what it has afterwards
---@param loses_volumes boolean no storage is left
---@return Step
function steps.change_pool(node, pool, loses_volumes)
  local text =
    "cozyc never alters a pool that holds data. Add disks with zpool or vgextend on the node; before you remove one, move its volumes with `linstor node evacuate`."
  if loses_volumes then
    text =
      "The spec has no storage left. Delete the volumes that you no longer need, which destroys their data, and then the node's pool with `linstor storage-pool delete`."
  end
  local deltas = data.concat(
    Step.deleting({ loses_volumes and losses.POOL or nil }),
    Step.each("pool", { node }, { pool = pool })
  )
  local description = ("Change the disks of %s's storage pool"):format(node.name)
  return Step.new("change-pool", { node }, description, { ops.manual(text) }, deltas)
end

---@param node Node
---@return Step
function steps.evacuate(node)
  local description = ("Move the volumes of %s to other nodes"):format(node.name)
  local made = Step.new(
    "evacuate",
    { node },
    description,
    { { tag = "evacuate", node = node } },
    Step.each("pool", { node })
  )
  made.gate_before = true
  return Step.gated(made)
end

return steps
