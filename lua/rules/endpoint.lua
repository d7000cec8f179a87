-- The API endpoint and the VIP. Nodes and Cilium dial them before there is a network or an ingress.
local data = require("core.data")
local net = require("core.net")

local INGRESS_PORT = 443
local NO_HOSTS = { "0.0.0.0/8", "224.0.0.0/3" }

---@param host string
---@return boolean
local function is_no_host(host)
  return net.overlap(host, NO_HOSTS[1]) or net.overlap(host, NO_HOSTS[2])
end

---@param field string
---@param cluster Cluster
---@param report Report
---@param facts Facts
local function check_reachable(field, cluster, report, facts)
  local host, port = net.split_endpoint(data.get(cluster, field))
  if not host then
    return
  end
  local node, listening =
    facts.by_address[host], facts.configuration and facts.configuration.api_port or net.API_PORT
  local finding = {
    code = "unusable-endpoint",
    at = field,
    help = "use a load balancer, a VIP, or a control plane's address",
  }
  if is_no_host(host) or net.is_loopback(host) and not node and #facts.nodes > 1 then
    finding.message = ("other nodes cannot reach the API at %s"):format(host)
    report.error(finding)
  elseif node and node.role and not node.is_control_plane then
    finding.message = ("%s is the worker %s, which runs no API server"):format(host, node.name)
    finding.related = { { at = node.at .. ".address" } }
    report.error(finding)
  elseif
    (node or host == cluster.kubernetes.vip)
    and port
    and port ~= listening
    and (facts.is_spec or facts.configuration and facts.configuration.api_port)
  then
    finding.message = ("the API server at %s listens on port %d, not %d"):format(
      host,
      listening,
      port
    )
    finding.help = ("use port %d"):format(listening)
    -- Files do not show a proxy on the node.
    report[facts.is_spec and "error" or "warning"](finding)
  elseif cluster.publishing.host and host == "api." .. cluster.publishing.host then
    finding.message = ("%s is the name that the platform's ingress publishes, and that needs a working network first"):format(
      host
    )
    finding.related = { { at = "publishing.host" } }
    (port == INGRESS_PORT and report.error or report.warning)(finding)
  elseif node and #facts.control_planes > 1 and field == "kubernetes.api" then
    report.warning({
      code = "endpoint-single-node",
      message = ("the API endpoint is %s alone, so the other control planes cannot stand in for it"):format(
        node.name
      ),
      at = field,
      related = { { at = node.at .. ".address" } },
      help = "put a load balancer or a VIP in front of the control planes",
      deferrable = true,
    })
  end
end

---@type Rule
local function api_is_reachable(cluster, report, facts)
  if facts.distro and facts.distro.manages_nodes and not facts.unknown("kubernetes.api") then
    check_reachable("kubernetes.api", cluster, report, facts)
  end
  local dialled = facts.variant and facts.variant.dialsApi
  if dialled and net.endpoint_url(cluster.publishing.apiEndpoint) ~= cluster.kubernetes.api then
    check_reachable("publishing.apiEndpoint", cluster, report, facts)
  end
end

---@type Rule
local function cilium_can_parse_it(_, report, facts)
  local at = "cozystack.values.publishing.apiServerEndpoint"
  if not (facts.chart and facts.variant.dialsApi) or facts.unknown(at) then
    return
  end
  local text = data.text(facts.chart:get("publishing.apiServerEndpoint")) or ""
  local host, port = text:match("^%a+://([^:/%[]+):?(%d*)")
  if facts.is_spec and text == "" or text:find("^%d[^/]*:") then
    return -- Reported as a missing field, or as the chart's refusal.
  elseif not host or text:find("://%x*:%x*:") then
    report.error({
      code = "cilium-without-api",
      message = text == ""
          and "Cilium is left with no API address: `publishing.apiServerEndpoint` is not set"
        or ("Cilium is left with no API address: the platform cannot take a host from `%s`"):format(
          text
        ),
      at = at,
      related = {
        {
          at = "cozystack.variant",
          label = "has no kube-proxy, so Cilium must dial the API itself",
        },
      },
      help = "set the platform value `publishing.apiServerEndpoint` to `https://HOST:6443`, with an IPv4 address or a name",
    })
  elseif text:find("^http://") then
    report.error({
      code = "unusable-endpoint",
      message = "the API server does not answer plain HTTP",
      at = at,
      fix = { old = "http", new = "https" },
      help = "write `https://`",
    })
  elseif port == "" then
    report.warning({
      code = "endpoint-without-port",
      message = "without a port, Cilium dials 6443 while kubeconfigs dial 443",
      at = at,
      help = ("write `https://%s:6443`, or the port that you mean"):format(host),
    })
  end
