-- A Talos node's links, name servers, time servers and VIP: fields of the main document under the
-- contract of 1.11, and documents of their own from 1.12.
local data = require("core.data")
local links = require("model.links")

local talos = { KINDS = { device = "LinkConfig", bond = "BondConfig", vlan = "VLANConfig" } }

local LINK_CHECK_MS = 100
local NO_LINKS = { links = {}, by_name = {}, addresses = {}, is_known = true } ---@type NodeNetwork

---@param mode string of a bond
---@return table # the settings that both forms name alike
function talos.bond_tuning(mode)
  return {
    miimon = LINK_CHECK_MS,
    updelay = 2 * LINK_CHECK_MS,
    downdelay = 2 * LINK_CHECK_MS,
    xmitHashPolicy = mode == "802.3ad" and "layer3+4" or nil,
  }
end

---A faulty link has been reported, and the passthrough is still checked without it.
---@param network NodeNetwork
---@return Link[]
local function sound_links(network)
  return data.filter(network.links, function(link)
    return link.cards[1] or link.carrier and link.carrier.cards[1]
  end)
end

---@param node Node
---@return string? # an interface that has the node's address and is none of its links
local function outside_interface(node)
  local network = node.network
  if not network or network.home or not network.links[1] then
    return nil
  end
  return not data.find(data.pluck(network.links, "interface"), node.interface) and node.interface
    or nil
end

---@param card Card
---@return table
local function selector_of(card)
  return { permanentAddr = card.mac }
end

---@param link Link a device or a bond
---@return table # how an item of `interfaces` names it
local function hardware_fields(link)
  local first = link.cards[1]
  if link.kind == "device" then
    return { interface = first.name, deviceSelector = first.mac and selector_of(first) }
  end
  local bond = data.with(talos.bond_tuning(link.bond.mode), { mode = link.bond.mode })
  if first.mac then
    bond.deviceSelectors = data.map(link.cards, selector_of)
  else
    bond.interfaces = data.pluck(link.cards, "name")
  end
  return { interface = link.interface, bond = bond }
end

---@param link Link
---@param node Node
---@param vip string?
---@return table # what an item of `interfaces` and one of `vlans` have alike
local function layer3_fields(link, node, vip)
  local network = assert(node.network)
  local address = links.address_on(link, network)
  local metric = link.dhcp and links.lease_metric(link, network) or nil
  local routes = data.map(links.routes_on(link, network), function(route)
    return { network = route.to, gateway = route.via, metric = route.metric }
  end)
  return {
    addresses = address and { address },
    routes = data.unless_empty(routes),
    mtu = link.mtu,
    dhcp = link.dhcp or false,
    dhcpOptions = metric and { routeMetric = metric },
    vip = vip and link.interface == node.vip_interface and { ip = vip } or nil,
  }
end

---@param machine table the node's `machine`, which gains its fields
---@param node Node
---@param cluster Cluster
---@param vip string?
function talos.add_fields(machine, node, cluster, vip)
  local list, items, by_link = sound_links(node.network or NO_LINKS), {}, {}
  for _, link in ipairs(list) do
    if not link.carrier then
      by_link[link] = data.with(hardware_fields(link), layer3_fields(link, node, vip))
      table.insert(items, by_link[link])
    end
  end
  for _, link in ipairs(list) do
    local parent = by_link[link.carrier]
    if parent then
      parent.vlans = parent.vlans or {}
      table.insert(parent.vlans, data.with(layer3_fields(link, node, vip), { vlanId = link.vlan }))
    end
  end
  if vip and node.vip_interface == outside_interface(node) and items[1] then
    table.insert(items, { interface = node.vip_interface, dhcp = true, vip = { ip = vip } })
  end
  machine.network.interfaces = data.unless_empty(items) or machine.network.interfaces
  machine.network.nameservers = data.unless_empty(cluster.network.dns)
  machine.time = data.unless_empty(cluster.network.ntp) and { servers = cluster.network.ntp }
end

---@param kind string
---@param fields table
---@return table
local function document(kind, fields)
  fields.apiVersion, fields.kind = "v1alpha1", kind
  return fields
end

---@param link Link
---@param documents table[] gains an alias for each card that is known by its MAC
---@return string[] # what the documents call its cards
local function name_cards(link, documents)
  return data.map(link.cards, function(card, position)
    if card.name then
      return card.name
    end
    local alias = link.kind == "bond" and ("%s-%d"):format(link.name, position) or link.interface
    local match = ('mac(link.permanent_addr) == "%s"'):format(card.mac)
    table.insert(
      documents,
      document("LinkAliasConfig", { name = alias, selector = { match = match } })
    )
    return alias
  end)
end

---@param link Link
---@param network NodeNetwork
---@param documents table[]
local function add_link(link, network, documents)
  local cards, address = name_cards(link, documents), links.address_on(link, network)
  local routes = data.map(links.routes_on(link, network), function(route)
    local is_default = route.to == links.DEFAULT_ROUTE and route.via
    return {
      destination = not is_default and route.to or nil,
      gateway = route.via,
      metric = route.metric,
    }
  end)
  local fields = {
    name = link.interface,
    addresses = address and { { address = address } },
    routes = data.unless_empty(routes),
    mtu = link.mtu,
  }
  if link.kind == "bond" then
    fields = data.with(fields, talos.bond_tuning(link.bond.mode))
    fields.links, fields.bondMode = cards, link.bond.mode
  elseif link.kind == "vlan" then
    fields.vlanID, fields.parent = link.vlan, link.carrier.interface
  end
  table.insert(documents, document(talos.KINDS[link.kind], fields))
  if link.dhcp then
    local lease = { name = link.interface, routeMetric = links.lease_metric(link, network) }
    table.insert(documents, document("DHCPv4Config", lease))
  end
end

---@param documents table[] the node's, which gains those of its network
---@param node Node
---@param cluster Cluster
function talos.add_documents(documents, node, cluster)
  local network = node.network or NO_LINKS
  -- By interface, so that the order does not depend on what the spec calls a link.
  local list = sound_links(network)
  table.sort(list, function(left, right)
    return left.interface < right.interface
  end)
  for _, link in ipairs(list) do
    add_link(link, network, documents)
  end
  -- One link's document ends Talos's own DHCP on all the others.
  if outside_interface(node) then
    table.insert(documents, document("DHCPv4Config", { name = node.interface }))
  end
  local nameservers = data.map(cluster.network.dns, function(address)
    return { address = address }
  end)
  if nameservers[1] then
    table.insert(documents, document("ResolverConfig", { nameservers = nameservers }))
  end
  if data.unless_empty(cluster.network.ntp) then
    table.insert(documents, document("TimeSyncConfig", { ntp = { servers = cluster.network.ntp } }))
  end
end

return talos
