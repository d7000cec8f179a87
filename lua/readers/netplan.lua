-- A node's netplan, as the interfaces from which `import` makes `network.links`.
local Given = require("core.given")
local data = require("core.data")
local links = require("model.links")
local merged = require("distros.merged")
local net = require("core.net")

local netplan = {}

local SECTIONS = { "ethernets", "bonds", "vlans" }

---@param entry Given
---@return string? # its first IPv4 address, with the prefix
local function address_of(entry)
  for _, address in ipairs(data.as_list(data.get(entry.value, "addresses"))) do
    if net.prefix(address) then
      return address
    end
  end
  return nil
end

---@param reading Reading
---@param entry Given
---@return table[]?
local function routes_of(reading, entry)
  local routes, gateway = {}, Given.below(entry, "gateway4")
  if net.number(gateway.value) then
    routes[1] = { to = links.DEFAULT_ROUTE, via = gateway.value }
    reading:implied(gateway)
  end
  for _, route in ipairs(Given.items(Given.below(entry, "routes"))) do
    local fields = data.as_map(route.value)
    local to = fields.to == "default" and links.DEFAULT_ROUTE or fields.to
    if net.prefix(to) and (fields.via == nil or net.number(fields.via)) and not fields.table then
      table.insert(routes, { to = to, via = fields.via, metric = math.tointeger(fields.metric) })
      reading:implied(Given.below(route, "to"))
    end
  end
  return data.unless_empty(routes)
end

---@param id any
---@param ethernets table
---@return string? # the card, by its MAC or its name
local function card_of(id, ethernets)
  local match = data.as_map(data.get(ethernets[id], "match"))
  return data.text(match.macaddress or match.name or id)
end

---@param reading Reading
---@param section string
---@param id string
---@param network Given
---@return ReadInterface
local function interface_of(reading, section, id, network)
  local entry = Given.key(Given.below(network, section), id)
  local fields, ethernets =
    data.as_map(entry.value), data.as_map(data.get(network.value, "ethernets"))
  ---@type ReadInterface
  local interface = {
    name = data.text(fields["set-name"]) or id,
    at = entry.at,
    address = address_of(entry),
    routes = routes_of(reading, entry),
    mtu = math.tointeger(fields.mtu),
    dhcp = data.truth(fields.dhcp4) or nil,
  }
  if section == "bonds" then
    local devices = data.map(data.as_list(fields.interfaces), function(member)
      return card_of(member, ethernets)
    end)
    local mode = data.text(data.get(fields, "parameters.mode"))
    interface.bond = { devices = devices, mode = mode or "balance-rr" }
  elseif section == "vlans" then
    local parent = data.text(fields.link) or ""
    interface.vlan = math.tointeger(fields.id)
    interface.parent = data.text(data.get(ethernets[parent], "set-name")) or parent
  else
    interface.device = card_of(id, ethernets)
  end
  for _, key in ipairs({ "dhcp4", "dhcp6" }) do
    if data.truth(fields[key]) == false then
      reading:implied(Given.below(entry, key))
    end
  end
  local servers = Given.below(entry, "nameservers.addresses")
  if servers.value and not reading.cluster.network.dns then
    reading:set("network.dns", servers)
  end
  return interface
end

---@param reading Reading
---@param name string a node
---@param given Given its netplan
function netplan.describe(reading, name, given)
  local network, node, bonded = Given.below(given, "network"), reading.cluster.nodes[name], {}
  for _, bond in next, data.as_map(data.get(network.value, "bonds")) do
    bonded = data.with(bonded, data.set(data.as_list(data.get(bond, "interfaces"))))
  end
  node.interfaces = node.interfaces or {}
  for _, section in ipairs(SECTIONS) do
    for id in pairs(data.as_map(data.get(network.value, section))) do
      local interface = not bonded[id] and interface_of(reading, section, id, network)
      if interface and (interface.device or interface.bond or interface.vlan) then
        local position = data.find(data.pluck(node.interfaces, "name"), interface.name)
        node.interfaces[position or #node.interfaces + 1] = interface
      end
    end
  end
  reading:expect(given, function(state, names)
    local built = state.facts.by_name[names[name]]
    return built.network and require("distros.netplan").document(built.network, state.cluster)
  end)
end

---@param reading Reading
---@param path string of a file
---@return string? # the node for which one of its folders is named
function netplan.node_by_path(reading, path)
  local found
  for folder in path:gmatch("([^/]+)/") do
    found = reading.cluster.nodes[folder] and folder or found
  end
  return found
end

---@param reading Reading
---@param documents Given[]
function netplan.read(reading, documents)
  local by_address = {}
  for name, node in pairs(reading.cluster.nodes) do
    by_address[node.address or data.split(data.get(node.config, "node-ip"))[1] or name] = name
  end
  for _, given in ipairs(documents) do
    local name = netplan.node_by_path(reading, assert(given.file).path)
    for _, match in ipairs(merged.matches(given.value, "network.*.*.addresses.*", "")) do
      name = name or by_address[(data.text(match.value) or ""):match("^[^/]*")]
    end
    if name then
      netplan.describe(reading, name, given)
    else
      reading:pass_over(
        given,
        "no node of the other files has an address of this netplan, or its folder's name"
      )
    end
  end
end

return netplan
