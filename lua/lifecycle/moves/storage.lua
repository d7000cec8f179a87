-- The moves that make, grow and take away storage pools, and that move replication.
local changes = require("lifecycle.storage")
local data = require("core.data")
local needs = require("lifecycle.needs")
local rebuilt = require("lifecycle.rebuilt")
local steps = require("lifecycle.steps.storage")

local moves = {}

---@param list Condition[]
---@param step Step
---@return Move
local function move_of(list, step)
  return {
    needs = list,
    make = function(_, add)
      add(step)
    end,
  }
end

---@param transition Transition
---@param node Node
---@return Condition[] # that LINSTOR runs on it
local function satellite_needs(transition, node)
  local list = { needs.machine("live", node) }
  if not transition.old.facts.graph.by_name["cozystack.linstor"] then
    table.insert(list, needs.cluster("platform_applied"))
  end
  return list
end

---@param transition Transition
---@param batch Node[] fresh machines
---@param keeps_link boolean
---@return Move[]
function moves.of_joining(transition, batch, keeps_link)
  local list, wanted = {}, transition.new.desired.nodes
  local on_link = data.filter(batch, function(node)
    return keeps_link and wanted[node.name].replication
  end)
  if on_link[1] then
    list[1] = move_of(
      satellite_needs(transition, on_link[1]),
      steps.address_replicas(transition.new, on_link)
    )
  end
  for _, node in ipairs(batch) do
    for _, pool in ipairs(wanted[node.name].pools or {}) do
      table.insert(list, move_of(satellite_needs(transition, node), steps.make_pool(node, pool)))
    end
  end
  return list
end

---@param transition Transition of a distro that manages nodes
---@return Move[] # that give pools and disks to machines that stay
function moves.growth(transition)
  -- install.sh makes and tunes the pools, and doing so again harms none.
  local again, list = rebuilt.has(transition, "scripts/install.sh"), {}
  for _, node in ipairs(transition.staying) do
    local had = changes.pools_of(transition.old, node)
    for _, pool in ipairs(transition.new.desired.nodes[node.name].pools or {}) do
      local before = had[pool.name]
      local added = changes.disks_only_in(pool, before)
      if not before or again and data.equal(before, pool) then
        table.insert(list, move_of(satellite_needs(transition, node), steps.make_pool(node, pool)))
      elseif added[1] and not changes.disks_only_in(before, pool)[1] then
        table.insert(list, move_of({}, steps.grow_pool(node, pool, added)))
      end
    end
  end
  return list
end

---@param transition Transition
---@param node Node that stays
---@return Move[] # that take its pools away, and make those again that only lose a disk
function moves.shrinking(transition, node)
  local lost = changes.lost_pools(transition, node)
  local after = changes.pools_of(transition.new, node)
  return data.map(lost, function(pool)
    local remade = after[pool.name]
    return {
      needs = { not remade and needs.spare_pool(pool.name) or nil },
      make = function(_, add)
        add(steps.drop_pool(node, pool, remade ~= nil))
        if remade then
          add(steps.make_pool(node, remade))
        end
      end,
    }
  end)
end

---@param transition Transition
---@param node Node that leaves
---@param add fun(step: Step)
---@return string[] # the pools that go with it
function moves.empty(transition, node, add)
  local all, lost =
    transition.old.desired.nodes[node.name].pools or {}, changes.lost_pools(transition, node)
  if #lost == #all then
    return data.pluck(lost, "name")
  end
  -- The evacuation would wait for ever for their volumes.
  for _, pool in ipairs(lost) do
    add(steps.drop_pool(node, pool, false))
  end
  add(steps.evacuate(
    node,
    data.filter(all, function(pool)
      return not data.find(lost, pool)
    end)
  ))
  return {}
end

---@param transition Transition
---@return Move[] # that come before any link changes
function moves.leaving_link(transition)
  return {
    changes.leaves_link(transition)
        and move_of({ needs.cluster("no_dead_members") }, steps.leave_link())
      or nil,
  }
end

---@param model Model whose nodes are all as they should be
---@param add fun(step: Step)
function moves.use_link(model, add)
  local transition = model.transition
  if model.pending.replication then
    local _, connection = changes.split_post_install(transition.new)
    add(steps.use_link(transition.new, changes.readdressed(transition), connection))
  end
end

return moves
