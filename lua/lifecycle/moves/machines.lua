-- The moves that prepare, upgrade and restart machines.
local Model = require("lifecycle.model")
local batches = require("lifecycle.batches")
local changes = require("lifecycle.changes")
local data = require("core.data")
local links = require("lifecycle.links")
local needs = require("lifecycle.needs")
local steps = require("lifecycle.steps.machines")

local machines = {}

---@param transition Transition
---@return Condition? # that the API stays up, unless the new cluster is too small for that anyway
local function quorum_need(transition)
  local old, new = transition.old.facts, transition.new.facts
  local enough = Model.enough_members(new)
  if #new.control_planes < enough then
    return nil
  end
  local endpoint = old.by_address[Model.endpoint(transition.old)]
  local is_down_anyway = #old.control_planes < enough or data.find(transition.dead, endpoint) ~= nil
  return needs.cluster("quorum", is_down_anyway)
end

---@param transition Transition
---@param batch Node[]
---@param drains boolean
---@return Condition[] # those of any step that stops these machines
local function stopping(transition, batch, drains)
  local list = { needs.cluster("prepared"), needs.cluster("no_dead_members") }
  if batch[1].is_control_plane then
    list[#list + 1] = quorum_need(transition)
  end
  if drains then
    table.insert(list, needs.around("room", batch, true))
  end
  return list
end

---@param transition Transition
---@param batch Node[]
---@return Condition[] # those of giving these machines their new settings
local function configuring(transition, batch)
  local list = {}
  if changes.upgrade(transition, "kubernetes.api") then
    table.insert(list, needs.cluster("endpoint_serves"))
  end
  -- Workers take some settings from the control planes, and must find their certificates ready.
  if not batch[1].is_control_plane then
    table.insert(list, needs.cluster("members_configured"))
    data.extend(list, needs.published(transition))
  end
  return list
end

---@param transition Transition
---@return boolean # whether the new version would refuse the old settings, and start with them
local function settings_go_first(transition)
  local upgrade = transition.upgrade
  return upgrade ~= nil and not upgrade.old_at_new and not transition.distro.lifecycle.swaps_files
end

---@param model Model
---@param batch Node[]
---@return boolean # whether other nodes can take their pods
local function has_room(model, batch)
  return needs.holds(model, needs.around("room", batch))
end

---@param transition Transition
---@return Move[]
local function reimages(transition)
  local images = transition.distro.lifecycle.images
  return data.map(batches(transition.reimaged, 1), function(batch)
    local list = stopping(transition, batch, true)
    if images and images.must_wait(transition.old, transition.new) then
      table.insert(list, needs.cluster("all_upgraded"))
    end
    return {
      needs = list,
      make = function(model, add)
        add(steps.reimage(model, batch[1], has_room(model, batch)))
      end,
    }
  end)
end

---Control planes that are about to leave are upgraded too, or no kubelet could be.
---@param transition Transition
---@return Node[]
local function nodes_to_upgrade(transition)
  local upgrade, list = assert(transition.upgrade), data.extend({}, transition.staying)
  if upgrade.is_minor and upgrade.old_at_new then
    data.extend(
      list,
      data.filter(transition.leaving, function(node)
        return node.is_control_plane
      end)
    )
  end
  return list
end

---@param model Model
---@param nodes Node[]
---@return Node[]
local function still_behind(model, nodes)
  return data.filter(nodes, function(node)
    return model.machines[node].status == "live" and model.machines[node].is_behind
  end)
end

---@param transition Transition
---@return Move
local function upgrade_by_tool(transition)
  local nodes = nodes_to_upgrade(transition)
  local leader = batches(transition.staying, 1)[1]
  local list = stopping(transition, leader, false)
  if transition.distro.lifecycle.swaps_files then
    data.extend(list, configuring(transition, leader))
  end
  local images = transition.distro.lifecycle.images
  local image_leads = images and images.must_lead(transition.old, transition.new)
  if image_leads then
    for _, node in ipairs(transition.reimaged) do
      table.insert(list, needs.machine("reimaged", node))
    end
  end
  if image_leads or not transition.upgrade.old_at_new then
    -- The tool reaches every node, and those that leave keep their old image and settings.
    for _, node in ipairs(transition.leaving) do
      table.insert(list, needs.machine("gone", node))
    end
  end
  if settings_go_first(transition) then
    table.insert(list, needs.cluster("all_configured"))
  end
  for _, node in ipairs(transition.dead) do
    table.insert(list, needs.machine("gone", node))
  end
  return {
    needs = list,
    make = function(model, add)
      add(steps.upgrade_by_tool(model, still_behind(model, nodes), leader[1]))
    end,
  }
end

---@param transition Transition
---@param batch Node[]
---@return Move
local function upgrade_by_node(transition, batch)
  local list = stopping(transition, batch, true)
  if not batch[1].is_control_plane then
    table.insert(list, needs.cluster("members_upgraded"))
  end
  -- Files for the old version would undo what the first upgrade has stored in the cluster.
  if settings_go_first(transition) then
    table.insert(list, needs.cluster("all_configured"))
  end
  if transition.old.facts.by_name[batch[1].name] ~= batch[1] then
    data.extend(list, configuring(transition, batch))
  end
  return {
    needs = list,
    is_done = function(model)
      return #still_behind(model, batch) == 0
    end,
    make = function(model, add)
      add(steps.upgrade(model, batch, has_room(model, batch)))
    end,
  }
end

---@param transition Transition
---@param batch Node[]
---@param lowers_mtu boolean
---@return Move
local function restart(transition, batch, lowers_mtu)
  -- Restarting a control plane's services leaves its pods running.
  local drains = not batch[1].is_control_plane
    or (transition.restarts[batch[1].name] or {}).drains == true
  local list = {}
  for _, node in ipairs(batch) do
    table.insert(list, needs.machine("live", node))
    table.insert(list, needs.machine("reimaged", node))
    -- New files are made for the new version.
    table.insert(
      list,
      settings_go_first(transition) and needs.cluster("readable") or needs.machine("upgraded", node)
    )
  end
  if lowers_mtu and (transition.restarts[batch[1].name] or {}).links then
    table.insert(list, needs.cluster("platform_applied", true))
  end
  data.extend(
    list,
    data.concat(configuring(transition, batch), stopping(transition, batch, drains))
  )
  ---@param model Model
  local function owing(model)
    return data.filter(batch, function(node)
      return model.machines[node].status == "absent" or model.machines[node].owes
    end)
  end
  return {
    needs = list,
    is_done = function(model)
      return #owing(model) == 0
    end,
    make = function(model, add)
      local nodes = owing(model)
      add(steps.restart(model, nodes, drains and has_room(model, nodes)))
    end,
  }
end

---@param transition Transition
---@param control_planes boolean
---@return Move[]
local function of_role(transition, control_planes)
  local moves, size = {}, #transition.staying + #transition.leaving
  ---@param node Node
  local function has_role(node)
    return node.is_control_plane == control_planes
  end
  ---@param node Node
  local function kind_of(node)
    return not (transition.restarts[node.name] or {}).drains and "" or nil
  end
  if transition.upgrade and transition.upgrade.by == "node" then
    local behind = data.filter(nodes_to_upgrade(transition), has_role)
    for _, batch in ipairs(batches(behind, size, kind_of)) do
      table.insert(moves, upgrade_by_node(transition, batch))
    end
  end
  local nodes = data.filter(transition.staying, function(node)
    return has_role(node) and transition.restarts[node.name]
  end)
  -- A control plane that joins before the others have restarted may get their old settings.
  local has_settings = nodes[1] and transition.restarts[nodes[1].name].keys[1]
  if control_planes and has_settings and not transition.distro.lifecycle.joins_through then
    data.extend(nodes, data.filter(transition.joining, has_role))
  end
  local lowers_mtu = links.lowers_mtu(transition)
  for _, batch in ipairs(batches(nodes, size, kind_of)) do
    table.insert(moves, restart(transition, batch, lowers_mtu))
  end
  return moves
end

---@param transition Transition of a distro that manages nodes
---@return Move[]
function machines.preparation(transition)
  if not transition.pending.host then
    return {}
  end
  return {
    {
      needs = {},
      make = function(model, add)
        add(steps.prepare(model))
      end,
    },
  }
end

---@param transition Transition of a distro that manages nodes
---@return Move[]
function machines.changes(transition)
  local moves = reimages(transition)
  if transition.upgrade and transition.upgrade.by == "tool" then
    table.insert(moves, upgrade_by_tool(transition))
  end
  return data.extend(data.extend(moves, of_role(transition, true)), of_role(transition, false))
end

return machines
