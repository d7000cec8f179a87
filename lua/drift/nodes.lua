-- Compares the nodes. Labels and taints are ours where reconcile-nodes.sh would change them.
local Comparison = require("drift.comparison")
local data = require("core.data")
local kinds = require("live.kinds")
local labels = require("model.labels")
local live_nodes = require("live.nodes")
local version = require("core.version")

local nodes = {}

local RECONCILE = "run scripts/reconcile-nodes.sh"

---@class NodePair
---@field comparison Comparison
---@field node Node
---@field wanted DesiredNode
---@field live LiveNode

---@param pair NodePair
---@param difference table a Difference without its object
local function differ(pair, difference)
  pair.comparison:differ(data.with(difference, { object = "Node " .. pair.node.name }))
end

---@param pair NodePair
---@param field string
---@param path string
---@param live string
local function differ_in_version(pair, field, path, live)
  local edit = ("set `%s` to %s"):format(field, live)
  differ(pair, {
    path = "status.nodeInfo." .. path,
    spec = data.get(pair.comparison.state.cluster, field),
    live = live,
    at = field,
    change_cluster = "finish the rollout; or " .. Comparison.by_plan(edit),
    change_spec = edit .. ", once every node runs that",
  })
end

---@param pair NodePair
local function compare_versions(pair)
  local state, live = pair.comparison.state, pair.live
  local distro, wanted = assert(state.facts.distro), state.cluster.kubernetes.version
  if wanted and live.kubelet and distro.manages_nodes then
    local running = assert(version.bare(live.kubelet))
    -- Some kubelets leave out the number of the distro's build.
    if running ~= wanted and running ~= wanted:match("^(.*%+.*)%.%d+$") then
      differ_in_version(pair, "kubernetes.version", "kubeletVersion", running)
    end
  end
  if distro.system and live.system then
    local running = live.system:match(distro.system.pattern) or live.system
    if running ~= data.get(state.cluster, distro.system.field) then
      differ_in_version(pair, distro.system.field, "osImage", running)
    end
  end
end

---@param pair NodePair
local function compare_address(pair)
  local node, addresses = pair.node, data.pluck(pair.live.addresses, "value")
  if node.address and addresses[1] and not data.find(addresses, node.address) then
    local edit = "set the node's `address` to " .. addresses[1]
    differ(pair, {
      path = "status.addresses",
      spec = node.address,
      live = table.concat(addresses, ", "),
      at = node.at .. ".address",
      change_cluster = Comparison.by_plan(edit),
      change_spec = edit,
    })
  end
end

---@param pair NodePair
local function compare_role(pair)
  local node, live, wanted = pair.node, pair.live, pair.wanted.role_label
  local role = live.is_control_plane and "control-plane" or "worker"
  local value = live.labels[labels.CONTROL_PLANE]
  if live.is_control_plane ~= node.is_control_plane then
    local edit = "set the node's `role` to " .. role
    differ(pair, {
      path = "role",
      spec = node.role,
      live = role,
      at = node.at .. ".role",
      change_cluster = ("if only the label %s is wrong, mend that; or %s"):format(
        labels.CONTROL_PLANE,
        Comparison.by_plan(edit)
      ),
      change_spec = edit,
    })
  elseif wanted and wanted:match("=(.*)") ~= value then
    differ(pair, {
      path = "metadata.labels." .. labels.CONTROL_PLANE,
      spec = wanted:match("=(.*)"),
      live = value,
      at = node.at .. ".role",
      change_cluster = RECONCILE,
      change_spec = "no field sets it: the variant's charts select control planes by this value",
    })
  end
end

---@param pair NodePair
local function compare_labels(pair)
  local wanted, ours = {}, data.with(pair.live.owned or {}, data.set(pair.wanted.absent_labels))
  for _, label in ipairs(pair.wanted.labels) do
    local key, value = label:match("^([^=]*)=(.*)$")
    wanted[key] = value
  end
  for key in pairs(data.with(ours, wanted)) do
    local value = pair.live.labels[key]
    if value ~= wanted[key] then
      differ(pair, {
        path = "metadata.labels." .. key,
        spec = wanted[key],
        live = value,
        at = pair.node.at .. ".labels." .. key,
        change_cluster = RECONCILE,
        change_spec = value and ('put `%s: "%s"` in the node\'s `labels`'):format(key, value)
          or ("take `%s` out of the node's `labels`"):format(key),
      })
    end
  end
