-- kubeadm's own files: a node for each Init or JoinConfiguration, and the documents that all share.
local Document = require("distros.kubeadm.document")
local Given = require("core.given")
local data = require("core.data")
local import = require("distros.kubeadm.import")
local labels = require("model.labels")
local net = require("core.net")
local ranges = require("distros.ranges")

---@class ReadNode
---@field stock_taint? boolean it is left with the taint that kubeadm gives a control plane

---@class Configuration
---@field joined_at? Given[] the endpoints through which nodes joined

local kubeadm = { title = "kubeadm's configs", passthrough = import.passthrough }

local LIKENESS = require("distros.interface").LIKENESS
local CLUSTER = "ClusterConfiguration"
local SHARED_KINDS = data.set({ CLUSTER, "KubeletConfiguration", "KubeProxyConfiguration" })
local COMPONENT_GROUPS = data.set({ "kubelet.config.k8s.io", "kubeproxy.config.k8s.io" })
local KUBELET_FLAGS = "nodeRegistration.kubeletExtraArgs"
local DEFAULT = "kubeadm's default"

---@param document any
---@return string
local function group_of(document)
  return (data.text(data.get(document, "apiVersion")) or ""):match("^[^/]*")
end

---@param document table
---@return boolean # whether it is the copy that kubeadm keeps in the cluster
local function is_config_map(document)
  return document.kind == "ConfigMap" and data.get(document, "data." .. CLUSTER) ~= nil
end

---A component's config is kubeadm's only in a file with one of kubeadm's own documents.
---@param document table
---@param file table
---@return integer
function kubeadm.recognise(document, file)
  local candidates = COMPONENT_GROUPS[group_of(document)] and file.documents or { document }
  for _, candidate in ipairs(candidates) do
    if group_of(candidate) == "kubeadm.k8s.io" then
      return LIKENESS.certain
    end
  end
  return is_config_map(document) and LIKENESS.certain or LIKENESS.none
end

---@param reading Reading
---@return Configuration
local function configuration_of(reading)
  reading.configuration = reading.configuration or { nodes = {} }
  local configuration = reading.configuration --[[@as Configuration]]
  configuration.shared = configuration.shared or {}
  configuration.joined_at = configuration.joined_at or {}
  configuration.layers = configuration.layers or {}
  configuration.shared_layers = configuration.shared_layers or {}
  return configuration
end

---@param reading Reading
---@param document KubeadmDocument one that every node has
function kubeadm.adopt_shared(reading, document)
  local configuration, kind = configuration_of(reading), document.value.kind
  if configuration.shared[kind] then
    if not data.equal(configuration.shared[kind], document.value) then
      reading.report.unchecked({ at = document.at, reason = "an earlier file has another " .. kind })
    end
    return
  end
  local kubernetes = reading.cluster.kubernetes
  kubernetes.config = data.extend(kubernetes.config or {}, { document.value })
  local path = "kubernetes.config." .. #kubernetes.config
  configuration.shared[kind] = document.value
  table.insert(configuration.shared_layers, { document = document.value, at = path })
  document:place(reading, path)
end

---@param reading Reading
---@param name string
---@param document KubeadmDocument its Init or JoinConfiguration
function kubeadm.adopt_node(reading, name, document)
  local configuration, path = configuration_of(reading), "nodes." .. name .. ".config"
  reading.cluster.nodes[name].config, configuration.nodes[name] = document.value, document.value
  configuration.layers[name] = { { document = document.value, at = path } }
  document:place(reading, path)
  if document.value.kind == "InitConfiguration" then
    reading.cluster.kubernetes.init = name
    reading:place("kubernetes.init", { at = document.at }, true)
    configuration.api_port = math.tointeger(data.get(document.value, "localAPIEndpoint.bindPort"))
  end
end

---@param reading Reading
---@param document KubeadmDocument a ClusterConfiguration
local function read_cluster(reading, document)
  local version = document:get("kubernetesVersion")
  -- A label such as `stable-1.34` is looked up when kubeadm runs.
  if not (data.text(version.value) or ""):find("^%a%a") then
    reading:claim("kubernetes.version", version, "any-version")
  end
  ---@param key string
  ---@param default? string
  ---@return Given
  local function setting(key, default)
    local given = document:get("networking." .. key)
    if (data.text(given.value) or ""):find(":.*/") then
      reading:caution(given, "the IPv6 range is left out: a spec has only IPv4")
    end
    return Given.or_default(given.value ~= "" and given or { at = given.at }, default, DEFAULT)
  end
  ranges.claim(reading, {
    pods = setting("podSubnet"),
    services = setting("serviceSubnet", "10.96.0.0/12"),
    domain = setting("dnsDomain", "cluster.local"),
  })
  reading:offer("name", document:get("clusterName"))
  local endpoint, port = document:get("controlPlaneEndpoint"), configuration_of(reading).api_port
  local host, own_port = net.split_endpoint(data.text(endpoint.value))
  if host and port and not own_port then
    reading:offer_api(endpoint, { value = port, at = endpoint.at })
  elseif endpoint.value ~= "" then
    reading:offer("kubernetes.api", endpoint, "endpoint")
  end
