-- What an inventory means to ansible-cozystack. A distro's reader knows its own playbooks.
local Given = require("core.given")
local ansible = require("readers.ansible")
local connection = require("readers.connection")
local data = require("core.data")
local kinds = require("readers.kinds")
local net = require("core.net")
local roles = require("readers.roles")
local words = require("core.words")

local inventory = {}

-- The variables of ansible-cozystack that become platform values, with the role's defaults.
local PLATFORM_VARIABLES = {
  { name = "cozystack_pod_cidr", key = "networking.podCIDR", default = "10.42.0.0/16" },
  { name = "cozystack_pod_gateway", key = "networking.podGateway", default = "10.42.0.1" },
  { name = "cozystack_svc_cidr", key = "networking.serviceCIDR", default = "10.43.0.0/16" },
  { name = "cozystack_join_cidr", key = "networking.joinCIDR", default = "100.64.0.0/16" },
  { name = "cozystack_root_host", key = "publishing.host" },
  { name = "cozystack_external_ips", key = "publishing.externalIPs" },
}

---@param reading Reading
---@param host Host
---@param role Role
local function add_node(reading, host, role)
  local node, path = reading:node(host.name, host.given)
  node.role, node.unnamed = role, net.number(host.name) ~= nil
  node.ssh = connection.of(reading, host)
  if node.unnamed then
    node.address, node.guessed =
      host.name, not reading.by_cozystack_role or host.variables.cozystack_master_nodes ~= nil
    reading:place(path .. ".address", host.given, true)
  end
  reading:guess_address(host.name, host:first_of(connection.HOST))
end

---@param reading Reading
---@param servers Host[]
---@return Given
local function master_nodes(reading, servers)
  local given = servers[1]:variable("cozystack_master_nodes")
  if given.value ~= nil and given.value ~= "" then
    return given
  end
  local first = servers[1]
  for position = #servers, 1, -1 do
    first = reading.cluster.nodes[servers[position].name].unnamed and first or servers[position]
  end
  return { value = table.concat(data.pluck(servers, "name"), ","), at = first.given.at }
end

---The platform values that the role would write.
---@param reading Reading
---@param servers Host[]
local function read_platform(reading, servers)
  local first, values = servers[1], {}
  ---@param key string
  ---@param given Given
  ---@param names string[] the variables that it comes from
  local function put(key, given, names)
    for _, name in ipairs(reading.sealed and names or {}) do
      if not first.variables[name] then
        reading.unknown["cozystack.values." .. key] = true -- The vault may set it.
        return
      end
    end
    data.put(values, key, given.value)
    reading:place("cozystack.values." .. key, given, not data.is_list(given.value))
    reading:mark_unknowable("cozystack.values." .. key, given)
  end
  for _, entry in ipairs(PLATFORM_VARIABLES) do
    local given = first:variable(entry.name)
    given = given.value == "" and { at = given.at } or given
    put(
      entry.key,
      Given.or_default(given, entry.default, "ansible-cozystack's default"),
      { entry.name }
    )
  end
  put(
    "networking.kubeovn.MASTER_NODES",
    master_nodes(reading, servers),
    { "cozystack_master_nodes" }
  )
  local api, root_host =
    first:variable("cozystack_api_server_host"), data.get(values, "publishing.host")
  local port = data.text(first:variable("cozystack_api_server_port").value) or net.API_PORT
  put(
    "publishing.apiServerEndpoint",
    data.with(api, {
      value = root_host and data.text(api.value) and ("https://%s:%s"):format(api.value, port)
        or "",
    }),
    { "cozystack_api_server_host", "cozystack_root_host" }
  )
  reading.platform = { values = values, at = first.given.at }
end

---@param reading Reading
---@param servers Host[]
local function read_cozystack(reading, servers)
  local first = servers[1]
  reading:implied(first:variable("cozystack_create_platform_package"))
  reading:expect(first:variable("cozystack_master_nodes"), function(state)
    return data.pluck(state.facts.control_planes, "address")
  end)
  local writes_package = data.truth(first:variable("cozystack_create_platform_package").value)
    ~= false
  local variant = first:variable("cozystack_platform_variant")
  reading:claim("cozystack.version", first:variable("cozystack_chart_version"), "release")
  reading:claim(
    "cozystack.releaseName",
    Given.or_default(
      first:variable("cozystack_release_name"),
      "cozy-installer",
      "ansible-cozystack's default"
    )
  )
  reading:claim(
    "cozystack.variant",
    writes_package and Given.or_default(variant, "isp-full-generic", "ansible-cozystack's default")
      or variant
  )
  reading:claim(
    "cozystack.installer.cozystackOperator.variant",
    first:variable("cozystack_operator_variant")
  )
  local ingress = first:variable("cozystack_tenant_root_ingress")
  if data.truth(ingress.value) then
    reading:set("rootTenant.ingress", ingress)
  end
  reading:offer_api(
    first:variable("cozystack_api_server_host"),
    first:variable("cozystack_api_server_port")
  )
  if writes_package then
    read_platform(reading, servers)
  end
end

---@param reading Reading
---@param hosts Host[]
---@param role_of table<Host, Role>
local function name_strangers(reading, hosts, role_of)
  local strangers = data.filter(hosts, function(host)
    return not role_of[host]
  end)
  if strangers[1] then
    local listed = words.series(data.pluck(strangers, "name"))
    local reason = ("no group makes a control plane or a worker of %s"):format(listed)
    reading.report.unchecked({ at = strangers[1].given.at, reason = reason })
    reading:caution(strangers[1].given, reason, "add those that are nodes to the spec")
  end
end

---@param reading Reading
---@param documents Given[]
function inventory.read(reading, documents)
  local loaded, servers, members = ansible.load(reading, documents), {}, {}
  local role_of = roles.of(loaded.hosts)
  for _, host in ipairs(loaded.hosts) do
    local role = role_of[host]
    if role then
      table.insert(members, host)
    end
    if role == "control-plane" then
      table.insert(servers, host)
    end
  end
  local first = servers[1]
  if not first then
    for _, given in ipairs(data.concat(documents, reading.documents.variables or {})) do
      reading.ledger.passed_over[given.file.at] = "it has no control plane"
    end
    return reading.report.note({
      code = "unknown-file",
      message = "this inventory has no host in a group of control planes, so nothing in it is checked",
      at = documents[1].at,
      help = "list them in a group such as `server`, `masters` or `control_plane`",
    })
  end
  for name in next, first.variables do
    reading.by_cozystack_role = reading.by_cozystack_role or name:find("^cozystack_") ~= nil
  end
  reading.sealed = loaded.sealed
    and reading:is_unknowable("vault", data.with(loaded.sealed, { value = "{{" }))
  reading.all_nodes = true
  reading:place("nodes", documents[1], true)
  for _, host in ipairs(members) do
    add_node(reading, host, role_of[host])
  end
  if reading.by_cozystack_role then
    reading.uses_cozystack = true
    read_cozystack(reading, servers)
  end
  for _, distro in ipairs(kinds.readable()) do
    if distro.reader.read_inventory and not reading.cluster.kubernetes.distro then
      distro.reader.read_inventory(reading, members, servers)
    end
  end
  name_strangers(reading, loaded.hosts, role_of)
end

---@param reading Reading
function inventory.conclude(reading)
  if reading.all_nodes and not reading.cluster.kubernetes.distro and not reading.platform then
    require("distros.ranges").ask(reading)
  end
end

return inventory
