-- k0s: the ClusterConfig, and a k0sctl.yaml that leaves no address to be guessed.
local common = require("distros.common")
local data = require("core.data")
local labels = require("model.labels")
local linux = require("distros.linux")
local model = require("model.facts")
local native = require("native")
local net = require("core.net")
local openssh = require("distros.ssh")
local overlay = require("core.overlay")
local version = require("core.version")

local need = overlay.need

local k0s =
  { PROFILE = "cozystack", CONNECTIONS = { "ssh", "openSSH", "localhost", "winrm", "winRM" } }

-- Otherwise k0sctl restarts all controllers together for a changed config.
k0s.OPTIONS = { concurrency = { limit = 1 } }

local FIRST_KEYS =
  { "apiVersion", "kind", "metadata", "name", "version", "hostname", "role", "privateAddress" }
local INSTANCES = "network.controlPlaneLoadBalancing.keepalived.vrrpInstances"
local JOINED_FLAGS = { "--labels", "--taints", "--disable-components" }

---What the ClusterConfig's `spec` must say, for Cozystack to run.
---@return table
function k0s.demands()
  return {
    network = {
      provider = need("custom", common.OWN_CNI),
      kubeProxy = { disabled = need(true, common.NO_PROXY) },
    },
  }
end

---@return table
function k0s.host_demands()
  return { kubeletRootDir = need(common.KUBELET_ROOT, common.ROOT_USERS) }
end

---Instances have no name to merge by, so passthrough's first one refines cozyc's.
---@param spec table
---@param given table? passthrough
---@return table?
local function refine_instance(spec, given)
  local ours, theirs = data.get(spec, INSTANCES), data.as_list(data.get(given, INSTANCES))[1]
  if not ours or not data.is_map(theirs) then
    return given
  end
  local refined = data.copy(given)
  data.get(refined, INSTANCES)[1] = data.with(table.remove(ours), theirs)
  data.list(ours)
  return refined
end

---@param spec table
---@param cluster Cluster
---@param facts Facts
local function add_load_balancing(spec, cluster, facts)
  local vip, host, port = cluster.kubernetes.vip, net.split_endpoint(cluster.kubernetes.api)
  if vip then
    -- VRRP's password guards against mix-ups and is sent in clear, so it is no secret.
    local instance = {
      virtualIPs = { vip .. "/32" },
      interface = facts.control_planes[1] and facts.control_planes[1].vip_interface,
      virtualRouterID = math.max(1, net.number(vip) % 256),
      authPass = native.sha256(vip):sub(1, 8),
    }
    spec.network.controlPlaneLoadBalancing =
      { enabled = true, type = "Keepalived", keepalived = { vrrpInstances = { instance } } }
  end
  if host and not vip and not facts.by_address[host] then
    spec.api.externalAddress = need(
      port == net.API_PORT and host or host .. ":" .. port,
      "nodes reach the API there",
      "kubernetes.api"
    )
  elseif vip or #facts.control_planes > 1 then
    spec.network.nodeLocalLoadBalancing = { enabled = true, type = "EnvoyProxy" }
  end
end

---@param cluster Cluster
---@param facts Facts
---@return table
local function cluster_spec(cluster, facts)
  local spec = k0s.demands()
  spec.network.podCIDR = common.field(cluster, "network.clusterCIDR")
  spec.network.serviceCIDR = common.field(cluster, "network.services")
  spec.network.clusterDomain = common.field(cluster, "network.domain")
  -- Only with onlyBindToAddress does k0sctl pass a host's privateAddress on as its API address.
  spec.api = {
    onlyBindToAddress = true,
    sans = model.api_names(cluster),
    extraArgs = data.unless_empty(common.oidc_flags(cluster, facts)),
  }
  spec.workerProfiles =
    { { name = k0s.PROFILE, values = { maxPods = common.field(cluster, "kubernetes.maxPods") } } }
  add_load_balancing(spec, cluster, facts)
  return spec
end

