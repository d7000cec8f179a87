-- Folds the interfaces that each machine has into `network.links`, and the nodes' `addresses` and
-- `links`. It is the reverse of model/links.lua.
local data = require("core.data")
local model = require("model.links")
local native = require("native")
local net = require("core.net")

local links = {}

---An interface of one machine. It has one of `device`, `bond` and `vlan`.
---@class ReadInterface
---@field name string what the machine's config calls it
---@field at string
---@field device? string a card, by name or by MAC
---@field bond? { devices: string[], mode: string }
---@field vlan? integer
---@field parent? string the name of the interface or the card that carries the VLAN
---@field address? string IPv4, with its prefix
---@field routes? { to: string, via: string?, metric: integer? }[]
---@field mtu? integer
---@field dhcp? boolean

---@class ReadNode
---@field interfaces? ReadInterface[]

---The interfaces, at most one of each machine, that make one link.
---@class FoldedLink
---@field name string
---@field members table<string, ReadInterface> by node

local FIELDS = { "device", "bond", "vlan", "parent", "cidr", "gateway", "routes", "mtu", "dhcp" }
local USUAL_BOND_MODE = "802.3ad"

---@param interface ReadInterface
---@return boolean # whether the built interface keeps its name, whatever the link is called
local function is_named_card(interface)
  return interface.device ~= nil and not interface.device:find(":")
end

---@param interfaces ReadInterface[]
---@return ReadInterface[] # with one for each card that only a VLAN names
local function with_parents(interfaces)
  local all, known = data.extend({}, interfaces), data.set(data.pluck(interfaces, "name"))
  for _, interface in ipairs(interfaces) do
    local parent = interface.parent
    if parent and not known[parent] then
      known[parent] = true
      table.insert(all, { name = parent, device = parent, at = interface.at })
    end
  end
  return all
end

---@param interface ReadInterface
---@return string[] # what makes another machine's interface the same link, the surest first
local function likenesses(interface)
  if interface.vlan then
    return { "vlan " .. interface.vlan }
  elseif is_named_card(interface) then
    return data.union(net.network(interface.address), "card " .. interface.device)
  end
  return { "name " .. interface.name }
end

---@param machines table<string, ReadInterface[]>
---@return FoldedLink[] # still without names
local function group(machines)
  local groups, by_likeness = {}, {}
  for node, interfaces in pairs(machines) do
    for _, interface in ipairs(interfaces) do
      local found, keys = nil, likenesses(interface)
      for _, key in ipairs(keys) do
        local candidate = by_likeness[key]
        if candidate and not found and not candidate.members[node] then
          found = candidate
        end
      end
      if not found then
        found = { members = {} }
        table.insert(groups, found)
      end
      found.members[node] = interface
      for _, key in ipairs(keys) do
        by_likeness[key] = by_likeness[key] or found
      end
    end
  end
  return groups
end

---@param link FoldedLink
---@return string
local function wanted_name(link)
  local names = {}
  for _, interface in pairs(link.members) do
    local name = is_named_card(interface) and interface.device or interface.name
    table.insert(names, interface.vlan and "vlan" .. interface.vlan or name)
  end
  names = data.union(names)
  local label = #names == 1 and names[1]:lower():gsub("%W+", "-"):match("%w.*%w")
  return label or "lan"
end

---@param groups FoldedLink[] each gains its name
---@return table<ReadInterface, string> # the link of each interface
local function name_links(groups)
  local taken, link_of = {}, {}
  for _, link in ipairs(groups) do
    local wanted, count = wanted_name(link), 1
    link.name = wanted
    while taken[link.name] do
      count = count + 1
      link.name = ("%s-%d"):format(wanted, count)
    end
    taken[link.name] = true
    for _, interface in next, link.members do
      link_of[interface] = link.name
    end
  end
  return link_of
end

