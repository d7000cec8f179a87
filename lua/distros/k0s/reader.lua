-- k0sctl.yaml, and k0s's ClusterConfig.
local Given = require("core.given")
local data = require("core.data")
local distro = require("distros.k0s.config")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local labels = require("model.labels")
local native = require("native")
local net = require("core.net")
local tables = require("distros.k0s.tables")

local k0s = { title = "k0sctl.yaml and k0s's ClusterConfig", shares_among_servers = false }

local LIKENESS = require("distros.interface").LIKENESS
local ROLES = { "controller", "controller+worker", "worker", "single" }
local ROLE_CAVEATS = {
  controller = "%s runs no kubelet; in the spec it is a tainted Node",
  single = "%s is k0s's `single`, on SQLite; in the spec it is a control plane with etcd",
}
-- What fields carry in another form.
local MODELLED = { "role", "noTaints", "hostname" }
local MODELLED_FLAGS =
  { "labels", "taints", "single", "enable-worker", "no-taints", "kubelet-root-dir" }
local RANGES = {
  {
    field = "network.clusterCIDR",
    key = "network.podCIDR",
    default = "10.244.0.0/16",
    format = "block",
  },
  {
    field = "network.services",
    key = "network.serviceCIDR",
    default = "10.96.0.0/12",
    format = "block",
  },
  { field = "network.domain", key = "network.clusterDomain", default = "cluster.local" },
}

---k0sctl expands `$NAME` and `${NAME}`, and reads `$$` as `$`.
---@param tree table changed in place
local function substitute(tree)
  for key, value in pairs(tree) do
    if type(value) == "table" then
      substitute(value)
    elseif type(value) == "string" and value:gsub("%$%$", ""):find("%$[%a_{]") then
      tree[key] = native.box(value, "!env")
    elseif type(value) == "string" then
      tree[key] = value:gsub("%$%$", "$")
    end
  end
end

---@param reading Reading
---@param given Given a ClusterConfig's `spec`
---@param wins boolean whether it takes the place of one that was read before
local function read_cluster_config(reading, given, wins)
  local configuration = reading.configuration --[[@as Configuration]]
  for _, range in ipairs(RANGES) do
    local value = Given.below(given, range.key)
    reading:claim(
      range.field,
      Given.or_default(value, range.default, "k0s's default"),
      range.format
    )
  end
  reading:expect(given, function(state)
    return state.facts.configuration.shared
  end)
  if configuration.shared and not wins then
    return
  end
  distro.adopt_spec(configuration, data.as_map(given.value))
  reading.cluster.kubernetes.config = given.value
  reading:place("kubernetes.config", given)
  reading:mark_unknowable("kubernetes.config", given)
  local balancing = Given.below(given, "network.controlPlaneLoadBalancing")
  local instance = data.truth(data.get(balancing.value, "enabled"))
    and data.as_list(data.get(balancing.value, "keepalived.vrrpInstances"))[1]
  local vip = data.text(data.as_list(data.get(instance, "virtualIPs"))[1])
  if vip and net.number(vip:match("^[^/]*")) then
    reading:claim("kubernetes.vip", {
      value = vip:match("^[^/]*"),
      at = balancing.at .. ".keepalived.vrrpInstances.1.virtualIPs.1",
    })
  end
  reading:offer("kubernetes.api", Given.below(given, "api.externalAddress"))
end

---@param host Given
---@return Given connection, string? kind
local function connection_of(host)
  for _, kind in ipairs(distro.CONNECTIONS) do
    if data.get(host.value, kind) then
      return Given.below(host, kind), kind
    end
  end
  return { at = host.at }, nil
end

---@param fields any a connection
---@return table? # as a spec's `ssh`
local function ssh_of(fields)
  if not data.is_map(fields) then
    return nil
  end
  ---@type table<string, any>
  local ssh = { bastion = ssh_of(fields.bastion), port = math.tointeger(fields.port) }
  for ours, theirs in next, { host = "address", user = "user", keyPath = "keyPath" } do
    ssh[ours] = not keytable.is_unknowable(fields[theirs]) and data.text(fields[theirs]) or nil
  end
  return ssh
end

---@param reading Reading
---@param host Given
---@param name string
---@param address Given the connection's
local function report_guess(reading, host, name, address)
  local text, interface =
    data.text(address.value) or "localhost", data.text(data.get(host.value, "privateInterface"))
  local is_alias = not net.number(text) and not keytable.is_unknowable(address.value)
  local risky = is_alias or reading.cluster.kubernetes.vip ~= nil
  reading.report[risky and "warning" or "note"]({
    code = "address-guessed",
    message = ("%s has no `privateAddress`, so k0sctl will guess it from %s"):format(
      name,
      interface and "the addresses of " .. interface
        or "the first route that looks private, which may be a CNI's tunnel"
    ),
    at = address.value and address.at or host.at,
    note = is_alias and ("if it finds none, it uses `%s`, which is no IP address"):format(text)
      or risky and "the guess can be the VIP"
      or nil,
    help = "add `privateAddress: IP` with this host's internal address",
  })
