-- `network.links`, as each node has them: refined, named, and with the node's addresses.
local data = require("core.data")
local native = require("native")
local net = require("core.net")

---A card, by one of the two.
---@class Card
---@field name? string
---@field mac? string in lower case
---@field at string

---@class Link: Cluster.link
---@field name string
---@field at string where it is declared
---@field refined table<string, string> the place of each field that a node sets
---@field kind? "device"|"bond"|"vlan" none if it names no hardware
---@field cards Card[] its device, or those of its bond
---@field carrier? Link of a VLAN
---@field interface string what a node's config calls it
---@field is_aliased boolean the kernel may know it by another name

---@class Route
---@field to string a CIDR
---@field via? string
---@field metric? integer
---@field at string

---@class NodeNetwork
---@field links Link[] in order of name. Nodes that refine none share the list
---@field by_name table<string, Link>
---@field addresses table<string, string> by link, with the node's `address`
---@field home? Link the one that has `address`
---@field is_known boolean none of the fields that it comes from is faulty

local links = { DEFAULT_ROUTE = "0.0.0.0/0", USUAL_MTU = 1500, USUAL_METRIC = 1024 }

links.KINDS = { "device", "bond", "vlan" }

local LONGEST_PARENT = 10
local NODE_FIELDS = { ".address", ".addresses", ".groups", ".interface", ".links" }

---@param link Link
---@param field string
---@return string # where the field is written, or would be
function links.place(link, field)
  return link.refined[field] or link.at .. "." .. field
end

---@param link Link
---@return integer
function links.mtu(link)
  return link.mtu or link.carrier and link.carrier.mtu or links.USUAL_MTU
end

---@param text string
---@param at string
---@return Card
local function card_of(text, at)
  if text:find(":") then
    return { mac = text:lower(), at = at }
  end
  return { name = text, at = at }
end

---An interface's name has at most 15 bytes. This is how Talos shortens one (VLANLinkName).
---@param parent string
---@param id integer
---@return string
function links.vlan_name(parent, id)
  if #parent > LONGEST_PARENT then
    parent = parent:sub(1, 4) .. native.sha256(parent):sub(1, 6)
  end
  return ("%s.%d"):format(parent, id)
end

---Hardware of another kind takes the place of what the cluster declares.
---@param link Link
---@param own Cluster.link
---@param at string
local function refine(link, own, at)
  local bond = link.bond and own.bond and data.with(link.bond, own.bond)
  if own.device or own.bond or own.vlan then
    link.device, link.bond = nil, nil
  end
  if own.device or own.bond then
    link.vlan, link.parent = nil, nil
  end
  for field, value in next, own do
    link[field], link.refined[field] = value, at .. "." .. field
  end
  link.bond = bond or link.bond
  if own.bond and own.bond.devices then
    link.refined["bond.devices"] = at .. ".bond.devices"
  end
end

---@param link Link
---@param renames boolean whether the distro can give a card another name
local function find_hardware(link, renames)
  link.kind = data.first(links.KINDS, function(kind)
    return link[kind]
  end)
  if link.kind == "device" then
    link.cards = { card_of(link.device, links.place(link, "device")) }
    link.interface = link.cards[1].name or link.name
    link.is_aliased = link.cards[1].mac ~= nil and not renames
  elseif link.kind == "bond" then
    link.bond = data.with({ mode = "802.3ad" }, link.bond)
    link.cards = data.map(link.bond.devices, function(device, position)
      return card_of(device, links.place(link, "bond.devices") .. "." .. position)
    end)
  end
end

