-- A model of the live cluster, and what each step does to it. The order is worked out on one copy,
-- and the finished plan is proved on another. Totals are kept as it goes, so a step costs no more
-- than the machines that it touches.
local data = require("core.data")
local labels = require("model.labels")
local net = require("core.net")
local packages = require("cozystack.packages")
local storage = require("lifecycle.storage")

---@class Machine
---@field node Node the old spec's if it goes, and otherwise the new one's
---@field status "live"|"dead"|"absent"|"gone" before it joins, and after it leaves
---@field fate "stays"|"joins"|"goes"
---@field is_behind boolean it must be upgraded, or go, before the upgrade is complete
---@field has_old_image boolean
---@field has_old_files boolean whose settings differ from the new ones
---@field owes? Restart what it has yet to be given
---@field endpoint? string the host that it dials
---@field is_labelled boolean it has the new spec's labels and taints
---@field takes_pods boolean
---@field pools table<string, Pool>

---@class Totals of the live machines
---@field behind integer
---@field members_behind integer
---@field owing integer
---@field members_owing integer
---@field members integer
---@field room integer those that take ordinary pods
---@field absent integer not of the live: those that have yet to join
---@field dead integer likewise: those that are dead, and still in the cluster
---@field dead_members integer

---@class Model
---@field transition Transition
---@field machines table<Node, Machine>
---@field members Node[] the control planes, live or dead
---@field totals Totals
---@field pools table<string, integer> how many live machines have each storage pool
---@field holders table<string, integer> how many machines have each name and each address
---@field servers table<string, integer> how many live API servers each address has
---@field dialers table<string, integer> how many machines and charts dial each host
---@field pending table<PendingObject, true> what has yet to be brought to the new state
---@field platform State whose platform/ is applied
---@field master_nodes? string as applied
---@field is_unsettled boolean a Cozystack upgrade has begun, and has not been seen to end
---@field disturbed integer the members that were touched since the last gate
---@field has_upgraded_member boolean
---@field has_reimaged boolean
local Model = {}
Model.__index = Model

---What a step does to the model.
---@class Delta
---@field tag DeltaTag
---@field node? Node
---@field version? string configure: the Kubernetes that the files were made for
---@field with_files? boolean upgrade
---@field pool? Pool pool: what it has afterwards; unpool, evacuate: what it loses
---@field object? PendingObject deliver
---@field state? State platform
---@field master_nodes? string platform
---@field name? string delete

---@alias DeltaTag
---| "gate"
---| "drain"
---| "upgrade"
---| "reimage"
---| "configure"
---| "join"
---| "leave"
---| "label"
---| "pool"
---| "unpool"
---| "evacuate"
---| "platform"
---| "deliver"
---| "settle"
---| "delete"

---@param node Node
---@return boolean
local function takes_pods(node)
  return not data.any(node.taints, labels.repels)
end

---@param counts table<string, integer>
---@param key string?
---@param amount integer
local function count(counts, key, amount)
  if key then
    counts[key] = (counts[key] or 0) + amount
  end
end

---@param self Model
---@param machine Machine
---@param sign integer 1 to add it to the totals, -1 to take it out
local function tally(self, machine, sign)
  local node, totals, status = machine.node, self.totals, machine.status
  ---@param name string
  ---@param applies any
  local function total(name, applies)
    count(totals, applies and name or nil, sign)
  end
  total("absent", status == "absent")
  total("dead", status == "dead")
  total("dead_members", status == "dead" and node.is_control_plane)
  if status == "live" or status == "dead" then
    count(self.holders, "name " .. node.name, sign)
    count(self.holders, node.address, sign)
  end
  if status == "live" then
    total("behind", machine.is_behind)
    total("members", node.is_control_plane)
    total("members_behind", node.is_control_plane and machine.is_behind)
    total("owing", machine.owes)
    total("members_owing", node.is_control_plane and machine.owes)
    total("room", machine.takes_pods)
    for name in next, machine.pools do
      count(self.pools, name, sign)
    end
    count(self.servers, node.is_control_plane and node.address or nil, sign)
    count(self.dialers, machine.endpoint, sign)
  end
end

---@param state State
---@return string? # the host of the API that its nodes dial
function Model.endpoint(state)
  return (net.split_endpoint(state.cluster.kubernetes.api))
end

---@param state State
---@return string? # the host that Cilium dials
function Model.cilium_endpoint(state)
  return state.facts.variant.dialsApi and net.split_endpoint(state.cluster.publishing.apiEndpoint)
    or nil
end

