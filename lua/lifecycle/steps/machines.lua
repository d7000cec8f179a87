-- The steps that prepare, upgrade and restart machines.
local Step = require("lifecycle.step")
local batches = require("lifecycle.batches")
local changes = require("lifecycle.changes")
local data = require("core.data")
local operations = require("distros.operations")
local ops = require("model.ops")
local words = require("core.words")

local steps = {}

---@param list Op[]
---@return Step
function steps.prepare(list)
  return Step.new(
    "prepare",
    {},
    "Prepare the machines",
    list,
    { { tag = "deliver", object = "host" } }
  )
end

---@param made Step that stops these machines
---@param nodes Node[]
---@param version? string the Kubernetes that they must then run
---@return Step
local function between_gates(made, nodes, version)
  made.gate_before = true
  return Step.gated(made, nodes, version)
end

---@param made Step
---@param drains boolean
---@return Step
local function drained(made, drains)
  if drains then
    made.drains, made.description = true, made.description .. ", drained"
    made.changes = data.concat(Step.each("drain", made.nodes), made.changes)
  end
  return made
end

---Upgrades nodes over SSH, and gives them what a script can of their new settings.
---@param model Model
---@param batch Node[]
---@param drains boolean
---@return Step
function steps.upgrade(model, batch, drains)
  local transition, upgrade = model.transition, assert(model.transition.upgrade)
  local lifecycle, list, deltas = transition.distro.lifecycle, {}, {}
  local leads = batch[1].is_control_plane and not model.has_upgraded_member
  for _, node in ipairs(batch) do
    local machine = model.machines[node]
    local stays = machine.fate == "stays"
    local task = Step.task_of(transition, node, {
      new = stays and transition.new or upgrade.old_at_new,
      restart = machine.owes.scripted,
      leads = leads,
    })
    if leads and operations.is_member(task) then
      data.extend(list, lifecycle.snapshot(task))
    end
    data.extend(list, lifecycle.upgrade(task))
    table.insert(
      deltas,
      { tag = "upgrade", node = node, with_files = stays and lifecycle.swaps_files }
    )
    if task.restart then
      table.insert(
        deltas,
        { tag = "configure", node = node, part = "scripted", version = upgrade.to }
      )
    end
  end
  local made = Step.new(
    "upgrade",
    batch,
    ("Upgrade %s to %s"):format(Step.names_of(batch), upgrade.to),
    list,
    deltas
  )
  made.stranded = not drains and batch[1] or nil
  return between_gates(drained(made, drains), batch, upgrade.to)
end

---@param model Model
---@param node Node
---@return State # the new spec, at the version that the node runs
local function state_for(model, node)
  local transition = model.transition
  return model.machines[node].is_behind and transition.upgrade.new_at_old or transition.new
end

---@param model Model
---@param batch Node[]
---@param drains boolean
---@return Step
function steps.restart(model, batch, drains)
  local transition, state, list = model.transition, state_for(model, batch[1]), {}
  for _, node in ipairs(batch) do
    local task =
      Step.task_of(transition, node, { new = state, restart = model.machines[node].owes.scripted })
    data.extend(list, transition.distro.lifecycle.reconfigure(task))
  end
  local deltas =
    Step.each("configure", batch, { part = "scripted", version = state.cluster.kubernetes.version })
  local made = Step.new(
    "restart",
    batch,
    ("Restart %s with the new settings"):format(Step.names_of(batch)),
    list,
    deltas
  )
  return between_gates(drained(made, drains), batch)
end

---@param model Model
---@param batch Node[]
---@return Step
function steps.configure_by_hand(model, batch)
  local transition, state = model.transition, state_for(model, batch[1])
  local running, restart =
    state.cluster.kubernetes.version, assert(model.machines[batch[1]].owes.by_hand)
  local list = { ops.manual("Build the new spec.") }
  if state ~= transition.new then
    list = {
      ops.manual(
        "Build the new spec, but with `kubernetes.version: %s`: the upgrade comes later.",
        running
      ),
    }
  end
  local task = Step.task_of(transition, batch[1], { new = state, restart = restart })
  data.extend(list, transition.distro.lifecycle.reconfigure(task))
  local description = ("Give %s the new %s"):format(
    Step.names_of(batch),
    words.series(restart.keys)
  )
  local deltas = Step.each("configure", batch, { part = "by_hand", version = running })
  return between_gates(Step.new("restart", batch, description, list, deltas), batch)
end

---@param transition Transition
---@param nodes Node[]
---@param leader Node a control plane that stays
---@param stranded Node? one whose pods have nowhere to go, if the tool would drain it
---@return Step
function steps.upgrade_by_tool(transition, nodes, leader, stranded)
  local lifecycle, wanted, deltas = transition.distro.lifecycle, transition.upgrade.to, {}
  for _, batch in ipairs(batches(nodes, 1)) do
    table.insert(deltas, { tag = "upgrade", node = batch[1], with_files = lifecycle.swaps_files })
  end
  local description = ("Upgrade Kubernetes to %s, one node at a time"):format(wanted)
  local task = Step.task_of(transition, leader, { nodes = nodes, keeps_pods = stranded ~= nil })
  local made = Step.new("upgrade", nodes, description, lifecycle.upgrade(task), deltas)
  made.stranded = stranded
  return between_gates(made, nodes, wanted)
end

---@param transition Transition
---@param node Node
---@param has_room boolean whether another node can take its pods, when its tool drains it
---@return Step
function steps.reimage(transition, node, has_room)
  local images = assert(transition.distro.lifecycle.images)
  local description = ("Upgrade %s to %s %s%s"):format(
    node.name,
    transition.distro.versions[images.field],
    data.get(transition.new.cluster, images.field),
    changes.upgrade(transition, images.field) and "" or ", with the new image"
  )
  local list = images.upgrade(Step.task_of(transition, node))
  local made = Step.new("upgrade", { node }, description, list, Step.each("reimage", { node }))
  made.stranded = not has_room and node or nil
  return between_gates(made, { node })
end

return steps
