-- What links, BGP and the VIP ask of the Package `networking`, where no platform value reaches.
local data = require("core.data")
local overlay = require("core.overlay")

local networking = {}

local GENEVE_HEADER = 100
local EXTRA_CONFIG = "cilium.values.cilium.extraConfig"
local PASSES_VRRP = "enable-extended-ip-protocols"

---Where a spec without a VIP can have the setting that one needs.
networking.VRRP_OVERRIDE = ("cozystack.overrides.networking.%s.%s"):format(
  EXTRA_CONFIG,
  PASSES_VRRP
)

---Left to itself, Kube-OVN takes the interface with the node's address, and that one's MTU when it
---starts. That fails where nodes differ, and misses a later change.
---@param facts Facts
---@return table? values, string? at nothing while every node has the usual MTU
local function tunnel_values(facts)
  local links, least, at, interfaces = require("model.links"), nil, nil, {}
  local is_named = true
  for _, node in ipairs(facts.nodes) do
    local home = node.network and node.network.home
    local mtu = home and links.mtu(home) or links.USUAL_MTU
    least = math.min(least or mtu, mtu)
    if home and mtu ~= links.USUAL_MTU then
      at = at or links.place(home.mtu and home or home.carrier or home, "mtu")
    end
    -- On an interface that it is given, Kube-OVN passes over an address with the prefix 32.
    if home and not home.is_aliased and not (home.cidr or ""):find("/32$") then
      interfaces[home.interface] = true
    else
      is_named = false
    end
  end
  if not at then
    return nil
  end
  local names = data.keys(interfaces)
  local interface = is_named and #names == 1 and { IFACE = names[1] } or nil
  return { ["kube-ovn"] = { mtu = least - GENEVE_HEADER, networking = interface } }, at
end

---On Linux, keepalived holds the VIP, or the distro's own copy of it (cilium#18347, cilium#39872).
---@param facts Facts
---@return table? components that a VIP needs
function networking.for_vip(facts)
  if not (facts.variant.cni and facts.distro and facts.distro.linux) then
    return nil
  end
  local why = "without it Cilium's host firewall drops VRRP, and every control plane claims the VIP"
  local setting = { [PASSES_VRRP] = overlay.need("true", why) }
  return data.replacing({}, EXTRA_CONFIG, setting)
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return table? components as a Package has them, with the user's overrides applied
---@return string? at the field that asks for them
function networking.components(cluster, facts, report)
  local components, at = nil, nil
  if cluster.network.bgp and facts.variant.loadBalancer == "cilium" then
    at = "network.bgp"
    local enabled = overlay.need(true, "without it Cilium ignores the BGP objects", at)
    components = { cilium = { values = { cilium = { bgpControlPlane = { enabled = enabled } } } } }
  elseif cluster.network.links and facts.variant.kubeovn then
    local values
    values, at = tunnel_values(facts)
    components = values and { kubeovn = { values = values } }
  end
  local of_vip = cluster.kubernetes.vip and networking.for_vip(facts)
  if of_vip then
    components, at = components or {}, at or "kubernetes.vip"
    data.put(components, EXTRA_CONFIG, data.get(of_vip, EXTRA_CONFIG))
  end
  if components then
    for _, name in ipairs({ "networking", "cozystack.networking" }) do
      local given = (cluster.cozystack.overrides or {})[name]
      components =
        overlay.apply(components, given, "cozystack.overrides." .. name, { report = report })
    end
  end
  return overlay.plain(components), at
end

return networking
