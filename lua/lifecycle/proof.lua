-- Replays a finished plan on the model, and holds it to what a plan must keep (docs/changes.md).
-- It knows nothing of the needs from which the order came.
local Model = require("lifecycle.model")
local data = require("core.data")
local packages = require("cozystack.packages")
local storage = require("lifecycle.storage")

local proof = {}

---@class Terms
---@field allowed table<string, true> the names whose data may go
---@field outage_stated boolean

---Each looks at one change before it is made, and returns what it would break.
---@alias Invariant fun(model: Model, delta: Delta, machine: Machine?, terms: Terms): string?

local STOPS = data.set({ "upgrade", "reimage", "configure" })

---@type Invariant
local function quorum_holds(model, delta, machine, terms)
  if not machine or not machine.node.is_control_plane then
    return nil
  elseif STOPS[delta.tag] and not model:can_spare_member() and not terms.outage_stated then
    return "etcd loses quorum, and the plan does not say so"
  elseif delta.tag == "join" and model.totals.dead_members > 0 then
    return "a member joins while etcd has a dead one"
  elseif delta.tag == "leave" and machine.status == "live" and model.totals.members == 1 then
    return "the last control plane leaves"
  end
  return nil
end

---@type Invariant
local function names_are_unique(model, delta, machine)
  local node = machine and delta.tag == "join" and machine.node
  if
    node and (model.holders["name " .. node.name] or 0) + (model.holders[node.address] or 0) > 0
  then
    return ("another machine has the name or the address of %s"):format(node.name)
  end
  return nil
end

---@param model Model
---@param delta Delta
---@param machine Machine?
---@return string? # the host that something starts to dial
local function newly_dialled(model, delta, machine)
  local old, new = model.transition.old, model.transition.new
  if delta.tag == "join" then
    return model:join_host(assert(machine).node)
  elseif delta.tag == "configure" and Model.endpoint(old) ~= Model.endpoint(new) then
    return Model.endpoint(new)
  elseif delta.tag == "platform" and delta.state ~= model.platform then
    return Model.cilium_endpoint(delta.state)
  elseif delta.object == "installer" then
    return Model.operator_endpoint(new)
  end
  return nil
end

---@type Invariant
local function endpoint_serves(model, delta, machine)
  local transition = model.transition
  local host = transition.distro and newly_dialled(model, delta, machine)
  if host and not model:serves(host) then
    return ("%s is dialled, and no API server is there"):format(host)
  elseif not machine then
    return nil
  end
  local node, founder = machine.node, transition.new.cluster.kubernetes.init
  local founds = node.name == founder and not transition.new.facts.configuration.external_datastore
  local others = (model.dialers[node.address] or 0) - (machine.endpoint == node.address and 1 or 0)
  if delta.tag == "join" and founds and transition.distro.effects.founder_matters then
    return ("%s founds a second cluster"):format(node.name)
  elseif
    delta.tag == "leave"
    and machine.status == "live"
    and node.is_control_plane
    and others > 0
  then
    return ("%s leaves while it is the endpoint"):format(node.name)
  end
  return nil
end

---@type Invariant
local function versions_fit(model, delta, machine)
  local upgrade = model.transition.upgrade
  if not machine then
    return nil
  elseif delta.tag == "configure" and machine.has_old_image then
    return ("%s gets files for a system that it does not run yet"):format(machine.node.name)
  elseif not upgrade then
    return nil
  end
  local node, running = machine.node, machine.is_behind and upgrade.from or upgrade.to
  local images = model.transition.distro.lifecycle.images
  if
    delta.tag == "upgrade"
    and images
    and (machine.has_old_image or machine.fate == "goes")
    and images.must_lead(model.transition.old, model.transition.new)
  then
    return ("the system on %s is too old for %s"):format(node.name, upgrade.to)
  end
  local is_new_kubelet = delta.tag == "join" or delta.tag == "upgrade" and not node.is_control_plane
  if is_new_kubelet and model.totals.members_behind > 0 then
    return ("the kubelet of %s is newer than an API server"):format(node.name)
  elseif delta.tag == "configure" and delta.version ~= running then
    return ("%s runs %s, and gets files for %s"):format(node.name, running, delta.version)
  elseif delta.tag == "configure" and running == upgrade.from and model.has_upgraded_member then
    return ("%s gets files for %s after the upgrade has begun"):format(node.name, running)
  elseif
    delta.tag == "upgrade"
    and machine.has_old_files
    and not delta.with_files
    and not upgrade.old_at_new
  then
    return ("%s keeps settings that %s refuses"):format(node.name, upgrade.to)
  end
  return nil