end

---@param document KubeadmDocument
---@return Given # the node's address
local function address_of(document)
  local places = {
    document:get("localAPIEndpoint.advertiseAddress"),
    document:get("controlPlane.localAPIEndpoint.advertiseAddress"),
    document:argument(KUBELET_FLAGS, "node-ip"),
  }
  for _, given in ipairs(places) do
    -- With either of these, kubeadm takes the address of the default route.
    if given.value ~= nil and given.value ~= "" and given.value ~= "0.0.0.0" then
      return Given.ipv4(given)
    end
  end
  return { at = document.at }
end

---A document without a name is for the machine with its address, or else one known by its file.
---@param reading Reading
---@param document KubeadmDocument
---@param hosts table<string, string> the nodes of other files, by address
---@return string name, Given? named
local function name_of(reading, document, hosts)
  local named, address = document:get("nodeRegistration.name"), address_of(document).value
  local name = reading:node_name(named)
  if name then
    return name, named
  end
  return hosts[address] or ("%s (%s)"):format(assert(document.file).path, document.value.kind)
end

---@param reading Reading
---@param node table
---@param path string
---@param document KubeadmDocument
local function read_registration(reading, node, path, document)
  local taints = document:get("nodeRegistration.taints")
  reading:register(node, "labels", document:argument(KUBELET_FLAGS, "node-labels"))
  for _, taint in ipairs(data.is_list(taints.value) and Given.items(taints) or {}) do
    local fields = data.as_map(taint.value)
    local value = data.text(fields.value) or ""
    local text = ("%s%s:%s"):format(
      data.text(fields.key) or "",
      value ~= "" and "=" .. value or "",
      data.text(fields.effect) or ""
    )
    reading:register(node, "taints", { value = text, at = taint.at, text = data.text(fields.key) })
    for _, key in ipairs({ "key", "value", "effect" }) do
      reading:implied(Given.key(taint, key))
    end
  end
  reading:place(path .. ".taints", taints, true)
  node.stock_taint = node.role == "control-plane" and taints.value == nil
end

---@param reading Reading
---@param document KubeadmDocument an Init or a JoinConfiguration
---@param hosts table<string, string>
---@return string? # the node's name
local function read_node(reading, document, hosts)
  local name, named = name_of(reading, document, hosts)
  local earlier, founds = reading.cluster.nodes[name], document.value.kind == "InitConfiguration"
  local file = assert(document.file).path
  if earlier and earlier.file == file and not founds then
    reading:pass_over({ at = document.at }, "this node founds the cluster, and does not join it")
    return nil
  elseif earlier and earlier.file then
    reading.report.error({
      code = "duplicate-node",
      message = ("two configs name their node %s"):format(name),
      at = (named or document).at,
      related = {
        { at = "nodes." .. name .. ".config.nodeRegistration.name", label = "also here" },
      },
      help = "give each its own: one Node would replace the other",
    })
    return nil
  end
  local node, path = reading:node(name, named or { at = document.at })
  local address = address_of(document)
  node.file, node.unnamed = file, not named and (not earlier or earlier.unnamed)
  node.role = (founds or document:get("controlPlane").value) and "control-plane" or "worker"
  if address.value then
    node.address, node.guessed = nil, nil
    reading:claim(path .. ".address", address, "address", node)
  end
  read_registration(reading, node, path, document)
  kubeadm.adopt_node(reading, name, document)
  return name
end

---@param reading Reading
---@param documents Given[]
---@return table<string, KubeadmDocument[]> # by kind
local function by_kind(reading, documents)
  local found = {}
  for _, given in ipairs(documents) do
    if is_config_map(given.value) then
      local inner = reading:parse(Given.below(given, "data." .. CLUSTER))
      given = { value = data.as_map(inner.value), at = inner.at, file = given.file }
    end
    local document = Document.read(given, reading.report)
    if document then
      found[document.value.kind] = data.extend(found[document.value.kind] or {}, { document })
    end
  end
  return found