end

---@param pair NodePair
local function compare_taints(pair)
  local wanted, found = {}, {}
  for _, taint in ipairs(pair.wanted.taints) do
    wanted[live_nodes.taint_key(taint)] = taint
  end
  for _, taint in ipairs(pair.live.taints) do
    found[live_nodes.taint_key(taint)] = taint
  end
  for key in pairs(data.with(pair.live.owned or {}, wanted)) do
    local spec, live = wanted[key] or {}, found[key] or {}
    if spec.value ~= live.value then
      differ(pair, {
        path = "spec.taints." .. key,
        spec = spec.text,
        live = live.text,
        at = pair.node.at .. ".taints." .. (data.find(pair.node.taints, spec) or 0),
        change_cluster = RECONCILE,
        change_spec = live.text and ("put `%s` in the node's `taints`"):format(live.text)
          or ("take `%s` out of the node's `taints`"):format(spec.text),
      })
    end
  end
end

---@param comparison Comparison
---@return table<string, table<string, StoredPool>>? # by node and name, if LINSTOR has any pool
local function stored_pools(comparison)
  local objects, by_node = comparison.dump:all(kinds.STORAGE_POOL), {}
  for _, pool in ipairs(data.map(data.pluck(objects, "value"), live_nodes.pool_of)) do
    by_node[pool.node] = data.with(by_node[pool.node] or {}, { [pool.name] = pool })
  end
  return objects[1] and comparison.dump:has_all(kinds.STORAGE_POOL) and by_node or nil
end

---@param pair NodePair
---@param stored table<string, StoredPool> the node's
local function compare_pools(pair, stored)
  local declared, wanted = require("model.storage").pools(pair.comparison.state.cluster), {}
  for _, pool in ipairs(pair.wanted.pools or {}) do
    wanted[pool.name] = declared[pool.name].type
  end
  for name in pairs(data.with(stored, wanted)) do
    local live = stored[name] and (stored[name].type or "another type")
    local change_cluster, change_spec =
      "run scripts/install.sh", "take its disks out of `dataDisks`"
    if live then
      change_cluster = "move its volumes away, and remove it with `linstor storage-pool delete`"
      change_spec = "give the pool that `type` in `storage`, and the node its disks in `dataDisks`"
    end
    if live ~= wanted[name] then
      differ(pair, {
        path = "storagePools." .. name,
        spec = wanted[name],
        live = live,
        at = pair.node.at .. ".dataDisks." .. name,
        change_cluster = change_cluster,
        change_spec = change_spec,
      })
    end
  end
end

---@param comparison Comparison
local function find_extra(comparison)
  for _, live in ipairs(comparison.dump:all(kinds.NODE)) do
    if not comparison.state.desired.nodes[live.name] then
      comparison:extra(live, "nodes", Comparison.by_plan("add the node"), "add it to `nodes`")
    end
  end
end

---@param comparison Comparison
function nodes.compare(comparison)
  local state = comparison.state
  local is_managed = assert(state.facts.distro).manages_nodes
  local stored = state.cluster.storage and stored_pools(comparison)
  if state.cluster.storage and not stored then
    comparison:pass("storage pools", "the dump has none of LINSTOR's NodeStorPool objects")
  end
  for _, node in ipairs(state.facts.nodes) do
    local object = comparison:expect(kinds.NODE, node.name, nil, {
      object = "Node " .. node.name,
      at = node.at,
      change_cluster = is_managed and Comparison.by_plan("leave the node out")
        or "have the cluster's provider add it",
      change_spec = "take it out of `nodes`",
    })
    if object then
      local wanted, live = state.desired.nodes[node.name], live_nodes.of(object)
      local pair = { comparison = comparison, node = node, wanted = wanted, live = live }
      if is_managed then
        compare_role(pair)
      end
      compare_address(pair)
      compare_versions(pair)
      compare_labels(pair)
      compare_taints(pair)
      if stored then
        compare_pools(pair, stored[node.name] or {})
      end
    end
  end
  -- A provider adds and removes nodes as it likes.
  if is_managed then
    find_extra(comparison)
  end
end

return nodes
