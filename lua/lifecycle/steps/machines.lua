-- The steps that prepare, upgrade and restart machines.
local Step = require("lifecycle.step")
local batches = require("lifecycle.batches")
local changes = require("lifecycle.changes")
local data = require("core.data")
local ops = require("model.ops")

local steps = {}

---@param verb string a function of the runner
---@param nodes Node[]
---@return Op
local function call_for(verb, nodes)
  return ops.call(data.concat({ verb }, nodes))
end

---@param model Model
---@return Step
function steps.prepare(model)
  local transition, list = model.transition, {}
  for _, node in ipairs(transition.staying) do
    data.extend(list, transition.distro.lifecycle.prepare(model:task(node)))
  end
  local deltas = { { tag = "deliver", object = "host" } }
  local made = Step.new("prepare", {}, "Prepare the machines", list, deltas)
  return Step.on_machines(made, { call_for("reach", transition.staying) })
end

---Access is tested first, so that no node is drained for nothing.
---@param made Step that stops its machines
---@param snapshot Op[]
---@param version? string the Kubernetes that they must then run
---@return Step
local function between_gates(made, snapshot, version)
  made.gate_before = true
  Step.on_machines(made, data.concat({ call_for("reach", made.nodes) }, snapshot))
  return Step.gated(made, made.nodes, version)
end

---@param made Step
---@param drains boolean
---@return Step
local function drained(made, drains)
  if drains then
    made.description = made.description .. ", drained"
    made.ops = data.concat({ call_for("drain", data.pluck(made.nodes, "name")) }, made.ops)
    made.changes = data.concat(Step.each("drain", made.nodes), made.changes)
  end
  return made
end

---On Linux the links have an op of their own. It goes first, as the settings may name an interface.
---@param task Task
---@param operation Operation
---@param only_restarts? boolean the operation does nothing but give the node its settings
---@return Op[]
local function with_links(task, operation, only_restarts)
  local restart = task.restart
  if not (restart and restart.links and task.new.facts.distro.linux) then
    return operation(task)
  end
  local list = require("distros.netplan").change(task)
  if restart.keys[1] then
    return data.extend(list, operation(task))
  end
  return data.extend(
    list,
    not only_restarts and operation(data.replacing(task, "restart", nil)) or nil
  )
end

---Upgrades nodes, and gives them their new settings.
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
    local task = model:task(node, {
      new = stays and transition.new or upgrade.old_at_new,
      restart = machine.owes,
      leads = leads,
    })
    data.extend(list, with_links(task, lifecycle.upgrade))
    table.insert(
      deltas,
      { tag = "upgrade", node = node, with_files = stays and lifecycle.swaps_files }
    )
    if task.restart then
      table.insert(deltas, { tag = "configure", node = node, version = upgrade.to })
    end
  end
  local description = ("Upgrade %s to %s"):format(Step.names_of(batch), upgrade.to)
  local made = Step.new("upgrade", batch, description, list, deltas)
  made.stranded = not drains and batch[1] or nil
  local snapshot = leads and Step.snapshot(model:task(batch[1]), "upgrade") or {}
  return between_gates(drained(made, drains), snapshot, upgrade.to)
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
    local task = model:task(node, { new = state, restart = model.machines[node].owes })
    data.extend(list, with_links(task, transition.distro.lifecycle.reconfigure, true))
  end
  local deltas = Step.each("configure", batch, { version = state.cluster.kubernetes.version })
  local owed, description =
    assert(model.machines[batch[1]].owes), "Restart %s with the new settings"
  if owed.links then
    description = owed.keys[1]
        and transition.distro.linux
        and "Change the links of %s, and restart it with the new settings"
      or "Change the links of %s"
  end
  local made = Step.new("restart", batch, description:format(Step.names_of(batch)), list, deltas)
  return between_gates(drained(made, drains), {})
end

---@param model Model
---@param nodes Node[]
---@param leader Node a control plane that stays
---@return Step
function steps.upgrade_by_tool(model, nodes, leader)
  local transition = model.transition
  local lifecycle, wanted, deltas = transition.distro.lifecycle, transition.upgrade.to, {}
  for _, batch in ipairs(batches(nodes, 1)) do
    table.insert(deltas, { tag = "upgrade", node = batch[1], with_files = lifecycle.swaps_files })
  end
  local description = ("Upgrade Kubernetes to %s, one node at a time"):format(wanted)
  local task = model:task(leader, { nodes = nodes })
  local made = Step.new("upgrade", nodes, description, lifecycle.upgrade(task), deltas)
  return between_gates(made, Step.snapshot(task, "upgrade"), wanted)
end

---@param model Model
---@param node Node
---@param has_room boolean whether another node can take its pods
---@return Step
function steps.reimage(model, node, has_room)
  local transition, task = model.transition, model:task(node)
  local images = assert(transition.distro.lifecycle.images)
  local description = ("Upgrade %s to %s %s%s"):format(
    node.name,
    transition.distro.versions[images.field],
    data.get(transition.new.cluster, images.field),
    changes.upgrade(transition, images.field) and "" or ", with the new image"
  )
  local list = images.upgrade(task)
  local made = Step.new("upgrade", { node }, description, list, Step.each("reimage", { node }))
  made.stranded = not has_room and node or nil
  local snapshot = model.has_reimaged and {} or Step.snapshot(task, "upgrade")
  return between_gates(drained(made, has_room), snapshot)
end

return steps
