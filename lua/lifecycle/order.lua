-- Puts the steps of a transition in order. Nothing that touches a control plane is next to another
-- such step without a health gate between them.
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local packages = require("cozystack.packages")
local steps = require("lifecycle.steps")
local words = require("core.words")

local order = {}

local LARGEST_BATCH, WORKERS_PER_BATCH_PLACE = 5, 10

---@class Ordering
---@field transition Transition
---@field steps Step[]
---@field members Node[] the control planes, as of the last step
---@field pools integer the nodes with a storage pool, as of the last step
---@field unchecked boolean a control plane may have changed since the last gate
---@field applied ObjectGroup[] platform/, as of the last step
---@field listed? string its MASTER_NODES
---@field has_applied boolean

---@param self Ordering
---@param changed? Node[]
---@param version? string the Kubernetes that they must now run
---@param only_quorum? boolean
local function gate(self, changed, version, only_quorum)
  local last = self.steps[#self.steps]
  self.unchecked = false
  if changed or not last or last.action ~= "health-gate" then
    local reported = version and self.transition.distro.lifecycle.kubelet_version(version)
    table.insert(self.steps, steps.gate(self.members, changed or {}, reported, only_quorum))
  end
end

---@param self Ordering
---@param step Step
local function add(self, step)
  local touches_member = #data.pluck(step.nodes, "is_control_plane") > 0
  if touches_member and self.unchecked then
    gate(self)
  end
  table.insert(self.steps, step)
  -- After a step by hand, days may pass before the script goes on.
  self.unchecked = self.unchecked or touches_member or step.ops[1].tag == "manual"
end

---Control planes go alone and first, and nodes with replicas of volumes go alone too.
---@param nodes Node[]
---@param all? integer the size of the cluster; without it, batches are as large as they get
---@return Node[][]
local function batches(nodes, all)
  local size = all and math.floor(all / WORKERS_PER_BATCH_PLACE) or LARGEST_BATCH
  size = math.max(1, math.min(LARGEST_BATCH, size))
  local first, rest, open = {}, {}, nil
  for _, node in ipairs(nodes) do
    if node.is_control_plane then
      table.insert(first, { node })
    elseif data.unless_empty(node.dataDisks) then
      table.insert(rest, { node })
    elseif open and #open < size then
      table.insert(open, node)
    else
      open = { node }
      table.insert(rest, open)
    end
  end
  return data.extend(first, rest)
end

---Applies platform/, if it differs from what the steps so far have left.
---@param self Ordering
local function apply_platform(self)
  local old, new = self.transition.old, self.transition.new
  local groups, listed = packages.with_members(new.desired.platform, self.members)
  if data.equal(groups, self.applied) then
    return
  end
  local description, appearing = "Apply platform/", changes.packages_only_in(new, old)
  if listed and listed ~= self.listed then
    description = "Set MASTER_NODES to " .. listed
  elseif #appearing > 0 and not self.has_applied then
    description = description .. ", which adds " .. words.series(data.map(appearing, catalog.short))
  end
  add(self, steps.apply(description, groups))
  self.applied, self.listed, self.has_applied = groups, listed, true
end

---@param self Ordering
---@param nodes Node[] without a pool
local function make_pools(self, nodes)
  for _, node in ipairs(nodes) do
    local pool = self.transition.new.desired.nodes[node.name].pool
    if pool then
      self.pools = self.pools + 1
      add(self, steps.make_pool(node, pool))
    end
  end
end

---@param self Ordering
---@param node Node whose pool goes
local function drop_pool(self, node)
  local old, new = self.transition.old, self.transition.new
  self.pools = self.pools - 1
  if self.pools < old.cluster.storage.replicas and new.cluster.storage then
    new.findings.report.error({
      code = "too-few-disks",
      message = ("the volumes of %s have nowhere to go: each has %s, and %s would be left"):format(
        node.name,
        words.count(old.cluster.storage.replicas, "replica"),
        words.count(self.pools, "pool")
      ),
      at = node.at,
      help = "give another node `dataDisks` first; or lower the volumes' replicas in LINSTOR, and `storage.replicas` in a plan of its own",
    })
  end
end

---@param self Ordering
local function change_pools(self)
  for _, node in ipairs(self.transition.staying) do
    local before = changes.old_pool(self.transition, node)
    if before and not data.equal(data.set(before.disks), data.set(node.dataDisks)) then
      if not data.unless_empty(node.dataDisks) then
        drop_pool(self, node)
      end
      add(self, steps.change_pool(node))
    end
  end
end

---@param self Ordering
---@param node Node
local function drop_member(self, node)
  self.members = data.filter(self.members, function(member)
    return member.name ~= node.name
  end)
end

---@param self Ordering
---@param node Node
local function leave(self, node)
  if changes.old_pool(self.transition, node) then
    drop_pool(self, node)
    add(self, steps.evacuate(node))
    gate(self)
  end
  drop_member(self, node)
  apply_platform(self)
  add(self, steps.leave(self.transition, node))
  gate(self)
end

---@param self Ordering
---@param batch Node[]
local function join(self, batch)
  add(self, steps.join(self.transition, batch))
  if batch[1].is_control_plane then
    self.members = data.concat(self.members, batch)
  end
  gate(self, batch)
  if batch[1].is_control_plane then
    add(self, steps.label_new_member(batch[1]))
    apply_platform(self)
  end
  make_pools(self, batch)
end

---@param self Ordering
local function settle_dead_nodes(self)
  local transition = self.transition
  local left = #transition.dead
  for _, node in ipairs(transition.lost) do
    left = left - 1
    drop_member(self, node)
    add(self, steps.forget(transition, node))
    gate(self, nil, nil, left > 0)
  end
  for _, node in ipairs(transition.replaced) do
    left = left - 1
    add(self, steps.replace(transition, node))
    if node.is_control_plane then
      drop_member(self, node)
      table.insert(self.members, node)
    end
    gate(self, { node }, nil, left > 0)
  end
end

---New nodes come before old ones go, unless they need the old one's name or address.
---@param self Ordering
local function change_members(self)
  local transition, late = self.transition, {}
  local waiting = data.extend({}, transition.joining)
  make_pools(self, transition.replaced)
  make_pools(
    self,
    data.filter(transition.staying, function(node)
      return not changes.old_pool(transition, node)
    end)
  )
  for _, node in ipairs(transition.leaving) do
    if changes.has_successor(transition, node) then
      leave(self, node)
      for position, successor in ipairs(waiting) do
        if successor.name == node.name or successor.address == node.address then
          join(self, { table.remove(waiting, position) })
          break
        end
      end
    else
      table.insert(late, node)
    end
  end
  for _, batch in ipairs(batches(waiting)) do
    gate(self)
    join(self, batch)
  end
  change_pools(self)
  for _, node in ipairs(late) do
    gate(self)
    leave(self, node)
  end
end

---@param self Ordering
local function reimage(self)
  for _, batch in ipairs(batches(self.transition.reimaged, 1)) do
    add(self, steps.reimage(self.transition, batch[1]))
    gate(self, batch)
  end
end

---@param self Ordering
---@param nodes Node[] of which those are taken whose restart cannot be scripted
local function configure_by_hand(self, nodes)
  local transition = self.transition
  local taken = data.filter(nodes, function(node)
    return transition.restarts[node.name] and transition.restarts[node.name].by_hand
  end)
  for _, batch in ipairs(batches(taken, #transition.staying)) do
    add(self, steps.configure_by_hand(transition, batch))
    gate(self, batch)
  end
end

---@param self Ordering
---@param nodes Node[] of which those are taken that a script restarts or upgrades
---@param upgrade string? the new version
local function roll(self, nodes, upgrade)
  local transition = self.transition
  local taken = data.filter(nodes, function(node)
    return upgrade or transition.restarts[node.name] and not transition.restarts[node.name].by_hand
  end)
  for number, batch in ipairs(batches(taken, #transition.staying + #transition.leaving)) do
    add(self, steps.roll(transition, batch, upgrade, number == 1 and batch[1].is_control_plane))
    gate(self, batch, upgrade)
  end
end

---@param self Ordering
local function change_machines(self)
  local transition, lifecycle = self.transition, self.transition.distro.lifecycle
  local upgrade = changes.upgrade(transition, "kubernetes.version")
  local by_tool = upgrade and lifecycle.upgrades_by == "tool"
  local image_waits = lifecycle.images
    and lifecycle.images.must_wait(transition.old, transition.new)
  local preparation = steps.prepare(transition)
  if preparation then
    add(self, preparation)
  end
  if not image_waits then
    reimage(self)
  end
  -- Workers take some settings from the control planes.
  for _, control_planes in ipairs({ true, false }) do
    local nodes = data.filter(transition.staying, function(node)
      return node.is_control_plane == control_planes
    end)
    if by_tool then
      roll(self, nodes, nil)
    else
      roll(self, nodes, upgrade)
      configure_by_hand(self, nodes)
    end
  end
  if upgrade and by_tool then
    add(self, steps.upgrade_by_tool(transition, upgrade))
    gate(self, transition.staying, upgrade)
  end
  if image_waits then
    reimage(self)
  end
  if by_tool then
    -- A newly built config names the new version, so it follows the tool's upgrade.
    configure_by_hand(self, transition.staying)
  end
end

---@param self Ordering
local function upgrade_platform(self)
  local before, after = self.transition.old.desired.installer, self.transition.new.desired.installer
  local is_upgrade = before.version ~= after.version
  if is_upgrade then
    add(self, steps.protect())
  end
  if is_upgrade or not data.equal(before.values, after.values) then
    add(self, steps.install(after, is_upgrade))
  end
end

---A new taint can evict Kube-OVN's database, so control planes take turns here too, and so do
---workers that lose their pods.
---@param self Ordering
local function relabel(self)
  local transition, workers = self.transition, {}
  for _, node in ipairs(transition.relabelled) do
    if node.is_control_plane or changes.evicts(transition, node) then
      add(self, steps.relabel(node))
      gate(self)
    else
      table.insert(workers, node)
    end
  end
  if #workers + #transition.replaced + #transition.joining > 0 then
    add(self, steps.relabel_all(workers))
  end
end

---What follows once the nodes are as they should be.
---@param self Ordering
local function finish(self)
  local old, new = self.transition.old, self.transition.new
  local before, after = old.desired, new.desired
  if
    old.cluster.storage
    and new.cluster.storage
    and old.cluster.storage.replicas ~= new.cluster.storage.replicas
  then
    add(self, steps.drop_replicated_class())
  end
  if #after.post_install > 0 and not data.equal(after.post_install, before.post_install) then
    add(self, steps.apply("Apply post-install/", after.post_install))
  end
  if after.tenant_patch and after.tenant_patch ~= before.tenant_patch then
    add(self, steps.patch_tenant(after.tenant_patch))
  end
  if before.installer.version ~= after.installer.version then
    add(self, steps.await_releases())
  end
  local gone = changes.packages_only_in(old, new)
  if #gone > 0 then
    add(self, steps.delete_packages(gone))
  end
end

---@param transition Transition
---@return Step[]
function order.of(transition)
  local old = transition.old
  local applied, listed = packages.with_members(old.desired.platform, old.facts.control_planes)
  local live = data.concat(transition.staying, transition.leaving)
  ---@type Ordering
  local self = {
    transition = transition,
    steps = {},
    members = transition.distro and old.facts.control_planes or {},
    pools = #data.filter(live, function(node)
      return changes.old_pool(transition, node)
    end),
    unchecked = false,
    applied = applied,
    listed = listed,
    has_applied = false,
  }
  gate(self, nil, nil, #transition.dead > 0)
  if transition.distro then
    settle_dead_nodes(self)
    change_machines(self)
  end
  upgrade_platform(self)
  apply_platform(self)
  if transition.distro then
    change_members(self)
  end
  relabel(self)
  finish(self)
  return #self.steps > 1 and self.steps or {}
end

return order
