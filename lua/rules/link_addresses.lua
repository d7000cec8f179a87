-- The addresses of nodes, and the VIP, against the links that must carry them.
local data = require("core.data")
local links = require("model.links")
local net = require("core.net")
local words = require("core.words")

---@param name string
---@param cluster Cluster
---@return Finding # still without a place
local function unknown_link(name, cluster)
  local names = data.keys(cluster.network.links or {})
  return {
    code = "unknown-link",
    message = ("there is no link `%s`"):format(name),
    fix = words.respelling(name, names),
    help = names[1] and words.advise(name, names) or "declare it under `network.links`",
  }
end

---@type Rule
local function names_exist(cluster, report, facts)
  if facts.unknown_within("network.links") then
    return
  end
  local declared = cluster.network.links or {}
  for _, node in ipairs(facts.nodes) do
    for _, field in ipairs({ "addresses", "links" }) do
      for name in pairs(node[field] or {}) do
        if not declared[name] then
          local at = ("%s.%s.%s"):format(node.at, field, name)
          report.error(
            data.with(unknown_link(name, cluster), { at = at, key = true, subject = node.name })
          )
        end
      end
    end
  end
  local replication = cluster.storage and cluster.storage.link
  if replication and not declared[replication] then
    report.error(data.with(unknown_link(replication, cluster), { at = "storage.link" }))
  end
end

---@param link Link
---@param address string
---@return string? message, string? help
local function misfit(link, address)
  if not link.cidr then
    return ("the link %s has no `cidr`, so this address has no prefix"):format(link.name),
      ("add `cidr` under `%s`"):format(link.at)
  elseif not net.contains(link.cidr, address) then
    return ("%s is outside the link %s, %s"):format(address, link.name, link.cidr),
      ("use an address of that subnet, or give the node its own `links.%s.cidr`"):format(link.name)
  elseif not net.is_host_of(link.cidr, address) then
    return ("%s is the network or broadcast address of %s"):format(address, link.cidr),
      "use an address between the two"
  elseif data.find(data.pluck(links.routes(link), "via"), address) then
    return ("%s is the address of the router of %s"):format(address, link.name),
      "use an address that nothing else has"
  end
  return nil
end

---@param node Node
---@param cluster Cluster
---@param report Report
local function check_addresses(node, cluster, report)
  local network = assert(node.network)
  for name, address in pairs(network.addresses) do
    local link, written = network.by_name[name], (node.addresses or {})[name]
    local finding = {
      code = "address-off-link",
      at = written and node.at .. ".addresses." .. name or node.at .. ".address",
      subject = node.name,
    }
    if link and written and written ~= address then
      finding.message = ("%s has `address` on the link %s already"):format(node.name, name)
      finding.related = { { at = node.at .. ".address" } }
      finding.help = "remove this: a node has one address on each link"
    elseif link then
      finding.message, finding.help = misfit(link, address)
      finding.related = { { at = links.place(link, "cidr"), label = "the link's subnet" } }
      finding.cause = finding.help
    elseif cluster.network.links[name] then
      finding.message = ("the link %s is not enabled on %s"):format(name, node.name)
      finding.help = "remove this address"
    end
    if finding.message then
      report.error(finding)
    end
  end
end

---@param network NodeNetwork
---@return boolean # whether a lease may bring any subnet
local function leases_blindly(network)
  for _, link in ipairs(network.links) do
    if link.dhcp and not link.cidr then
      return true
    end
  end
  return false
end