end

---@param reading Reading
---@param host Given
---@param node table
---@param role string?
local function apply_role(reading, host, node, role)
  local untainted = data.truth(data.get(host.value, "noTaints"))
  for _, flag in ipairs(data.map(data.as_list(data.get(host.value, "installFlags")), data.text)) do
    local field, items = flag:match("^%-%-(%l+)[= ](.*)$")
    if field == "labels" or field == "taints" then
      reading:register(node, field, { value = items, at = host.at .. ".installFlags" })
    end
    role = flag:find("^%-%-single") and "single"
      or flag:find("^%-%-enable%-worker") and not flag:find("false") and role and "controller+worker"
      or role
    untainted = untainted or flag:find("^%-%-no%-taints") ~= nil
  end
  node.role, node.native_role = role and (role == "worker" and "worker" or "control-plane"), role
  node.role_caveat = ROLE_CAVEATS[role]
  if role == "controller" or role == "controller+worker" and not untainted then
    node.taints = data.union(node.taints, labels.CONTROL_PLANE .. ":NoSchedule")
  end
  if data.truth(data.get(host.value, "noTaints")) and role and role ~= "controller+worker" then
    reading.report.error({
      code = "wrong-role",
      message = "k0sctl takes `noTaints` only with the role controller+worker",
      at = host.at .. ".noTaints",
      key = true,
      help = "remove it",
    })
  end
end

