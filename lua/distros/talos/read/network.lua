-- Takes a machine's links and its VIP out of its config, for the spec's own fields. Its ports go
-- together or not at all, so that a config which fields cannot express stays whole.
local data = require("core.data")
local leftover = require("distros.talos.read.leftover")
local links = require("model.links")
local net = require("core.net")
local placed = require("distros.talos.read.placed")
local ports = require("distros.talos.read.ports")
local syntax = require("core.syntax")

local network = {}

local BOND_MODES =
  require("model.schema").CLUSTER["$defs"].link.properties.bond.properties.mode.enum
local LEAST_MTU, MOST_MTU, MOST_VLAN = 576, 65535, 4094

---@param value any
---@param least integer
---@param most integer
---@return boolean
local function is_within(value, least, most)
  return math.type(value) == "integer" and least <= value and value <= most
end

---Moves what a link can hold into the port's `address` and `routes`.
---@param port Port
---@param home string? the node's address
local function choose(port, home)
  local chosen
  for position, text in ipairs(port.addresses) do
    local address = type(text) == "string" and net.prefix(text) and text:match("^[^/]*")
    if address and (not chosen or address == home) then
      chosen = position
    end
  end
  port.address = chosen and table.remove(port.addresses, chosen)
  local others = {}
  port.routes = {}
  for _, route in ipairs(port.all_routes) do
    local to = route.to or links.DEFAULT_ROUTE
    local is_plain = (to == links.DEFAULT_ROUTE or syntax.fits("cidr", to))
      and (not route.via or net.number(route.via))
      and not route.more
    if is_plain and (not route.metric or is_within(route.metric, 1, math.maxinteger)) then
      table.insert(port.routes, data.with(route, { to = to }))
    else
      table.insert(others, route)
    end
  end
  port.all_routes = others
end

---@param port Port
---@return boolean
local function has_sound_hardware(port)
  if port.bond then
    local cards = data.filter(port.bond.devices, function(device)
      return syntax.fits("device", device)
    end)
    return #cards > 0
      and #cards == #port.bond.devices
      and data.find(BOND_MODES, port.bond.mode) ~= nil
      and syntax.fits("dns-label", port.name)
  elseif port.parent then
    return is_within(port.vlan, 1, MOST_VLAN)
  end
  return syntax.fits("device", port.device)
    and (port.device == port.name or syntax.fits("dns-label", port.name))
end

---@param port Port
---@return boolean
local function reaches_its_routers(port)
  local link = { cidr = port.address, routes = port.routes }
  for _, route in ipairs(port.routes) do
    if route.via and not links.reaches(link, route.via) and (port.address or not port.dhcp) then
      return false
    end
  end
  return true
end

---@param list Port[]
---@param others Given[] the links that are no ports
---@return boolean # whether a spec's rules take them together
local function stand_together(list, others)
  local taken = {}
  for _, other in ipairs(others) do
    local own = data.as_map(other.value)
    taken[data.text(own.name or own.interface) or ""] = not own.ignore and "other" or nil
  end
  for position, port in ipairs(list) do
    local names = data.union(port.name, port.bond and port.bond.devices)
    for _, route in ipairs(port.routes) do
      table.insert(names, ("%s %d"):format(route.to, route.metric or links.USUAL_METRIC))
    end
    for _, name in ipairs(names) do
      if taken[name] then
        return false
      end
      taken[name] = true
    end
    for earlier = 1, position - 1 do
      if net.overlap(list[earlier].address, port.address) then
        return false
      end
    end
    local parent = ports.named(list, port.parent)
    if
      taken[port.parent] == "other"
      or others[1] and ports.built_name(port) ~= port.name
      or parent and (parent.vlan or (port.mtu or 0) > (parent.mtu or links.USUAL_MTU))
    then
      return false
    end
  end
  return true
end

---@param list Port[]
---@param address string?
---@return Port? # the one whose subnet holds it
local function holding(list, address)
  return data.filter(list, function(port)
    return net.overlap(port.address, address)
  end)[1]
end

