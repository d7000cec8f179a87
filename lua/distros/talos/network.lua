-- Network settings that Talos takes, and that cut a node off. Each is a warning, since a platform or
-- the kernel's command line may configure more than cozyc sees.
local data = require("core.data")
local documents = require("distros.talos.documents")
local merged = require("distros.merged")
local native = require("native")
local net = require("core.net")
local words = require("core.words")

local network = {}

local ROOT = merged.ROOT

---@param texts any[] addresses and subnets
---@param address string
---@return boolean
local function any_holds(texts, address)
  for _, text in ipairs(texts) do
    if net.overlap(text, address) then
      return true
    end
  end
  return false
end

---@param link table a document, or an interface or a VLAN of the main one
---@return any[] # what it reaches without a gateway
local function direct_networks(link)
  local networks = { link.cidr }
  for _, item in ipairs(data.as_list(link.addresses)) do
    networks[#networks + 1] = data.get(item, "address") or item
  end
  for _, route in ipairs(data.as_list(link.routes)) do
    if not data.get(route, "gateway") then
      networks[#networks + 1] = data.get(route, "network") or data.get(route, "destination")
    end
  end
  return networks
end

---@param link Match
---@param report Report
local function check_gateways(link, report)
  local networks = direct_networks(data.as_map(link.value))
  for _, gateway in ipairs(merged.matches(link.value, "routes.*.gateway", link.path)) do
    if #networks > 0 and net.number(gateway.value) and not any_holds(networks, gateway.value) then
      report.warning({
        code = "risky-setting",
        message = ("the gateway %s is in no network of its link, so the route fails"):format(
          gateway.value
        ),
        at = gateway.path,
        help = "give the address its prefix, such as `/24`, or add a route to the gateway itself",
      })
    end
  end
end

---@param document table
---@return Match[] # what may be a link in it: itself, its interfaces and their VLANs
local function links_of(document)
  local links = { { value = document, path = ROOT } }
  data.extend(links, merged.matches(document, "machine.network.interfaces.*", ROOT))
  return data.extend(links, merged.matches(document, "machine.network.interfaces.*.vlans.*", ROOT))
end

---@param all Layered[] a node's documents
---@param checker Checker
local function check_routes(all, checker)
  local leased = {}
  for _, each in ipairs(all) do
    if each.kind == "DHCPv4Config" then
      leased[#leased + 1] = data.text(each.document.name)
    end
  end
  for _, each in ipairs(all) do
    if #each.layers > 0 then
      checker:run("routes " .. table.concat(leased, " "), each.layers, function(report)
        for _, link in ipairs(links_of(each.document)) do
          local own = data.as_map(link.value)
          if not data.truth(own.dhcp) and not data.find(leased, own.name or own.interface) then
            check_gateways(link, report)
          end
        end
        return each.document
      end)
    end
  end
end

---@param node Node
---@param all Layered[] its documents
---@return boolean # whether the config gives it its address, or asks DHCP for one
local function gets_address(node, all)
  for _, each in ipairs(all) do
    for _, link in ipairs(links_of(each.document)) do
      local own = data.as_map(link.value)
      if own.kind == "DHCPv4Config" or data.truth(own.dhcp) then
        return true
      end
      for _, text in ipairs(direct_networks(own)) do
        if (data.text(text) or ""):match("^[^/]*") == node.address then
          return true
        end
      end
    end
  end
  return false
end

---Talos runs DHCP on every link until a document configures any one (RunDefaultDHCPOperators).
---@param node Node
---@param all Layered[] its documents
---@param report Report
local function check_address(node, all, report)
  for _, each in ipairs(all) do
    local is_link = each.kind == "DHCPv6Config" or each.facts.namespace == "link"
    if is_link and each.layers[1] and node.address then
      if not gets_address(node, all) then
        report.warning({
          code = "risky-setting",
          message = "nothing gives the node its own address",
          at = each.layers[1].at .. ".kind",
          label = "this ends Talos's own DHCP on every link",
          help = "add a DHCPv4Config for the node's link, or the address to that link's document",
          deferrable = true,
        })
      end
      return
    end
  end
end

---@param rule table a NetworkRuleConfig
---@param port integer
---@return boolean
local function covers(rule, port)
  if (data.text(data.get(rule, "portSelector.protocol")) or ""):lower() ~= "tcp" then
    return false
  end
  for _, range in ipairs(data.as_list(data.get(rule, "portSelector.ports"))) do
    local text = data.text(range) or ""
    local first, last = tonumber(text:match("^%d+")), tonumber(text:match("%d+$"))
    if first and last and first <= port and port <= last then
      return true
    end
  end
  return false
end

---@param rule table a NetworkRuleConfig
---@param address string
---@return boolean
local function admits(rule, address)
  local subnets, exceptions = {}, {}
  for _, source in ipairs(data.as_list(rule.ingress)) do
    subnets[#subnets + 1] = data.get(source, "subnet")
    exceptions[#exceptions + 1] = data.get(source, "except")
  end
  return any_holds(subnets, address) and not any_holds(exceptions, address)
end

---If the default is to block, any rule for the port lets a source in. If it is to accept, each
---rule for the port drops the sources that it does not list (nftables_chain_config.go).
---@param firewall { rules: Layered[], blocker: Layered? }
---@param port integer
---@param address string
---@return Layered? # the document that shuts the address out
local function obstacle(firewall, port, address)
  local blocker = firewall.blocker
  for _, rule in ipairs(firewall.rules) do
    if covers(rule.document, port) then
      local is_admitted = admits(rule.document, address)
      if firewall.blocker and is_admitted then
        return nil
      elseif not is_admitted then
        blocker = rule
      end
    end
  end
  return blocker
end

---@param node Node
---@param all Layered[] its documents
---@param facts Facts
---@param report Report
local function check_firewall(node, all, facts, report)
  local firewall = { rules = {} }
  for _, each in ipairs(all) do
    if each.kind == "NetworkRuleConfig" then
      table.insert(firewall.rules, each)
    elseif each.kind == "NetworkDefaultActionConfig" and each.document.ingress == "block" then
      firewall.blocker = each
    end
  end
  if not firewall.blocker and #firewall.rules == 0 then
    return
  end
  local closed, culprits = {}, {}
  for _, service in ipairs(native.data(documents.FACTS, nil, "/services")) do
    local clients = service.forWorkers and facts.nodes or facts.control_planes
    for _, client in ipairs((node.is_control_plane or service.onWorkers) and clients or {}) do
      local culprit = client ~= node
        and client.address
        and obstacle(firewall, service.port, client.address)
      if culprit then
        if not closed[culprit] then
          closed[culprit], culprits[#culprits + 1] = {}, culprit
        end
        table.insert(closed[culprit], ("%s (%d)"):format(service.name, service.port))
        break
      end
    end
  end
  for _, culprit in ipairs(culprits) do
    report.warning({
      code = "risky-setting",
      message = ("the firewall shuts other nodes out of %s"):format(words.series(closed[culprit])),
      at = culprit.layers[1].at .. ".ingress",
      help = "admit the nodes' subnet to each of these TCP ports in a NetworkRuleConfig",
      deferrable = true,
    })
  end
end

---@param node Node
---@param all Layered[] its documents
---@param check TalosCheck
function network.check(node, all, check)
  check_routes(all, check.checker)
  check_address(node, all, check.report)
  check_firewall(node, all, check.facts, check.report)
end

return network
