-- LINSTOR's StorageClasses and objects, as `storage` and the nodes' `dataDisks`.
local Given = require("core.given")
local data = require("core.data")
local fields = require("readers.fields")
local linstor = require("cozystack.linstor")
local live_nodes = require("live.nodes")
local model = require("model.storage")
local net = require("core.net")
local syntax = require("core.syntax")
local words = require("core.words")

local storage = {}

local POOL_TYPES = { zfsPool = "zfs", lvmPool = "lvm", lvmThinPool = "lvm-thin" }
local MOST_REPLICAS = 16

---@class ReadClass
---@field name string
---@field given Given
---@field pool? string
---@field replicas? integer none without DRBD
---@field is_default boolean

---@class ReadStoragePool
---@field at string
---@field type? Cluster.storage.type

---A node's share of a pool.
---@class Share
---@field pool string
---@field node? string
---@field selector? table<string, any> of the nodes, if no one is named
---@field disks? string[]

---@param name any
---@return string?
local function pool_name(name)
  name = data.text(name)
  return name and not syntax.problem("pool-name", name) and name or nil
end

---The driver takes a parameter with or without its prefix, in any case.
---@param given Given
---@return ReadClass?
local function class_of(given)
  local name, parameters = data.text(data.get(given.value, "metadata.name")), {}
  if not name or syntax.problem("domain", name) then
    return nil
  end
  for key, value in pairs(data.as_map(given.value.parameters)) do
    parameters[key:gsub("^linstor%.csi%.linbit%.com/", ""):lower()] = data.text(value)
  end
  local count = math.tointeger(tonumber(parameters.autoplace or parameters.placementcount or 1))
  local has_drbd = (parameters.layerlist or "drbd"):lower():find("drbd")
  local marks = data.as_map(data.get(given.value, "metadata.annotations"))
  return {
    name = name,
    given = given,
    pool = pool_name(parameters.storagepool),
    replicas = has_drbd and math.max(1, math.min(count or 1, MOST_REPLICAS)) or nil,
    is_default = data.truth(marks[linstor.DEFAULT_CLASS]) == true,
  }
end

---@param given Given a LinstorSatelliteConfiguration
---@param pools table<string, ReadStoragePool> gains its pools
---@return Share[]? # nothing unless `dataDisks` can say all that it does
local function read_satellites(given, pools)
  local spec, shares = data.as_map(given.value.spec), {}
  local is_whole = #data.keys(spec) == (spec.nodeSelector and 2 or 1)
  for _, item in ipairs(Given.items(Given.below(given, "spec.storagePools"))) do
    local pool, kind = data.as_map(item.value), nil
    for key, each in next, POOL_TYPES do
      kind = pool[key] and each or kind
    end
    local name, disks = pool_name(pool.name), data.split(data.get(pool, "source.hostDevices"))
    if name then
      pools[name] = { at = item.at .. ".name", type = kind }
      table.insert(
        shares,
        { pool = name, selector = data.as_map(spec.nodeSelector), disks = disks }
      )
    end
    is_whole = is_whole and name ~= nil and kind ~= nil and disks[1] ~= nil
  end
  return is_whole and data.unless_empty(shares) or nil
end

---@param classes ReadClass[]
---@param pools table<string, ReadStoragePool>
---@return string
local function default_pool(classes, pools)
  local chosen = nil
  for _, class in ipairs(classes) do
    if class.name == "local" or not chosen and (class.name == "replicated" or class.is_default) then
      chosen = class.pool or chosen
    end
  end
  return chosen or data.keys(pools)[1] or model.USUAL_POOL
end

---@param classes ReadClass[]
---@return integer # that of `replicated`, or else no more than the files show to be possible
local function usual_replicas(classes)
  local most = 1
  for _, class in ipairs(classes) do
    if class.name == "replicated" and class.replicas then
      return class.replicas
    end
    most = math.max(most, class.replicas or 1)
  end
  return math.min(most, 3)
end

---@param class ReadClass
---@param pool string the default one
---@param replicas integer the usual number
---@return table? # its entry in `storage.classes`, unless it needs none
local function entry_of(class, pool, replicas)
  local entry = {
    pool = class.pool ~= pool and class.pool or nil,
    replicas = class.replicas ~= replicas and class.replicas or nil,
    default = class.name ~= "local" and class.is_default or nil,
  }
  if (class.name == "local") ~= (class.replicas == nil) then
    entry["local"] = class.replicas == nil
  end
  local is_stock = class.name == "local" or class.name == "replicated"
  return (next(entry) or not is_stock) and entry or nil
end

