-- The steps that let machines join and leave, and give them their labels and taints.
local Model = require("lifecycle.model")
local Step = require("lifecycle.step")
local data = require("core.data")
local joining = require("lifecycle.joining")
local keepalived = require("distros.keepalived")
local operations = require("distros.operations")
local ops = require("model.ops")

local steps = {}

---@param node Node
---@return string
local function addressed(node)
  return Step.addressed({ node })[1]
end

---@param task Task
---@return boolean # whether Cilium's host firewall closes the node's control plane ports
local function is_behind_firewall(task)
  return task.node.is_control_plane and task.old.facts.variant.cni
end

---@param task Task of a machine that has stopped
---@param verb "delete"|"lost" what LINSTOR is told, which has a satellite on every node
---@return Op[] # that take it out of every list
local function striking_off(task, verb)
  local node = task.node
  local list = { ops.call({ "delete_node", addressed(node) }) }
  if operations.is_member(task) then
    table.insert(list, ops.call({ "await_member_gone", task.member, addressed(node) }))
  end
  if is_behind_firewall(task) then
    table.insert(list, ops.call({ "bar_from_firewall", node.name }))
  end
  if task.old.desired.nodes[node.name].pools then
    table.insert(list, ops.call({ "forget_satellite", verb, node.name }))
  end
  return list
end

---@param task Task of a dead machine
---@return Op[] lead_in, Op[] list
local function forgetting(task)
  local node, list = task.node, {}
  local role = node.is_control_plane and "controlplane" or "worker"
  local lead_in = { ops.call({ "stays_off", addressed(node), role }) }
  if task.old.desired.nodes[node.name].pools then
    table.insert(lead_in, ops.call({ "require_replicas", node.name }))
  end
  if operations.is_member(task) then
    data.extend(lead_in, Step.snapshot(task, "leave"))
    data.extend(list, task.old.facts.distro.lifecycle.forget(task))
  end
  return lead_in, data.extend(list, striking_off(task, "lost"))
end

---@param tasks Task[]
---@return Op[]
local function admitting(tasks)
  local admit = is_behind_firewall(tasks[1])
    and ops.call({ "admit_through_firewall", addressed(tasks[1].node) })
  return data.concat({ admit or nil }, joining.joining(tasks))
end

---@param model Model
---@param batch Node[]
---@return Step
function steps.join(model, batch)
  local tasks = data.map(batch, function(node)
    return model:task(node)
  end)
  local list = data.concat(joining.installing(tasks), admitting(tasks))
  local description = "Join " .. Step.names_of(batch)
  local made = Step.new("join", batch, description, list, Step.each("join", batch))
  local lead_in = { ops.call(data.concat({ "preflight" }, batch)) }
  if operations.is_member(tasks[1]) then
    data.extend(lead_in, Step.snapshot(tasks[1], "join"))
  end
  made.gate_before = true
  return Step.gated(Step.on_machines(made, lead_in), batch)
end

---Once the new machine has started, what has the old one's name and address is the new one's.
---@param model Model
---@param dead Node
---@param fresh Node that takes its name
---@return Step
function steps.replace(model, dead, fresh)
  local tasks = { model:task(fresh) }
  local lead_in, forget = forgetting(model:task(dead))
  table.insert(lead_in, 1, ops.call({ "preflight", fresh }))
  local list = data.extend(joining.installing(tasks), ops.unless({ "has_started", fresh }, forget))
  data.extend(list, admitting(tasks))
  local deltas = { { tag = "leave", node = dead }, { tag = "join", node = fresh } }
  local description = "Replace the dead machine " .. dead.name
  local made = Step.new("replace", { fresh }, description, list, deltas)
  return Step.gated(Step.on_machines(made, lead_in), { fresh })
end

---@param model Model
---@param node Node a dead machine
---@return Step
function steps.forget(model, node)
  local description = ("Take the dead machine %s out of the cluster"):format(node.name)
  local lead_in, list = forgetting(model:task(node))
  local made = Step.new("leave", { node }, description, list, Step.each("leave", { node }))
  return Step.gated(Step.on_machines(made, lead_in))
end

---@param task Task
---@return Op[] # that hand the VIP on, or tell of the load balancer
local function leaving_the_endpoint(task)
  local node, old = task.node, task.old
  local kubernetes = old.cluster.kubernetes
  if not node.is_control_plane or old.facts.by_address[Model.endpoint(old)] then
    return {}
  elseif not kubernetes.vip then
    local text = ("  remember to take %s out of the API's load balancer"):format(node.address)
    return { ops.call({ "say", text }) }
  end
  return { old.facts.distro.vip_check and ops.remote(node, keepalived.STOP) }
end

---@param model Model
---@param node Node
---@param lost string[] the pools whose volumes are not moved first, since no node keeps them
---@return Step
function steps.leave(model, node, lost)
  local lifecycle, task = model.transition.distro.lifecycle, model:task(node)
  local lead_in = { ops.call({ "reach", node }) }
  if operations.is_member(task) then
    data.extend(lead_in, Step.snapshot(task, "leave"))
  end
  local list = ops.unless({ "has_left", addressed(node) }, { ops.call({ "drain", node.name }) })
  data.extend(list, leaving_the_endpoint(task))
  data.extend(list, lifecycle.leave(task))
  table.insert(list, ops.call({ "mark_machines", "left", node }))
  data.extend(list, striking_off(task, lost[1] and "lost" or "delete"))
  data.extend(list, ops.unless({ "keeps_data" }, lifecycle.wipe(task)))
  local deltas = Step.deleting(lost)
  data.extend(deltas, { { tag = "drain", node = node }, { tag = "leave", node = node } })
  local description = ("Drain %s, and take it out of the cluster"):format(node.name)
  local made = Step.new("leave", { node }, description, list, deltas)
  made.gate_before = not task.old.desired.nodes[node.name].pools and not node.is_control_plane
  return Step.gated(Step.on_machines(made, lead_in))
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

---@param model Model
---@param nodes Node[] whose new configs differ only in labels and taints
---@return Step
function steps.drop_enforced_labels(model, nodes)
  local description = ("Take the old labels and taints out of the config of %s"):format(
    Step.names_of(nodes)
  )
  local list = {}
  for _, node in ipairs(nodes) do
    local task = model:task(node, { restart = { keys = {} } })
    data.extend(list, model.transition.distro.lifecycle.reconfigure(task))
  end
  return Step.gated(Step.on_machines(Step.new("reconcile", nodes, description, list), {}))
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

return steps
