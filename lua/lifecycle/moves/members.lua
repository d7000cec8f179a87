-- The moves in which machines join and leave, and get their labels and taints.
local batches = require("lifecycle.batches")
local changes = require("lifecycle.changes")
local data = require("core.data")
local labels = require("model.labels")
local needs = require("lifecycle.needs")
local platform = require("lifecycle.moves.platform")
local rebuilt = require("lifecycle.rebuilt")
local steps = require("lifecycle.steps.members")
local storage = require("lifecycle.moves.storage")

local members = {}

---@param transition Transition
---@param node Node a fresh machine
---@return Node? # the dead one whose name it takes
local function replaced_by(transition, node)
  local before = transition.old.facts.by_name[node.name]
  return before and transition.dead[1] and data.find(transition.dead, before) and before or nil
end

---@param transition Transition
---@param batch Node[]
---@return Condition[]
local function join_needs(transition, batch)
  local list = {
    needs.cluster("prepared"),
    needs.cluster("no_dead_members"),
    needs.cluster("members_upgraded"),
    needs.cluster("settled"),
  }
  local takes_settings = not transition.distro.lifecycle.joins_through
  if takes_settings and not batch[1].is_control_plane then
    table.insert(list, needs.cluster("members_configured"))
  end
  if not batch[1].is_control_plane then
    data.extend(list, needs.published(transition))
  end
  if changes.upgrade(transition, "kubernetes.api") and not batch[1].is_control_plane then
    data.extend(list, { needs.cluster("endpoint_serves"), needs.cluster("endpoint_certified") })
  end
  for _, node in ipairs(batch) do
    for _, holder in ipairs(changes.predecessors(transition, node)) do
      table.insert(list, needs.machine("gone", holder))
    end
  end
  for _, node in ipairs(batch) do
    table.insert(list, needs.around("joinable", { node }))
  end
  return list
end

---@param node Node
---@return boolean # whether it has a label that its kubelet cannot register with
local function lacks_labels(node)
  for key in next, node.labels or {} do
    if not labels.kubelet_may_set(key) then
      return true
    end
  end
  return false
end

---@param model Model
---@param batch Node[] that has just joined
---@param add fun(step: Step)
local function welcome(model, batch, add)
  if batch[1].is_control_plane then
    add(steps.label_new_member(batch[1]))
    platform.list_members(model, model.members, add)
  elseif data.any(batch, lacks_labels) then
    add(steps.relabel(batch))
  end
end

---@param transition Transition
---@param batch Node[]
---@return Move
local function join(transition, batch)
  return {
    needs = join_needs(transition, batch),
    is_done = function(model)
      return model.machines[batch[1]].status == "live"
    end,
    make = function(model, add)
      add(steps.join(model, batch))
      welcome(model, batch, add)
    end,
  }
end

---@param model Model
---@param dead Node
---@param fresh Node that takes its name
---@return boolean # whether that could join as soon as the dead one is out
local function can_follow_at_once(model, dead, fresh)
  for _, need in ipairs(join_needs(model.transition, { fresh })) do
    local is_met_by_it = need.node == dead
      or need.tag == "no_dead_members"
        and dead.is_control_plane
        and model.totals.dead_members == 1
    if not is_met_by_it and not needs.holds(model, need) then
      return false
    end
  end
  return true
end

---@param transition Transition
---@param dead Node
---@return Move
local function forget(transition, dead)
  return {
    needs = {},
    make = function(model, add)
      local fresh = transition.new.facts.by_name[dead.name]
      if fresh and fresh.role == dead.role and can_follow_at_once(model, dead, fresh) then
        add(steps.replace(model, dead, fresh))
        welcome(model, { fresh }, add)
      else
        add(steps.forget(model, dead))
      end
      platform.list_members(model, model.members, add)
    end,
  }
end

---@param transition Transition
---@param node Node
---@return Move
local function leave(transition, node)
  -- It is not worth taking a machine out while its successor could not come in.
  local awaited = changes.has_successor(transition, node) and "members_upgraded" or "all_joined"
  local list = {
    needs.cluster("no_dead_members"),
    needs.cluster("settled"),
    needs.cluster(awaited, true),
  }
  for _, pool in ipairs(transition.old.desired.nodes[node.name].pools or {}) do
    table.insert(list, needs.spare_pool(pool.name))
  end
  if node.is_control_plane then
    table.insert(list, needs.cluster("members_configured", true))
    table.insert(list, needs.around("undialled", { node }))
  end
  table.insert(list, needs.around("room", { node }))
  return {
    needs = list,
    make = function(model, add)
      local lost = storage.empty(transition, node, add)
      if node.is_control_plane then
        platform.list_members(model, model:members_without(node), function(step)
          step.gate_before = true
          add(step)
        end)
      end
      add(steps.leave(model, node, lost))
    end,
  }
end