end

---@param model Model
---@param delta Delta
---@param machine Machine
---@return boolean
local function loses_last_replica(model, delta, machine)
  if delta.tag == "evacuate" then
    return model.pools[delta.pool.name] == 1
  end
  for name in next, delta.tag == "leave" and machine.pools or {} do
    if storage.held_pools(model.transition.new)[name] then
      return true
    end
  end
  return false
end

---@type Invariant
local function workloads_have_a_home(model, delta, machine)
  if not machine or machine.status ~= "live" then
    return nil
  end
  if delta.tag == "drain" and model.totals.room - (machine.takes_pods and 1 or 0) < 1 then
    return ("the pods of %s have nowhere to go"):format(machine.node.name)
  elseif loses_last_replica(model, delta, machine) then
    return ("a volume on %s may lose its last replica"):format(machine.node.name)
  end
  return nil
end

---@type Invariant
local function platform_is_settled(model, delta, machine)
  if machine and model.is_unsettled and (delta.tag == "join" or delta.tag == "leave") then
    return ("%s joins or leaves while the Cozystack upgrade is unsettled"):format(machine.node.name)
  end
  return nil
end

---@type Invariant
local function data_goes_by_name(_, delta, _, terms)
  if delta.tag == "delete" and not terms.allowed[delta.name] then
    return ("the data of `%s` is deleted, and nobody named it"):format(delta.name)
  elseif delta.tag == "unpool" and not terms.allowed[delta.pool.name] then
    return ("the pool `%s` is deleted, and nobody named it"):format(delta.pool.name)
  end
  return nil
end

local INVARIANTS = {
  quorum_holds,
  names_are_unique,
  endpoint_serves,
  versions_fit,
  workloads_have_a_home,
  platform_is_settled,
  data_goes_by_name,
}

---@param model Model
---@param step Step
---@param terms Terms
---@return string?
local function replay(model, step, terms)
  if Model.disturbs(step) then
    model.disturbed = model.disturbed + 1
  end
  if model.disturbed > 1 then
    return "a second member is disturbed with no gate between"
  end
  for _, delta in ipairs(step.changes) do
    local machine = model.machines[delta.node]
    local wanted = delta.tag == "join" and "absent" or "live"
    if
      machine
      and machine.status ~= wanted
      and not (delta.tag == "leave" and machine.status == "dead")
    then
      return ("%s is %s"):format(machine.node.name, machine.status)
    end
    for _, invariant in ipairs(INVARIANTS) do
      local broken = invariant(model, delta, machine, terms)
      if broken then
        return broken
      end
    end
    model:apply(delta)
  end
  return nil
end

---@param pools table<string, Pool>
---@return table<string, string> # the pool of each disk
local function disks_in(pools)
  local disks = {}
  for name, pool in next, pools do
    for _, disk in ipairs(pool.disks) do
      disks[disk] = name
    end
  end
  return disks
end

---@param model Model
---@param machine Machine
---@return boolean
local function is_finished(model, machine)
  if machine.fate == "goes" then
    return machine.status == "gone"
  end
  local wanted = storage.pools_of(model.transition.new, machine.node)
  return machine.status == "live"
    and not machine.is_behind
    and not machine.has_old_image
    and not machine.owes
    and machine.is_labelled
    and data.equal(disks_in(machine.pools), disks_in(wanted))
end

---@param model Model after the last step
---@return string? # what is not as the new spec has it
local function unfinished(model)
  local transition = model.transition
  local new, object = transition.new, data.keys(model.pending)[1]
  for _, nodes in ipairs({
    transition.staying,
    transition.joining,
    transition.leaving,
    transition.dead,
  }) do
    if transition.distro then
      for _, node in ipairs(nodes) do
        if not is_finished(model, model.machines[node]) then
          return "the node " .. node.name
        end
      end
    end
  end
  if model.master_nodes ~= packages.master_nodes(new.facts, new.facts.control_planes) then
    return "MASTER_NODES"
  elseif model.is_unsettled then
    return "the Cozystack upgrade"
  end
  return object
end

---@param transition Transition
---@param planned Step[]
---@param terms Terms
---@return string? # the first thing that the plan breaks
function proof.fault(transition, planned, terms)
  local model = Model.new(transition)
  for number, step in ipairs(planned) do
    local broken = replay(model, step, terms)
    if broken then
      return ("at step %d (%s), %s"):format(number, step.description, broken)
    end
  end
  local left = unfinished(model)
  return left and ("after the last step, %s is not as the new spec has it"):format(left)
end

return proof
