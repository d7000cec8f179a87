-- A node's netplan, as the interfaces from which `import` makes `network.links`.
local Given = require("core.given")
local data = require("core.data")
local links = require("model.links")
local merged = require("distros.merged")
local net = require("core.net")

local netplan = {}

local SECTIONS = { "ethernets", "bonds", "vlans" }
-- As netplan's parser has them. The last two are Open vSwitch's.
local BOND_MODES = data.split(
  "balance-rr active-backup balance-xor broadcast 802.3ad balance-tlb balance-alb"
    .. " balance-tcp balance-slb"
)
local LAST_VLAN = 4094

---As netplan merges its files: lists are joined, and a later scalar wins.
---@param earlier any
---@param later any
---@return any
local function merge(earlier, later)
  if data.is_list(earlier) and data.is_list(later) then
    return data.list(data.concat(earlier, later))
  elseif not data.is_map(earlier) or not data.is_map(later) then
    return later
  end
  local both = data.with(earlier, {})
  for key, value in next, later do
    both[key] = merge(earlier[key], value)
  end
  return both
end

---@param route any
---@return table? # as a link's, if it is one of IPv4 in the main table
local function route_of(route)
  local fields = data.as_map(route)
  local to = fields.to == "default" and links.DEFAULT_ROUTE or fields.to
  local fits = net.prefix(to) and (fields.via == nil or net.number(fields.via)) and not fields.table
  return fits and { to = to, via = fields.via, metric = math.tointeger(fields.metric) } or nil
end

---@param fields table an interface
---@return table[]?
local function routes_of(fields)
  local routes = data.map(data.as_list(fields.routes), route_of)
  if net.number(fields.gateway4) then
    table.insert(routes, 1, { to = links.DEFAULT_ROUTE, via = fields.gateway4 })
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

---@param network table
---@param section string
---@param id string
---@param at string
---@return ReadInterface
local function interface_of(network, section, id, at)
  local fields, ethernets = data.as_map(network[section][id]), data.as_map(network.ethernets)
  ---@type ReadInterface
  local interface = {
    name = data.text(fields["set-name"]) or id,
    at = at,
    address = data.first(data.as_list(fields.addresses), net.prefix),
    routes = routes_of(fields),
    mtu = math.tointeger(fields.mtu),
    dhcp = data.truth(fields.dhcp4) or nil,
  }
  if section == "bonds" then
    local devices = data.map(data.as_list(fields.interfaces), function(member)
      return card_of(member, ethernets)
    end)
    local mode = data.text(data.get(fields, "parameters.mode"))
    interface.bond = { devices = data.union(devices), mode = mode or "balance-rr" }
  elseif section == "vlans" then
    local parent = data.text(fields.link) or ""
    interface.vlan = math.tointeger(fields.id)
    interface.parent = data.text(data.get(ethernets[parent], "set-name")) or parent
  else
    interface.device = card_of(id, ethernets)
  end
  return interface
end

---@param given Given a file
---@param section string
---@return table<string, Given> # its interfaces
local function entries_of(given, section)
  local all, entries = Given.below(given, "network." .. section), {}
  for id in next, data.as_map(all.value) do
    entries[id] = Given.key(all, id)
  end
  return entries
end

---Only what is wrong by itself: another file, which was not given, may define what this one lacks.
---@param reading Reading
---@param given Given a file
local function check(reading, given)
  for _, bond in pairs(entries_of(given, "bonds")) do
    reading:choice(Given.below(bond, "parameters.mode"), BOND_MODES, "bond mode")
  end
  for _, vlan in pairs(entries_of(given, "vlans")) do
    local id = Given.below(vlan, "id")
    if (math.tointeger(id.value) or 0) > LAST_VLAN then
      reading.report.error({
        code = "bad-link",
        message = ("netplan refuses the VLAN id %d"):format(id.value),
        at = id.at,
        help = ("use one up to %d"):format(LAST_VLAN),
      })
    end
  end
end