---@param interface ReadInterface
---@param parent string? the link that carries it
---@return Cluster.link
local function fields_of(interface, parent)
  local gateway, routes = nil, {}
  for _, route in ipairs(interface.routes or {}) do
    local metric = route.metric ~= model.USUAL_METRIC and route.metric or nil
    if route.to == model.DEFAULT_ROUTE and route.via and not metric and not gateway then
      gateway = route.via
    else
      table.insert(routes, { to = route.to, via = route.via, metric = metric })
    end
  end
  return {
    device = interface.device,
    bond = data.copy(interface.bond),
    vlan = interface.vlan,
    parent = parent,
    cidr = net.network(interface.address),
    gateway = gateway,
    routes = data.unless_empty(routes),
    mtu = interface.mtu,
    dhcp = interface.dhcp or nil,
  }
end

---A node can refine a field of a link, but not take it away.
---@param members Cluster.link[]
---@param field string
---@return any # what most of them have, if each has something
local function usual_value(members, field)
  local counts, usual = {}, nil
  for _, member in ipairs(members) do
    if member[field] == nil then
      return nil
    end
    local text = native.json(member[field])
    counts[text] = (counts[text] or 0) + 1
    if counts[text] * 2 > #members then
      usual = member[field]
    end
  end
  return data.copy(usual)
end

---@param node table of the spec
---@param name string
---@param own Cluster.link
---@param declared Cluster.link
local function refine(node, name, own, declared)
  for _, field in ipairs(FIELDS) do
    if data.equal(own[field], declared[field]) then
      own[field] = nil
    end
  end
  if own.bond and own.bond.mode == (data.get(declared, "bond.mode") or USUAL_BOND_MODE) then
    own.bond.mode = nil
  end
  data.put(node, "links." .. name, data.unless_empty(own))
end

---@param spec table
---@param link FoldedLink
---@param parent_of fun(node: string, interface: ReadInterface): string?
local function declare(spec, link, parent_of)
  local fields, members, declared = {}, {}, {}
  for node, interface in pairs(link.members) do
    fields[node] = fields_of(interface, parent_of(node, interface))
    table.insert(members, fields[node])
  end
  for _, field in ipairs(FIELDS) do
    declared[field] = usual_value(members, field)
  end
  for name, node in next, spec.nodes do
    refine(node, link.name, fields[name] or { enabled = false }, declared)
    local address = (data.get(link.members[name], "address") or ""):match("^[^/]+")
    if address and address == node.address then
      node.interface = nil
    elseif address then
      data.put(node, "addresses." .. link.name, address)
    end
  end
  if declared.bond and declared.bond.mode == USUAL_BOND_MODE then
    declared.bond.mode = nil
  end
  data.put(spec, "network.links." .. link.name, declared)
end

---@param reading Reading
---@param link FoldedLink
local function report_renaming(reading, link)
  for _, interface in pairs(link.members) do
    local built = interface.vlan and model.vlan_name(interface.parent, interface.vlan) or link.name
    if built ~= interface.name and not is_named_card(interface) then
      return reading:caution(
        { at = interface.at },
        ("the spec calls the interface %s `%s`"):format(interface.name, built),
        "change whatever refers to it by name"
      )
    end
  end
end

---@param machines table<string, ReadInterface[]>
---@return boolean # whether each only asks DHCP on one card, as a machine does by itself
local function only_lease(machines)
  for _, interfaces in next, machines do
    local first = interfaces[1]
    local fields = first and fields_of(first)
    if
      #interfaces > 1 or first and not data.equal(fields, { device = first.name, dhcp = true })
    then
      return false
    end
  end
  return true
end

---@param spec table with its nodes; changed in place
---@param reading Reading
---@param names table<string, string> the spec's name for each node of the files
function links.add(spec, reading, names)
  local machines = {}
  for _, node in ipairs(reading.facts.nodes) do
    machines[names[node.name]] = with_parents(node.interfaces or {})
  end
  if only_lease(machines) then
    for name, interfaces in next, machines do
      spec.nodes[name].interface = spec.nodes[name].interface or data.get(interfaces[1], "name")
    end
    return
  end
  local groups = group(machines)
  local link_of = name_links(groups)
  ---@param node string
  ---@param interface ReadInterface
  ---@return string?
  local function parent_of(node, interface)
    return link_of[machines[node][data.find(data.pluck(machines[node], "name"), interface.parent)]]
  end
  for _, link in ipairs(groups) do
    declare(spec, link, parent_of)
    report_renaming(reading, link)
  end
end

return links