---OpenSSH resolves a name, since it may be an alias in ssh_config.
---@param node Node
---@return string kind, table? connection
local function connection(node)
  local ssh = node.ssh or {}
  local address = ssh.host or node.management
  local kind = net.number(address) and "ssh" or "openSSH"
  for _, name in ipairs(k0s.CONNECTIONS) do
    kind = data.as_map(node.config)[name] and name or kind
  end
  local fields, bastion =
    { address = address, user = ssh.user, port = ssh.port, keyPath = ssh.keyPath }, ssh.bastion
  if kind == "ssh" then
    fields.bastion = bastion
      and {
        address = bastion.host,
        user = bastion.user,
        port = bastion.port,
        keyPath = bastion.keyPath,
      }
  else
    local option, value = openssh.proxy(bastion)
    fields.options = option and { [option] = value }
  end
  return kind, (kind == "ssh" or kind == "openSSH") and fields or nil
end

---k0sctl reads only the first of each flag, so passthrough's items join cozyc's in one.
---@param derived table<string, string[]>
---@param given any[]
---@return string[]
local function joined_flags(derived, given)
  local flags = data.map(given, function(flag)
    local name, items = (data.text(flag) or ""):match("^(%-%-[%w-]+)[= ][\"']?(.-)[\"']?$")
    for item in (derived[name] and items or ""):gmatch("[^,]+") do
      derived[name] = data.union(derived[name], item)
    end
    return not derived[name] and flag
  end)
  for _, name in ipairs(JOINED_FLAGS) do
    flags[#flags + 1] = #derived[name] > 0 and name .. "=" .. table.concat(derived[name], ",")
      or nil
  end
  return flags
end

---@param node Node
---@param report Report
---@return table
local function host_of(node, report)
  local at = node.at .. ".config"
  local host = data.with(k0s.host_demands(), {
    role = need(
      node.is_control_plane and "controller+worker" or "worker",
      "Cozystack needs every control plane to be a Node",
      node.at .. ".role"
    ),
    hostname = common.name(node),
    privateAddress = common.address(node),
    privateInterface = node.interface,
    noTaints = node.is_control_plane or nil,
    installFlags = { "--profile=" .. k0s.PROFILE },
  })
  local kind, fields = connection(node)
  host[kind] = fields
  host = overlay.plain(
    overlay.apply(
      host,
      common.config_map(node.config, at, report),
      at,
      { report = report, subject = node.name }
    )
  )
  host.installFlags = joined_flags({
    ["--labels"] = labels.at_registration(node),
    ["--taints"] = data.pluck(node.taints, "text"),
    ["--disable-components"] = { node.is_control_plane and "metrics-server" or nil },
  }, data.as_list(host.installFlags))
  return host
end

---@param configuration Configuration gains what the ClusterConfig says
---@param spec table
function k0s.adopt_spec(configuration, spec)
  configuration.shared, configuration.api_port = spec, math.tointeger(data.get(spec, "api.port"))
  configuration.external_datastore = data.get(spec, "storage.type") == "kine"
    or data.get(spec, "storage.etcd.externalCluster") ~= nil
end

---k0s redirects the VIP's traffic only as it arrives from outside. Cilium and the operator dial it
---on its holder too, where only an API server that listens on every address answers.
---@param spec table
---@return boolean
function k0s.holder_misses_vip(spec)
  return data.truth(data.get(spec, "network.controlPlaneLoadBalancing.enabled")) == true
    and data.truth(data.get(spec, "api.onlyBindToAddress")) == true
    and data.get(spec, "api.extraArgs.bind-address") == nil
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration
function k0s.configure(cluster, facts, report)
  local given = common.config_map(cluster.kubernetes.config, "kubernetes.config", report)
  local spec = cluster_spec(cluster, facts)
  given = refine_instance(spec, given)
  spec = overlay.plain(overlay.apply(spec, given, "kubernetes.config", { report = report }))
  if k0s.holder_misses_vip(spec) then
    -- This flag wins over onlyBindToAddress, which then only pins the advertised address.
    spec.api.extraArgs =
      data.with(data.as_map(spec.api.extraArgs), { ["bind-address"] = "0.0.0.0" })
  end
  local configuration = { nodes = {} }
  k0s.adopt_spec(configuration, spec)
  for _, node in ipairs(facts.nodes) do
    configuration.nodes[node.name] = host_of(node, report)
  end
  return configuration
end

---@param spec table
---@return table
local function cluster_config(spec)
  return {
    apiVersion = "k0s.k0sproject.io/v1beta1",
    kind = "ClusterConfig",
    metadata = { name = "k0s" },
    spec = spec,
  }
end

---k0sctl expands `$NAME` in the raw text, before it reads it as YAML.
---@param cluster Cluster
---@param configuration Configuration
---@param nodes Node[]
---@param leader string the control plane that goes first
---@return string
local function k0sctl_text(cluster, configuration, nodes, leader)
  local hosts = { configuration.nodes[leader] }
  for _, control_planes in ipairs({ true, false }) do
    for _, node in ipairs(nodes) do
      if node.is_control_plane == control_planes and node.name ~= leader then
        hosts[#hosts + 1] = configuration.nodes[node.name]
      end
    end
  end
  local document = {
    apiVersion = "k0sctl.k0sproject.io/v1beta1",
    kind = "Cluster",
    metadata = { name = cluster.name },
    spec = {
      hosts = hosts,
      k0s = {
        version = "v" .. cluster.kubernetes.version,
        config = cluster_config(configuration.shared),
      },
      options = k0s.OPTIONS,
    },
  }
  return (native.yaml({ document }, FIRST_KEYS):gsub("%$", "$$"))
end

---It names no other controller, so none has to restart when one joins or leaves.
---@param node Node
---@param facts Facts
---@return File
local function controller_file(node, facts)
  local shared = facts.configuration.shared or {}
  local spec = data.replacing(shared, "api.address", node.address)
  if not facts.configuration.external_datastore then
    spec = data.replacing(spec, "storage.etcd.peerAddress", node.address)
  end
  return {
    path = "etc/k0s/k0s.yaml",
    source = "k0s/k0s.yaml",
    documents = { cluster_config(spec) },
    settings = shared,
  }
end

---@param fields any one of k0sctl's connections
---@return Connection?
local function connection_in(fields)
  if not data.is_map(fields) then
    return nil
  end
  return {
    host = data.text(fields.address),
    user = data.text(fields.user),
    port = math.tointeger(fields.port),
    keyPath = data.text(fields.keyPath),
    bastion = connection_in(fields.bastion),
    configPath = data.text(fields.configPath),
    options = data.as_map(fields.options),
  }
end

---@param cluster Cluster
---@return boolean # whether its containerd takes version 3 of the config, and refuses version 2
local function has_modern_containerd(cluster)
  return not version.older(cluster.kubernetes.version, "1.36.0")
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, NodeState>, File[]
function k0s.desire(cluster, facts)
  local configuration, states = assert(facts.configuration), {}
  local shared = configuration.shared or {}
  local containerd = linux.containerd_files(cluster, facts, {
    config = "etc/k0s/containerd.d/cozystack.toml",
    mirrors = "etc/k0s/containerd.d/certs.d",
    modern = has_modern_containerd(cluster),
  })
  local from_controllers = {
    endpoint = cluster.kubernetes.api,
    workerProfiles = shared.workerProfiles,
    network = { nodeLocalLoadBalancing = data.get(shared, "network.nodeLocalLoadBalancing") },
  }
  for _, node in ipairs(facts.nodes) do
    local host = configuration.nodes[node.name]
    local state = {
      files = data.concat(
        containerd,
        { { source = "k0s/k0sctl.yaml", settings = { host = host } } }
      ),
      ssh = connection_in(host.ssh or host.openSSH),
    }
    if node.is_control_plane then
      table.insert(state.files, controller_file(node, facts))
    else
      state.inherited = from_controllers
    end
    states[node.name] = state
  end
  local hosts = k0sctl_text(cluster, configuration, facts.nodes, cluster.kubernetes.init)
  return states,
    {
      { output = "k0s/k0sctl.yaml", text = hosts },
      { output = "k0s/k0s.yaml", documents = { cluster_config(shared) } },
    }
end

return k0s
