-- What a Node object says of its machine.
local Given = require("core.given")
local data = require("core.data")
local labels = require("model.labels")
local net = require("core.net")

local nodes = {}

local OLD_ROLE = "node-role.kubernetes.io/master"

---@class LiveNode
---@field labels table<string, string>
---@field taints Taint[] those that no controller manages
---@field is_control_plane boolean
---@field addresses Given[] its internal ones, of IPv4
---@field kubelet? string its version
---@field system? string its `osImage`
---@field owned? table<string, true> what reconcile-nodes.sh has set: `key`, or a taint's `key:Effect`

---@param taint any
---@return Taint?
local function taint_of(taint)
  local fields = data.as_map(taint)
  local key, value, effect =
    data.text(fields.key), data.text(fields.value), data.text(fields.effect)
  if not key or not effect then
    return nil
  end
  value = value or ""
  local text = ("%s%s:%s"):format(key, value ~= "" and "=" .. value or "", effect)
  local parsed = { key = key, value = value, effect = effect, text = text }
  return not labels.is_controller_taint(parsed) and parsed or nil
end

---@param value any
---@return string?
local function unless_blank(value)
  return value ~= "" and data.text(value) or nil
end

---@param given Given a Node
---@return LiveNode
function nodes.of(given)
  local object, own = given.value, {}
  for key, value in next, data.as_map(data.get(object, "metadata.labels")) do
    own[key] = data.text(value) or ""
  end
  local addresses = {}
  for position, entry in ipairs(data.as_list(data.get(object, "status.addresses"))) do
    if data.get(entry, "type") == "InternalIP" and net.number(entry.address) then
      local item = { value = entry, at = given.at .. ".status.addresses." .. position }
      table.insert(addresses, Given.below(item, "address"))
    end
  end
  local owned = data.as_map(data.get(object, "metadata.annotations"))["cozyc/owned"]
  return {
    labels = own,
    taints = data.map(data.as_list(data.get(object, "spec.taints")), taint_of),
    is_control_plane = own[labels.CONTROL_PLANE] ~= nil or own[OLD_ROLE] ~= nil,
    addresses = addresses,
    kubelet = unless_blank(data.get(object, "status.nodeInfo.kubeletVersion")),
    system = unless_blank(data.get(object, "status.nodeInfo.osImage")),
    owned = owned and data.set(data.split(owned)),
  }
end

---@param taint Taint
---@return string # what tells it from a node's other taints
function nodes.taint_key(taint)
  return taint.key .. ":" .. taint.effect
end

---@class StoredPool
---@field node string
---@field name string
---@field type? Cluster.storage.type none for a kind that a spec cannot name

local DRIVERS = { ZFS = "zfs", LVM = "lvm", LVM_THIN = "lvm-thin" }

---LINSTOR keeps its database in objects, with each name in capitals.
---@param object table a NodeStorPool
---@return StoredPool? # nothing for the pool without disks that each node has
function nodes.pool_of(object)
  local spec = data.as_map(object.spec)
  local node, name = data.text(spec.node_name), data.text(spec.pool_name)
  if not node or not name or spec.driver_name == "DISKLESS" then
    return nil
  end
  local written = (data.text(spec.free_space_mgr_dsp_name) or ""):sub(-#name)
  return {
    node = node:lower(),
    name = written:upper() == name and written or name:lower(),
    type = DRIVERS[spec.driver_name],
  }
end

return nodes
