-- What differs between two desired states, and which nodes that touches.
local data = require("core.data")
local desired = require("desired")
local kubelet_state = require("distros.kubelet_state")
local overlay = require("core.overlay")
local own = require("cozystack.own")
local platform = require("cozystack.platform")
local schema = require("model.schema")

local changes = {}

---@class Change
---@field path string
---@field old any
---@field new any
---@field effect Effect

---A setting of the distro that cannot change.
---@class Stuck: Change
---@field key string its name there
---@field together boolean it could, if all servers did so at once

---@class Transition
---@field old State
---@field new State
---@field distro? Distro set if both have the same one, and cozyc manages its nodes
---@field changes Change[]
---@field staying Node[] as the new spec has them
---@field stays table<string, boolean> by name
---@field joining Node[] likewise: every fresh machine
---@field leaving Node[] as the old spec has them; a node that must rejoin is in both lists
---@field dead Node[] likewise: the machines that are gone
---@field reinstalled Node[] those that rejoin only to get another system disk
---@field reimaged Node[] those that get another system image
---@field restarts table<string, Restart> by node
---@field settings table<string, { old: any, new: any }> those of the distro that need a restart
---@field relabelled Node[]
---@field enforcing table<Node, true> those whose configs would set an old label or taint again at once
---@field stuck Stuck[]
---@field upgrade? Upgrade of Kubernetes; this and the next two are added by lifecycle/planner.lua
---@field pending table<PendingObject, true>
---@field losses Loss[]
---@field tenants? TenantChanges if either state has any
---@field rebuilt table<string, true> files that this cozyc writes differently from the old lock's

local NODE_EFFECTS = schema.marked(schema.NODE, "x-effect")

---@param before Node
---@param after Node
---@return boolean # false if a field differs that makes it another member of the cluster
local function is_same_member(before, after)
  for field, effect in next, NODE_EFFECTS do
    if effect == "join" and not data.equal(data.get(before, field), data.get(after, field)) then
      return false
    end
  end
  return true
end

---@param state State
---@param name string
---@return string? # the disk that the distro installs the node to
local function system_disk(state, name)
  local default, node = state.facts.distro.config.system_disk, state.facts.by_name[name]
  return default and (node.installDisk or default(node, state.facts))
end

---@param self Transition
---@param name string
---@return boolean
local function moves_system(self, name)
  if not self.distro then
    return false
  end
  local before, after = system_disk(self.old, name), system_disk(self.new, name)
  return before ~= nil and after ~= nil and before ~= after
end

---@param self Transition
---@param dead table<string, true>
local function sort_nodes(self, dead)
  local stays = self.stays
  for _, node in ipairs(self.new.facts.nodes) do
    local before = self.old.facts.by_name[node.name]
    stays[node.name] = before and not dead[node.name] and is_same_member(before, node)
    if stays[node.name] and moves_system(self, node.name) then
      stays[node.name] = false
      table.insert(self.reinstalled, node)
    end
    table.insert(stays[node.name] and self.staying or self.joining, node)
  end
  for _, node in ipairs(self.old.facts.nodes) do
    if not stays[node.name] then
      table.insert(dead[node.name] and self.dead or self.leaving, node)
    end
  end
end

---@param effects DistroEffects
---@param path string
---@return SettingEffect? # that of the path, or of the nearest one above it
local function declared_for(effects, path)
  while path and not effects.keys[path] do
    path = path:match("^(.*)%.")
  end
  return effects.keys[path or ""]
end

---@param node DesiredNode
---@param effects DistroEffects
---@return table # its settings, with each list of flags as a map
local function comparable(node, effects)
  local settings = desired.settings(node)
  for _, path in ipairs(effects.flag_lists or {}) do
    local named = {}
    for _, item in ipairs(data.as_list(data.get(settings, path))) do
      named[overlay.identity(item):match("^[^:]*")] = item -- less a taint's effect
    end
    settings = data.replacing(settings, path, named)
  end
  return settings
end

---@param self Transition
---@param node Node
---@param key string
---@return Restart
function changes.add_restart(self, node, key)
  local restart = self.restarts[node.name] or {}
  restart.keys = data.union(restart.keys, key:match("^containerd") or key)
  self.restarts[node.name] = restart
  return restart
end

---@param self Transition
---@param node Node
function changes.add_links(self, node)
  local restart = self.restarts[node.name] or { keys = {} }
  restart.links, restart.drains = true, true
  self.restarts[node.name] = restart