---Names and addresses link leaving and joining machines in chains and rings. Each chain is taken
---from an end, so that few machines are out at a time.
---@param transition Transition
---@return Node[] # every machine that leaves, those with a successor first
local function leaving_order(transition)
  local new, ordered, seen = transition.new.facts, {}, data.set(transition.dead)
  ---@param node Node that leaves
  ---@return Node? # one that must go too, for a successor of this one to join
  local function partner_of(node)
    for _, successor in ipairs({
      new.by_name[node.name] or false,
      new.by_address[node.address] or false,
    }) do
      if successor then
        for _, holder in ipairs(changes.predecessors(transition, successor)) do
          if not seen[holder] then
            return holder
          end
        end
      end
    end
    return nil
  end
  ---@param node Node?
  local function follow(node)
    while node and not seen[node] do
      seen[node] = true
      table.insert(ordered, node)
      node = partner_of(node)
    end
  end
  for _, node in ipairs(transition.joining) do
    local holders = data.filter(changes.predecessors(transition, node), function(holder)
      return not seen[holder]
    end)
    if #holders == 1 then
      follow(holders[1])
    end
  end
  for _, has_successor in ipairs({ true, false }) do
    for _, node in ipairs(transition.leaving) do
      if changes.has_successor(transition, node) == has_successor then
        follow(node)
      end
    end
  end
  return ordered
end

---@param transition Transition
---@param nodes Node[]
---@return Move[]
local function joins(transition, nodes)
  local moves, keeps_link = {}, require("lifecycle.storage").keeps_link(transition)
  -- A machine that waits for another's name or address holds up nobody else.
  local grouped = batches(nodes, nil, function(node)
    return #changes.predecessors(transition, node) == 0 and "" or nil
  end)
  for _, batch in ipairs(grouped) do
    table.insert(moves, join(transition, batch))
    data.extend(moves, storage.of_joining(transition, batch, keeps_link))
  end
  return moves
end

---@param transition Transition of a distro that manages nodes
---@return Move[] # that take the dead machines out, and bring in those that take their names
function members.of_the_dead(transition)
  local moves = data.map(batches(transition.dead, 1), function(batch)
    return forget(transition, batch[1])
  end)
  return data.extend(
    moves,
    joins(
      transition,
      data.filter(transition.joining, function(node)
        return replaced_by(transition, node)
      end)
    )
  )
end

---New machines come before old ones go, unless they need the old one's name or address.
---@param transition Transition of a distro that manages nodes
---@return Move[]
function members.changes(transition)
  local moves = joins(
    transition,
    data.filter(transition.joining, function(node)
      return not replaced_by(transition, node)
    end)
  )
  for _, node in ipairs(leaving_order(transition)) do
    table.insert(moves, leave(transition, node))
  end
  for _, node in ipairs(transition.staying) do
    data.extend(moves, storage.shrinking(transition, node))
  end
  return moves
end

---A node that restarts gets its new config then.
---@param transition Transition
---@param nodes Node[]
---@return Move? # that keeps the distro from setting their old labels again
local function drop_enforced_labels(transition, nodes)
  local stale = data.filter(nodes, function(node)
    return transition.enforcing[node] and not transition.restarts[node.name]
  end)
  local list = { needs.cluster("no_dead_members") }
  for _, node in ipairs(stale) do
    data.extend(list, { needs.machine("upgraded", node), needs.machine("reimaged", node) })
  end
  return stale[1]
    and {
      needs = list,
      make = function(model, add)
        add(steps.drop_enforced_labels(model, stale))
      end,
    }
end

---A new taint can evict Kube-OVN's database, so control planes take turns here too, and so do
---workers that lose their pods.
---@param transition Transition
---@param repelling boolean for the nodes that gain a taint which keeps pods away, or for the others
---@return Move[]
function members.labels(transition, repelling)
  local groups, workers, moves = {}, {}, {}
  for _, node in ipairs(transition.relabelled) do
    if data.any(changes.new_taints(transition, node), labels.repels) == repelling then
      if node.is_control_plane or changes.evicts(transition, node) then
        table.insert(groups, { nodes = { node }, is_gated = true })
      else
        table.insert(workers, node)
      end
    end
  end
  if workers[1] then
    table.insert(groups, { nodes = workers })
  end
  for _, group in ipairs(groups) do
    table.insert(moves, {
      needs = { repelling and transition.distro and needs.around("room", group.nodes, true) or nil },
      make = function(_, add)
        add(steps.relabel(group.nodes, group.is_gated))
      end,
    })
    moves[#moves + 1] = drop_enforced_labels(transition, group.nodes)
  end
  return moves
end

---@param transition Transition
---@return Move[] # that records which labels and taints of the new machines are the spec's
function members.adoption(transition)
  local fresh = data.filter(transition.joining, function(node)
    return not (transition.distro and node.is_control_plane)
  end)
  if #fresh == 0 and not rebuilt.has(transition, "scripts/reconcile-nodes.sh") then
    return {}
  end
  return {
    {
      needs = {},
      make = function(_, add)
        add(steps.relabel_all(transition.distro and fresh or {}))
      end,
    },
  }
end

return members
