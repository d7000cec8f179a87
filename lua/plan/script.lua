-- The rollout script: one fixed runner, and the plan's steps.
local Output = require("outputs.output")
local common = require("distros.common")
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local procedures = require("plan.procedures")
local scripts = require("outputs.scripts")

local script = {}

---@param node Node
---@return string[]
local function ssh_arguments(node)
  local ssh, arguments = node.ssh or {}, {}
  local option, value = common.proxy_option(ssh.bastion)
  data.extend(arguments, ssh.port and { "-p", tostring(ssh.port) })
  data.extend(arguments, ssh.keyPath and { "-i", ssh.keyPath })
  data.extend(arguments, option and { "-o", option .. "=" .. value })
  return data.extend(
    arguments,
    { (ssh.user and ssh.user .. "@" or "") .. (ssh.host or node.address) }
  )
end

---@param transition Transition
---@return table # what the live nodes are held against
local function fit_of(transition)
  local known = data.map(
    data.concat(transition.old.facts.nodes, transition.new.facts.nodes),
    function(node)
      return node.name .. "=" .. node.address
    end
  )
  return {
    known = table.concat(data.union(known), " ") .. " ",
    required = table.concat(data.pluck(transition.staying, "name"), " "),
    old = procedures.reported(transition, transition.old.cluster.kubernetes.version),
    new = procedures.reported(transition, transition.new.cluster.kubernetes.version),
  }
end

---@param planner Planner
---@return string
function script.of(planner)
  local transition = planner.transition
  local cluster, facts = transition.new.cluster, transition.new.facts
  local configuration = facts.configuration or {}
  local fields = {
    banner = Output.BANNER,
    cluster = cluster.name,
    clusters = table.concat(data.union(transition.old.cluster.name, cluster.name), " "),
    tools = data.union(data.pluck(planner.steps, "tool"), data.pluck(planner.steps, "needs")),
    has_remote = next(planner.remote) ~= nil,
    releases = transition.old.cluster.cozystack.version .. " " .. cluster.cozystack.version,
    fit = transition.distro and fit_of(transition),
    api_port = configuration.api_port or net.API_PORT,
    static_pods = facts.distro.static_pods and {
      names = data.extend(
        { not configuration.external_datastore and "etcd" or nil },
        facts.distro.static_pods
      ),
    },
    has_storage = facts.graph.by_name["cozystack.linstor"] ~= nil
      or transition.old.cluster.storage ~= nil,
    installer = scripts.installer(cluster, facts),
    wanted = scripts.wanted_nodes(facts),
    names = table.concat(data.pluck(facts.nodes, "name"), " "),
    count = #planner.steps,
    steps = data.map(planner.steps, function(step, number)
      return data.with(step, { number = number })
    end),
    remote = data.map(facts.nodes, function(node)
      return planner.remote[node.name]
        and { node = node.name, ssh = ssh_arguments(node), script = planner.remote[node.name] }
    end),
  }
  fields.id = ""
  local text = native.template("scripts/rollout.sh", fields) .. native.json(transition.changes)
  fields.id = native.sha256(text):sub(1, 16)
  return native.template("scripts/rollout.sh", fields)
end

return script