---@param cluster Cluster
---@param node Node? that refines some links
---@param renames boolean
---@return Link[], table<string, Link>
local function layout_of(cluster, node, renames)
  local all, refinements = {}, node and node.links or {}
  for name, declared in next, cluster.network.links do
    local link = data.with(declared, {
      name = name,
      at = "network.links." .. name,
      refined = {},
      cards = {},
      interface = name,
      is_aliased = false,
    })
    if node and refinements[name] then
      refine(link, refinements[name], node.at .. ".links." .. name)
    end
    find_hardware(link, renames)
    all[name] = link
  end
  local list, by_name = {}, {}
  for name, link in pairs(all) do
    local carrier = link.kind == "vlan" and all[link.parent] or nil
    if carrier and carrier.kind ~= "vlan" then
      link.carrier, link.is_aliased = carrier, carrier.is_aliased
      link.interface = links.vlan_name(carrier.interface, link.vlan)
    end
    if link.enabled ~= false and not (carrier and carrier.enabled == false) then
      list[#list + 1], by_name[name] = link, link
    end
  end
  return list, by_name
end

---@param list Link[]
---@param address string?
---@return Link? # the one whose `cidr` holds it
function links.holding(list, address)
  for _, link in ipairs(list) do
    if net.overlap(link.cidr, address) then
      return link
    end
  end
  return nil
end

---@param list Link[]
---@param node Node whose address no `cidr` holds
---@return Link? # the one that leases it
local function leasing(list, node)
  local leased = data.filter(list, function(link)
    return link.dhcp and not link.cidr and (node.interface or link.interface) == link.interface
  end)
  return #leased == 1 and leased[1] or nil
end

---@param node Node
---@param facts Facts
---@return boolean
local function is_known(node, facts)
  for _, field in ipairs(NODE_FIELDS) do
    if facts.unknown_within(node.at .. field) then
      return false
    end
  end
  return not facts.unknown_within("network.links")
end

---@param cluster Cluster with `network.links`
---@param nodes Node[] each gains its `network`, and the interfaces that follow from it
---@param facts Facts
function links.resolve(cluster, nodes, facts)
  local renames = facts.distro.linux == true
  local usual, usual_by_name = layout_of(cluster, nil, renames)
  for _, node in ipairs(nodes) do
    local list, by_name = usual, usual_by_name
    if node.links then
      list, by_name = layout_of(cluster, node, renames)
    end
    local addresses, home = data.with(node.addresses or {}, {}), links.holding(list, node.address)
    if home then
      addresses[home.name] = node.address
    end
    home = home or leasing(list, node)
    node.network = {
      links = list,
      by_name = by_name,
      addresses = addresses,
      home = home,
      is_known = is_known(node, facts),
    }
    node.interface = node.interface or home and home.interface
    local floating = links.holding(list, cluster.kubernetes.vip)
    node.vip_interface = floating and floating.interface or node.interface
  end
end

---@param link Link
---@param network NodeNetwork
---@return string? # the node's static address there, with its prefix
function links.address_on(link, network)
  local address = network.addresses[link.name]
  return address and link.cidr and ("%s/%d"):format(address, net.prefix(link.cidr))
end

---@param link Link
---@return Route[] # with that of its `gateway` first
function links.routes(link)
  local routes = {}
  if link.gateway then
    routes[1] = { to = links.DEFAULT_ROUTE, via = link.gateway, at = links.place(link, "gateway") }
  end
  for position, route in ipairs(link.routes or {}) do
    table.insert(routes, data.with(route, { at = links.place(link, "routes") .. "." .. position }))
  end
  return routes
end

---A node without an address on a link cannot reach its routers.
---@param link Link
---@param network NodeNetwork
---@return Route[]
function links.routes_on(link, network)
  if network.addresses[link.name] or link.dhcp then
    return links.routes(link)
  end
  return data.filter(links.routes(link), function(route)
    return not route.via
  end)
end

---@param link Link
---@param range string an address, a CIDR or `first-last`
---@return boolean # whether all of it is on the link, with no router between
function links.reaches(link, range)
  for _, route in ipairs(link.routes or {}) do
    if not route.via and net.contains(route.to, range) then
      return true
    end
  end
  return net.contains(link.cidr, range)
end

---@param network NodeNetwork
---@return boolean # whether the spec gives the node a default route
function links.has_gateway(network)
  for _, link in ipairs(network.links) do
    if data.find(data.pluck(links.routes_on(link, network), "to"), links.DEFAULT_ROUTE) then
      return true
    end
  end
  return false
end

---Links with a way out take the place of a machine's own network settings. Others add to them.
---@param network NodeNetwork
---@return boolean
function links.is_whole(network)
  return links.has_gateway(network) or network.home ~= nil and network.home.dhcp == true
end

---Each lease may bring a default route. That of the spec wins, and then that of the node's own link.
---@param link Link with `dhcp`
---@param network NodeNetwork
---@return integer? # the metric of its routes, if they must give way to others
function links.lease_metric(link, network)
  local leased = data.filter(network.links, function(other)
    return other.dhcp
  end)
  local first = network.home and network.home.dhcp and network.home or leased[1]
  if link == first and not links.has_gateway(network) then
    return nil
  end
  return 2 * links.USUAL_METRIC + (link == first and 0 or data.find(leased, link))
end

return links