---Takes the name servers, and vouches for what the built file says in other words.
---@param reading Reading
---@param entry Given an interface in one file
local function account(reading, entry)
  for _, key in ipairs({ "dhcp4", "dhcp6" }) do
    if data.truth(data.get(entry.value, key)) == false then
      reading:implied(Given.below(entry, key))
    end
  end
  if net.number(data.get(entry.value, "gateway4")) then
    reading:implied(Given.below(entry, "gateway4"))
  end
  for _, route in ipairs(Given.items(Given.below(entry, "routes"))) do
    if route_of(route.value) then
      reading:implied(Given.below(route, "to"))
    end
  end
  local servers = Given.below(entry, "nameservers.addresses")
  if servers.value and not reading.cluster.network.dns then
    reading:set("network.dns", servers)
  end
end

---@param built table a netplan document; changed in place
---@param vlans table as the files name them
---@return table # in which each VLAN also stands under that name
local function with_vlans_as_named(built, vlans)
  local ours, by_id = data.as_map(built.network.vlans), {}
  for _, entry in next, ours do
    by_id[entry.id] = entry
  end
  for name, entry in next, vlans do
    ours[name] = ours[name] or by_id[data.get(entry, "id")]
  end
  return built
end

---@param reading Reading
---@param name string a node
---@param files table<string, Given> its netplan, by the names in whose order they are merged
function netplan.describe(reading, name, files)
  local network, places, bonded, interfaces = {}, {}, {}, {}
  for _, given in pairs(files) do
    check(reading, given)
    network = merge(network, data.as_map(data.get(given.value, "network")))
    for _, section in ipairs(SECTIONS) do
      for id, entry in pairs(entries_of(given, section)) do
        places[id] = places[id] or entry.at
        account(reading, entry)
      end
    end
    reading:expect(given, function(state, names)
      local built = state.facts.by_name[names[name]].network
      local document = built and require("distros.netplan").document(built, state.cluster)
      return document and with_vlans_as_named(document, data.as_map(network.vlans))
    end)
  end
  for _, bond in next, data.as_map(network.bonds) do
    bonded = data.with(bonded, data.set(data.as_list(data.get(bond, "interfaces"))))
  end
  for _, section in ipairs(SECTIONS) do
    for id in pairs(data.as_map(network[section])) do
      local interface = not bonded[id] and interface_of(network, section, id, places[id])
      if interface and (interface.device or interface.bond or interface.vlan) then
        table.insert(interfaces, interface)
      end
    end
  end
  reading.cluster.nodes[name].interfaces = interfaces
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

---@param documents Given[]
---@return table<string, Given[]>
local function by_folder(documents)
  local folders = {}
  for _, given in ipairs(documents) do
    local folder = assert(given.file).path:match("^.*/") or ""
    folders[folder] = data.extend(folders[folder] or {}, { given })
  end
  return folders
end

---A file that shows no node, such as one that only sets an MTU, goes with the others of its
---folder, if those are all of one node.
---@param reading Reading
---@param files Given[] of one folder
---@param by_address table<string, string>
---@return table<Given, string> # the node of each
local function owners_of(reading, files, by_address)
  local owners, machines, plain = {}, {}, {}
  for _, given in ipairs(files) do
    local addresses = merged.matches(given.value, "network.*.*.addresses.*", "")
    local name = netplan.node_by_path(reading, assert(given.file).path)
    for _, match in ipairs(addresses) do
      name = name or by_address[(data.text(match.value) or ""):match("^[^/]*")]
    end
    owners[given] = name
    if name or addresses[1] then
      machines[name or given.at] = given
    else
      table.insert(plain, given)
    end
  end
  for _, given in ipairs(#data.keys(machines) == 1 and plain or {}) do
    owners[given] = owners[select(2, next(machines))]
  end
  return owners
end

---@param reading Reading
---@param documents Given[]
function netplan.read(reading, documents)
  local by_address = {}
  for name, node in pairs(reading.cluster.nodes) do
    by_address[node.address or data.split(data.get(node.config, "node-ip"))[1] or name] = name
  end
  local by_node = {} ---@type table<string, table<string, Given>>
  for _, files in pairs(by_folder(documents)) do
    local owners = owners_of(reading, files, by_address)
    for _, given in ipairs(files) do
      local name, base = owners[given], assert(given.file).path:match("[^/]*$")
      if name then
        by_node[name] = data.with(by_node[name] or {}, { [base] = given })
      else
        check(reading, given)
        reading:pass_over(
          given,
          "no node of the other files has an address of this netplan, or its folder's name"
        )
      end
    end
  end
  for name, files in pairs(by_node) do
    netplan.describe(reading, name, files)
  end
end

return netplan
