-- A Linux node's links as netplan, and the op that tries them and keeps them.
local data = require("core.data")
local links = require("model.links")
local native = require("native")
local net = require("core.net")
local ops = require("model.ops")

local netplan = {}

local PATH = "etc/netplan/60-cozyc.yaml"
local KUBELET_PORT, MOST_WITNESSES = 10250, 3
local FIRST_KEYS = { "version", "renderer", "ethernets", "bonds", "vlans", "to", "via" }
local SECTIONS = { device = "ethernets", bond = "bonds", vlan = "vlans" }
local LINK_CHECK_MS = 100

---@param network NodeNetwork
---@return boolean
local function has_metrics(network)
  for _, link in ipairs(network.links) do
    if data.pluck(link.routes or {}, "metric")[1] then
      return true
    end
  end
  return false
end

---@param link Link
---@param network NodeNetwork
---@return table[]
local function routes_of(link, network)
  return data.map(links.routes_on(link, network), function(route)
    return {
      to = route.to == links.DEFAULT_ROUTE and "default" or route.to,
      via = route.via,
      scope = not route.via and "link" or nil,
      ["on-link"] = route.via and link.cidr and not links.holding({ link }, route.via) or nil,
      -- Linux's own default is 0, which would win over every metric of the spec.
      metric = route.metric or has_metrics(network) and links.USUAL_METRIC or nil,
    }
  end)
end

---@param link Link a bond
---@param entry table
---@param ethernets table<string, table> gains its cards
local function add_bond(link, entry, ethernets)
  entry.interfaces = data.map(link.cards, function(card, position)
    local id = card.name or ("%s-%d"):format(link.name, position)
    ethernets[id] = { match = card.mac and { macaddress = card.mac }, mtu = link.mtu }
    return id
  end)
  entry.parameters = {
    mode = link.bond.mode,
    ["mii-monitor-interval"] = LINK_CHECK_MS,
    ["transmit-hash-policy"] = link.bond.mode == "802.3ad" and "layer3+4" or nil,
  }
end

---@param network NodeNetwork
---@param cluster Cluster
---@return table
function netplan.document(network, cluster)
  local dns = data.unless_empty(cluster.network.dns)
  local sections = { ethernets = {}, bonds = {}, vlans = {} }
  for _, link in ipairs(network.links) do
    local address = links.address_on(link, network)
    local metric = link.dhcp and links.lease_metric(link, network) or nil
    local overrides = { ["route-metric"] = metric }
    if link.dhcp and dns then
      overrides["use-dns"] = false
    end
    local entry = {
      addresses = address and { address },
      routes = data.unless_empty(routes_of(link, network)),
      mtu = link.mtu,
      dhcp4 = link.dhcp,
      ["dhcp4-overrides"] = data.unless_empty(overrides),
      nameservers = link == network.home and dns and { addresses = dns } or nil,
    }
    if link.kind == "bond" then
      add_bond(link, entry, sections.ethernets)
    elseif link.kind == "vlan" then
      entry.id, entry.link = link.vlan, link.carrier.interface
    elseif link.cards[1].mac then
      entry.match, entry["set-name"] = { macaddress = link.cards[1].mac }, link.interface
    end
    sections[SECTIONS[link.kind]][link.interface] = entry
  end
  local whole = { version = 2 } ---@type table<string, any>
  for name, section in next, sections do
    whole[name] = data.unless_empty(section)
  end
  return { network = whole }
end

---@param node Node with a `network`
---@param cluster Cluster
---@return File?
function netplan.file(node, cluster)
  local network = assert(node.network)
  if not network.links[1] then
    return nil
  end
  local document = netplan.document(network, cluster)
  return {
    output = ("nodes/%s/%s"):format(node.name, PATH),
    text = native.yaml({ document }, FIRST_KEYS),
  }
end

---@param before NodeNetwork?
---@param after NodeNetwork
---@return string[] # the bonds that netplan cannot bring from the one to the other
local function remade_bonds(before, after)
  return data.map(after.links, function(link)
    local old = before and before.by_name[link.name]
    return link.bond and old and old.bond and old.bond.mode ~= link.bond.mode and link.interface
  end)
end

---SSH may come in by another link than the cluster's, so the node must prove that one too.
---@param task Task
---@return string[] # a few `host:port` that answer HTTPS, on other nodes
local function witnesses(task)
  local facts, found = task.old.facts, {}
  local port = facts.configuration.api_port or net.API_PORT
  for _, member in ipairs(task.members) do
    found[#found + 1] = member.name ~= task.node.name and ("%s:%d"):format(member.address, port)
      or nil
  end
  for _, node in ipairs(task.members[1] and not found[1] and facts.nodes or {}) do
    found[#found + 1] = not node.is_control_plane and ("%s:%d"):format(node.address, KUBELET_PORT)
      or nil
  end
  return table.move(found, 1, MOST_WITNESSES, 1, {})
end

---@type Operation
function netplan.change(task)
  local name = task.node.name
  local file, network = task.new.desired.nodes[name].links, task.new.facts.by_name[name].network
  if not file or not network then
    return {}
  end
  local before = task.old.facts.by_name[name]
  local words = {
    "change_links",
    task.node,
    links.is_whole(network) and "alone" or "beside",
    table.concat(remade_bonds(before and before.network, network), " "),
    table.concat(witnesses(task), " "),
  }
  return { ops.call(words, file.text) }
end

return netplan
