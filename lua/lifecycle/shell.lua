-- Writes the rollout script: one fixed runner, and the steps of a plan.
local Step = require("lifecycle.step")
local changes = require("lifecycle.changes")
local data = require("core.data")
local machines = require("model.machines")
local native = require("native")
local ops = require("model.ops")
local runner = require("lifecycle.runner")
local scripts = require("outputs.scripts")

local shell = {}

local USUAL_DNS = "deployment/coredns"
local ID_DIGITS = 16

---@param planned Step[]
---@return string[] # the programs that they run, beside kubectl
local function programs_of(planned)
  local programs = {}
  for _, step in ipairs(planned) do
    for _, op in ipairs(ops.flat(step.ops)) do
      programs[op.program or op.tag == "install" and "helm" or "kubectl"] = true
    end
  end
  programs.kubectl = nil
  return data.keys(programs)
end

---@param state State
---@param planned Step[]
---@return string[] # the variables with registries' logins that they use
local function logins_of(state, planned)
  if not state.cluster.registries then
    return data.list()
  end
  local login, variables = state.desired.installer.login, {}
  for _, step in ipairs(planned) do
    for _, op in ipairs(ops.flat(step.ops)) do
      data.extend(variables, require("model.registries").marked_in(op.script or op.input or ""))
      variables[#variables + 1] = op.tag == "install" and login and login.variable or nil
    end
  end
  return data.union(variables)
end

---@param transition Transition of a distro that manages nodes
---@return table # what the live nodes are held against
local function fit_of(transition)
  local old, new, reported =
    transition.old, transition.new, transition.distro.lifecycle.kubelet_version
  return {
    known = table.concat(
      data.union(Step.addressed(old.facts.nodes), Step.addressed(new.facts.nodes)),
      " "
    ) .. " ",
    departing = table.concat(Step.addressed(data.concat(transition.dead, transition.leaving)), " "),
    required = scripts.names(transition.staying),
    old = reported(old.cluster.kubernetes.version),
    new = reported(new.cluster.kubernetes.version),
  }
end

---@param transition Transition
---@param nodes Node[]
---@return { keys: string[] }?
local function keyed(transition, nodes)
  local keys = data.union(data.map(nodes, function(node)
    return machines.key(node, transition.new)
  end))
  return keys[1] and { keys = keys }
end

---What the script finds out about the machines before its first step.
---@param transition Transition of a distro that manages nodes
---@param planned Step[]
---@return table
local function first_checks(transition, planned)
  local dead, fresh, touched = data.set(transition.dead), data.set(transition.joining), {}
  for _, step in ipairs(planned) do
    data.extend(touched, step.reaches and step.nodes or nil)
  end
  local stayers = data.filter(transition.staying, function(node)
    return node.is_control_plane
  end)
  local reached = data.filter(data.extend(stayers, touched), function(node)
    return not dead[node] and not fresh[node]
  end)
  -- A machine with the name or the address of a live one may not be there until that has left.
  local waiting = data.filter(transition.joining, function(node)
    return not data.any(changes.predecessors(transition, node), function(predecessor)
      return not dead[predecessor]
    end)
  end)
  return {
    reached = keyed(transition, reached),
    joiners = keyed(transition, waiting),
    rejoining = data.map(transition.leaving, function(node)
      return transition.new.facts.by_address[node.address] and node.name
    end),
  }
end

---A script records its progress under this, so it must change with anything that the script does.
---@param parts string[] of the script, while it has no id
---@param transition Transition
---@return string
local function id_of(parts, transition)
  local digests = table.concat(data.map(parts, native.sha256))
  return native.sha256(digests .. native.json(transition.changes)):sub(1, ID_DIGITS)
end

---@param transition Transition
---@param planned Step[]
---@return string
function shell.script(transition, planned)
  local old, new, distro = transition.old, transition.new, transition.distro
  local reaches_machines = #data.pluck(planned, "reaches") > 0
  local fields = runner.fields(old, new, planned, reaches_machines)
  local endpoint = new.cluster.kubernetes.api
  fields = data.with(fields, {
    id = "",
    clusters = table.concat(data.union(old.cluster.name, new.cluster.name), " "),
    releases = old.cluster.cozystack.version .. " " .. new.cluster.cozystack.version,
    tools = data.union(programs_of(planned), fields.runner and fields.runner.tools or nil),
    needed_logins = logins_of(new, planned),
    has_remote = reaches_machines and new.facts.distro.linux,
    fit = distro and fit_of(transition),
    first_checks = reaches_machines and first_checks(transition, planned),
    new_endpoint = distro and endpoint ~= old.cluster.kubernetes.api and endpoint,
    dns = distro and distro.lifecycle.dns or USUAL_DNS,
    has_storage = new.facts.graph.by_name["cozystack.linstor"] ~= nil or old.cluster.storage ~= nil,
    has_tenant_folders = new.desired.tenants[1] ~= nil,
    installer = new.desired.installer,
    wanted = scripts.wanted_nodes(new),
    names = scripts.names(new.facts.nodes),
  })
  local parts = { native.template("scripts/rollout.sh", fields) }
  data.extend(parts, runner.steps(planned, new))
  table.insert(parts, native.template("sh/rolled-out.sh", fields))
  fields.id = id_of(parts, transition)
  parts[1] = native.template("scripts/rollout.sh", fields)
  return table.concat(parts)
end

return shell
