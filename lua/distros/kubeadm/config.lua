-- kubeadm (v1beta4): an init file for the founding node, and a join file for each other one.
local common = require("distros.common")
local data = require("core.data")
local labels = require("model.labels")
local linux = require("distros.linux")
local model = require("model.facts")
local net = require("core.net")
local overlay = require("core.overlay")
local words = require("core.words")

local need = overlay.need

local kubeadm = { DISCOVERY_FILE = "/etc/kubernetes/discovery.conf" }

local API_VERSIONS = {
  InitConfiguration = "kubeadm.k8s.io/v1beta4",
  JoinConfiguration = "kubeadm.k8s.io/v1beta4",
  ClusterConfiguration = "kubeadm.k8s.io/v1beta4",
  KubeletConfiguration = "kubelet.config.k8s.io/v1beta1",
}
kubeadm.KINDS = data.keys(API_VERSIONS)
local CONTAINERD =
  { config = "etc/containerd/config.toml", mirrors = "etc/containerd/certs.d", whole = true }
local OF_NODES = { InitConfiguration = true, JoinConfiguration = true }
kubeadm.ARGUMENT_LISTS = {
  "apiServer.extraArgs",
  "controllerManager.extraArgs",
  "scheduler.extraArgs",
  "etcd.local.extraArgs",
  "nodeRegistration.kubeletExtraArgs",
}

---@param kind string
---@param fields table
---@return table
local function document(kind, fields)
  return data.with(
    fields,
    { kind = kind, apiVersion = need(API_VERSIONS[kind], "cozyc writes this version") }
  )
end

---@param flags table<string, any>
---@return table[]?
local function arguments(flags)
  return data.unless_empty(data.map(data.keys(flags), function(name)
    return { name = name, value = flags[name] }
  end))
end

---@param path string of a list of arguments
---@param map table what was written there, as for v1beta3
---@param at string
---@return Finding
function kubeadm.list_expected(path, map, at)
  return {
    code = "wrong-type",
    message = ("in v1beta4, `%s` is a list"):format(path),
    at = at,
    help = ("write `[{name: %s, value: ...}]`"):format(data.keys(map)[1] or "NAME"),
  }
end

---@param passed Passed
---@param report Report
---@return Passed? # with each argument's value as text, which is all that kubeadm takes
local function checked(passed, report)
  local given = data.copy(passed.document)
  if not API_VERSIONS[given.kind] then
    report.error({
      code = "unknown-setting",
      message = "this document needs a `kind` that kubeadm's files have",
      at = passed.at .. ".kind",
      help = words.advise(data.text(given.kind) or "", kubeadm.KINDS),
      fix = words.respelling(data.text(given.kind) or "", kubeadm.KINDS),
    })
    return nil
  end
  for _, path in ipairs(kubeadm.ARGUMENT_LISTS) do
    local list = data.get(given, path)
    if data.is_map(list) then
      report.error(kubeadm.list_expected(path, list, passed.at .. "." .. path))
      data.put(given, path, data.list())
    end
    for _, argument in ipairs(data.as_list(list)) do
      local value = data.get(argument, "value")
      data.as_map(argument).value = type(value) == "table" and value or data.text(value)
    end
  end
  return { document = given, at = passed.at }
end

---@param config any
---@param at string
---@param report Report
---@return Passed[]
local function passthrough(config, at, report)
  return data.map(common.config_documents(config, at, report), function(passed)
    return checked(passed, report)
  end)
end

---@param cluster Cluster
---@param facts Facts
---@return table[]
local function cluster_documents(cluster, facts)
  local kubernetes = cluster.kubernetes
  return {
    document("ClusterConfiguration", {
      clusterName = cluster.name,
      kubernetesVersion = need(
        kubernetes.version and "v" .. kubernetes.version,
        "plans go by the spec's version",
        "kubernetes.version"
      ),
      controlPlaneEndpoint = need(
        kubernetes.api and kubernetes.api:match("//(.*)"),
        "nodes reach the API there",
        "kubernetes.api"
      ),
      networking = {
        podSubnet = common.field(cluster, "network.clusterCIDR"),
        serviceSubnet = common.field(cluster, "network.services"),
        dnsDomain = common.field(cluster, "network.domain"),
      },
      proxy = { disabled = need(true, common.NO_PROXY) },
      apiServer = {
        certSANs = model.api_names(cluster),
        extraArgs = arguments(common.oidc_flags(cluster, facts)),
      },
    }),
    document("KubeletConfiguration", { maxPods = common.field(cluster, "kubernetes.maxPods") }),
  }
end

---@param node Node
---@param founds boolean
---@return table
local function node_document(node, founds)
  local registered = table.concat(labels.at_registration(node), ",")
  local registration = {
    name = common.name(node),
    criSocket = "unix:///run/containerd/containerd.sock",
    -- Any list, even an empty one, replaces the control-plane taint.
    taints = common.taint_objects(node),
    kubeletExtraArgs = arguments({
      ["node-ip"] = common.address(node),
      ["node-labels"] = registered ~= "" and registered or nil,
    }),
  }
  local endpoint = { advertiseAddress = common.address(node), bindPort = net.API_PORT }
  if founds then
    return document("InitConfiguration", {
      nodeRegistration = registration,
      localAPIEndpoint = endpoint,
      skipPhases = { "addon/kube-proxy" },
    })
  end
  return document("JoinConfiguration", {
    nodeRegistration = registration,
    discovery = { file = { kubeConfigPath = kubeadm.DISCOVERY_FILE } },
    controlPlane = node.is_control_plane and { localAPIEndpoint = endpoint } or nil,
  })
