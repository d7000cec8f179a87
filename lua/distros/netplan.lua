-- A Linux node's links, name servers and time servers, as the files under nodes/NODE/.
local data = require("core.data")
local links = require("model.links")
local native = require("native")

local netplan = { PATH = "etc/netplan/60-cozyc.yaml" }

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
---@param dns string[]?
---@return table
local function document_of(network, dns)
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
  local whole = { version = 2 }
  for name, section in next, sections do
    whole[name] = data.unless_empty(section)
  end
  return { network = whole }
end

---@param format string with `%s` for a server
---@param servers string[]
---@return string
local function line_for_each(format, servers)
  return table.concat(data.map(servers, function(server)
    return format:format(server)
  end))
end

---@param node Node
---@param cluster Cluster
---@return File[]
function netplan.files(node, cluster)
  local list, network = {}, node.network
  local dns, ntp = data.unless_empty(cluster.network.dns), data.unless_empty(cluster.network.ntp)
  ---@param path string
  ---@param text string
  local function add(path, text)
    table.insert(list, { path = path, output = "nodes/" .. node.name .. "/" .. path, text = text })
  end
  if network and network.links[1] then
    add(netplan.PATH, native.yaml({ document_of(network, dns) }, FIRST_KEYS))
  end
  if dns and not (network and network.home) then
    local text = ("[Resolve]\nDNS=%s\nDomains=~.\n"):format(table.concat(dns, " "))
    add("etc/systemd/resolved.conf.d/60-cozyc.conf", text)
  end
  if ntp then
    -- A machine runs one of the two.
    local text = ("[Time]\nNTP=%s\n"):format(table.concat(ntp, " "))
    add("etc/systemd/timesyncd.conf.d/60-cozyc.conf", text)
    add("etc/chrony/sources.d/60-cozyc.sources", line_for_each("server %s iburst prefer\n", ntp))
  end
  return list
end

return netplan