---@param reading Reading
---@param classes ReadClass[]
---@param pools table<string, ReadStoragePool>
---@param at string
local function set_storage(reading, classes, pools, at)
  local names, pool, replicas =
    data.keys(pools), default_pool(classes, pools), usual_replicas(classes)
  local section = { replicas = replicas, defaultPool = names[2] and pool }
  reading.cluster.storage = section
  reading:place("storage", { at = at }, true)
  if names[2] or pool ~= model.USUAL_POOL then
    section.pools = {}
    for name, each in next, pools do
      section.pools[name] = { type = each.type }
      reading:place("storage.pools." .. name, { at = each.at }, true)
    end
  else
    section.type = (pools[pool] or {}).type
  end
  for _, class in ipairs(classes) do
    local entry = entry_of(class, pool, replicas)
    if entry then
      section.classes = section.classes or {}
      section.classes[class.name] = entry
      reading:place(
        "storage.classes." .. class.name,
        Given.below(class.given, "metadata.name"),
        true
      )
    end
  end
  local present = data.set(data.pluck(classes, "name"))
  local added = data.filter({ "local", "replicated" }, function(name)
    return not present[name]
  end)
  if added[1] then
    reading:confirm(
      "storage",
      ("the files lack %s, which it makes too"):format(words.series(added))
    )
  end
end

---@param reading Reading
---@param documents Given[]
function storage.read(reading, documents)
  local classes, pools, shares = {}, {}, {} ---@type ReadClass[], table<string, ReadStoragePool>, Share[]
  for _, given in ipairs(reading:unmanaged(documents)) do
    local object = given.value
    local stored = object.kind == "NodeStorPool" and live_nodes.pool_of(object)
    local declared = object.kind == "LinstorSatelliteConfiguration"
      and read_satellites(given, pools)
    if stored and pool_name(stored.name) then
      pools[stored.name] = { at = given.at .. ".spec.pool_name", type = stored.type }
      table.insert(shares, { pool = stored.name, node = stored.node })
    elseif object.kind == "StorageClass" then
      classes[#classes + 1] = class_of(given)
    end
    if object.kind == "NodeStorPool" or declared and next(reading.cluster.nodes) then
      data.extend(shares, declared or nil)
      reading:implied(given)
    else
      reading:want(given, { object })
    end
  end
  for _, class in ipairs(classes) do
    if class.pool and not pools[class.pool] then
      pools[class.pool] = { at = class.given.at .. ".parameters" }
    end
  end
  for name in next, reading.cluster.nodes do
    reading.unknown["nodes." .. name .. ".dataDisks"] = true
  end
  reading.shares = shares
  if classes[1] or shares[1] then
    set_storage(reading, classes, pools, documents[1].at .. ".kind")
  end
end

---@param share Share
---@param name string
---@param node table
---@return boolean
local function selects(share, name, node)
  for key, value in next, share.selector do
    if
      not data.equal(key == "kubernetes.io/hostname" and name or (node.labels or {})[key], value)
    then
      return false
    end
  end
  return true
end

---LINSTOR knows which nodes have a pool, and not its disks.
---@param reading Reading
---@param spec table
---@return boolean # whether any node has a pool
local function add_disks(reading, spec)
  local nodes, has_any = data.as_map(spec.nodes), false
  for number, share in ipairs(reading.shares) do
    local field = spec.storage.pools and { "dataDisks", share.pool } or { "dataDisks" }
    for name, node in next, share.selector and nodes or {} do
      if selects(share, name, node) then
        fields.put(node, field, data.copy(share.disks))
      end
    end
    if nodes[share.node] then
      local question = ("which disks hold the pool %s? See `zpool status` or `pvs`"):format(
        share.pool
      )
      reading:ask(
        data.concat({ "nodes", share.node }, field),
        question,
        { "/dev/stand-in" .. number }
      )
      has_any = true
    end
  end
  for _, node in next, nodes do
    has_any = has_any or node.dataDisks ~= nil
  end
  return has_any
end

---Only a built install.sh has the addresses that replication uses.
---@param reading Reading
---@param spec table
---@return string?
local function replication_link(reading, spec)
  for _, given in ipairs(reading.documents.built or {}) do
    local address = (given.file.text or ""):match("\nset_replication %S+ ([%d.]+)\n")
    for name, link in pairs(address and spec.network.links or {}) do
      if link.cidr and net.contains(link.cidr, address) then
        return name
      end
    end
  end
  return nil
end

---@param reading Reading
---@param spec table
function storage.finish(reading, spec)
  if not spec.storage then
    return
  end
  spec.storage.link = replication_link(reading, spec)
  if not add_disks(reading, spec) then
    data.put(spec, "rules.too-few-disks", "warning")
    reading:confirm(
      "rules",
      "the files show no node with a pool. Give the nodes `dataDisks`, by which `plan` knows who holds data, and then remove this"
    )
  end
  for name, pool in pairs(spec.storage.pools or { [model.USUAL_POOL] = spec.storage }) do
    if not pool.type then
      pool.type = "zfs"
      local path = spec.storage.pools and { "storage", "pools", name, "type" } or "storage.type"
      reading:confirm(path, "the files give none, so it is zfs")
    end
  end
end

return storage
