-- The fields that a reading gives a spec. What they do not cover becomes passthrough later.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local labels = require("model.labels")
local net = require("core.net")
local own = require("import.packages")
local syntax = require("core.syntax")
local words = require("core.words")

local draft = { PLACEHOLDER_HOST = "example.org" }

---@param value any
---@param format string
---@return string? # the value, if a spec would take it
local function valid(value, format)
  return type(value) == "string" and not syntax.problem(format, value) and value or nil
end

---@param values any
---@param format string
---@return string[]?
local function all_valid(values, format)
  return data.unless_empty(data.map(data.as_list(values), function(value)
    return valid(value, format)
  end))
end

---@param reading Reading
---@param at string the node's path
---@param given table?
---@return table?
local function ssh_of(reading, at, given)
  if not given then
    return nil
  end
  ---@type table<string, any>
  local ssh =
    { port = given.port ~= 22 and given.port or nil, bastion = ssh_of(reading, at, given.bastion) }
  for field, format in pairs({ host = "ssh-host", user = "user", keyPath = "line" }) do
    ssh[field] = valid(given[field], format)
    if given[field] and not ssh[field] then
      reading:lose({ at = at }, ("a spec cannot hold the SSH %s `%s`"):format(field, given[field]))
    end
  end
  return data.unless_empty(ssh)
end