end

---@type Rule
local function vip_can_be_held(cluster, report, facts)
  local vip, distro = cluster.kubernetes.vip, facts.distro
  if not vip or not distro then
    return
  elseif not distro.manages_nodes then
    return report.error({
      code = "bad-vip",
      message = ("cozyc has no nodes to hold a VIP on in %s"):format(distro.title),
      at = "kubernetes.vip",
      related = { { at = "kubernetes.distro" } },
      help = ("write `api: %s`"):format(vip),
    })
  elseif facts.by_address[vip] then
    local node = facts.by_address[vip]
    report.error({
      code = "bad-vip",
      message = ("the VIP is %s's own address"):format(node.name),
      at = "kubernetes.vip",
      related = { { at = node.at .. ".address" } },
      help = "use a free address of the control planes' network",
    })
  end
  if not facts.is_spec then
    return
  end
  local first = facts.control_planes[1]
  for _, node in ipairs(facts.control_planes) do
    local differs = distro.one_vip_interface
      and node.vip_interface
      and first.vip_interface
      and node.vip_interface ~= first.vip_interface
    local is_in_doubt = facts.unknown(node.at .. ".interface")
      or facts.unknown(node.at .. ".groups")
      or facts.unknown("network.links")
      or node.network and not node.network.is_known
    if not is_in_doubt and (differs or not node.vip_interface) then
      report.error({
        code = differs and "bad-vip" or "missing-field",
        message = differs
            and ("%s names one interface for all control planes, and %s's differs"):format(
              distro.name,
              node.name
            )
          or ("%s needs an `interface` to hold the VIP on"):format(node.name),
        at = node.at .. ".interface",
        related = { { at = "kubernetes.vip" } },
        help = "set it once, as in `defaults: {control-plane: {interface: eth0}}`",
        subject = node.name,
      })
    end
  end
end

---keepalived splits and expands its check's command by rules that differ between its releases.
---@type Rule
local function vip_can_be_checked(cluster, report, facts)
  local check = cluster.kubernetes.vip
    and facts.is_spec
    and facts.configuration
    and facts.distro.vip_check
  if not check then
    return
  end
  for _, node in ipairs(facts.control_planes) do
    local path = check(node, facts).ca
    if path:find("[^%w/._@+-]") then
      report.error({
        code = "bad-text",
        message = ("keepalived, which holds the VIP, cannot be given the path `%s`"):format(path),
        at = "kubernetes.vip",
        help = "keep the certificates in a folder whose path has only letters, digits and `/._@+-`",
        subject = node.name,
      })
    end
  end
end

---@type Rule
local function nodes_are_reachable(_, report, facts)
  for _, node in ipairs(facts.nodes) do
    local address = node.address
    if address and (is_no_host(address) or net.is_loopback(address)) then
      (net.is_loopback(address) and report.warning or report.error)({
        code = "unusable-address",
        message = ("other machines cannot reach %s at %s"):format(node.name, address),
        at = node.at .. ".address",
        help = "give its address on the cluster's network",
        subject = node.name,
        deferrable = true,
      })
    end
  end
end

return {
  api_is_reachable,
  cilium_can_parse_it,
  vip_can_be_held,
  vip_can_be_checked,
  nodes_are_reachable,
}