---@param node Node
---@param cluster Cluster
---@param facts Facts
---@param report Report
local function check_home(node, cluster, facts, report)
  local network, written = assert(node.network), cluster.nodes[node.name].interface
  local named = data.first(network.links, function(link)
    return link.interface == written
  end)
  if network.home and written and not named and network.home.is_aliased then
    return -- It may be the kernel's name of that card.
  elseif network.home and written and named ~= network.home then
    report.error({
      code = "address-off-link",
      message = ("%s's address is on %s, and not on %s"):format(
        node.name,
        network.home.interface,
        written
      ),
      at = node.at .. ".interface",
      related = { { at = links.place(network.home, "cidr"), label = "holds the address" } },
      help = "remove `interface`: it follows from the link",
      subject = node.name,
    })
  elseif
    not network.home
    and node.address
    and network.links[1]
    and (named or not written)
    and not leases_blindly(network)
  then
    -- A Linux machine keeps its own settings, unless the links take their place.
    local may_work = node.config ~= nil or cluster.kubernetes.config ~= nil
    if facts.distro.linux then
      may_work = not links.is_whole(network)
    end
    report[may_work and "warning" or "error"]({
      code = "address-off-link",
      message = ("no link's `cidr` holds %s's address"):format(node.name),
      at = node.at .. ".address",
      related = { { at = "network.links", key = true } },
      help = "correct it, or declare its link; if the machine gets it by itself, name that `interface`",
      subject = node.name,
    })
  end
end

---@type Rule
local function addresses_fit(cluster, report, facts)
  for _, node in ipairs(facts.nodes) do
    if node.network and node.network.is_known then
      check_addresses(node, cluster, report)
      check_home(node, cluster, facts, report)
    end
  end
end

---@param node Node
---@param range string
---@return boolean # whether the node may answer ARP for it
local function may_reach(node, range)
  local network = node.network
  if not network or not network.is_known or not network.home or leases_blindly(network) then
    return true
  end
  for _, link in ipairs(network.links) do
    if links.reaches(link, range) then
      return true
    end
  end
  return false
end

---@type Rule
local function vip_is_on_a_link(cluster, report, facts)
  local vip = cluster.kubernetes.vip
  if not vip then
    return
  end
  for _, node in ipairs(facts.control_planes) do
    local link = node.network and node.network.is_known and links.holding(node.network.links, vip)
    local message, help = nil, nil
    if link then
      message, help = misfit(link, vip)
    end
    if message then
      return report.error({
        code = "bad-vip",
        message = message,
        at = "kubernetes.vip",
        help = help,
      })
    elseif not may_reach(node, vip) then
      return report.warning({
        code = "address-off-link",
        message = ("the VIP %s is on no link of %s, so nobody asks it for that address"):format(
          vip,
          node.name
        ),
        at = "kubernetes.vip",
        related = { { at = links.place(node.network.home, "cidr"), label = "the node's own link" } },
        help = "use a free address of a link that all control planes are on",
      })
    end
  end
end

---@param range string
---@param facts Facts
---@return boolean
local function any_may_reach(range, facts)
  for _, node in ipairs(facts.nodes) do
    if may_reach(node, range) then
      return true
    end
  end
  return #facts.nodes == 0 or not facts.all_nodes
end

---@type Rule
local function pools_are_on_links(cluster, report, facts)
  for _, pool in ipairs(require("model.address_pools").of(cluster)) do
    if pool.announce == "l2" and not facts.unknown(pool.at .. ".announce") then
      for _, range in ipairs(pool.ranges) do
        if not any_may_reach(range.text, facts) then
          report.warning({
            code = "pool-off-link",
            message = ("%s is on no link, so no router asks a node for these addresses"):format(
              range.text
            ),
            at = range.at,
            related = { { at = "network.links", key = true } },
            help = "use addresses of a link's `cidr`, or `announce: bgp`; if the provider puts this subnet on a link, add it to that link's `routes`, without `via`",
          })
        end
      end
    end
  end
end

---@type Rule
local function peers_are_neighbours(cluster, report, facts)
  local bgp = cluster.network.bgp
  if not bgp or facts.unknown_within("network.bgp") then
    return
  end
  for position, peer in ipairs(bgp.peers or {}) do
    if peer.asn ~= bgp.asn and not peer.multihop and not any_may_reach(peer.address, facts) then
      report.warning({
        code = "bad-bgp",
        message = ("the peer %s is on no link, and external BGP goes only one hop"):format(
          peer.address
        ),
        at = ("network.bgp.peers.%d.address"):format(position),
        help = "add `multihop: true`, or give its address on a link of the nodes",
      })
    end
  end
end

return { names_exist, addresses_fit, vip_is_on_a_link, pools_are_on_links, peers_are_neighbours }