---@param reading Reading
---@return Node[] # those of the files, or else the control planes that the platform lists
local function nodes_of(reading)
  local facts, nodes = reading.facts, {}
  local listed = facts.chart and facts.chart:get("networking.kubeovn.MASTER_NODES")
  for address in
    (data.text(listed ~= "" and listed or reading.dropped["kube-ovn.MASTER_NODES"]) or ""):gmatch(
      "[%d.]+"
    )
  do
    nodes[#nodes + 1] = net.number(address)
        and {
          name = address,
          address = address,
          unnamed = true,
          role = "control-plane",
          is_control_plane = true,
        }
      or nil
  end
  return #facts.nodes > 0 and facts.nodes or nodes
end

---@param reading Reading
---@return table nodes, table<string, string> the spec's name for each node of the files
local function draft_nodes(reading)
  local nodes, names, counts, invented, unplaced = {}, {}, { cp = 0, w = 0 }, {}, {}
  local ordered = data.extend({}, nodes_of(reading))
  table.sort(ordered, function(left, right)
    local one, other = net.number(left.address) or 0, net.number(right.address) or 0
    return one < other or one == other and left.name < right.name
  end)
  for _, node in ipairs(ordered) do
    local own_name = (node.registers_as or node.name):lower()
    -- An SSH host or a folder is a fair guess at a name. An address or a file is none.
    local is_name = not node.unnamed
      or not (node.name:find("^[%d.]+$") or node.name:find("%.ya?ml$"))
    local name, prefix =
      is_name and valid(own_name, "node-name"), node.is_control_plane and "cp" or "w"
    while not name or nodes[name] or name ~= own_name and reading.cluster.nodes[name] do
      counts[prefix] = counts[prefix] + 1
      name = prefix .. counts[prefix]
    end
    local ssh = ssh_of(reading, node.at, node.ssh) or {}
    ssh.host = ssh.host ~= node.address and ssh.host or nil
    nodes[name] = {
      role = node.role,
      address = node.address,
      ssh = data.unless_empty(ssh),
      interface = valid(node.interface, "interface"),
      labels = node.labels and data.with(node.labels, {}),
      taints = data.unless_empty(data.pluck(node.taints, "text")),
    }
    if node.labels then
      nodes[name].labels[labels.CONTROL_PLANE] = nil
    end
    names[node.name], invented[#invented + 1] = name, node.unnamed and name or nil
    unplaced[#unplaced + 1] = (not node.address or node.guessed) and name or nil
    if node.role_caveat then
      reading:lose({ at = node.at }, node.role_caveat:format(name))
    end
  end
  if #unplaced > 0 then
    reading:lose(
      { at = "/" },
      ("the files give no internal address for %s"):format(words.series(unplaced)),
      "add each `address`; where the spec has one, it is the SSH address, so check it"
    )
  end
  if #invented > 0 then
    reading:lose(
      { at = "/" },
      ("the files do not give the Node names of %s"):format(words.series(invented)),
      "make the spec's names those of `kubectl get nodes`"
    )
  end
  return nodes, names
end

---@param reading Reading
---@return Distro # the one of the files, or else the usual one for their variant
local function distro_of(reading)
  if reading.facts.distro then
    return reading.facts.distro
  end
  local host = reading.facts.variant and reading.facts.variant.installer or "generic"
  local fitting = distros.select(function(distro)
    return distro.host == host
  end)
  if #fitting > 1 then
    reading:lose(
      { at = "/" },
      "the files do not name the distro, so the spec says " .. fitting[1].name,
      "change `kubernetes.distro` if it is another"
    )
  end
  return fitting[1]
end

---@param reading Reading
---@param nodes table
---@param sans string[]
---@return string?
local function api_of(reading, nodes, sans)
  local given, facts = reading.cluster.kubernetes, reading.facts
  local api = given.api
    or (given.vip or facts.by_address[sans[1]]) and sans[1]
    or given.vip
    or reading.cluster.publishing.apiEndpoint
  for _, node in pairs(nodes) do
    api = api or node.role == "control-plane" and node.address or nil
  end
  local port = facts.configuration and facts.configuration.api_port
  if api and port and not select(2, net.split_endpoint(api)) then
    api = api .. ":" .. port
  end
  return valid(api and api:gsub("^https://", ""):gsub(":6443$", ""), "endpoint")
end

---@param reading Reading
---@param nodes table
---@param names table<string, string> the spec's name for each node of the files
---@return table
local function draft_kubernetes(reading, nodes, names)
  local given, facts, distro = reading.cluster.kubernetes, reading.facts, distro_of(reading)
  local drafted = facts.configuration and distro.reader.draft(reading) or {}
  local sans = all_valid(drafted.sans, "san")
  local kubernetes = {
    distro = distro.name,
    version = valid(given.version, "kubernetes-version"),
    api = distro.manages_nodes and api_of(reading, nodes, sans or {}) or nil,
    vip = given.vip,
    init = names[drafted.founder or given.init],
    sans = sans,
    maxPods = drafted.max_pods,
  }
  return data.with(kubernetes, distro.starter and distro.starter(facts.release).kubernetes or {})
end

---@param reading Reading
---@return table
local function draft_cozystack(reading)
  local facts, given = reading.facts, reading.cluster.cozystack
  ---@type table<string, any>
  local cozystack = {
    version = given.version,
    variant = facts.variant and facts.variant.name,
    releaseName = valid(given.releaseName, "dns-label"),
  }
  for _, bundle in ipairs(require("cozystack.emission").BUNDLES) do
    data.put(
      cozystack,
      "bundles." .. bundle,
      data.get(given.values, "bundles." .. bundle .. ".enabled")
    )
  end
  for field, key in
    next,
    { enable = "bundles.enabledPackages", disable = "bundles.disabledPackages" }
  do
    cozystack[field] =
      data.unless_empty(data.map(all_valid(data.get(given.values, key), "package"), catalog.short))
  end
  local oidc = data.get(given.values, "authentication.oidc.enabled")
  if
    not oidc
    or not facts.configuration
    or words.show(facts.configuration):find("oidc%-issuer")
  then
    cozystack.oidc = oidc
  end
  return cozystack
end

---@param reading Reading
---@param name string? from --name
---@return table spec, table<string, string> the spec's name for each node of the files
function draft.of(reading, name)
  local cluster, nodes, names = reading.cluster, draft_nodes(reading)
  local host, variant = cluster.publishing.host, reading.facts.variant
  local spec = {
    name = name
      or valid(cluster.name and cluster.name:lower():gsub("[^%w]+", "-"), "dns-label")
      or "imported",
    cozystack = draft_cozystack(reading),
    kubernetes = draft_kubernetes(reading, nodes, names),
    network = {},
    publishing = {
      host = host ~= draft.PLACEHOLDER_HOST and host
        or not (variant and variant.manual) and draft.PLACEHOLDER_HOST
        or nil,
      externalIPs = cluster.publishing.externalIPs,
      apiEndpoint = valid(cluster.publishing.apiEndpoint, "endpoint"),
    },
    rootTenant = cluster.rootTenant,
    registries = cluster.registries,
    nodes = nodes,
  }
  for _, field in ipairs({ "pods", "services", "clusterCIDR", "join" }) do
    spec.network[field] = valid(cluster.network[field], "cidr")
  end
  spec.network.pods, spec.network.domain =
    spec.network.pods or spec.network.clusterCIDR, valid(cluster.network.domain, "domain")
  own.add(spec, reading)
  return spec, names
end

return draft
