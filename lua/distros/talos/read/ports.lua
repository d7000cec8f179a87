-- A machine's cards, bonds and VLANs in one form, whichever of Talos's two they were written in. It
-- is the reverse of ../links.lua. Bridges, tunnels and dummies are no ports, and stay as they are.
local data = require("core.data")
local documents = require("distros.talos.documents")
local links = require("model.links")
local merged = require("distros.merged")
local placed = require("distros.talos.read.placed")

local ports = {}

---@class Port: ReadInterface
---@field sources Given[] the items and documents that describe it
---@field addresses any[]
---@field all_routes table[] each with `to`, `via`, `metric`, and in `more` what no link has
---@field tuning table a bond's other settings
---@field lease_metric? integer
---@field vip? Given
---@field is_odd? boolean it has something that this form lacks

local MAC = "^%x%x:%x%x:%x%x:%x%x:%x%x:%x%x$"
local KERNEL_BOND_MODE = "balance-rr"
local LAYER3_KEYS = { "addresses", "routes", "mtu" }
local ITEM_KEYS = data.concat(LAYER3_KEYS, { "cidr", "dhcp", "dhcpOptions", "vip" })
local DOCUMENT_KEYS = data.concat(LAYER3_KEYS, { "apiVersion", "kind", "name", "up" })
local ROUTE_KEYS = { "destination", "gateway", "metric", "network" }
local OTHER_LINKS = { "bridge", "bridgePort", "dummy", "ignore", "wireguard" }

---@param map any
---@param ... string[]
---@return table # the map without those keys
local function without(map, ...)
  local rest = data.with(data.as_map(map), {})
  for _, key in ipairs(data.union(...)) do
    rest[key] = nil
  end
  return rest
end

---@param port Port
---@param map any
---@param ... string[] the keys that it may have
local function limit(port, map, ...)
  port.is_odd = port.is_odd
    or map ~= nil and (not data.is_map(map) or next(without(map, ...)) ~= nil)
end

