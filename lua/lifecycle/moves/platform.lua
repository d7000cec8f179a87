-- The moves that change the platform, and not the machines.
local addresses = require("lifecycle.addresses")
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local keeping = require("cozystack.keeping")
local links = require("lifecycle.links")
local losses = require("lifecycle.losses")
local needs = require("lifecycle.needs")
local packages = require("cozystack.packages")
local steps = require("lifecycle.steps.platform")
local storage = require("lifecycle.storage")
local words = require("core.words")

local platform = {}

---@param model Model
---@param members Node[]
---@return Node[] # a hosted cluster's are not modelled
local function listed_members(model, members)
  return model.transition.distro and members or model.transition.new.facts.control_planes
end

---Brings MASTER_NODES to these members, in the platform that is applied now.
---@param model Model
---@param members Node[]
---@param add fun(step: Step)
function platform.list_members(model, members, add)
  local listed = packages.master_nodes(model.platform.facts, members)
  if listed ~= model.master_nodes then
    add(steps.apply_platform("Set MASTER_NODES to " .. listed, model.platform, members))
  end
end

---@param model Model
---@param add fun(step: Step)
local function apply(model, add)
  local old, new = model.transition.old, model.transition.new
  local description, appearing = "Apply platform/", changes.packages_only_in(new, old)
  if #appearing > 0 then
    description = description .. ", which adds " .. words.series(data.map(appearing, catalog.short))
  end
  local members = listed_members(model, model.members)
  local handed_back = packages.handed_back(old.facts, new.cluster, new.facts, members)
  add(steps.apply_platform(description, new, members, handed_back))
end

---@param transition Transition
---@return Condition[]
local function platform_needs(transition)
  if not transition.distro then
    return {}
  end
  local list = {
    needs.cluster("no_dead_members"),
    needs.cluster("endpoint_serves"),
    needs.cluster("endpoint_certified"),
    needs.cluster("cilium_endpoint_serves"),
  }
  if not links.lowers_mtu(transition) then
    table.insert(list, needs.cluster("members_configured", true))
  end
  if changes.upgrade(transition, "cozystack.version") then
    table.insert(list, needs.cluster("all_upgraded"))
    -- Releases that claim volumes cannot become Ready without them, and no node joins until then.
    if transition.new.cluster.storage and not transition.old.cluster.storage then
      table.insert(list, needs.cluster("enough_pools", true))
    end
  end
  return list
end

---@param transition Transition
---@return Move[] # that brings the operator and platform/ to the new state
function platform.upgrade(transition)
  local is_upgrade = changes.upgrade(transition, "cozystack.version") ~= nil
  return {
    {
      needs = platform_needs(transition),
      is_done = function(model)
        return not model.pending.installer and not model.pending.platform
      end,
      make = function(model, add)
        if is_upgrade then
          add(steps.protect())
        end
        if model.pending.installer then
          add(steps.install(transition.new.desired.installer, is_upgrade))
        end
        if model.pending.platform then
          apply(model, add)
        end
      end,
    },
  }
end

---@param model Model
---@param add fun(step: Step)
local function apply_post_install(model, add)
  local transition = model.transition
  if not model.pending["post-install"] then
    return
  end
  local classes, outdated =
    storage.outdated_classes(transition), addresses.outdated_objects(transition)
  if classes[1] then
    add(require("lifecycle.steps.storage").drop_classes(classes))
  end
  if outdated[1] then
    add(steps.drop_objects(outdated))
  end
  local deleted = data.filter(transition.losses, function(loss)
    return loss.at == "postInstall"
  end)
  add(steps.apply_post_install(transition.new, data.pluck(deleted, "name")))
end

---@param transition Transition
---@return Move[] # that waits for an upgrade at once, because machines are to join or leave
function platform.early_settling(transition)
  local moves_machines = transition.distro and #transition.joining + #transition.leaving > 0
  if not moves_machines or not changes.upgrade(transition, "cozystack.version") then
    return {}
  end
  return {
    {
      needs = { needs.cluster("platform_applied") },
      make = function(model, add)
        -- The new releases may claim volumes of its classes.
        apply_post_install(model, add)
        add(steps.await_releases())
      end,
    },
  }
end

---What the old files did not protect, GitOps would prune once the new ones are merged.
---@param transition Transition
---@param allowed table<string, true> the names whose data may go
---@return Move[]
function platform.keeping(transition, allowed)
  if not transition.old.cluster.gitops then
    return {}
  end
  local moves = {}
  for _, object in pairs(losses.dropped(transition)) do
    if keeping.holds_data(object) and not allowed[data.text(object.metadata.name)] then
      table.insert(moves, {
        needs = {},
        make = function(_, add)
          add(steps.keep(object))
        end,
      })
    end
  end
  return moves
end

---@param transition Transition
---@param allowed table<string, true> the names whose data may go
---@return Move # what follows once the nodes are as they should be
function platform.finish(transition, allowed)
  local old, new = transition.old, transition.new
  return {
    needs = {},
    make = function(model, add)
      platform.list_members(model, listed_members(model, model.members), add)
      require("lifecycle.moves.storage").use_link(model, add)
      apply_post_install(model, add)
      if model.pending.tenant then
        add(steps.patch_tenant(new, allowed))
      end
      for _, object in pairs(losses.dropped(transition)) do
        if keeping.holds_data(object) and allowed[data.text(object.metadata.name)] then
          add(steps.delete_object(object))
        end
      end
      if model.is_unsettled then
        add(steps.await_releases())
      end
      -- Not before: the old charts would read the new values, and delete what those no longer name.
      if transition.tenants then
        require("lifecycle.tenants.steps").add(transition, add)
      end
      local gone = changes.packages_only_in(old, new)
      if #gone > 0 then
        add(steps.delete_packages(gone))
      end
    end,
  }
end

return platform
