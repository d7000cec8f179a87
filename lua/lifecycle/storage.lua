-- What a transition does to storage: to each node's pools, to the classes and to replication.
local data = require("core.data")
local linstor = require("cozystack.linstor")
local storage = require("model.storage")

local changes = {}

---@param state State
---@param node Node
---@return table<string, Pool> # by name
function changes.pools_of(state, node)
  local wanted, pools = state.desired.nodes[node.name], {}
  if not wanted then
    return {}
  end
  for _, pool in ipairs(wanted.pools or {}) do
    pools[pool.name] = pool
  end
  return pools
end

local held = data.cache() ---@type table<State, table<string, true>>

---@param state State
---@return table<string, true> # the pools that some node has
function changes.held_pools(state)
  if not held[state] then
    held[state] = {}
    for _, wanted in next, state.desired.nodes do
      for _, pool in ipairs(wanted.pools or {}) do
        held[state][pool.name] = true
      end
    end
  end
  return held[state]
end

---@param having Pool
---@param lacking Pool?
---@return string[]
function changes.disks_only_in(having, lacking)
  local others = data.set(lacking and lacking.disks)
  return data.filter(having.disks, function(disk)
    return not others[disk]
  end)
end

---@param transition Transition
---@param node Node of the old spec
---@return Pool[] # those that it loses with their volumes
function changes.lost_pools(transition, node)
  local after, kept = changes.pools_of(transition.new, node), changes.held_pools(transition.new)
  return data.filter(transition.old.desired.nodes[node.name].pools, function(pool)
    if transition.stays[node.name] then
      return changes.disks_only_in(pool, after[pool.name])[1]
    end
    return not kept[pool.name]
  end)
end

---@param transition Transition
---@return Loss[]
function changes.losses(transition)
  local found, seen, kept = {}, {}, changes.held_pools(transition.new)
  for _, node in ipairs(transition.old.facts.nodes) do
    for _, pool in ipairs(changes.lost_pools(transition, node)) do
      local what = ("the storage pool %s, with every volume in it"):format(pool.name)
      if kept[pool.name] then
        local gone = changes.disks_only_in(pool, changes.pools_of(transition.new, node)[pool.name])
        what = ("what the storage pool %s holds on %s, since it loses %s"):format(
          pool.name,
          node.name,
          gone[1]
        )
      end
      if not seen[pool.name] then
        seen[pool.name] = true
        table.insert(found, { name = pool.name, what = what, at = node.at .. ".dataDisks" })
      end
    end
  end
  return found
end

---@param transition Transition
---@param path string of `storage.type`, or of a pool's
---@return boolean # whether it gives a pool that has disks, before and after, another type
function changes.retypes(transition, path)
  local old, new = transition.old, transition.new
  local before, named = storage.pools(old.cluster), path:match("^storage%.pools%.([^.]*)")
  for name, pool in next, storage.pools(new.cluster) do
    local lasts = changes.held_pools(old)[name] and changes.held_pools(new)[name]
    if lasts and (named or name) == name and before[name].type ~= pool.type then
      return true
    end
  end
  return false
end

---@param state State
---@return table<string, table> # cozyc's own, by name
local function class_objects(state)
  local by_name = {}
  for _, group in ipairs(state.desired.post_install) do
    if group.file == linstor.CLASSES_FILE then
      for _, object in ipairs(group.objects) do
        by_name[object.metadata.name] = object
      end
    end
  end
  return by_name
end

---A default class that the spec drops would stay a second default.
---@param transition Transition
---@return string[] # the classes that must go before the new ones can be applied
function changes.outdated_classes(transition)
  local before, after = class_objects(transition.old), class_objects(transition.new)
  return data.filter(data.keys(before), function(name)
    if after[name] then
      return not data.equal(before[name].parameters, after[name].parameters)
    end
    return transition.new.cluster.storage and before[name].metadata.annotations
  end)
end

---@param state State
---@param node Node
---@return table? # where it replicates, if that is on `storage.link`
local function path_of(state, node)
  local address, own = state.desired.nodes[node.name].replication, state.facts.by_name[node.name]
  local link = address and own.network.by_name[state.cluster.storage.link]
  return link and { address = address, vlan = link.vlan, cidr = link.cidr }
end

---While nodes take turns, some would be on the old path and some on the new.
---@param transition Transition
---@return boolean # whether replication must leave its link first
function changes.leaves_link(transition)
  local old, new = transition.old, transition.new
  if not data.get(old.cluster.storage, "link") then
    return false
  end
  for _, node in ipairs(transition.staying) do
    local before = path_of(old, node)
    if before and not data.equal(before, path_of(new, node)) then
      return true
    end
  end
  return not data.get(new.cluster.storage, "link")
end

---@param state State
---@return ObjectGroup[] others, ObjectGroup[] connection
function changes.split_post_install(state)
  local others, connection = {}, {}
  for _, group in ipairs(state.desired.post_install) do
    table.insert(group.file == linstor.LINK_FILE and connection or others, group)
  end
  return others, connection
end

---@param transition Transition
---@return boolean # whether the link is in use throughout, so that a node needs its address as it joins
function changes.keeps_link(transition)
  return data.get(transition.old.cluster.storage, "link") ~= nil
    and not changes.leaves_link(transition)
end

---@param transition Transition
---@return Node[] # those whose replication address LINSTOR is given at the end
function changes.readdressed(transition)
  local old, new = transition.old.desired.nodes, transition.new.desired.nodes
  local is_given_on_joining = changes.keeps_link(transition)
  return data.filter(transition.new.facts.nodes, function(node)
    if not transition.stays[node.name] then
      return new[node.name].replication and not is_given_on_joining
    end
    return new[node.name].replication and new[node.name].replication ~= old[node.name].replication
  end)
end

---@param transition Transition
---@return boolean # whether the connection, or an address that it uses, has yet to be delivered
function changes.is_link_pending(transition)
  local _, before = changes.split_post_install(transition.old)
  local _, after = changes.split_post_install(transition.new)
  return changes.readdressed(transition)[1] ~= nil
    or after[1] ~= nil and (not data.equal(before, after) or changes.leaves_link(transition))
end

return changes
