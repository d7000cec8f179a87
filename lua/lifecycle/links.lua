-- Which nodes get other links in a transition, and what can go wrong with that.
local Step = require("lifecycle.step")
local data = require("core.data")
local links = require("model.links")

local changes = {}

local SETTINGS =
  { "device", "bond", "vlan", "cidr", "gateway", "routes", "mtu", "dhcp", "interface" }

---@param node Node
---@return table # all that reaches the machine, by interface
local function settings_of(node)
  if not node.network then
    return {}
  end
  local all = {}
  for _, link in ipairs(node.network.links) do
    local own = { address = node.network.addresses[link.name] }
    for _, field in ipairs(SETTINGS) do
      own[field] = link[field]
    end
    all[link.interface] = own
  end
  return all
end

---A Linux machine that the spec gives no links keeps those that it has.
---@param transition Transition of a distro that manages nodes
---@param node Node that stays
---@return boolean
function changes.differ(transition, node)
  local old, name = transition.old, node.name
  if transition.distro.linux then
    local before, after = old.desired.nodes[name].links, transition.new.desired.nodes[name].links
    return after ~= nil and (not before or before.text ~= after.text)
  end
  return transition.restarts[name] ~= nil
    and not data.equal(settings_of(old.facts.by_name[name]), settings_of(node))
end

---@param facts Facts
---@return integer # that of the smallest link that carries pods' traffic
local function least_mtu(facts)
  local least = nil
  for _, node in ipairs(facts.nodes) do
    local home = node.network and node.network.home
    local mtu = home and links.mtu(home) or links.USUAL_MTU
    least = math.min(least or mtu, mtu)
  end
  return least or links.USUAL_MTU
end

---Pods take their MTU when they start, so the CNI must have the lower one before the drains.
---@param transition Transition
---@return boolean
function changes.lowers_mtu(transition)
  local old, new = transition.old.facts, transition.new.facts
  return new.variant.kubeovn and least_mtu(new) < least_mtu(old)
end

---@param transition Transition
---@return Node[]
local function relinked(transition)
  return data.filter(transition.staying, function(node)
    return (transition.restarts[node.name] or {}).links
  end)
end

---@param node Node
---@param address string?
---@return boolean # whether one of its links has that address
local function has_on_a_link(node, address)
  for _, own in next, node.network and node.network.addresses or {} do
    if own == address then
      return true
    end
  end
  return false
end

---@param node Node
---@return string? # the host that its changes come through
local function dialled(node)
  return node.ssh and node.ssh.host or node.management
end

---A script dials each node at one address throughout.
---@type PlanRule
function changes.nodes_stay_in_reach(transition, report)
  for _, node in ipairs(relinked(transition)) do
    local before, host = transition.old.facts.by_name[node.name], dialled(node)
    local had, has = has_on_a_link(before, host), has_on_a_link(node, host)
    local is_new = has and not had and host ~= dialled(before) and before.network ~= nil
    if host ~= node.address and (is_new or had and not has and node.network) then
      report.refuse({
        code = "link-cuts-off",
        message = ("%s is dialled at %s, which it has only %s its links change"):format(
          node.name,
          host,
          has and "after" or "before"
        ),
        at = node.at .. (node.ssh and node.ssh.host and ".ssh.host" or ".managementAddress"),
        help = "for this plan, dial an address that it keeps, such as its `address`",
        subject = node.name,
      })
    end
  end
end

---@type Risk
function changes.report(transition, _, report)
  if not transition.distro then
    return
  end
  local moved, dropped = {}, {}
  for _, node in ipairs(transition.staying) do
    local before = transition.old.facts.by_name[node.name].network
    local was, is = before and before.home, node.network and node.network.home
    if was and is and was.vlan ~= is.vlan and #transition.staying > 1 then
      table.insert(moved, node)
    elseif
      transition.old.desired.nodes[node.name].links
      and not transition.new.desired.nodes[node.name].links
    then
      table.insert(dropped, node)
    end
  end
  if moved[1] then
    report.warning({
      code = "link-cuts-off",
      message = ("the address of %s moves to another VLAN, one node at a time"):format(
        Step.names_of(moved)
      ),
      at = links.place(moved[1].network.home, "vlan"),
      help = "join the two VLANs on the switch until the plan is done; otherwise the first node is cut off, and the plan stops",
    })
  end
  if dropped[1] then
    report.warning({
      code = "object-remains",
      message = ("the spec no longer has links for %s, so those of now stay"):format(
        Step.names_of(dropped)
      ),
      at = "network",
      help = "to change them by hand, edit /etc/netplan/60-cozyc.yaml there",
    })
  end
end

return changes
