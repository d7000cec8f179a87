-- The links themselves: their hardware, their VLANs and their routes. netplan and Talos take most
-- of these faults without a word, and the node is then cut off.
local data = require("core.data")
local links = require("model.links")
local net = require("core.net")
local words = require("core.words")

local LONGEST_INTERFACE = 15
local place = links.place

---@param link Link
---@param report Report
local function check_kind(link, report)
  local kinds = data.filter(links.KINDS, function(kind)
    return link[kind]
  end)
  if #kinds > 1 then
    report.error({
      code = "bad-link",
      message = ("the link %s has both `%s` and `%s`"):format(link.name, kinds[1], kinds[2]),
      at = place(link, kinds[2]),
      key = true,
      related = { { at = place(link, kinds[1]), key = true } },
      help = link.vlan and "declare the hardware as a link of its own, and name that in `parent`"
        or "keep one; a bond's cards go in `bond.devices`",
    })
  elseif link.parent and not link.vlan then
    report.error({
      code = "bad-link",
      message = ("the link %s has a `parent`, and is no VLAN"):format(link.name),
      at = place(link, "parent"),
      help = "add `vlan: ID`, or remove this",
    })
  elseif link.kind == "bond" and #link.name > LONGEST_INTERFACE then
    report.error({
      code = "bad-link",
      message = "a bond's interface takes its link's name, which has at most 15 characters",
      at = link.at,
      key = true,
      help = "shorten the link's name",
    })
  elseif link.kind == "device" and #link.interface > LONGEST_INTERFACE then
    report.error({
      code = "bad-link",
      message = "a card that is found by its MAC takes its link's name, which has at most 15 characters",
      at = link.at,
      key = true,
      help = "shorten the link's name",
    })
  end
end

---@param link Link
---@param node Node the first that has it so
---@param report Report
local function check_hardware(link, node, report)
  if not link.kind and not link.parent then
    report.error({
      code = "bad-link",
      message = ("on %s, the link %s has no `device`, `bond` or `vlan`"):format(
        node.name,
        link.name
      ),
      at = link.at,
      key = true,
      help = ("add `device: NAME` here, or in each node's `links.%s`"):format(link.name),
      subject = node.name,
    })
  elseif link.kind == "bond" and not link.cards[1] then
    report.error({
      code = "bad-link",
      message = ("on %s, the bond %s has no `devices`"):format(node.name, link.name),
      at = place(link, "bond"),
      key = true,
      help = "list its cards, as in `bond: {devices: [eno1, eno2]}`",
      subject = node.name,
    })
  end
end

---@param link Link a VLAN
---@param cluster Cluster
---@param report Report
local function check_parent(link, cluster, report)
  local others = data.filter(data.keys(cluster.network.links), function(name)
    return not cluster.network.links[name].vlan
  end)
  local finding = {
    code = "bad-link",
    at = place(link, "parent"),
    help = others[1] and words.advise(link.parent or "", others)
      or "declare the card or the bond as a link of its own, and name that in `parent`",
  }
  if not link.parent then
    finding.message, finding.at =
      ("the VLAN %s has no `parent`"):format(link.name), place(link, "vlan")
    finding.help = others[1] and ("add `parent: %s`"):format(others[1]) or finding.help
    report.error(finding)
  elseif not cluster.network.links[link.parent] then
    finding.code, finding.message = "unknown-link", ("there is no link `%s`"):format(link.parent)
    finding.fix = words.respelling(link.parent, others)
    report.error(finding)
  elseif not link.carrier then
    finding.message = ("the parent of %s is a VLAN too"):format(link.name)
    report.error(finding)
  elseif links.mtu(link) > links.mtu(link.carrier) then
    report.error({
      code = "vlan-mtu",
      message = ("the VLAN %s has the MTU %d, above the %d of its parent %s"):format(
        link.name,
        link.mtu,
        links.mtu(link.carrier),
        link.parent
      ),
      at = place(link, "mtu"),
      related = { { at = place(link.carrier, "mtu"), label = "the parent's" } },
      help = ("lower it, or set `mtu: %d` on %s too"):format(link.mtu, link.parent),
    })
  end
end

---@param list Link[]
---@param report Report
local function check_sharing(list, report)
  local users, vlans = {}, {}
  for _, link in ipairs(list) do
    for _, card in ipairs(link.cards) do
      local id = assert(card.name or card.mac)
      local first = users[id]
      users[id] = first or { link = link, at = card.at }
      if first then
        report.error({
          code = "device-in-use",
          message = first.link == link and ("the bond %s lists %s twice"):format(link.name, id)
            or ("%s belongs to both %s and %s"):format(id, first.link.name, link.name),
          at = card.at,
          related = { { at = first.at, label = "also here" } },
          help = "give each card to one link; several networks share one as VLANs",
        })
      end
    end
  end
  for _, link in ipairs(list) do
    local twin = link.carrier and vlans[link.interface]
    if twin then
      report.error({
        code = "duplicate-vlan",
        message = ("%s and %s are both VLAN %d of %s"):format(
          twin.name,
          link.name,
          link.vlan,
          link.parent
        ),
        at = place(link, "vlan"),
        related = { { at = place(twin, "vlan"), label = "also here" } },
        help = "give each its own id",
      })
    elseif users[link.interface] and link.interface ~= link.device then
      report.error({
        code = "device-in-use",
        message = ("the interface of the link %s is %s, which is a card's name too"):format(
          link.name,
          link.interface
        ),
        at = link.at,
        key = true,
        related = { { at = users[link.interface].at, label = "the card" } },
        help = "give the link another name",
      })
    end
    vlans[link.interface] = vlans[link.interface] or link.carrier and link
  end
