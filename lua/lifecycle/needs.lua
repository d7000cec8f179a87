-- What a move can need of the model before it is made.
local Model = require("lifecycle.model")
local data = require("core.data")
local model_facts = require("model.facts")
local storage = require("model.storage")

---@class Condition
---@field tag ConditionTag
---@field node? Node the machine that it waits for
---@field nodes? Node[] room, undialled, joinable: whom the move concerns
---@field pool? string spare_pool
---@field is_wish? boolean it gives way if nothing else can go on

---@alias ConditionTag
---| "gone"
---| "live"
---| "upgraded"
---| "reimaged"
---| "prepared"
---| "no_dead_members"
---| "members_upgraded"
---| "all_upgraded"
---| "members_configured"
---| "all_configured"
---| "all_joined"
---| "quorum"
---| "endpoint_serves"
---| "endpoint_certified"
---| "cilium_endpoint_serves"
---| "joinable"
---| "undialled"
---| "room"
---| "spare_pool"
---| "enough_pools"
---| "platform_applied"
---| "settled"
---| "readable"

local needs = {}

---@param model Model
---@param host string?
---@return boolean # whether the API servers' certificates have that name
local function is_certified(model, host)
  local transition = model.transition
  return model.totals.members_owing == 0
    or transition.new.facts.by_address[host] ~= nil
    or data.find(model_facts.api_names(transition.old.cluster), host) ~= nil
end

---@param model Model
---@param pool string
---@return integer # how many nodes must be left with it when one loses it
function needs.replicas(model, pool)
  local old, new = model.transition.old, model.transition.new
  if not require("lifecycle.storage").held_pools(new)[pool] then
    return 0
  end
  local is_waived = (new.findings.severities["too-few-disks"] or "error") ~= "error"
  return not is_waived and storage.replicas(old.cluster)[pool] or 1
end

---@type table<ConditionTag, fun(model: Model, need: Condition): boolean>
local HOLDS = {}

function HOLDS.gone(model, need)
  return model.machines[need.node].status == "gone"
end

function HOLDS.live(model, need)
  return model.machines[need.node].status == "live"
end

function HOLDS.upgraded(model, need)
  return not model.machines[need.node].is_behind
end

function HOLDS.reimaged(model, need)
  return not model.machines[need.node].has_old_image
end

function HOLDS.prepared(model)
  return not model.pending.host
end

---etcd admits no member while it cannot reach another.
function HOLDS.no_dead_members(model)
  return model.totals.dead_members == 0
end

function HOLDS.members_upgraded(model)
  return model.totals.members_behind == 0
end

function HOLDS.all_upgraded(model)
  return model.totals.behind == 0
end

function HOLDS.members_configured(model)
  return model.totals.members_owing == 0
end

function HOLDS.all_configured(model)
  return model.totals.owing == 0
end

function HOLDS.all_joined(model)
  return model.totals.absent == 0
end

function HOLDS.quorum(model)
  return model:can_spare_member()
end

function HOLDS.endpoint_serves(model)
  return model:serves(Model.endpoint(model.transition.new))
end

function HOLDS.endpoint_certified(model)
  return is_certified(model, Model.endpoint(model.transition.new))
end

function HOLDS.cilium_endpoint_serves(model)
  local host = Model.cilium_endpoint(model.transition.new)
  return not host or model:serves(host) and is_certified(model, host)
end

function HOLDS.joinable(model, need)
  local host = model:join_host(need.nodes[1])
  return not host or model:serves(host) and is_certified(model, host)
end

function HOLDS.undialled(model, need)
  local machine = model.machines[need.nodes[1]]
  local address = machine.node.address
  return (model.dialers[address] or 0) == (machine.endpoint == address and 1 or 0)
end

function HOLDS.room(model, need)
  local room = model.totals.room
  for _, node in ipairs(need.nodes) do
    room = room - (model.machines[node].takes_pods and 1 or 0)
  end
  return room > 0
end

function HOLDS.spare_pool(model, need)
  return (model.pools[need.pool] or 0) - 1 >= needs.replicas(model, need.pool)
end

function HOLDS.enough_pools(model)
  for pool, replicas in next, storage.replicas(model.transition.new.cluster) do
    if (model.pools[pool] or 0) < replicas then
      return false
    end
  end
  return true
end

function HOLDS.platform_applied(model)
  return not model.pending.platform
end

function HOLDS.settled(model)
  return not model.is_unsettled
end

---The new settings can be given before the upgrade.
function HOLDS.readable(model)
  return model.transition.upgrade.new_at_old ~= nil
end

---@param model Model
---@param need Condition
---@return boolean
function needs.holds(model, need)
  return HOLDS[need.tag](model, need)
end

local shared = {} ---@type table<string, Condition>

---Moves that wait for the same thing share one condition, which is then tested once for all.
---@param tag ConditionTag
---@param is_wish? boolean
---@return Condition
function needs.cluster(tag, is_wish)
  local key = tag .. (is_wish and "?" or "")
  shared[key] = shared[key] or { tag = tag, is_wish = is_wish }
  return shared[key]
end

---@param pool string
---@return Condition # that its volumes keep their replicas when one more node loses it
function needs.spare_pool(pool)
  local key = "spare_pool " .. pool
  shared[key] = shared[key] or { tag = "spare_pool", pool = pool }
  return shared[key]
end

---@param tag ConditionTag
---@param node Node
---@return Condition
function needs.machine(tag, node)
  return { tag = tag, node = node }
end

---@param tag ConditionTag
---@param nodes Node[]
---@param is_wish? boolean
---@return Condition
function needs.around(tag, nodes, is_wish)
  return { tag = tag, nodes = nodes, is_wish = is_wish }
end

---Where workers get a setting from whichever control plane leads, all must have the new one. One
---that leaves never does.
---@param transition Transition
---@return Condition[]
function needs.published(transition)
  local publishes = transition.distro.effects.leader_publishes
  if not publishes then
    return {}
  end
  local old, new = transition.old.facts, transition.new.facts
  local before = data.get(old.configuration.shared, publishes)
  if data.equal(before, data.get(new.configuration.shared, publishes)) then
    return {}
  end
  local list = data.map(old.control_planes, function(node)
    return not transition.stays[node.name] and needs.machine("gone", node)
  end)
  return data.extend(list, { needs.cluster("members_configured") })
end

return needs
