-- The objects of `storage`: its classes, and the path of replication.
local data = require("core.data")
local storage = require("model.storage")

local DRIVER = "linstor.csi.linbit.com"

local linstor = { DRIVER = DRIVER, DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class" }

local ON_NODE = { layerList = "storage", allowRemoteVolumeAccess = "false" }
local REPLICATED = {
  layerList = "drbd storage",
  allowRemoteVolumeAccess = "true",
  ["DrbdOptions/auto-quorum"] = "suspend-io",
  ["DrbdOptions/Resource/on-no-data-accessible"] = "suspend-io",
  ["DrbdOptions/Resource/on-suspended-primary-outdated"] = "force-secondary",
  ["DrbdOptions/Net/rr-conflict"] = "retry-connect",
}

---The name of the replication link's address in LINSTOR, whatever the spec calls the link.
linstor.INTERFACE = "replication"
linstor.CLASSES_FILE, linstor.LINK_FILE = "storage-classes.yaml", "storage-link.yaml"

---@param class StorageClass
---@return table
local function class_object(class)
  local settings, parameters = ON_NODE, { [DRIVER .. "/storagePool"] = class.pool }
  if class.replicas then
    settings = data.with(REPLICATED, { autoPlace = tostring(class.replicas) })
  end
  for key, value in next, settings do
    parameters[(key:find("^DrbdOptions") and "property." or "") .. DRIVER .. "/" .. key] = value
  end
  return {
    apiVersion = "storage.k8s.io/v1",
    kind = "StorageClass",
    metadata = {
      name = class.name,
      annotations = class.is_default and { [linstor.DEFAULT_CLASS] = "true" } or nil,
    },
    provisioner = DRIVER,
    parameters = parameters,
    volumeBindingMode = class.replicas and "Immediate" or "WaitForFirstConsumer",
    allowVolumeExpansion = true,
  }
end

---@param cluster Cluster
---@return table[]
function linstor.classes(cluster)
  return data.map(storage.classes(cluster), class_object)
end

---@param node Node
---@param cluster Cluster
---@return string? # its address on `storage.link`
function linstor.replication_address(node, cluster)
  local name = cluster.storage and cluster.storage.link
  if not name or not node.network then
    return nil
  end
  local home = node.network.home
  return home and home.name == name and node.address or node.network.addresses[name]
end

---A node that is not on the link reaches the replicas at their `address`.
---@param cluster Cluster with `storage.link`
---@param facts Facts
---@return table
function linstor.connection(cluster, facts)
  local apart = data.map(facts.nodes, function(node)
    return not linstor.replication_address(node, cluster) and node.name
  end)
  local others = { key = "kubernetes.io/hostname", op = "NotIn", values = apart }
  return {
    apiVersion = "piraeus.io/v1",
    kind = "LinstorNodeConnection",
    metadata = { name = linstor.INTERFACE },
    spec = {
      selector = apart[1] and { { matchLabels = { others } } },
      paths = { { name = linstor.INTERFACE, interface = linstor.INTERFACE } },
    },
  }
end

return linstor
