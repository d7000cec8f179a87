-- `network.loadBalancer`, in one form whichever way it was written.
local data = require("core.data")

---@class AddressPool
---@field name string
---@field at string
---@field ranges { text: string, at: string }[]
---@field announce "l2"|"bgp"
---@field auto_assign boolean
---@field namespaces? string[] of the only tenants that may use it

local address_pools = { USUAL = "cozystack", ROOT = "tenant-root" }

local AT = "network.loadBalancer"

---@param path string such as `acme/dev`
---@return string
function address_pools.namespace(path)
  return "tenant-" .. path:gsub("^tenant%-", ""):gsub("^root[/.-]", ""):gsub("[/.]", "-")
end

---@param name string
---@param at string
---@param fields table
---@param ranges_at string
---@return AddressPool
local function pool_of(name, at, fields, ranges_at)
  return {
    name = name,
    at = at,
    ranges = data.map(fields.addresses, function(text, position)
      return { text = text, at = ranges_at .. "." .. position }
    end),
    announce = fields.announce or "l2",
    auto_assign = fields.autoAssign ~= false,
    namespaces = fields.tenants and data.map(fields.tenants, address_pools.namespace),
  }
end

---@param cluster Cluster
---@return AddressPool[] # in order of name
function address_pools.of(cluster)
  local written = cluster.network.loadBalancer or {}
  if written[1] then
    return { pool_of(address_pools.USUAL, AT, { addresses = written }, AT) }
  end
  return data.map(data.keys(written), function(name)
    local at = AT .. "." .. name
    return pool_of(name, at, written[name] --[[@as table]], at .. ".addresses")
  end)
end

---A child's namespace starts with its parent's, unless that is the root.
---@param pool AddressPool
---@param namespace string
---@return boolean
function address_pools.admits(pool, namespace)
  for _, own in ipairs(pool.namespaces or {}) do
    if (namespace .. "-"):sub(1, #own + 1) == own .. "-" then
      return true
    end
  end
  return pool.namespaces == nil
end

---@param pool AddressPool
---@param namespace string
---@return boolean # whether a Service there gets an address from it without asking
function address_pools.serves(pool, namespace)
  return pool.auto_assign and address_pools.admits(pool, namespace)
end

---@param holder table the cluster, or a tenant
---@param prefix? string
---@return string[] # the path of each tenant below it, such as `acme/dev`
function address_pools.tenant_paths(holder, prefix)
  local paths = {}
  for name, tenant in pairs(data.as_map(holder.tenants)) do
    local path = (prefix or "") .. name
    table.insert(paths, path)
    data.extend(paths, address_pools.tenant_paths(data.as_map(tenant), path .. "/"))
  end
  return paths
end

return address_pools
