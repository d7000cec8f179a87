-- What the load balancers have alike. Each has a module here, named as in variants.lua.
local data = require("core.data")

---@class Balancer
---@field POOL_KIND string
---@field NAMESPACE? string of its objects
---@field pool fun(pool: AddressPool, cluster: Cluster, facts: Facts): table[]
---@field peers fun(cluster: Cluster): table[] for `network.bgp`

local common = {}

---@param pool AddressPool
---@return string[] # each a CIDR or `first-last`
function common.ranges(pool)
  return data.map(pool.ranges, function(range)
    return range.text:find("[/-]") and range.text or range.text .. "/32"
  end)
end

---@param peer Cluster.network.bgp.peers.item
---@return string
function common.peer_name(peer)
  return "peer-" .. peer.address:gsub("%.", "-")
end

---A node would otherwise answer ARP for the pool on each of its links, the public one too.
---@param pool AddressPool
---@param facts Facts
---@return string[]? # the interfaces that its addresses are on, if all are known
function common.interfaces(pool, facts)
  local found, placed, seen = {}, {}, {}
  for _, node in ipairs(facts.nodes) do
    local list = node.network and node.network.links
    if list and not seen[list] then
      seen[list] = true
      for _, link in ipairs(list) do
        for _, range in ipairs(pool.ranges) do
          if require("model.links").reaches(link, range.text) then
            if link.is_aliased then
              return nil
            end
            found[link.interface], placed[range] = true, true
          end
        end
      end
    end
  end
  for _, range in ipairs(pool.ranges) do
    if not placed[range] then
      return nil
    end
  end
  return data.keys(found)
end

return common
