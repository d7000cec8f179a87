-- A step of a plan, as data: what it runs, and what that does to the cluster.
local data = require("core.data")
local ops = require("model.ops")
local words = require("core.words")

---@alias Action
---| "health-gate"
---| "prepare"
---| "restart"
---| "upgrade"
---| "join"
---| "replace"
---| "leave"
---| "reconcile"
---| "apply"
---| "create-pool"
---| "change-pool"
---| "evacuate"
---| "protect"
---| "verify"
---| "delete"

---@class Step
---@field action Action
---@field nodes Node[]
---@field description string
---@field lead_in? Op[] checks and the snapshot: if one fails, the step has not begun
---@field ops Op[]
---@field reaches? boolean it needs access to machines
---@field changes Delta[] what it does to the cluster
---@field stranded? Node one that would be drained, if its pods had anywhere to go
---@field gate_before? boolean
---@field gate_after? { nodes: Node[], version: string? } with the nodes that must then be Ready
---@field probe? string[] a call that tells whether a step by hand is done
local Step = {}

---@param nodes Node[]
---@return string
function Step.names_of(nodes)
  return words.series(data.pluck(nodes, "name"))
end

---@param nodes Node[]
---@return string[] # `name=address`
function Step.addressed(nodes)
  return data.map(nodes, function(node)
    return node.name .. "=" .. node.address
  end)
end

---@param action Action
---@param nodes Node[]
---@param description string
---@param list Op[]
---@param deltas? Delta[]
---@return Step
function Step.new(action, nodes, description, list, deltas)
  assert(#list > 0, ("the step `%s` has nothing to do"):format(description))
  return {
    action = action,
    nodes = nodes,
    description = description,
    ops = list,
    changes = deltas or {},
  }
end

---@param tag DeltaTag
---@param nodes Node[]
---@param fields? table
---@return Delta[]
function Step.each(tag, nodes, fields)
  return data.map(nodes, function(node)
    return data.with(fields or {}, { tag = tag, node = node })
  end)
end

---@param names string[]
---@return Delta[]
function Step.deleting(names)
  return data.map(names, function(name)
    return { tag = "delete", name = name }
  end)
end

---@param made Step
---@param changed? Node[] that must be Ready again
---@param version? string the Kubernetes that they must then run
---@return Step
function Step.gated(made, changed, version)
  made.gate_after = { nodes = changed or {}, version = version }
  return made
end

---@param made Step
---@param lead_in Op[]
---@return Step # that works on machines
function Step.on_machines(made, lead_in)
  made.lead_in, made.reaches = lead_in, true
  return made
end

---@param task Task
---@param reason "upgrade"|"join"|"leave"
---@return Op[] # none without etcd
function Step.snapshot(task, reason)
  if task.old.facts.configuration.external_datastore then
    return {}
  end
  local lifecycle = task.old.facts.distro.lifecycle
  return lifecycle.snapshot(data.with(task, { node = task.member, reason = reason }))
end

---@param members Node[] the control planes
---@param changed Node[]
---@param version string? how the versions of their kubelets must start
---@param only_quorum? boolean
---@return Step
function Step.gate(members, changed, version, only_quorum)
  local wait = {
    tag = "wait",
    awaits = only_quorum and "quorum" or "health",
    members = members,
    changed = changed,
    version = version,
  }
  local description = only_quorum and "Health gate, for quorum only" or "Health gate"
  return Step.new("health-gate", {}, description, { wait }, { { tag = "gate" } })
end

---@param made Step
---@return string? # what the operator must do, if it is a step by hand
function Step.instructions(made)
  if made.ops[1].tag ~= "manual" then
    return nil
  end
  return table.concat(data.pluck(made.ops, "instructions"), " ")
end

---@param made Step
---@return string? # the distro's own tool, if an upgrade is left to that
function Step.tool(made)
  return made.action == "upgrade" and data.pluck(ops.flat(made.ops), "program")[1] or nil
end

return Step