end

---@param left any
---@param right any
---@return boolean # whether they are one value: `True` and `true`, or an item and a list of it
local function mean_the_same(left, right)
  if type(left) ~= "string" and type(right) ~= "string" and data.truth(left) ~= nil then
    return data.truth(left) == data.truth(right)
  end
  return data.text(left) ~= nil and data.equal({ left }, right)
    or data.text(right) ~= nil and data.equal(left, { right })
end

---@param self Transition
---@param effects DistroEffects
local function compare_settings(self, effects)
  local seen, has_links = {}, self.old.cluster.network.links or self.new.cluster.network.links
  for _, node in ipairs(self.staying) do
    local before = comparable(self.old.desired.nodes[node.name], effects)
    local after = comparable(self.new.desired.nodes[node.name], effects)
    data.differences(before, after, function(key, old, new)
      local effect = declared_for(effects, key) or "restart"
      if mean_the_same(old, new) then
        return
      elseif effect == "restart" or effect == "drain" then
        local restart = changes.add_restart(self, node, key)
        restart.drains = restart.drains or effect == "drain"
        self.settings[key] = self.settings[key] or { old = old, new = new }
      elseif effect == "enforced" and old ~= nil then
        self.enforcing[node] = true
      elseif effect == "upgrade" then
        table.insert(self.reimaged, node)
      elseif (effect == "recreate" or effect == "together") and not seen[key] then
        seen[key] = true
        table.insert(self.stuck, {
          path = node.at .. ".config." .. key,
          key = key,
          old = old,
          new = new,
          effect = "recreate",
          together = effect == "together",
        })
      end
    end)
    local restart = self.restarts[node.name]
    if restart and kubelet_state.is_outdated(before, after) then
      restart.drains, restart.resets_kubelet = true, true
    end
    if has_links and require("lifecycle.links").differ(self, node) then
      changes.add_links(self, node)
    end
  end
end

---@param self Transition
---@param path string of a field whose effect is `files`, in the spec or in the node
---@param node? Node
---@return Effect
local function effect_on_files(self, path, node)
  local effects, key = self.distro.effects, path:match("config%.(.*)")
  local declared = key and declared_for(effects, (node and effects.node_prefix or "") .. key)
  local restarts = node and self.restarts[node.name] or not node and next(self.restarts)
  local is_fixed = declared == "recreate" or declared == "together"
  if self.stuck[1] and (is_fixed or not key and (path:find("config$") or path:find("vip$"))) then
    return "recreate"
  elseif path:find("^[^.]*%.?config") and self.reimaged[1] and not restarts then
    return "upgrade"
  elseif declared == "reconcile" or declared == "enforced" then
    return "reconcile"
  elseif declared == "apply" then
    return "apply"
  end
  return restarts and "restart" or "apply"
end

---@param self Transition
---@param change Change whose path is in the spec, or in the node
---@param field Declaration
---@param node? Node
---@return Effect
local function effect_of(self, change, field, node)
  local declared = field["x-effect"] ---@type DeclaredEffect
  if platform.FIXED_VALUES[change.path] then
    return "recreate"
  elseif declared == "recreate" and change.path:find("^storage%.") then
    return require("lifecycle.storage").retypes(self, change.path) and "recreate" or "apply"
  elseif change.path == "network.ntp" and self.distro and self.distro.linux then
    return "apply" -- Only the clock's own service restarts.
  elseif declared == "files" then
    return self.distro and effect_on_files(self, change.path, node) or "apply"
  elseif change.path == "network.domain" and not self.new.facts.distro.manages_nodes then
    return "apply" -- It only tells the platform what the hosting cluster has.
  elseif field.default ~= nil and (change.old == nil or change.new == nil) then
    return "apply" -- It comes or goes with a variant or a section, and has no live value.
  end
  return declared --[[@as Effect]]
end

