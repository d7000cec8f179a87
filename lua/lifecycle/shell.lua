-- Writes the rollout script: one fixed runner, and a call of it for each step.
local Output = require("outputs.output")
local Step = require("lifecycle.step")
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local scripts = require("outputs.scripts")
local ssh = require("distros.ssh")
local words = require("core.words")

local shell = {}

local WIDTH = 88
local USUAL_DNS = "deployment/coredns"

local PROBES = {
  joined = { "have_joined" },
  left = { "has_left" },
  uninstalled = { "packages_are_gone" },
}

---For each tag, the runner's function with its arguments, and what that reads.
---@type table<OpTag, fun(op: Op, step: Step): string[], string?>
local CALLS = {
  kubectl = function(op)
    return data.concat({ "kube" }, op.arguments), op.input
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
      table.concat(Step.addressed(op.members), " "),
      scripts.names(op.changed),
      op.version or "",
    }
  end,
  manual = function(_, step)
    local probe = step.probe and data.concat(PROBES[step.probe.tag], step.probe.words)
      or { "false" }
    return data.extend({ "by_hand", words.wrap(assert(Step.instructions(step)), WIDTH, "") }, probe)
  end,
  label = function(op)
    return data.concat({ "reconcile_nodes" }, op.arguments)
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
    return { "install_operator", op.version, "-" }, op.input
  end,
  tenant = function(op)
    return data.concat({ "patch_root_tenant" }, op.arguments)
  end,
}

---@param step Step
---@return string # its call of the runner
local function call_of(step)
  local first = step.ops[1]
  for position = 2, #step.ops do
    local joins = step.ops[position].tag == first.tag
      and (first.tag == "remote" or first.tag == "manual")
    assert(joins, ("the ops of `%s` are more than one call"):format(step.description))
  end
  local run, input = CALLS[first.tag](first, step)
  return native.template("sh/call.sh", { run = run, input = input })
end

---@param step Step
---@return { node: string, ssh: string[], script: string }[] # what it runs on each node
local function remote_scripts(step)
  local found = data.list()
  for _, op in ipairs(step.ops[1].tag == "remote" and step.ops or {}) do
    local last = found[#found]
    if last and last.node == op.node.name then
      last.script = last.script .. op.script
    else
      local arguments = ssh.arguments(op.ssh, op.node.address)
      table.insert(found, { node = op.node.name, ssh = arguments, script = op.script })
    end
  end
  return found
end

---@param step Step
---@return string? # the text of what it runs, unless it is a step by hand
function shell.commands(step)
  if Step.instructions(step) then
    return nil
  end
  local remote = remote_scripts(step)
  return call_of(step) .. (remote[1] and native.template("sh/remote.sh", { remote = remote }) or "")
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
  local calls, remote = data.list(), data.list()
  for number, step in ipairs(planned) do
    table.insert(calls, { number = number, description = step.description, call = call_of(step) })
    for _, script in ipairs(remote_scripts(step)) do
      table.insert(remote, data.with(script, { number = number }))
    end
  end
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
    steps = calls,
  }
  local text = native.template("scripts/rollout.sh", fields) .. native.json(transition.changes)
  fields.id = native.sha256(text):sub(1, 16)
  return native.template("scripts/rollout.sh", fields)
end

return shell
