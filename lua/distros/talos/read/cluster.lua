-- The fields that hold for a whole cluster. What the machines do not have alike stays in their
-- configs, unless they must agree on it.
local Given = require("core.given")
local common = require("distros.common")
local data = require("core.data")
local net = require("core.net")
local network = require("distros.talos.read.network")
local nodes = require("distros.talos.read.nodes")
local placed = require("distros.talos.read.placed")
local split = require("distros.talos.read.split")
local syntax = require("core.syntax")

local cluster = {}

local DEFAULT = "Talos's default"
local RANGES = {
  {
    field = "network.clusterCIDR",
    key = "podSubnets",
    default = "10.244.0.0/16",
    format = "block",
  },
  {
    field = "network.services",
    key = "serviceSubnets",
    default = "10.96.0.0/12",
    format = "block",
  },
  { field = "network.domain", key = "dnsDomain", default = "cluster.local" },
}
-- Each list of servers: its field in the main document, and where a document has it.
local SERVERS = {
  {
    field = "network.dns",
    format = "address",
    path = "machine.network.nameservers",
    kind = "ResolverConfig",
    key = "nameservers",
  },
  {
    field = "network.ntp",
    format = "host",
    path = "machine.time.servers",
    kind = "TimeSyncConfig",
    key = "ntp.servers",
  },
}

---@param machine Machine
function cluster.read_ranges(machine)
  for _, range in ipairs(RANGES) do
    local written = machine:get("cluster.network." .. range.key)
    local given = Given.ipv4({ value = data.unless_empty(written.value), at = written.at })
    for _, item in ipairs(placed.items(written)) do
      given.at = item.value == given.value and item.at or given.at
    end
    if machine.is_complete or machine:is_whole() then
      given = Given.or_default(given, range.default, DEFAULT)
    end
    machine.reading:claim(range.field, given, range.format)
  end
end

---@param machine Machine
function cluster.read_identity(machine)
  local reading, endpoint = machine.reading, machine:take("cluster.controlPlane.endpoint")
  reading:offer("name", machine:take("cluster.clusterName"))
  local text = reading:text_of("kubernetes.api", endpoint)
  if endpoint.value == nil and machine:is_whole() and machine:get("version").value then
    reading.report.error({
      code = "missing-field",
      message = "a whole config needs `cluster.controlPlane.endpoint`",
      at = machine:get("cluster").at,
      help = "give the API's URL, such as `https://192.0.2.10:6443`",
    })
  end
  local host, port = net.split_endpoint(text)
  if text and text ~= "" then
    -- A URL without a port has that of HTTPS.
    local value = host and ("%s:%d"):format(host, port or 443) or text
    reading:offer("kubernetes.api", { value = value, at = endpoint.at }, "endpoint")
    if reading.cluster.kubernetes.api == value then
      reading:implied(endpoint)
    end
  end
end

---@param machines Machine[]
---@return Machine[]
local function control_planes_of(machines)
  return data.filter(machines, function(machine)
    return machine.role == "control-plane"
  end)
end

---@param machines Machine[]
---@param value_of fun(machine: Machine): any
---@return any # what each of them gives, if that is the same
local function agreed(machines, value_of)
  local first = machines[1] and value_of(machines[1])
  for _, machine in ipairs(machines) do
    if not data.equal(value_of(machine), first) then
      return nil
    end
  end
  return first
end

---@param machine Machine
---@param servers table
---@return Given list, Given holder, string path
local function servers_of(machine, servers)
  local document = machine:documents(servers.kind)[1]
  if document and data.get(document.value, servers.key) then
    return placed.below(document, servers.key), document, servers.key
  end
  return machine:get(servers.path), machine:get(""), servers.path
end