end

---@param link Link
---@param route Route with a router
---@param report Report
local function check_router(link, route, report)
  local at = route.at:find("gateway$") and route.at or route.at .. ".via"
  local finding = {
    code = "bad-gateway",
    at = at,
    related = { { at = place(link, "cidr"), label = "the link's subnet" } },
  }
  if
    link.cidr
    and not net.is_host_of(link.cidr, route.via)
    and net.contains(link.cidr, route.via)
  then
    finding.message = ("%s is the network or broadcast address of %s"):format(route.via, link.cidr)
    finding.help = ("give the router's own address, such as %s"):format(net.gateway(link.cidr))
    report.error(finding)
  elseif not links.reaches(link, route.via) and (link.cidr or not link.dhcp) then
    finding.message = ("the gateway %s is not on the link %s"):format(route.via, link.name)
    finding.help = link.cidr
        and ("use an address of %s; if the provider's router is outside it, add `routes: [{to: %s/32}]`"):format(
          link.cidr,
          route.via
        )
      or "give the link its `cidr`"
    report.error(finding)
  end
end

---@param list Link[]
---@param report Report
local function check_subnets(list, report)
  for position, link in ipairs(list) do
    for _, route in ipairs(links.routes(link)) do
      if route.via then
        check_router(link, route, report)
      end
    end
    for _, other in ipairs(table.move(list, 1, position - 1, 1, {})) do
      if net.overlap(link.cidr, other.cidr) then
        report.error({
          code = "range-overlap",
          message = ("the link %s, %s, overlaps the link %s, %s"):format(
            link.name,
            link.cidr,
            other.name,
            other.cidr
          ),
          at = place(link, "cidr"),
          related = { { at = place(other, "cidr"), label = "the other one" } },
          help = "give each link its own subnet; to join two cards, make them a `bond`",
        })
      end
    end
  end
end

---@param node Node
---@param report Report
local function check_destinations(node, report)
  local network, seen = assert(node.network), {}
  for _, link in ipairs(network.links) do
    for _, route in ipairs(links.routes_on(link, network)) do
      local key = ("%s %d"):format(route.to, route.metric or links.USUAL_METRIC)
      if seen[key] then
        local is_default = route.to == links.DEFAULT_ROUTE
        report.error({
          code = "duplicate-route",
          message = is_default and ("%s has two default routes"):format(node.name)
            or ("%s has two routes to %s"):format(node.name, route.to),
          at = route.at,
          related = { { at = seen[key].at, label = "the other one" } },
          help = ("keep one; a fallback is written as `routes: [{to: %s, via: ADDRESS, metric: 2000}]`"):format(
            route.to
          ),
          subject = node.name,
        })
      end
      seen[key] = seen[key] or route
    end
  end
end

---@type Rule
local function links_are_sound(cluster, report, facts)
  local seen = {}
  for _, node in ipairs(facts.nodes) do
    local list = node.network and node.network.is_known and node.network.links
    if list and not seen[list] then
      seen[list] = true
      for _, link in ipairs(list) do
        check_kind(link, report)
        check_hardware(link, node, report)
        if link.kind == "vlan" then
          check_parent(link, cluster, report)
        end
      end
      check_sharing(list, report)
      check_subnets(list, report)
    end
    if list then
      check_destinations(node, report)
    end
  end
end

---@type Rule
local function cards_have_one_owner(_, report, facts)
  local owners = {}
  for _, node in ipairs(facts.nodes) do
    if node.network and node.network.is_known then
      for _, link in ipairs(node.network.links) do
        for _, card in ipairs(link.cards) do
          local first = card.mac and owners[card.mac]
          if first and first.node ~= node then
            report.error({
              code = "duplicate-address",
              message = ("%s has the MAC address of %s, %s"):format(
                node.name,
                first.node.name,
                card.mac
              ),
              at = card.at,
              related = { first.at ~= card.at and { at = first.at, label = "also here" } or nil },
              help = ("give each node its own, in its `links.%s`"):format(link.name),
              subject = node.name,
            })
          elseif card.mac then
            owners[card.mac] = { node = node, at = card.at }
          end
        end
      end
    end
  end
end

return data.extend({ links_are_sound, cards_have_one_owner }, require("rules.link_addresses"))
