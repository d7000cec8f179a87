-- What templates/sh/runner.sh is told, alike for a bootstrap and a rollout.
local Output = require("outputs.output")
local Step = require("lifecycle.step")
local calls = require("lifecycle.calls")
local data = require("core.data")
local machines = require("model.machines")
local net = require("core.net")
local scripts = require("outputs.scripts")

local runner = {}

---@param machine KeyedMachine
---@return table
local function row_of(machine)
  local node = machine.node
  local role = node.is_control_plane and "controlplane" or "worker"
  return {
    key = machine.key,
    facts = { node.name, node.address, node.management, role },
  }
end

---@param node Node
---@return boolean
local function has_own_management(node)
  return node.management ~= node.address
end

---@param old State
---@param new State
---@param planned Step[]
---@param reaches_machines boolean without this, the script needs no access to them
---@return table
function runner.fields(old, new, planned, reaches_machines)
  local distro, configuration = assert(new.facts.distro), new.facts.configuration
  local fields = {
    banner = Output.BANNER,
    cluster = new.cluster.name,
    api_port = configuration and configuration.api_port or net.API_PORT,
    count = #planned,
    logins = new.cluster.registries and require("model.registries").marks(new.cluster),
    all_members = "",
  }
  if not distro.manages_nodes then
    return fields
  end
  local has_etcd = not assert(configuration).external_datastore
  local pods = data.filter(distro.lifecycle.static_pods, function(name)
    return has_etcd or name ~= "etcd"
  end)
  local control_planes = data.concat(old.facts.control_planes, new.facts.control_planes)
  local known = machines.of(old, new)
  return data.with(fields, {
    has_machines = true,
    machines = data.map(known.all, row_of),
    all_members = table.concat(data.union(Step.addressed(control_planes)), " "),
    runner = reaches_machines and distro.lifecycle.runner(known),
    checks_etcd = reaches_machines and has_etcd,
    static_pods = pods[1] and { names = pods },
    tunnel = scripts.tunnel(new, old),
    -- Without SSH there is no tunnel through a node.
    dials_management = not distro.linux and data.any(control_planes, has_own_management),
  })
end

---With thousands of nodes these are many megabytes, which a template would copy several times.
---@param planned Step[]
---@param new State
---@return string[] # the text of each
function runner.steps(planned, new)
  return data.map(planned, function(step, number)
    return calls.step(step, number, new)
  end)
end

return runner
