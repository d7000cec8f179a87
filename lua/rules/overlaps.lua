-- Ranges, pools, links and addresses that overlap.
local claims = require("model.claims")
local data = require("core.data")
local native = require("native")
local net = require("core.net")

local RESERVED =
  { { use = "loopback", range = "127.0.0.0/8" }, { use = "multicast", range = "224.0.0.0/4" } }
-- One block that overlaps many is the fault, and naming a few of them shows it.
local MOST_OPEN_BLOCKS = 8

---@class Block
---@field kind string range, pool, host or ingress
---@field noun string
---@field text string
---@field at string
---@field first integer
---@field last integer
---@field order integer
---@field subject? string
---@field pods? boolean

---@param cluster Cluster
---@param facts Facts
---@return { text: string, at: string }[] # of `network.loadBalancer`, and of objects in `postInstall`
local function pools_of(cluster, facts)
  local given, replaced = {}, {}
  if cluster.postInstall then
    given, replaced = require("cozystack.pools").given(cluster, facts)
  end
  local pools = {}
  if cluster.network.loadBalancer then
    for _, pool in ipairs(require("model.address_pools").of(cluster)) do
      data.extend(pools, not replaced[pool.name] and pool.ranges or nil)
    end
  end
  return data.extend(pools, given)
end

---@param cluster Cluster
---@param facts Facts
---@return Block[]
local function blocks_of(cluster, facts)
  local blocks, network = {}, cluster.network
  ---@param text any
  ---@param block table
  local function add(text, block)
    block.first, block.last = native.block(text)
    block.text, block.order = text, #blocks
    blocks[#blocks + 1] = block.first and block or nil
  end
  if not facts.variant or facts.variant.cni or not facts.is_spec then
    add(network.pods, { kind = "range", noun = "the pod range", at = "network.pods", pods = true })
    add(
      network.clusterCIDR ~= network.pods and network.clusterCIDR,
      { kind = "range", noun = "the cluster CIDR", at = "network.clusterCIDR", pods = true }
    )
    add(network.services, { kind = "range", noun = "the service range", at = "network.services" })
    add(
      facts.variant and facts.variant.kubeovn and network.join,
      { kind = "range", noun = "the join range", at = "network.join" }
    )
  end
  for _, pool in ipairs(pools_of(cluster, facts)) do
    add(pool.text, { kind = "pool", noun = "the load balancer pool", at = pool.at })
  end
  for position, address in ipairs(cluster.publishing.externalIPs or {}) do
    add(
      address,
      { kind = "ingress", noun = "the ingress address", at = "publishing.externalIPs." .. position }
    )
  end
  for _, node in ipairs(facts.nodes) do
    add(node.address, {
      kind = "host",
      noun = node.unnamed and "a node's address" or node.name .. "'s address",
      at = node.at .. ".address",
      subject = node.name,
    })
  end
  for _, claim in ipairs(claims.of(facts)) do
    local node = facts.by_name[claim.node]
    if claim.address ~= node.address and claim.address ~= cluster.kubernetes.vip then
      local noun = claim.floating and "the VIP" or node.name .. "'s address"
      add(claim.address, { kind = "host", noun = noun, at = claim.at, subject = node.name })
    end
  end
  local api = net.split_endpoint(cluster.kubernetes.api)
  add(cluster.kubernetes.vip, { kind = "host", noun = "the VIP", at = "kubernetes.vip" })
  add(
    api ~= cluster.kubernetes.vip and not facts.by_address[api] and api,
    { kind = "host", noun = "the API address", at = "kubernetes.api" }
  )
  table.sort(blocks, function(left, right)
    if left.first ~= right.first then
      return left.first < right.first
    end
    return left.order < right.order
  end)
  return blocks
end

---@param block Block
---@param report Report
local function check_routable(block, report)
  if block.kind == "host" then
    return
  end
  for _, reserved in ipairs(RESERVED) do
    if net.overlap(block.text, reserved.range) then
      return report.error({
        code = "range-overlap",
        message = ("%s %s overlaps the %s range %s"):format(
          block.noun,
          block.text,
          reserved.use,
          reserved.range
        ),
        at = block.at,
        help = "use private addresses that nothing else uses",
      })
    end
  end
end

---@type Rule
local function nothing_overlaps(cluster, report, facts)
  local open = {} ---@type Block[]
  for _, block in ipairs(blocks_of(cluster, facts)) do
    check_routable(block, report)
    for position = #open, 1, -1 do
      local other = open[position]
      if other.last < block.first then
        table.remove(open, position)
      elseif
        not (block.pods and other.pods) and not (block.kind == "ingress" and other.kind == "pool")
      then
        local movable = (block.kind == "host" or block.kind == "ingress") and other or block
        report.error({
          code = "range-overlap",
          message = ("%s %s %s %s %s"):format(
            block.noun,
            block.text,
            block.first == block.last and "lies in" or "overlaps",
            other.noun,
            other.text
          ),
          at = block.at,
          label = block.noun,
          related = { { at = other.at, label = ("%s is %s"):format(other.noun, other.text) } },
          help = ("set %s to addresses that nothing else uses"):format(
            facts.is_spec
                and not movable.at:find("^/")
                and "`" .. movable.at:gsub("%.%d+$", "") .. "`"
              or movable.noun
          ),
          subject = block.subject,
          cause = block.subject and other.at .. " " .. other.text,
        })
      end
    end
    if (block.kind == "range" or block.kind == "pool") and #open < MOST_OPEN_BLOCKS then
      open[#open + 1] = block
    end
  end
end

---A pool belongs on a link, but must leave its routers alone.
---@type Rule
local function links_are_apart(cluster, report, facts)
  if not cluster.network.links then
    return
  end
  local links, seen = require("model.links"), {}
  local blocks = data.filter(blocks_of(cluster, facts), function(block)
    return block.kind == "range" or block.kind == "pool"
  end)
  for _, node in ipairs(facts.nodes) do
    if node.network and not seen[node.network.links] then
      seen[node.network.links] = true
      for _, link in ipairs(node.network.links) do
        for _, block in ipairs(blocks) do
          local field = block.kind == "range" and "cidr" or "gateway"
          if net.overlap(link[field], block.text) then
            report.error({
              code = "range-overlap",
              message = (
                field == "cidr" and "the link %s, %s, overlaps %s %s"
                or "the gateway of %s, %s, lies in %s %s"
              ):format(link.name, link[field], block.noun, block.text),
              at = links.place(link, field),
              related = { { at = block.at, label = ("%s is %s"):format(block.noun, block.text) } },
              help = ("set %s to addresses that nothing else uses"):format(
                block.at:find("^/") and block.noun or "`" .. block.at:gsub("%.%d+$", "") .. "`"
              ),
            })
          end
        end
      end
    end
  end
end

return { nothing_overlaps, links_are_apart }