---k0sctl joins the flags with spaces, and lets one of them set the kubelet's root.
---@param host table changed in place
---@return boolean # whether a flag has set that
local function settle_flags(host)
  local flags, root = data.list(), nil
  for _, flag in ipairs(data.as_list(host.installFlags)) do
    local text, last = data.text(flag) or "-", flags[#flags]
    if
      text:find("^[^-]")
      and type(flag) == "string"
      and type(last) == "string"
      and last:find("^%-%-[%w-]+$")
    then
      flags[#flags] = last .. "=" .. text
    else
      flags[#flags + 1] = flag
    end
    root = (data.text(flags[#flags]) or ""):match("^%-%-kubelet%-root%-dir[= ][\"']?([^\"']+)")
      or root
  end
  host.installFlags, host.kubeletRootDir =
    data.is_list(host.installFlags) and flags or host.installFlags, root or host.kubeletRootDir
  return root ~= nil
end

---@param reading Reading
---@param host Given
local function read_host(reading, host)
  local connection, kind = connection_of(host)
  local address, hostname, ssh =
    Given.below(connection, "address"), Given.below(host, "hostname"), ssh_of(connection.value)
  local port = ssh and ssh.port and ssh.port ~= 22 and ":" .. ssh.port or ""
  local named = not keytable.is_unknowable(hostname.value) and data.text(hostname.value)
  local name = named and named:lower()
    or ssh and ssh.host and ssh.host .. port
    or "host " .. host.at:match("%d+$")
  local earlier = reading.cluster.nodes[name]
  if earlier and earlier.config and not (ssh and ssh.bastion and not named) then
    local related = { { at = "nodes." .. name, label = "also here" } }
    return reading.report.error({
      code = "duplicate-node",
      message = ("two hosts are both `%s`"):format(name),
      at = (named and hostname or address).at,
      related = related,
      help = "list each machine once, with a name of its own",
    })
  end
  name = earlier and earlier.config and name .. " (" .. host.at:match("%d+$") .. ")" or name
  local node, path = reading:node(name, named and hostname or address.value and address or host)
  if ssh and ssh.port == 22 then
    reading:implied(Given.below(connection, "port"))
  end
  node.config, node.unnamed, node.ssh =
    host.value, not named, (kind == "ssh" or kind == "openSSH") and ssh or nil
  node.interface, reading.configuration.nodes[name] =
    data.text(data.get(host.value, "privateInterface")), host.value
  reading:place(path .. ".config", host)
  reading:mark_unknowable(path .. ".config", host)
  -- Fields or passthrough take each flag, though not at the place that it had.
  reading:implied(Given.below(host, "installFlags"))
  if settle_flags(host.value) then
    reading:place(
      path .. ".config.kubeletRootDir",
      { at = host.at .. ".installFlags", text = "--kubelet-root-dir" }
    )
  end
  apply_role(reading, host, node, reading:choice(Given.below(host, "role"), ROLES, "role"))
  reading.all_nodes = reading.all_nodes and node.role ~= nil
  if node.role == "control-plane" then
    reading:offer("kubernetes.init", { value = name, at = host.at, why = "the first controller" })
  end
  if data.get(host.value, "privateAddress") then
    node.address, node.guessed = nil, nil
    reading:claim(
      path .. ".address",
      Given.ipv4(Given.below(host, "privateAddress")),
      "address",
      node
    )
  else
    report_guess(reading, host, name, address)
    reading:guess_address(name, address)
  end
end

---@param reading Reading
---@param config Given a ClusterConfig
local function vouch_for_envelope(reading, config)
  for _, path in ipairs({ "apiVersion", "kind", "metadata.name" }) do
    reading:implied(Given.below(config, path))
  end
end

---@param reading Reading
---@param given Given
local function read_k0sctl(reading, given)
  local spec, hosts = Given.below(given, "spec"), Given.below(given, "spec.hosts")
  substitute(given.value)
  tables.check_k0sctl(given, reading.report)
  tables.check_envelope(Given.below(spec, "k0s.config"), reading.report)
  reading:expect(Given.below(spec, "options"), function()
    return distro.OPTIONS
  end)
  vouch_for_envelope(reading, Given.below(spec, "k0s.config"))
  reading:offer("name", Given.below(given, "metadata.name"))
  reading:claim("kubernetes.version", Given.below(spec, "k0s.version"), "any-version")
  if data.get(spec.value, "k0s.config.spec") or not reading.configuration.shared then
    read_cluster_config(reading, Given.below(spec, "k0s.config.spec"), true)
  end
  reading.all_nodes = data.is_list(hosts.value)
  reading:place("nodes", hosts, true)
  for position, host in ipairs(data.is_list(hosts.value) and hosts.value or {}) do
    local at = hosts.at .. "." .. position
    if not data.is_map(host) then
      reading.report.error(keytable.mistyped(host, "map", "host", at))
    elseif host.role == "single" and #hosts.value > 1 then
      reading.report.error({
        code = "wrong-role",
        message = "a host with the role `single` must be the only one",
        at = at .. ".role",
        help = "use `controller+worker`",
      })
    end
    if data.is_map(host) and not data.truth(host.reset) then
      read_host(reading, { value = host, at = at })
    end
  end
end

---@param reading Reading
---@param documents Given[]
function k0s.read(reading, documents)
  reading.configuration = { nodes = {} }
  reading:claim("kubernetes.distro", { value = "k0s", at = documents[1].at .. ".apiVersion" })
  -- k0sctl merges a ClusterConfig document into its own, so those come first.
  local hosts_files = data.map(documents, function(given)
    if tostring(given.value.apiVersion):find("^k0sctl") then
      return given
    end
    tables.check_envelope(given, reading.report)
    vouch_for_envelope(reading, given)
    read_cluster_config(reading, Given.below(given, "spec"), false)
  end)
  for _, given in ipairs(hosts_files) do
    read_k0sctl(reading, given)
  end
end

---@param document table
---@return integer
function k0s.recognise(document)
  local group = (data.text(document.apiVersion) or ""):match("^[^/]*")
  if
    group == "k0sctl.k0sproject.io" or group == "k0s.k0sproject.io" and document.kind ~= "Status"
  then
    return LIKENESS.certain
  end
  return LIKENESS.none
end

---@param node Node?
---@return table
function k0s.demands(node)
  return node and distro.host_demands() or distro.demands()
end

---@param reading Reading
---@return Drafted
function k0s.draft(reading)
  local shared = reading.facts.configuration.shared or {}
  return { sans = data.get(shared, "api.sans"), max_pods = kubelet.max_pods(shared.workerProfiles) }
end

---cozyc picks the kind of connection by the address, so passthrough names the kind where it differs.
---@param reading Reading
---@param spec table
---@param names table<string, string>
function k0s.finish(reading, spec, names)
  for name, host in next, reading.configuration.nodes do
    local connection, kind = connection_of({ value = host, at = "" })
    local usual = net.number(data.text(data.get(connection.value, "address"))) and "ssh"
      or "openSSH"
    if kind and kind ~= usual and reading.cluster.nodes[name].ssh then
      spec.nodes[names[name]].config = { [kind] = {} }
    end
  end
  local founder = data.as_map(spec.nodes)[spec.kubernetes.init]
  if founder and not spec.kubernetes.api and #reading.facts.control_planes > 1 then
    spec.kubernetes.api = founder.address
    reading:confirm(
      "kubernetes.api",
      "with no external address, k0sctl joins all to the first controller"
    )
  end
end

---@param host table
---@return table
function k0s.unmodelled(host)
  local rest = data.copy(host)
  for _, key in ipairs(MODELLED) do
    rest[key] = nil
  end
  -- `k0sctl init` writes these defaults out.
  local ssh = data.as_map(rest.ssh)
  ssh.port, ssh.keyPath = ssh.port ~= 22 and ssh.port or nil, data.text(ssh.keyPath)
  rest.installFlags = rest.installFlags
    and data.filter(data.as_list(rest.installFlags), function(flag)
      return not data.find(MODELLED_FLAGS, (data.text(flag) or ""):match("^%-%-([%w-]+)"))
    end)
  return rest
end

return k0s