---@param self Transition
---@param map Declaration of the cluster, or of a node
---@param before table
---@param after table
---@param node? Node
local function compare_fields(self, map, before, after, node)
  schema.differences(map, before, after, function(path, old, new, field)
    if field["x-effect"] == "files" and mean_the_same(old, new) then
      return
    end
    local change = { path = path, old = old, new = new }
    change.effect = effect_of(self, change, field, node)
    if field["x-effect"] == "restart" then
      for _, concerned in ipairs(node and { node } or self.staying) do
        changes.add_restart(self, concerned, path)
      end
    end
    if node then
      change.path = node.at .. "." .. path
      if change.effect == "reconcile" and self.relabelled[#self.relabelled] ~= node then
        table.insert(self.relabelled, node)
      end
    end
    table.insert(self.changes, change)
  end)
end

---@param state State
---@return table
local function without_nodes(state)
  -- lifecycle/tenants/ compares tenants and applications.
  local cluster = data.replacing(state.cluster, "rootTenant.apps", nil)
  return data.with(
    cluster,
    { nodes = {}, tenants = {}, packages = own.declared(cluster, state.facts) }
  )
end

---@param self Transition
local function list_changes(self)
  local old, new = self.old.cluster.nodes, self.new.cluster.nodes
  compare_fields(self, schema.CLUSTER, without_nodes(self.old), without_nodes(self.new))
  for _, node in ipairs(self.staying) do
    compare_fields(self, schema.NODE, old[node.name], new[node.name], node)
  end
  local replaced = {}
  for _, node in ipairs(self.dead) do
    replaced[node.name] = new[node.name] and old[node.name]
  end
  for _, node in ipairs(data.concat(self.dead, self.leaving)) do
    if not replaced[node.name] then
      table.insert(self.changes, { path = node.at, old = old[node.name], effect = "leave" })
    end
  end
  for _, node in ipairs(self.joining) do
    local change =
      { path = node.at, old = replaced[node.name], new = new[node.name], effect = "join" }
    table.insert(self.changes, change)
  end
  -- A field such as a bundle can change a distro's setting by the way.
  if not data.find(data.pluck(self.changes, "effect"), "restart") then
    for key, setting in pairs(self.settings) do
      local path = self.distro.name .. "." .. key
      table.insert(self.changes, data.with(setting, { path = path, effect = "restart" }))
    end
  end
end

---@param old State
---@param new State
---@param dead string[]? the nodes whose machines are gone
---@return Transition
function changes.between(old, new, dead)
  ---@type Transition
  local self = {
    old = old,
    new = new,
    changes = data.list(),
    staying = {},
    stays = {},
    joining = {},
    leaving = {},
    dead = {},
    reinstalled = {},
    rebuilt = {},
    pending = {},
    losses = {},
    reimaged = {},
    restarts = {},
    settings = {},
    relabelled = {},
    enforcing = {},
    stuck = {},
  }
  if old.facts.distro == new.facts.distro and new.facts.distro.manages_nodes then
    self.distro = new.facts.distro
  end
  sort_nodes(self, data.set(dead))
  if self.distro then
    compare_settings(self, self.distro.effects)
  end
  list_changes(self)
  return self
end

---@param self Transition
---@param field string
---@return string? # the new version, if it changes
function changes.upgrade(self, field)
  local before, after = data.get(self.old.cluster, field), data.get(self.new.cluster, field)
  return before and before ~= after and after or nil
end

---@param self Transition
---@param node Node that stays
---@return Taint[] # those that it gains
function changes.new_taints(self, node)
  local before = data.set(data.pluck(self.old.facts.by_name[node.name].taints, "text"))
  return data.filter(node.taints, function(taint)
    return not before[taint.text]
  end)
end

---@param self Transition
---@param node Node that stays
---@return boolean # whether it gains a taint that evicts its pods
function changes.evicts(self, node)
  return data.find(data.pluck(changes.new_taints(self, node), "effect"), "NoExecute") ~= nil
end

---@param self Transition
---@param node Node that joins
---@return Node[] # the old machines that have its name or its address
function changes.predecessors(self, node)
  local by_name, by_address =
    self.old.facts.by_name[node.name], self.old.facts.by_address[node.address]
  if by_name and by_address and by_name ~= by_address then
    return { by_name, by_address }
  end
  return { by_name or by_address }
end

---@param self Transition
---@param node Node that leaves
---@return boolean # whether a new node takes its name or its address
function changes.has_successor(self, node)
  return self.new.facts.by_name[node.name] ~= nil or self.new.facts.by_address[node.address] ~= nil
end

---@param having State
---@param lacking State
---@return string[] # the packages that only the first has
function changes.packages_only_in(having, lacking)
  return data.filter(data.pluck(having.facts.graph.packages, "name"), function(name)
    return not lacking.facts.graph.by_name[name]
  end)
end

return changes
