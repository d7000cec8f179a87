-- post-install/: objects that work only once the platform runs.
local data = require("core.data")
local keeping = require("cozystack.keeping")

-- SOPS_KEY is the Secret that Flux decrypts with.
local post_install = { SOPS_KEY = "sops-keys" }

local POOL, STORAGE_POOL = "cozystack", "data"
local LINSTOR = "linstor.csi.linbit.com"

---@param name string
---@param binding string
---@param settings table<string, string>
---@return table
local function storage_class(name, binding, settings)
  local parameters = { [LINSTOR .. "/storagePool"] = STORAGE_POOL }
  for key, value in next, settings do
    parameters[(key:find("^DrbdOptions") and "property." or "") .. LINSTOR .. "/" .. key] = value
  end
  return {
    apiVersion = "storage.k8s.io/v1",
    kind = "StorageClass",
    metadata = { name = name },
    provisioner = LINSTOR,
    parameters = parameters,
    volumeBindingMode = binding,
    allowVolumeExpansion = true,
  }
end

---@param storage table
---@return table[]
local function storage_classes(storage)
  local on_node = storage_class(
    "local",
    "WaitForFirstConsumer",
    { layerList = "storage", allowRemoteVolumeAccess = "false" }
  )
  on_node.metadata.annotations = { ["storageclass.kubernetes.io/is-default-class"] = "true" }
  return {
    on_node,
    storage_class("replicated", "Immediate", {
      autoPlace = tostring(storage.replicas),
      layerList = "drbd storage",
      allowRemoteVolumeAccess = "true",
      ["DrbdOptions/auto-quorum"] = "suspend-io",
      ["DrbdOptions/Resource/on-no-data-accessible"] = "suspend-io",
      ["DrbdOptions/Resource/on-suspended-primary-outdated"] = "force-secondary",
      ["DrbdOptions/Net/rr-conflict"] = "retry-connect",
    }),
  }
end

---@type table<string, fun(ranges: string[]): table[]>
local ADDRESS_POOLS = {}

function ADDRESS_POOLS.metallb(ranges)
  local metadata = { name = POOL, namespace = "cozy-metallb" }
  return {
    {
      apiVersion = "metallb.io/v1beta1",
      kind = "IPAddressPool",
      metadata = metadata,
      spec = { addresses = ranges },
    },
    {
      apiVersion = "metallb.io/v1beta1",
      kind = "L2Advertisement",
      metadata = metadata,
      spec = { ipAddressPools = { POOL } },
    },
  }
end

function ADDRESS_POOLS.cilium(ranges)
  local blocks = data.map(ranges, function(range)
    local first, last = range:match("^(.*)%-(.*)$")
    return first and { start = first, stop = last } or { cidr = range }
  end)
  return {
    {
      apiVersion = "cilium.io/v2",
      kind = "CiliumLoadBalancerIPPool",
      metadata = { name = POOL },
      spec = { blocks = blocks },
    },
    {
      apiVersion = "cilium.io/v2alpha1",
      kind = "CiliumL2AnnouncementPolicy",
      metadata = { name = POOL },
      spec = { loadBalancerIPs = true },
    },
  }
end

---@param object any
---@return string? # such as "StorageClass local"
function post_install.identity(object)
  local name, namespace =
    data.text(data.get(object, "metadata.name")), data.text(data.get(object, "metadata.namespace"))
  return name
    and ("%s %s%s"):format(data.text(object.kind), namespace and namespace .. "/" or "", name)
end

---@param documents any[]
---@param at string their path
---@return Given[] # each object, with the items of a List in its place
function post_install.objects_in(documents, at)
  local objects = {}
  for number, document in ipairs(documents) do
    local place = at .. "." .. number
    if data.is_list(data.get(document, "items")) then
      data.extend(objects, post_install.objects_in(document.items, place .. ".items"))
    elseif data.is_map(document) then
      objects[#objects + 1] = { value = document, at = place }
    end
  end
  return objects
end

---@param cluster Cluster
---@param facts Facts
---@return Given[] # the objects of `postInstall`
function post_install.given(cluster, facts)
  local objects = {}
  for position in ipairs(cluster.postInstall or {}) do
    local field = "postInstall." .. position
    data.extend(
      objects,
      post_install.objects_in(facts.attachments[field] or {}, "/attachments." .. field)
    )
  end
  return objects
end

---@param cluster Cluster
---@param facts Facts
---@return Given[] # those that SOPS has encrypted
function post_install.encrypted(cluster, facts)
  return data.filter(post_install.given(cluster, facts), function(given)
    return data.is_map(given.value.sops)
  end)
end

---@param object table
---@param facts Facts
---@return boolean # whether it takes the place of the pool of `network.loadBalancer`
function post_install.replaces_pool(object, facts)
  local make = ADDRESS_POOLS[facts.variant and facts.variant.loadBalancer]
  return make ~= nil and post_install.identity(make({})[1]) == post_install.identity(object)
end

---@param groups ObjectGroup[]
---@return table<string, true>
function post_install.identities(groups)
  local found = {}
  for _, group in ipairs(groups) do
    local objects = data.pluck(post_install.objects_in(group.objects, ""), "value")
    data.extend(found, data.map(objects, post_install.identity))
  end
  return data.set(found)
end

---@param cluster Cluster
---@param facts Facts
---@return ObjectGroup[] # in the order to apply them
function post_install.groups(cluster, facts)
  local given = data.map(cluster.postInstall, function(path, position)
    local stem = path:match("[^/]*$"):gsub("%.%a+$", ""):gsub("[^%w_-]+", "-"):sub(1, 60)
    local written = facts.attachments["postInstall." .. position]
    local objects = data.unless_empty(data.map(written, keeping.protected))
    return objects and { file = ("%02d-%s.yaml"):format(position, stem), objects = objects }
  end)
  local groups, replaced = {}, post_install.identities(given)
  ---@param file string
  ---@param objects table[]? of which those give way that the user has too
  local function add(file, objects)
    local kept = data.map(objects, function(object)
      return not replaced[post_install.identity(object)] and object
    end)
    groups[#groups + 1] = #kept > 0 and { file = file, objects = kept } or nil
  end
  local ranges = data.map(cluster.network.loadBalancer, function(range)
    return range:find("[/-]") and range or range .. "/32"
  end)
  add("storage-classes.yaml", cluster.storage and storage_classes(cluster.storage))
  add("address-pool.yaml", #ranges > 0 and ADDRESS_POOLS[facts.variant.loadBalancer](ranges) or nil)
  return data.extend(groups, given)
end

return post_install