---@param state State
---@return string? # the host that the operator dials
function Model.operator_endpoint(state)
  return data.text(data.get(state.desired.installer.values, "cozystack.apiServerHost"))
end

---@param state State
---@param node Node
---@return string? # a control plane's files may name another of them, or nobody
local function dialled_by(state, node)
  local of_files = state.facts.distro.lifecycle.joins_through
  if of_files and node.is_control_plane then
    return of_files(state, node)
  end
  return Model.endpoint(state)
end

---@param self Model
---@param node Node
---@param fields table
local function add_machine(self, node, fields)
  local machine = data.with({
    node = node,
    is_behind = false,
    has_old_image = false,
    has_old_files = true,
    is_labelled = true,
    pools = {},
    takes_pods = takes_pods(node),
  }, fields)
  self.machines[node] = machine
  tally(self, machine, 1)
end

---@param self Model
local function add_machines(self)
  local transition = self.transition
  local old, upgrade = transition.old, transition.upgrade
  local reimaged, relabelled = data.set(transition.reimaged), data.set(transition.relabelled)
  local before, after = Model.endpoint(old), Model.endpoint(transition.new)
  for _, node in ipairs(transition.staying) do
    local owes = transition.restarts[node.name]
    add_machine(self, node, {
      status = "live",
      fate = "stays",
      is_behind = upgrade ~= nil,
      has_old_image = reimaged[node] or false,
      has_old_files = owes ~= nil,
      owes = owes,
      -- If the endpoint moves and the node needs no restart, its files do not name it.
      endpoint = (before == after or owes) and before or nil,
      is_labelled = not relabelled[node],
      takes_pods = takes_pods(old.facts.by_name[node.name]),
      pools = storage.pools_of(old, node),
    })
  end
  if not transition.distro then
    return
  end
  for _, node in ipairs(transition.leaving) do
    add_machine(self, node, {
      status = "live",
      fate = "goes",
      is_behind = upgrade ~= nil and upgrade.is_minor and node.is_control_plane,
      endpoint = dialled_by(old, node),
      pools = storage.pools_of(old, node),
    })
  end
  for _, node in ipairs(transition.dead) do
    add_machine(self, node, { status = "dead", fate = "goes" })
  end
  for _, node in ipairs(transition.joining) do
    add_machine(
      self,
      node,
      { status = "absent", fate = "joins", has_old_files = false, is_labelled = false }
    )
  end
end

---@param transition Transition
---@return Model # the cluster as it is
function Model.new(transition)
  local old = transition.old
  local self = setmetatable({
    transition = transition,
    machines = {},
    members = {},
    totals = {
      behind = 0,
      members_behind = 0,
      owing = 0,
      members_owing = 0,
      members = 0,
      room = 0,
      absent = 0,
      dead = 0,
      dead_members = 0,
    },
    pools = {},
    holders = {},
    servers = {},
    dialers = {},
    pending = data.with(transition.pending, {}),
    platform = old,
    master_nodes = packages.master_nodes(old.facts, old.facts.control_planes),
    is_unsettled = false,
    disturbed = 0,
    has_upgraded_member = false,
    has_reimaged = false,
  }, Model)
  add_machines(self)
  if transition.distro then
    for _, node in ipairs(old.facts.control_planes) do
      table.insert(
        self.members,
        self.machines[node] and node or transition.new.facts.by_name[node.name]
      )
    end
  end
  count(self.dialers, Model.cilium_endpoint(old), 1)
  count(self.dialers, Model.operator_endpoint(old), 1)
  return self
end

---@param host string?
---@return boolean # whether it leads to a live API server. A load balancer or a VIP does if any is.
function Model:serves(host)
  local old, new = self.transition.old.facts, self.transition.new.facts
  if old.by_address[host] or new.by_address[host] then
    return (self.servers[host] or 0) > 0
  end
  return self.totals.members > 0
end

---@param facts Facts
---@return integer # the fewest control planes of which one can stop while the API stays up
function Model.enough_members(facts)
  return assert(facts.configuration).external_datastore and 2 or 3
end

---@return boolean # whether the API stays up while one more control plane is down
function Model:can_spare_member()
  local left = self.totals.members - 1
  if self.transition.new.facts.configuration.external_datastore then
    return left > 0
  end
  return 2 * left > #self.members
end

---@param self Model
---@return State # whose settings the control planes serve now
local function served(self)
  return self.totals.members_owing > 0 and self.transition.old or self.transition.new
end

---@param node Node that joins
---@return string? # the host that it would dial now
function Model:join_host(node)
  local transition = self.transition
  local of_files = transition.distro.lifecycle.joins_through
  if of_files then
    return of_files(transition.new, node)
  end
  return Model.endpoint(served(self))