---@param machines Machine[]
---@param servers table
---@param is_legacy boolean
local function take_servers(machines, servers, is_legacy)
  local list = agreed(machines, function(machine)
    local items = data.as_list(servers_of(machine, servers).value)
    local texts = data.map(items, function(item)
      local text = data.is_map(item) and #data.keys(item) == 1 and item.address or item
      return syntax.fits(servers.format, text) and text
    end)
    return #texts == #items and data.unless_empty(data.union(texts)) or nil
  end)
  if not list then
    return
  end
  local reading, beside = machines[1].reading, split.GENERATED.beside[servers.kind]
  reading:set(servers.field, { value = list, at = servers_of(machines[1], servers).at })
  for _, machine in ipairs(machines) do
    local _, holder, path = servers_of(machine, servers)
    placed.imply(reading, placed.take(holder, path))
    if not is_legacy then
      split.out_of_main(machine, servers.kind, beside)
    elseif machine:documents(servers.kind)[1] then
      split.into_main(machine, machine:documents(servers.kind)[1], beside)
    end
  end
end

---@param mirror table as the main document has it
---@return string[]? # its URLs, if `registries` would give it as it is
local function urls_of(mirror)
  local urls = data.filter(data.as_list(mirror.endpoints), function(url)
    return syntax.fits("url", url)
  end)
  local has_path = #data.filter(urls, common.has_api_path) > 0
  local is_alike = #urls == #data.as_list(mirror.endpoints)
    and (data.truth(mirror.overridePath) or not has_path)
  return is_alike and data.unless_empty(urls) or nil
end

---@param machine Machine whose RegistryMirrorConfigs become fields, where those can say the same
local function join_mirrors(machine)
  placed.remove_if(machine.config, function(document)
    local own, endpoints = document.value, placed.items(placed.key(document, "endpoints"))
    if own.kind ~= "RegistryMirrorConfig" or type(own.name) ~= "string" or not endpoints[1] then
      return false
    end
    local override, urls = placed.key(endpoints[1], "overridePath"), {}
    for position, endpoint in ipairs(endpoints) do
      if placed.key(endpoint, "overridePath").value ~= override.value then
        return false
      end
      urls[position] = placed.key(endpoint, "url")
      machine.reading:implied(placed.key(endpoint, "overridePath"))
    end
    local mirror = {
      endpoints = placed.list(urls, document.at),
      overridePath = override,
      skipFallback = placed.key(document, "skipFallback"),
    }
    local mirrors = {}
    placed.set(mirrors, own.name, placed.map(mirror, document.at))
    machine:lay("machine.registries.mirrors", { value = mirrors, at = document.at })
    machine.reading:implied(placed.key(document, "name"))
    return true
  end)
end

---What a mirror has beyond its URLs stays, and so do those, until cozyc's own are subtracted.
---@param machines Machine[]
local function read_mirrors(machines)
  local path = "machine.registries.mirrors"
  for _, machine in ipairs(machines) do
    join_mirrors(machine)
  end
  local mirrors = machines[1]:get(path)
  for name in pairs(data.as_map(mirrors.value)) do
    local urls = agreed(machines, function(machine)
      return urls_of(data.as_map(data.as_map(machine:get(path).value)[name]))
    end)
    if urls then
      machines[1].reading:set(
        { "registries", name },
        { value = urls, at = placed.key(placed.key(mirrors, name), "endpoints").at }
      )
    end
  end
end

---@param machines Machine[] the control planes
local function read_names(machines)
  local path = "cluster.apiServer.certSANs"
  local sans = machines[1] and data.union(machines[1]:get(path).value)
  for _, machine in ipairs(machines) do
    local own = data.set(data.as_list(machine:get(path).value))
    sans = data.filter(sans, function(name)
      return own[name] and name ~= "127.0.0.1" and syntax.fits("san", name)
    end)
  end
  if data.unless_empty(sans) then
    machines[1].reading:set("kubernetes.sans", { value = sans, at = machines[1]:get(path).at })
  end
end

