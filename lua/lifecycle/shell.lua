-- Writes the rollout script: one fixed runner, and a call of it for each step.
local Output = require("outputs.output")
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local scripts = require("outputs.scripts")
local ssh = require("distros.ssh")
local steps = require("lifecycle.steps")
local words = require("core.words")

local shell = {}

local WIDTH = 88
local USUAL_DNS = "deployment/coredns"

---@param nodes Node[]
---@return string[] # `name=address`
local function addressed(nodes)
  return data.map(nodes, function(node)
    return node.name .. "=" .. node.address
  end)
end

local PROBES = {
  ready = { "are_ready", "" },
  left = { "has_left" },
  uninstalled = { "packages_are_gone" },
}

---For each tag, the runner's function with its arguments, and what that reads.
---@type table<OpTag, fun(op: Op, step: Step): string[], string?>
local CALLS = {
  kubectl = function(op)
    return data.concat({ "kube" }, op.arguments)
  end,
  apply = function(op)
    return { "apply_input" }, op.input
  end,
  remote = function(_, step)
    return data.extend(
      { "roll", step.drains and "drain" or "stay" },
      data.pluck(step.nodes, "name")
    )
  end,
  tool = function(op)
    return data.concat({ op.program }, op.arguments), op.input
  end,
  wait = function(op)
    if op.awaits == "releases" then
      return { "await_releases" }
    end
    local name = op.awaits == "quorum" and "gate_on_quorum" or "gate"
    return {
      name,
      table.concat(addressed(op.members), " "),
      scripts.names(op.changed),
      op.version or "",
    }
  end,
  manual = function(_, step)
    local probe = step.probe and data.concat(PROBES[step.probe.tag], step.probe.names)
      or { "false" }
    return data.extend(
      { "by_hand", words.wrap(assert(steps.instructions(step)), WIDTH, "") },
      probe
    )
  end,
  label = function(op)
    return { "reconcile_nodes", op.node and op.node.name }
  end,
  pool = function(op)
    return data.concat({ "make_pool" }, op.arguments)
  end,
  evacuate = function(op)
    return { "evacuate", op.node.name }
  end,
  protect = function()
    return { "prepare_upgrade" }
  end,
  install = function(op)
    return { "install_operator", "-" }, op.input
  end,
  tenant = function(op)
    return { "patch_root_tenant", op.input }
  end,
}

---@param step Step
---@param number integer
---@return table # for templates/scripts/rollout.sh
local function call_of(step, number)
  local first = step.ops[1]
  for position = 2, #step.ops do
    local joins = step.ops[position].tag == first.tag
      and (first.tag == "remote" or first.tag == "manual")
    assert(joins, ("the ops of `%s` are more than one call"):format(step.description))
  end
  local run, input = CALLS[first.tag](first, step)
  return { number = number, description = step.description, run = run, input = input }
end

---@param planned Step[]
---@param nodes Node[]
---@return table[] # what runs on each node over SSH
local function remote_scripts(planned, nodes)
  local texts, found = {}, data.list()
  for _, step in ipairs(planned) do
    for _, op in ipairs(step.ops) do
      if op.tag == "remote" then
        texts[op.node.name] = (texts[op.node.name] or "") .. op.script
      end
    end
  end
  for _, node in ipairs(nodes) do
    if texts[node.name] then
      table.insert(
        found,
        { node = node.name, ssh = ssh.arguments(node), script = texts[node.name] }
      )
    end
  end
  return found
end

---@param planned Step[]
---@return string[] # the programs that they run, beside kubectl
local function programs_of(planned)
  local own, helm = {}, nil
  for _, step in ipairs(planned) do
    own[#own + 1] = step.ops[1].program
    if step.ops[1].tag == "install" then
      helm = "helm"
    end
  end
  return data.union(own, helm)
end

---@param transition Transition of a distro that manages nodes
---@return table # what the live nodes are held against
local function fit_of(transition)
  local old, new, reported =
    transition.old, transition.new, transition.distro.lifecycle.kubelet_version
  return {
    known = table.concat(data.union(addressed(old.facts.nodes), addressed(new.facts.nodes)), " ")
      .. " ",
    required = scripts.names(transition.staying),
    old = reported(old.cluster.kubernetes.version),
    new = reported(new.cluster.kubernetes.version),
  }
end

---@param transition Transition of a distro that manages nodes
---@return table? # the static pods that each control plane must have Ready
local function static_pods_of(transition)
  local has_etcd = not transition.new.facts.configuration.external_datastore
  local names = data.filter(transition.distro.lifecycle.static_pods, function(name)
    return has_etcd or name ~= "etcd"
  end)
  return names[1] and { names = names }
end

---@param transition Transition
---@param planned Step[]
---@return string
function shell.script(transition, planned)
  local old, new, distro = transition.old, transition.new, transition.distro
  local remote = remote_scripts(planned, new.facts.nodes)
  local fields = {
    id = "",
    banner = Output.BANNER,
    cluster = new.cluster.name,
    clusters = table.concat(data.union(old.cluster.name, new.cluster.name), " "),
    releases = old.cluster.cozystack.version .. " " .. new.cluster.cozystack.version,
    tools = programs_of(planned),
    remote = remote,
    has_remote = #remote > 0,
    fit = distro and fit_of(transition),
    static_pods = distro and static_pods_of(transition),
    dns = distro and distro.lifecycle.dns or USUAL_DNS,
    api_port = distro and new.facts.configuration.api_port or net.API_PORT,
    has_storage = new.facts.graph.by_name["cozystack.linstor"] ~= nil or old.cluster.storage ~= nil,
    installer = new.desired.installer,
    wanted = scripts.wanted_nodes(new),
    names = scripts.names(new.facts.nodes),
    count = #planned,
    steps = data.map(planned, call_of),
  }
  local text = native.template("scripts/rollout.sh", fields) .. native.json(transition.changes)
  fields.id = native.sha256(text):sub(1, 16)
  return native.template("scripts/rollout.sh", fields)
end

return shell