---@param source Given
---@param name any
---@return Port
local function port_of(source, name)
  local written = merged.pruned(source.value)
  local port = { name = name, at = source.at, sources = { source }, tuning = {}, mtu = written.mtu }
  port.addresses = data.map(data.as_list(written.addresses), function(item)
    limit(port, data.is_map(item) and item or nil, { "address" })
    return data.get(item, "address") or item
  end)
  port.addresses[#port.addresses + 1] = written.cidr
  port.all_routes = data.map(data.as_list(written.routes), function(route)
    limit(port, route, ROUTE_KEYS, { "mtu", "source" })
    route = data.as_map(route)
    return {
      to = route.network or route.destination,
      via = route.gateway,
      metric = route.metric,
      more = data.unless_empty(without(route, ROUTE_KEYS)),
    }
  end)
  return port
end

---@param selector any
---@return string? # the MAC address, if it selects by one
local function selected_mac(selector)
  local mac = data.text(data.get(selector, "permanentAddr") or data.get(selector, "hardwareAddr"))
  return mac and mac:lower():match(MAC)
end

---@param item Given of `interfaces` or of `vlans`
---@param name any
---@param own_keys string[]
---@return Port
local function item_port(item, name, own_keys)
  local port, written = port_of(item, name), merged.pruned(item.value)
  limit(port, written, ITEM_KEYS, own_keys)
  limit(port, written.dhcpOptions, { "routeMetric" })
  limit(port, written.vip, { "ip" })
  port.dhcp = data.truth(written.dhcp) or nil
  port.lease_metric = port.dhcp and data.get(written, "dhcpOptions.routeMetric")
  port.vip = data.get(written, "vip.ip") and placed.below(item, "vip.ip")
  port.is_odd = port.is_odd or written.dhcp ~= nil and data.truth(written.dhcp) == nil
  return port
end

---@param item Given of `interfaces`
---@param list Port[] gains its port, and those of its VLANs
local function add_item(item, list)
  local written = item.value
  local mac = selected_mac(written.deviceSelector)
  local name = written.interface or #list == 0 and "lan" or "lan" .. #list + 1
  local port = item_port(item, name, { "bond", "deviceSelector", "interface", "vlans" })
  if written.bond then
    local bond = data.as_map(written.bond)
    local macs = data.map(data.as_list(bond.deviceSelectors), selected_mac)
    port.bond =
      { devices = data.union(bond.interfaces, macs), mode = bond.mode or KERNEL_BOND_MODE }
    port.tuning = without(merged.pruned(bond), { "deviceSelectors", "interfaces", "mode" })
    port.is_odd = port.is_odd
      or #macs < #data.as_list(bond.deviceSelectors)
      or not written.interface
  else
    port.device = written.interface or mac
  end
  table.insert(list, port)
  for _, vlan in ipairs(placed.items(placed.key(item, "vlans"))) do
    local id = math.tointeger(tonumber(data.text(data.get(vlan.value, "vlanId"))))
    if id and type(name) == "string" then
      local own = item_port(vlan, links.vlan_name(name, id), { "vlanId" })
      own.vlan, own.parent = id, name
      table.insert(list, own)
    else
      port.is_odd = true
    end
  end
end

---@param machine Machine
---@param name any of a card
---@param port Port which gains the alias among its sources
---@return any # its MAC address, if it is an alias for one
local function resolved(machine, name, port)
  for _, alias in ipairs(machine:documents("LinkAliasConfig")) do
    local match = (data.text(data.get(alias.value, "selector.match")) or ""):lower()
    local mac = match:match("^%s*mac%(link%.permanent_addr%)%s*==%s*[\"']([%x:]+)[\"']%s*$")
      or match:match("^%s*glob%([\"']([%x:]+)[\"'],%s*mac%(link%.permanent_addr%)%)%s*$")
    if alias.value.name == name and mac and mac:find(MAC) then
      table.insert(port.sources, alias)
      return mac
    end
  end
  return name
end

---@param machine Machine
---@param document Given
---@return Port
local function document_port(machine, document)
  local written = merged.pruned(document.value)
  local port = port_of(document, written.name)
  port.is_odd = port.is_odd or data.truth(written.up) == false
  if written.kind == "BondConfig" then
    local devices = data.map(data.as_list(written.links), function(name)
      return resolved(machine, name, port)
    end)
    port.bond = { devices = devices, mode = written.bondMode or KERNEL_BOND_MODE }
    port.tuning = without(written, DOCUMENT_KEYS, { "bondMode", "links" })
  elseif written.kind == "VLANConfig" then
    limit(port, written, DOCUMENT_KEYS, { "parent", "vlanID" })
    port.vlan, port.parent =
      math.tointeger(tonumber(data.text(written.vlanID))), data.text(written.parent)
  else
    limit(port, written, DOCUMENT_KEYS)
    port.device = resolved(machine, written.name, port)
  end
  return port
end

---@param list Port[]
---@param name any
---@return Port?
function ports.named(list, name)
  return list[data.find(data.pluck(list, "name"), name)]
end

---@param port Port
---@return string # what the built config calls it
function ports.built_name(port)
  return port.parent and port.vlan and links.vlan_name(port.parent, port.vlan) or port.name
end

---@param machine Machine
---@param list Port[] which gain their leases and VIPs
local function attach_documents(machine, list)
  for _, lease in ipairs(machine:documents("DHCPv4Config")) do
    local port = ports.named(list, lease.value.name)
    if not port then
      port = port_of({ value = {}, at = lease.at }, lease.value.name)
      port.device = resolved(machine, port.name, port)
      table.insert(list, port)
    end
    limit(port, lease.value, { "apiVersion", "kind", "name", "routeMetric" })
    port.dhcp, port.lease_metric = true, lease.value.routeMetric
    table.insert(port.sources, lease)
  end
  for _, vip in ipairs(machine:documents("Layer2VIPConfig")) do
    local port = ports.named(list, vip.value.link)
    if port and not port.vip and vip.value.name then
      limit(port, vip.value, { "apiVersion", "kind", "link", "name" })
      port.vip = placed.key(vip, "name")
      table.insert(port.sources, vip)
    end
  end
end

---@param item table of `interfaces`
---@return boolean
local function is_port(item)
  for _, key in ipairs(OTHER_LINKS) do
    if item[key] then
      return false
    end
  end
  return item.interface ~= "lo"
end

---People list a bond's cards by themselves too, to turn DHCP off or to repeat the MTU.
---@param list Port[]
---@return Port[] # without those, whose sources go to their bonds
local function without_bonded(list)
  local bonds = {}
  for _, port in ipairs(list) do
    for _, device in ipairs(port.bond and port.bond.devices or {}) do
      bonds[device] = port
    end
  end
  return data.filter(list, function(port)
    local bond = bonds[port.device]
    local has_own = port.is_odd or port.dhcp or port.vip or port.addresses[1] or port.all_routes[1]
    if not bond or has_own or port.mtu and port.mtu ~= bond.mtu then
      return true
    end
    data.extend(bond.sources, port.sources)
    return false
  end)
end

---@param machine Machine
---@return Port[] ports, Given[] others the links that are none
function ports.of(machine)
  local list, others = {}, {}
  for _, item in ipairs(placed.items(machine:get("machine.network.interfaces"))) do
    if data.is_map(item.value) and is_port(item.value) then
      add_item(item, list)
    else
      table.insert(others, item)
    end
  end
  for _, document in ipairs(placed.items(machine.config)) do
    local kind = document.value.kind
    if
      kind == "BondConfig"
      or kind == "VLANConfig"
      or kind == "LinkConfig" and document.value.name ~= "lo"
    then
      table.insert(list, document_port(machine, document))
    elseif documents.namespace_of(kind) == "link" then
      table.insert(others, document)
    end
  end
  attach_documents(machine, list)
  for _, port in ipairs(list) do
    port.name = data.text(port.name) or ""
  end
  return without_bonded(list), others
end

return ports
