-- What an inventory means to ansible-cozystack. A distro's reader knows its own playbooks.
local Given = require("core.given")
local ansible = require("readers.ansible")
local data = require("core.data")
local distros = require("distros.registry")
local kinds = require("readers.kinds")
local net = require("core.net")

local inventory = {}

local ROLE_GROUPS = {
  {
    role = "control-plane",
    "server",
    "servers",
    "master",
    "masters",
    "control_plane",
  },
  { role = "worker", "agent", "agents", "node", "nodes", "worker", "workers" },
}
local DERIVED = data.set({ "cozystack_master_nodes" })

-- The variables of ansible-cozystack that become platform values, with the role's defaults.
local PLATFORM_VARIABLES = {
  { name = "cozystack_pod_cidr", key = "networking.podCIDR", default = "10.42.0.0/16" },
  { name = "cozystack_pod_gateway", key = "networking.podGateway", default = "10.42.0.1" },
  { name = "cozystack_svc_cidr", key = "networking.serviceCIDR", default = "10.43.0.0/16" },
  { name = "cozystack_join_cidr", key = "networking.joinCIDR", default = "100.64.0.0/16" },
  { name = "cozystack_root_host", key = "publishing.host" },
  { name = "cozystack_external_ips", key = "publishing.externalIPs" },
}

---@param host Host
---@param group string
---@return boolean # whether it is in that group, which may have a distro's name before it
local function is_in(host, group)
  for _, distro in ipairs(distros.names) do
    if host.groups[distro .. "_" .. group] then
      return true
    end
  end
  return host.groups[group] ~= nil
end

---@param host Host
---@return Role?
local function role_of(host)
  for _, groups in ipairs(ROLE_GROUPS) do
    for _, name in ipairs(groups) do
      if is_in(host, name) then
        return groups.role
      end
    end
  end
  return nil
end

---@param reading Reading
---@param host Host
---@param role Role
local function add_node(reading, host, role)
  local node, path = reading:node(host.name, host.given)
  ---@param name string
  ---@return string?
  local function known(name)
    local value = host:variable(name).value
    return not require("core.keytable").is_unknowable(value) and data.text(value) or nil
  end
  node.role, node.unnamed = role, net.number(host.name) ~= nil
  node.ssh = {
    host = known("ansible_host") or host.name,
    user = known("ansible_user"),
    port = math.tointeger(tonumber(known("ansible_port") or "")),
    keyPath = known("ansible_ssh_private_key_file"),
  }
  if node.unnamed then
    node.address, node.guessed =
      host.name, not reading.by_cozystack_role or host.variables.cozystack_master_nodes ~= nil
    reading:place(path .. ".address", host.given, true)
  end
  reading:guess_address(host.name, host:variable("ansible_host"))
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
---@param members Host[]
---@param at string
local function note_unread(reading, members, at)
  local unread = {}
  for _, host in ipairs(members) do
    for name in next, host.variables do
      unread[name] = not host.consulted[name] and not DERIVED[name] or nil
    end
  end
  if next(unread) then
    reading:lose(
      { at = at },
      "these variables are not carried over: " .. table.concat(data.keys(unread), ", "),
      "keep those that your playbooks need in group_vars or host_vars"
    )
  end
end

---@param reading Reading
---@param documents Given[]
function inventory.read(reading, documents)
  local loaded, servers, members = ansible.load(reading, documents), {}, {}
  for _, host in ipairs(loaded.hosts) do
    local role = role_of(host)
    if role then
      table.insert(members, host)
    end
    if role == "control-plane" then
      table.insert(servers, host)
    end
  end
  local first = servers[1]
  if not first then
    return reading.report.note({
      code = "unknown-file",
      message = "this inventory has no host in a `server` group, so nothing in it is checked",
      at = documents[1].at,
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
    add_node(reading, host, role_of(host) --[[@as Role]])
  end
  if reading.by_cozystack_role then
    reading.uses_cozystack = true
    read_cozystack(reading, servers)
  end
  for _, distro in ipairs(kinds.readable()) do
    if distro.reader.read_inventory then
      distro.reader.read_inventory(reading, members, servers)
    end
  end
  note_unread(reading, members, documents[1].at)
end

return inventory