end

---@param self Model
---@param node Node that joins
---@return Restart? # what it would owe, where it takes the settings that the cluster has now
local function owed_at_joining(self, node)
  if self.transition.distro.lifecycle.joins_through or self.totals.members_owing == 0 then
    return nil
  end
  for _, peer in ipairs(self.transition.staying) do
    local restart = self.transition.restarts[peer.name]
    if restart and restart.keys[1] and peer.is_control_plane == node.is_control_plane then
      return data.with(restart, { links = false }) -- It joins with its own.
    end
  end
  return nil
end

---@type table<DeltaTag, fun(model: Model, machine: Machine, delta: Delta)>
local OF_MACHINES = {}

function OF_MACHINES.drain() end

function OF_MACHINES.upgrade(model, machine, delta)
  machine.is_behind = false
  machine.has_old_files = machine.has_old_files and not delta.with_files
  model.has_upgraded_member = model.has_upgraded_member or machine.node.is_control_plane
end

function OF_MACHINES.reimage(model, machine)
  machine.has_old_image, model.has_reimaged = false, true
end

function OF_MACHINES.configure(model, machine)
  machine.owes, machine.has_old_files = nil, false
  machine.endpoint = Model.endpoint(model.transition.new)
end

function OF_MACHINES.join(model, machine)
  machine.status, machine.owes = "live", owed_at_joining(model, machine.node)
  machine.endpoint = Model.endpoint(machine.owes and model.transition.old or model.transition.new)
  if machine.node.is_control_plane then
    model.members = data.concat(model.members, { machine.node })
  end
end

function OF_MACHINES.leave(model, machine)
  machine.status = "gone"
  if machine.node.is_control_plane then
    model.members = model:members_without(machine.node)
  end
end

function OF_MACHINES.label(_, machine)
  machine.is_labelled, machine.takes_pods = true, takes_pods(machine.node)
end

function OF_MACHINES.pool(_, machine, delta)
  machine.pools[delta.pool.name] = delta.pool
end

function OF_MACHINES.unpool(_, machine, delta)
  machine.pools[delta.pool.name] = nil
end

OF_MACHINES.evacuate = OF_MACHINES.unpool

---@type table<DeltaTag, fun(model: Model, delta: Delta)>
local OF_CLUSTER = {}

function OF_CLUSTER.gate(model)
  model.disturbed = 0
end

function OF_CLUSTER.platform(model, delta)
  count(model.dialers, Model.cilium_endpoint(model.platform), -1)
  model.platform, model.master_nodes = delta.state, delta.master_nodes
  count(model.dialers, Model.cilium_endpoint(model.platform), 1)
  if delta.state == model.transition.new then
    model.pending.platform = nil
  end
end

function OF_CLUSTER.deliver(model, delta)
  local old, new = model.transition.old, model.transition.new
  model.pending[delta.object] = nil
  if delta.object == "installer" then
    count(model.dialers, Model.operator_endpoint(old), -1)
    count(model.dialers, Model.operator_endpoint(new), 1)
    model.is_unsettled = old.desired.installer.version ~= new.desired.installer.version
  end
end

function OF_CLUSTER.settle(model)
  model.is_unsettled = false
end

function OF_CLUSTER.delete() end

---@param node Node
---@return Node[]
function Model:members_without(node)
  return data.filter(self.members, function(member)
    return member ~= node
  end)
end

---@param node Node
---@param more? table
---@return Task # for an operation on it, as the cluster is now
function Model:task(node, more)
  local members = data.filter(self.members, function(member)
    return self.machines[member].status == "live"
  end)
  local others = data.filter(members, function(member)
    return member ~= node
  end)
  local staying = data.filter(others, function(member)
    return self.machines[member].fate ~= "goes"
  end)
  return data.with({
    old = self.transition.old,
    new = self.transition.new,
    node = node,
    endpoint = served(self).cluster.kubernetes.api,
    members = members,
    member = staying[1] or others[1] or members[1],
  }, more or {})
end

---@param delta Delta
function Model:apply(delta)
  local machine = self.machines[delta.node]
  if not machine then
    return OF_CLUSTER[delta.tag](self, delta)
  end
  tally(self, machine, -1)
  OF_MACHINES[delta.tag](self, machine, delta)
  tally(self, machine, 1)
end

---A tool that takes several in turn has gates of its own between them, and counts as one.
---@param step Step
---@return boolean # whether the step disturbs a control plane
function Model.disturbs(step)
  return #data.pluck(step.nodes, "is_control_plane") > 0
end

return Model