---@param list Port[]
---@param address string?
---@return Port? # the one that gives the node its address
local function home_of(list, address)
  local leasing = data.filter(list, function(port)
    return port.dhcp and not port.address
  end)
  return holding(list, address) or #leasing == 1 and leasing[1] or nil
end

---How a machine's network goes into the spec.
---@class NetworkPlan
---@field ports Port[] that become links
---@field interface? string that has the node's address, or else the VIP
---@field vip? Given that `kubernetes.vip` takes the place of

---@param machine Machine
---@param vip string?
---@return NetworkPlan # that takes only the VIP, if it is on a link with a name
local function plan_without_links(machine, vip)
  for _, document in ipairs(machine:documents("Layer2VIPConfig")) do
    if vip and document.value.name == vip and syntax.fits("interface", document.value.link) then
      return { ports = {}, interface = document.value.link, vip = document }
    end
  end
  for _, item in ipairs(placed.items(machine:get("machine.network.interfaces"))) do
    local own = placed.key(item, "vip")
    if
      vip
      and data.equal(own.value, { ip = vip })
      and syntax.fits("interface", item.value.interface)
    then
      return { ports = {}, interface = item.value.interface, vip = own }
    end
  end
  return { ports = {} }
end

---@param machine Machine
---@param address string? the node's
---@param vip string? the cluster's
---@param is_legacy boolean whether the spec builds the form of the contract 1.11
---@return NetworkPlan
function network.plan(machine, address, vip, is_legacy)
  local list, others = ports.of(machine)
  local is_sound = true
  for _, port in ipairs(list) do
    choose(port, address)
    is_sound = is_sound
      and not port.is_odd
      and has_sound_hardware(port)
      and reaches_its_routers(port)
      and (port.mtu == nil or is_within(port.mtu, LEAST_MTU, MOST_MTU))
  end
  local home = is_sound and stand_together(list, others) and home_of(list, address)
  if not home then
    return plan_without_links(machine, vip)
  end
  local plan, floating =
    { ports = list, interface = ports.built_name(home) }, holding(list, vip) or home
  for _, port in ipairs(list) do
    if port.vip and machine.role ~= "control-plane" then
      machine.reading:lose(port.vip, "a worker cannot hold a VIP, so the spec gives it none")
      port.vip = nil
    elseif vip and port == floating and port.vip and port.vip.value == vip then
      plan.vip, port.vip = port.vip, nil
    end
    is_sound = is_sound and leftover.fits(port, list, is_legacy)
  end
  -- With no link, Talos asks DHCP by itself, but only while its config names none.
  local only_leases = #list == 1
    and home.device == home.name
    and not (home.address or home.mtu or home.routes[1])
  local has_more = others[1]
    or home.addresses[1]
    or home.all_routes[1]
    or home.lease_metric
    or home.vip
  return is_sound and not (only_leases and has_more) and plan or plan_without_links(machine, vip)
end

---@param machine Machine whose links stay as they are
local function report_kept(machine)
  for _, port in ipairs((ports.of(machine))) do
    if port.bond or port.vlan then
      return machine.reading:caution(
        { at = port.at },
        "this node's links stay in `config`, since `network.links` cannot say all that they do",
        "`network.links` takes cards by name or MAC address, and the node's address on one of its links"
      )
    end
  end
end

---@param machine Machine which loses what the plan takes
---@param plan NetworkPlan
---@param is_legacy boolean
function network.take(machine, plan, is_legacy)
  local taken, sources = {}, { plan.vip }
  if not plan.ports[1] then
    report_kept(machine)
  end
  for _, port in ipairs(plan.ports) do
    data.extend(sources, port.sources)
  end
  for _, source in ipairs(sources) do
    placed.imply(machine.reading, source)
    taken[source.value] = true
  end
  placed.remove_if(machine.config, function(document)
    return taken[document.value]
  end)
  placed.remove_if(machine:get("machine.network.interfaces"), function(item)
    if taken[data.get(item.value, "vip")] then
      item.value.vip = nil
    end
    return taken[item.value]
  end)
  for _, port in ipairs(plan.ports) do
    leftover.leave(machine, port, is_legacy)
  end
end

return network