end

---@param node Node
---@param own table the node's document
---@param shared Passed[]
---@param given Passed[] the node's own
---@param report Report
---@return table
local function with_passthrough(node, own, shared, given, report)
  local context, applied = { report = report, subject = node.name }, false
  for _, passed in ipairs(shared) do
    own = passed.document.kind == own.kind
        and overlay.apply(own, passed.document, passed.at, context)
      or own
  end
  for _, passed in ipairs(given) do
    if passed.document.kind == own.kind then
      own, applied = overlay.apply(own, passed.document, passed.at, context), true
    end
  end
  for _, passed in ipairs(given) do
    if not OF_NODES[passed.document.kind] or not applied then
      report.error({
        code = "wrong-role",
        message = ("%s's own document is of kind %s, so this one would be dropped"):format(
          node.name,
          own.kind
        ),
        at = passed.at .. ".kind",
        help = OF_NODES[passed.document.kind] and "change the kind, or list both"
          or "move it to `kubernetes.config`: it is cluster-wide",
        subject = node.name,
      })
    end
  end
  return own
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration
function kubeadm.configure(cluster, facts, report)
  local documents, shared =
    cluster_documents(cluster, facts),
    passthrough(cluster.kubernetes.config, "kubernetes.config", report)
  for _, passed in ipairs(shared) do
    if not OF_NODES[passed.document.kind] then
      common.merge_document(documents, passed, { report = report })
    end
  end
  overlay.plain(documents)
  local configuration = {
    nodes = {},
    layers = {},
    shared_layers = shared,
    shared = { ClusterConfiguration = documents[1], KubeletConfiguration = documents[2] },
  }
  for _, node in ipairs(facts.nodes) do
    local own = node_document(node, node.name == cluster.kubernetes.init)
    local given = passthrough(node.config, node.at .. ".config", report)
    own = with_passthrough(node, own, shared, given, report)
    configuration.nodes[node.name] = overlay.plain(own)
    configuration.layers[node.name] = data.concat(shared, given)
  end
  configuration.external_datastore = data.get(documents[1], "etcd.external") ~= nil
  configuration.api_port = math.tointeger(
    data.get(configuration.nodes[cluster.kubernetes.init], "localAPIEndpoint.bindPort")
  )
  return configuration
end

---@param configuration Configuration
---@return string # the folder of a control plane's certificates
function kubeadm.certificates(configuration)
  local folder = data.get(configuration.shared, "ClusterConfiguration.certificatesDir")
  return data.text(folder) or "/etc/kubernetes/pki"
end

---@param own table a node's document
---@return table? # where its API server listens
function kubeadm.local_endpoint(own)
  return own.localAPIEndpoint or data.get(own, "controlPlane.localAPIEndpoint")
end

---@param init table an InitConfiguration
---@param configuration Configuration
---@return table[]
function kubeadm.with_shared(init, configuration)
  local shared = configuration.shared or {}
  return { init, shared.ClusterConfiguration, shared.KubeletConfiguration }
end

---kubeadm's phases take an init file, whichever way the node once joined. They remember no patches.
---@param node Node
---@param configuration Configuration
---@return table[]
function kubeadm.phases(node, configuration)
  local own = configuration.nodes[node.name]
  return kubeadm.with_shared({
    apiVersion = own.apiVersion,
    kind = "InitConfiguration",
    nodeRegistration = own.nodeRegistration,
    localAPIEndpoint = kubeadm.local_endpoint(own) or { advertiseAddress = node.address },
    patches = own.patches,
  }, configuration)
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, NodeState>, File[]
function kubeadm.desire(cluster, facts)
  local shared, states = facts.configuration.shared or {}, {}
  local containerd = linux.containerd_files(cluster, facts, CONTAINERD)
  for _, node in ipairs(facts.nodes) do
    local own = facts.configuration.nodes[node.name]
    local input = {
      output = "kubeadm/" .. node.name .. ".yaml",
      documents = { own },
      settings = {
        nodeRegistration = own.nodeRegistration,
        localAPIEndpoint = kubeadm.local_endpoint(own),
        patches = own.patches,
      },
    }
    if node.name == cluster.kubernetes.init then
      input.documents = kubeadm.with_shared(own, facts.configuration)
    end
    local state = {
      files = data.concat(containerd, { input }),
      inherited = { kubelet = shared.KubeletConfiguration },
    }
    if node.is_control_plane then
      table.insert(state.files, {
        path = "etc/kubernetes/cozyc.yaml",
        source = "kubeadm/" .. cluster.kubernetes.init .. ".yaml",
        documents = kubeadm.phases(node, facts.configuration),
        settings = shared.ClusterConfiguration,
      })
    else
      state.inherited.endpoint = cluster.kubernetes.api
    end
    states[node.name] = state
  end
  return states, {}
end

return kubeadm
