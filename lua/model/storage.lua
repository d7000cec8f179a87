-- `storage` and the nodes' `dataDisks`, in one form whichever way they were written.
local data = require("core.data")

---@class StoragePool
---@field name string
---@field type Cluster.storage.type
---@field at string

---@class StorageClass
---@field name string
---@field at string
---@field pool? string none if the spec is faulty
---@field replicas? integer none if its volumes stay on their pod's node
---@field replicas_at string
---@field is_default boolean

---A node's share of a pool.
---@class PoolDisks
---@field pool string
---@field disks string[]
---@field at string

local storage = { USUAL_POOL = "data" }

local STOCK_CLASSES = { "local", "replicated" }

---@param cluster Cluster
---@return table<string, StoragePool>
function storage.pools(cluster)
  local section, pools = cluster.storage, {}
  if not section then
    return pools
  end
  for name, pool in next, data.unless_empty(section.pools) or { [storage.USUAL_POOL] = {} } do
    pools[name] = { name = name, type = pool.type or section.type, at = "storage.pools." .. name }
  end
  return pools
end

---@param cluster Cluster
---@param kind Cluster.storage.type
---@return boolean # whether some pool is of that kind
function storage.uses(cluster, kind)
  for _, pool in next, storage.pools(cluster) do
    if pool.type == kind then
      return true
    end
  end
  return false
end

---@param cluster Cluster
---@return string? # the name of its pool, unless it has several
local function only_pool(cluster)
  local pools = cluster.storage and cluster.storage.pools or {}
  local first = next(pools)
  if first and next(pools, first) then
    return nil
  end
  return first or storage.USUAL_POOL
end

---A list never follows `defaultPool`, which can change while the disks stay where they are.
---@param node Node
---@param cluster Cluster
---@return PoolDisks[] # in order of pool
function storage.disks_of(node, cluster)
  local written, at = node.dataDisks or {}, node.at .. ".dataDisks"
  if written[1] then
    return { { pool = only_pool(cluster) or storage.USUAL_POOL, disks = written, at = at } }
  end
  return data.map(data.keys(written), function(pool)
    return written[pool][1] and { pool = pool, disks = written[pool], at = at .. "." .. pool }
  end)
end

---@param cluster Cluster
---@return StorageClass[] # `local`, `replicated`, and then the others by name
function storage.classes(cluster)
  local section = cluster.storage
  if not section then
    return {}
  end
  local written, has_default = section.classes or {}, false
  for _, class in next, written do
    has_default = has_default or class.default == true
  end
  return data.map(data.union(STOCK_CLASSES, data.keys(written)), function(name)
    local own, at = written[name] or {}, "storage.classes." .. name
    ---@type StorageClass
    local class = {
      name = name,
      at = written[name] and at or "storage",
      pool = own.pool or section.defaultPool or only_pool(cluster),
      replicas_at = own.replicas and at .. ".replicas" or "storage.replicas",
      is_default = own.default or name == "local" and own.default == nil and not has_default,
    }
    if not (own["local"] or name == "local" and own["local"] == nil) then
      class.replicas = own.replicas or section.replicas
    end
    return class
  end)
end

---@param cluster Cluster
---@return table<string, integer> # by pool, the most replicas that a class asks of it
function storage.replicas(cluster)
  local most = {}
  for _, class in ipairs(storage.classes(cluster)) do
    if class.pool then
      most[class.pool] = math.max(most[class.pool] or 1, class.replicas or 1)
    end
  end
  return most
end

return storage
