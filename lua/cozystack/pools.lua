-- The pools of load balancer addresses among the objects of `postInstall`.
local data = require("core.data")
local native = require("native")
local post_install = require("cozystack.post_install")

local pools = {}

---@class PoolRange
---@field text string a CIDR, or `first-last`
---@field at string
---@field pool string

---For each kind of pool: where it lists its ranges, and the text of one.
---@type table<string, { list: string, text: fun(item: any): string? }>
pools.KINDS = {
  IPAddressPool = {
    list = "spec.addresses",
    text = function(item)
      return ((data.text(item) or ""):gsub("%s", ""))
    end,
  },
  CiliumLoadBalancerIPPool = {
    list = "spec.blocks",
    text = function(item)
      local block = data.as_map(item)
      local first = data.text(block.start)
      return data.text(block.cidr) or first and first .. "-" .. (data.text(block.stop) or first)
    end,
  },
}

---@param cluster Cluster
---@param facts Facts
---@return PoolRange[] ranges of IPv4
---@return table<string, true> replaced the pools of `network.loadBalancer` whose place they take
function pools.given(cluster, facts)
  local ranges, replaced = {}, {}
  for _, given in ipairs(post_install.given(cluster, facts)) do
    local kind = pools.KINDS[given.value.kind]
    if kind then
      local name = data.text(data.get(given.value, "metadata.name")) or ""
      replaced[name] = replaced[name] or post_install.replaces_pool(given.value, facts) or nil
      for position, item in ipairs(data.as_list(data.get(given.value, kind.list))) do
        local text, at = kind.text(item), ("%s.%s.%d"):format(given.at, kind.list, position)
        if text and native.block(text) then
          ranges[#ranges + 1] = { text = text, at = at, pool = name }
        end
      end
    end
  end
  return ranges, replaced
end

return pools