---Without a platform Package, the API server's flags are all that shows Keycloak and the root domain.
---@param machines Machine[] the control planes
local function read_oidc(machines)
  local path = "cluster.apiServer.extraArgs"
  local host = agreed(machines, function(machine)
    local flags = data.as_map(machine:get(path).value)
    local is_ours = flags["oidc-client-id"] == "kubernetes"
      and flags["oidc-groups-claim"] == "groups"
      and flags["oidc-username-claim"] == "preferred_username"
    return is_ours
      and (data.text(flags["oidc-issuer-url"]) or ""):match(
        "^https://keycloak%.([^/]+)/realms/cozy$"
      )
  end)
  if host then
    local at = placed.key(machines[1]:get(path), "oidc-issuer-url").at
    machines[1].reading:set("cozystack.oidc", { value = true, at = at })
    machines[1].reading:set("publishing.host", { value = host, at = at })
  end
end

---@param machine Machine a control plane
---@return Given? # its one VIP
local function vip_of(machine)
  local floating = data.filter(nodes.addresses(machine), function(claim)
    return claim.floating
  end)
  return #floating == 1 and { value = floating[1].address, at = floating[1].at }
    or not floating[1] and machine.vip
    or nil
end

---@param machines Machine[]
---@param vip string?
---@param is_legacy boolean
---@return NetworkPlan[]? # nil unless each control plane can hold that VIP as the spec would have it
local function plans_with(machines, vip, is_legacy)
  local plans = {}
  for position, machine in ipairs(machines) do
    local own = machine.role == "control-plane" and vip or nil
    plans[position] =
      network.plan(machine, machine.reading.cluster.nodes[machine.name].address, own, is_legacy)
    if own and not plans[position].vip and vip_of(machine) ~= machine.vip then
      return nil
    end
  end
  return plans
end

---@param machine Machine a control plane
---@param interface string?
local function name_interface(machine, interface)
  local path = { "nodes", machine.name, "interface" }
  if interface then
    machine.reading:set(path, { value = interface, at = machine.given.at, why = "the VIP's link" })
  else
    machine.reading:ask(path, "which link holds the VIP? See `talosctl get addresses`", "eth0")
  end
end

---@param machines Machine[]
---@param control_planes Machine[]
---@param is_legacy boolean
local function take_networks(machines, control_planes, is_legacy)
  local reading = machines[1].reading
  local vip = agreed(control_planes, function(machine)
    return data.get(vip_of(machine), "value")
  end)
  local plans = vip and plans_with(machines, vip, is_legacy)
  local has_vip = plans and reading:set("kubernetes.vip", assert(vip_of(control_planes[1])))
  plans = plans or assert(plans_with(machines, nil, is_legacy))
  for position, machine in ipairs(machines) do
    local node, plan = reading.cluster.nodes[machine.name], plans[position]
    network.take(machine, plan, is_legacy)
    node.interfaces = data.unless_empty(plan.ports)
    if has_vip and machine.role == "control-plane" then
      name_interface(machine, plan.interface or machine.vip_link)
    end
    if machine.vip and machine.vip.value == vip then
      reading:implied(machine.vip)
    end
  end
end

---@param reading Reading
---@param machines Machine[] each with its node; they lose what the fields say
---@param is_legacy boolean whether the spec builds the form of the contract 1.11
function cluster.read(reading, machines, is_legacy)
  local control_planes = control_planes_of(machines)
  take_networks(machines, control_planes, is_legacy)
  for _, servers in ipairs(SERVERS) do
    take_servers(machines, servers, is_legacy)
  end
  read_mirrors(machines)
  read_names(control_planes)
  local pods = "machine.kubelet.extraConfig.maxPods"
  local max_pods = agreed(machines, function(machine)
    return machine:get(pods).value
  end)
  if max_pods then
    reading:set("kubernetes.maxPods", machines[1]:get(pods))
  end
end

---Fills in, for a spec, what no other file has given.
---@param reading Reading
---@param machines Machine[]
function cluster.conclude(reading, machines)
  if reading.platform or not machines[1] then
    return
  end
  for _, range in ipairs(RANGES) do
    if not reading.unknown[range.field] then
      reading:offer(
        range.field,
        { value = range.default, at = machines[1].given.at, why = DEFAULT }
      )
    end
  end
  if not reading.cluster.publishing.host then
    read_oidc(control_planes_of(machines))
  end
end

return cluster
