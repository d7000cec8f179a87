-- The plan from no cluster, and its script.
local Step = require("lifecycle.step")
local data = require("core.data")
local joining = require("lifecycle.joining")
local native = require("native")
local net = require("core.net")
local ops = require("model.ops")
local runner = require("lifecycle.runner")
local scripts = require("outputs.scripts")

local bootstrap = {}

local WORKERS_AT_ONCE = 10

---@param state State
---@return Node[] # the founder, the one that is the endpoint, then the rest
local function control_planes_in_order(state)
  local kubernetes, facts = state.cluster.kubernetes, state.facts
  local dialled = facts.by_address[net.split_endpoint(kubernetes.api)]
  local first = { facts.by_name[kubernetes.init], dialled }
  return data.union(first, facts.control_planes)
end

---@param state State
---@param nodes Node[]
---@param members Node[] that have joined
---@return Task[]
local function tasks_of(state, nodes, members)
  return data.map(nodes, function(node)
    return { old = state, new = state, node = node, member = members[1], members = members }
  end)
end

---@param state State
---@param founder Node
---@return Step
local function founding(state, founder)
  local task = tasks_of(state, { founder }, {})[1]
  local list = data.extend(joining.starting(task, state.facts.distro.lifecycle.found), {
    ops.call({ "connect" }),
    ops.call({ "await_joined", founder }),
    ops.call({ "save_kubeconfig" }),
  })
  return Step.new("join", { founder }, "Found the cluster on " .. founder.name, list)
end

---@param state State
---@param nodes Node[]
---@param members Node[]
---@return Step
local function join(state, nodes, members)
  local list = joining.joining(tasks_of(state, nodes, members))
  return Step.new("join", nodes, "Join " .. Step.names_of(nodes), list)
end

---@param state State
---@return Step[]
local function steps_of(state)
  local nodes, planned, members = state.facts.nodes, {}, {}
  local version = state.facts.distro.lifecycle.kubelet_version(state.cluster.kubernetes.version)
  local control_planes = control_planes_in_order(state)
  local workers = data.filter(nodes, function(node)
    return not node.is_control_plane
  end)
  local installing = joining.installing(tasks_of(state, data.concat(control_planes, workers), {}))
  if installing[1] then
    table.insert(planned, Step.new("prepare", nodes, "Prepare the machines", installing))
  end
  for _, node in ipairs(control_planes) do
    table.insert(planned, members[1] and join(state, { node }, members) or founding(state, node))
    members = data.concat(members, { node })
    table.insert(planned, Step.gate(members, { node }, version))
  end
  for first = 1, #workers, WORKERS_AT_ONCE do
    local batch = table.move(workers, first, first + WORKERS_AT_ONCE - 1, 1, {})
    table.insert(planned, join(state, batch, members))
  end
  if workers[1] then
    table.insert(planned, Step.gate(members, workers, version))
  end
  return planned
end

---@param state State of a distro that manages nodes
---@return string
function bootstrap.script(state)
  local planned, kubernetes = steps_of(state), state.cluster.kubernetes
  local fields = runner.fields(state, state, planned, true)
  fields = data.with(fields, {
    is_bootstrap = true,
    tools = fields.runner.tools,
    endpoint = kubernetes.api,
    founder = kubernetes.init,
    names = data.pluck(state.facts.nodes, "name"),
    starts = data.map(planned, function(step, number)
      return step.action == "join"
        and data.concat({ tostring(number) }, data.pluck(step.nodes, "name"))
    end),
    closing = scripts.closing(state),
  })
  local parts = { native.template("scripts/bootstrap.sh", fields) }
  data.extend(parts, runner.steps(planned, state))
  table.insert(parts, native.template("sh/founded.sh", fields))
  return table.concat(parts)
end

return bootstrap