end

---@param reading Reading
---@param found table<string, KubeadmDocument[]> by kind
---@return string? # the first of their nodes
local function read_documents(reading, found)
  local hosts, names = {}, {}
  for name, node in pairs(reading.cluster.nodes) do
    hosts[node.address or name] = name
  end
  local inits, joins = found.InitConfiguration or {}, found.JoinConfiguration or {}
  for _, document in ipairs(data.concat(inits, joins)) do
    local name = read_node(reading, document, hosts)
    names[#names + 1] = name
    import.expect(reading, document, name)
  end
  for kind, list in pairs(found) do
    for _, document in ipairs(list) do
      if SHARED_KINDS[kind] then
        kubeadm.adopt_shared(reading, document)
        import.expect(reading, document)
      elseif list ~= inits and list ~= joins then
        reading:pass_over({ at = document.at }, "it is for one run of kubeadm, and no setting")
      end
    end
  end
  local clusters = found[CLUSTER] or { inits[1] and Document.new(CLUSTER, inits[1].at) }
  for _, document in ipairs(clusters) do
    read_cluster(reading, document)
  end
  for _, document in ipairs(joins) do
    local endpoint = document.endpoint or document:get("discovery.bootstrapToken.apiServerEndpoint")
    table.insert(configuration_of(reading).joined_at, endpoint)
  end
  -- Some machine runs `kubeadm init` with it.
  if not inits[1] and clusters[1] and not reading.all_nodes then
    local founder = Document.new("InitConfiguration", clusters[1].at)
    founder.file = clusters[1].file
    names[#names + 1] = read_node(reading, founder, hosts)
  end
  return names[1]
end

---@param reading Reading
---@param documents Given[]
function kubeadm.read(reading, documents)
  reading:claim("kubernetes.distro", { value = "kubeadm", at = documents[1].at .. ".apiVersion" })
  read_documents(reading, by_kind(reading, documents))
end

---@param reading Reading
---@param machine CloudMachine
---@return string?
function kubeadm.read_machine(reading, machine)
  local found = {}
  for kind, document in pairs(require("distros.kubeadm.machine").documents(reading, machine)) do
    reading:claim("kubernetes.distro", { value = "kubeadm", at = document.at })
    found[kind] = { document }
  end
  return read_documents(reading, found)
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function kubeadm.read_inventory(reading, hosts, servers)
  require("distros.kubeadm.kubespray").read(reading, hosts, servers)
end

---kubeadm taints a control plane unless told not to. Without a worker, people take that taint off.
---@param reading Reading
local function apply_stock_taints(reading)
  local nodes, has_worker = reading.cluster.nodes, false
  for _, node in next, nodes do
    has_worker = has_worker or node.role == "worker"
  end
  for name, node in pairs(nodes) do
    if node.stock_taint and has_worker then
      node.taints = data.union(node.taints, labels.CONTROL_PLANE .. ":NoSchedule")
    elseif node.stock_taint then
      reading:caution(
        { at = "nodes." .. name },
        "kubeadm's own taint of control planes is left out, since the files show no worker",
        ("add workers, and then `taints: [%s:NoSchedule]`"):format(labels.CONTROL_PLANE)
      )
    end
  end
end

---@param reading Reading
function kubeadm.conclude(reading)
  local configuration = configuration_of(reading)
  -- Last, since a node may have joined through any one control plane.
  for _, endpoint in ipairs(configuration.joined_at) do
    reading:offer("kubernetes.api", endpoint)
  end
  for name in next, reading.cluster.nodes do
    configuration.nodes[name] = configuration.nodes[name] or { kind = "JoinConfiguration" }
    configuration.layers[name] = configuration.layers[name] or {}
  end
  configuration.external_datastore = configuration.external_datastore
    or data.get(configuration.shared, CLUSTER .. ".etcd.external") ~= nil
  if not reading.claims["network.services"] then
    ranges.ask(reading)
  end
  apply_stock_taints(reading)
end

---@param reading Reading
---@return Drafted
function kubeadm.draft(reading)
  local shared = reading.facts.configuration.shared
  local most = math.tointeger(data.get(shared, "KubeletConfiguration.maxPods"))
  return {
    sans = data.get(shared, CLUSTER .. ".apiServer.certSANs"),
    max_pods = most ~= 0 and most or nil,
  }
end

return kubeadm
