-- The ops that take a bare machine into a cluster, alike in a bootstrap and in a rollout.
local data = require("core.data")
local ops = require("model.ops")

local joining = {}

---Each operation goes through all machines before the next, so that equal scripts run side by side.
---@param tasks Task[]
---@return Op[] # that ready them, and start nothing
function joining.installing(tasks)
  local state, list = tasks[1].new, {}
  local lifecycle = state.facts.distro.lifecycle
  for _, task in ipairs(tasks) do
    if state.desired.nodes[task.node.name].links then
      data.extend(
        list,
        ops.unless({ "is_member", task.node }, require("distros.netplan").change(task))
      )
    end
  end
  for _, operation in ipairs({ lifecycle.prepare, lifecycle.install }) do
    for _, task in ipairs(tasks) do
      data.extend(list, operation(task))
    end
  end
  for _, op in ipairs(list) do
    op.fresh_only = true
  end
  return list
end

---The mark goes first, so that no run finds data that it cannot account for.
---@param task Task
---@param operation Operation
---@return Op[]
function joining.starting(task, operation)
  local mark = ops.call({ "mark_machines", "starting", task.node })
  return ops.unless({ "is_member", task.node }, data.concat({ mark }, operation(task)))
end

---@param tasks Task[] of installed machines
---@return Op[]
function joining.joining(tasks)
  local list = {}
  for _, task in ipairs(tasks) do
    data.extend(list, joining.starting(task, task.new.facts.distro.lifecycle.join))
  end
  table.insert(list, ops.call(data.concat({ "await_joined" }, data.pluck(tasks, "node"))))
  return list
end

return joining
