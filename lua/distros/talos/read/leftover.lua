-- What a port has that `network.links` cannot say, as passthrough that merges with the built link.
local data = require("core.data")
local documents = require("distros.talos.documents")
local placed = require("distros.talos.read.placed")
local ports = require("distros.talos.read.ports")
local written = require("distros.talos.links")

local leftover = {}

-- Where the types of each form have a bond's settings.
local BOND_TYPES = {
  [true] = "v1alpha1/properties/machine/properties/network/properties/interfaces/items/properties/bond",
  [false] = "BondConfig",
}

---@param port Port
---@param list Port[]
---@param is_legacy boolean
---@return boolean # whether passthrough can add what the link lacks
function leftover.fits(port, list, is_legacy)
  for key in next, port.tuning do
    if not documents.has_key(BOND_TYPES[is_legacy], key) then
      return false
    end
  end
  local has_rest = port.addresses[1] or port.all_routes[1] or port.lease_metric or port.vip
  -- Under the contract of 1.11, passthrough merges only with an item that has a name.
  local item = ports.named(list, port.parent) or port
  return not (is_legacy and has_rest) or item.bond ~= nil or item.device == item.name
end

---@param port Port
---@return table? # an item of `interfaces`
local function rest_as_item(port)
  local rest = {
    addresses = data.unless_empty(port.addresses),
    routes = data.unless_empty(data.map(port.all_routes, function(route)
      return data.with(
        route.more or {},
        { network = route.to, gateway = route.via, metric = route.metric }
      )
    end)),
    bond = data.unless_empty(port.tuning),
    dhcpOptions = port.lease_metric and { routeMetric = port.lease_metric },
    vip = port.vip and { ip = port.vip.value },
  }
  if not next(rest) then
    return nil
  elseif port.vlan then
    return { interface = port.parent, vlans = { data.with(rest, { vlanId = port.vlan }) } }
  end
  return data.with(rest, { interface = port.name })
end

---@param port Port
---@return table[]
local function rest_as_documents(port)
  local link = data.with(port.tuning, {
    addresses = data.unless_empty(data.map(port.addresses, function(address)
      return { address = address }
    end)),
    routes = data.unless_empty(data.map(port.all_routes, function(route)
      return data.with(route.more or {}, {
        destination = not (data.text(route.to) or ""):find("/0$") and route.to or nil,
        gateway = route.via,
        metric = route.metric,
      })
    end)),
  })
  local list, kind = {}, written.KINDS[port.bond and "bond" or port.vlan and "vlan" or "device"]
  local name = ports.built_name(port)
  if next(link) then
    table.insert(list, data.with(link, { kind = kind, name = name }))
  end
  if port.lease_metric then
    table.insert(list, { kind = "DHCPv4Config", name = name, routeMetric = port.lease_metric })
  end
  if port.vip then
    table.insert(list, { kind = "Layer2VIPConfig", name = port.vip.value, link = name })
  end
  return list
end

---Names what cozyc adds to a bond. Its delays fit only its own `miimon`, so another keeps none.
---@param machine Machine
---@param port Port
local function settle_tuning(machine, port)
  local ours = written.bond_tuning(port.bond.mode)
  if (port.tuning.miimon or ours.miimon) ~= ours.miimon then
    port.tuning = data.with({ updelay = 0, downdelay = 0 }, port.tuning)
  end
  local added = data.map(data.keys(ours), function(key)
    return port.tuning[key] == nil and ("`%s: %s`"):format(key, ours[key])
  end)
  if added[1] then
    machine.reading:caution(
      { at = port.at },
      ("cozyc gives this bond %s, which it lacks"):format(table.concat(added, ", ")),
      "to keep other values, set them in `config`"
    )
  end
end

---@param machine Machine
---@param port Port
---@param is_legacy boolean
function leftover.leave(machine, port, is_legacy)
  if port.bond then
    settle_tuning(machine, port)
  end
  if not is_legacy then
    for _, document in ipairs(rest_as_documents(port)) do
      document.apiVersion = "v1alpha1"
      placed.append(machine.config.value, placed.all_at(document, port.at))
    end
  elseif rest_as_item(port) then
    machine:lay("machine.network.interfaces", placed.all_at({ rest_as_item(port) }, port.at))
  end
end

return leftover
