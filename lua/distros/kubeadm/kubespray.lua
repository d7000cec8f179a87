-- An inventory for Kubespray, as the documents that it would give kubeadm. The variables and their
-- defaults are those of its roles kubespray_defaults and kubernetes/control-plane.
local Document = require("distros.kubeadm.document")
local Given = require("core.given")
local common = require("distros.common")
local data = require("core.data")
local keytable = require("core.keytable")
local net = require("core.net")
local ranges = require("distros.ranges")
local reader = require("distros.kubeadm.reader")

---@class Configuration
---@field unsuited? Finding[] what a cluster's playbooks would set up, and Cozystack cannot run with

local kubespray = {}

local ARGUMENTS = {
  ["apiServer.extraArgs"] = "kube_kubeadm_apiserver_extra_args",
  ["controllerManager.extraArgs"] = "kube_kubeadm_controller_extra_args",
  ["scheduler.extraArgs"] = "kube_kubeadm_scheduler_extra_args",
}

---@param reading Reading
---@param host Host
---@param name string
---@param default any
---@return Given # whose value is nil if the vault may set it
local function setting(reading, host, name, default)
  local given = host:variable(name)
  return reading.sealed and given or Given.or_default(given, default, "Kubespray's default")
end

---@param reading Reading
---@param first Host
local function read_ranges(reading, first)
  local domain = first:variable("dns_domain")
  if (data.text(domain.value) or "{{cluster_name}}"):find("^{{%s*cluster_name%s*}}$") then
    domain = setting(reading, first, "cluster_name", "cluster.local")
    reading:implied(first:variable("dns_domain"))
  end
  ranges.claim(reading, {
    pods = setting(reading, first, "kube_pods_subnet", "10.233.64.0/18"),
    services = setting(reading, first, "kube_service_addresses", "10.233.0.0/18"),
    domain = domain,
  })
end

---Without a balancer, each node has a proxy of its own, and the first server is the endpoint.
---@param reading Reading
---@param first Host
local function read_endpoint(reading, first)
  local balancer, port =
    first:variable("loadbalancer_apiserver"), first:variable("kube_apiserver_port")
  if balancer.value == nil or reading:is_unknowable("kubernetes.api", balancer) then
    return
  end
  local name, own_port =
    first:variable("apiserver_loadbalancer_domain_name"), Given.below(balancer, "port")
  reading:offer_api(
    name.value and name or Given.below(balancer, "address"),
    own_port.value and own_port or port
  )
end

---@param reading Reading
---@param first Host
local function read_documents(reading, first)
  local cluster = Document.new("ClusterConfiguration", first.given.at)
  local names = first:variable("supplementary_addresses_in_ssl_keys")
  cluster:put("apiServer.certSANs", names)
  reading:expect(names, function(state)
    return data.get(state.facts.configuration.shared, "ClusterConfiguration.apiServer.certSANs")
  end)
  for path, name in pairs(ARGUMENTS) do
    local given = first:variable(name)
    cluster:put_arguments(path, given)
    -- Kubespray's template quotes each value.
    for _, flag in ipairs(data.is_map(given.value) and data.get(cluster.value, path) or {}) do
      flag.value = data.text(flag.value) or flag.value
    end
  end
  reader.adopt_shared(reading, cluster)
  local kubelet = Document.new("KubeletConfiguration", first.given.at)
  local most, extra =
    first:variable("kubelet_max_pods"), first:variable("kubelet_config_extra_args")
  kubelet:put("maxPods", data.with(most, { value = math.tointeger(tonumber(most.value)) }))
  reading:expect(most, function(state)
    return state.cluster.kubernetes.maxPods
  end)
  for key in pairs(data.as_map(extra.value)) do
    kubelet:put(key, Given.key(extra, key))
  end
  reader.adopt_shared(reading, kubelet)
end

---@param reading Reading
---@param host Host
---@param founds boolean
local function read_host(reading, host, founds)
  local node, path = reading:node(host.name, host.given)
  local address, labels = host:variable("ip"), host:variable("node_labels")
  if address.value ~= nil then
    node.address, node.guessed = nil, nil
    reading:claim(path .. ".address", Given.ipv4(address), "address", node)
  end
  if data.equal(host.variables.access_ip and host.variables.access_ip.value, node.address) then
    reading:implied(host:variable("access_ip"))
  end
  local name = host:variable("kube_override_hostname").value
  node.registers_as = not keytable.is_unknowable(name) and data.text(name) or nil
  reading:is_unknowable(path .. ".labels", labels)
  for key, value in pairs(data.as_map(labels.value)) do
    local label = key .. "=" .. (data.text(value) or "")
    reading:register(node, "labels", { value = label, at = Given.key(labels, key).at })
  end
  reading:register(node, "taints", host:variable("node_taints"))
  node.stock_taint = node.role == "control-plane" and not host.groups.kube_node
  local document =
    Document.new(founds and "InitConfiguration" or "JoinConfiguration", host.given.at)
  local port = host:variable("kube_apiserver_port")
  local number = math.tointeger(tonumber(port.value))
  if node.role == "control-plane" and number ~= net.API_PORT then
    local place = founds and "localAPIEndpoint.bindPort" or "controlPlane.localAPIEndpoint.bindPort"
    document:put(place, data.with(port, { value = number }))
  elseif number then
    reading:implied(port)
  end
  if founds or next(document.moved) then
    reader.adopt_node(reading, host.name, document)
  end
end

---@param reading Reading
---@param first Host
---@return Finding[]
local function unsuited(reading, first)
  local found = {}
  ---@param name string
  ---@param default any
  ---@param wanted string[] any of which will do
  ---@param why string
  local function demand(name, default, wanted, why)
    local given = first.variables[name]
      or not reading.sealed and { value = default, at = first.given.at }
    local value = given and not keytable.is_unknowable(given.value) and data.text(given.value)
    if value and not data.find(wanted, value:lower()) then
      table.insert(found, {
        code = "host-setting",
        message = ("with `%s: %s`, Kubespray installs what Cozystack replaces"):format(name, value),
        at = given.at,
        note = why,
        help = ("set `%s: %s`"):format(name, wanted[1]),
      })
    end
  end
  demand("kube_network_plugin", "calico", { "cni", "none" }, common.OWN_CNI)
  demand("kube_proxy_remove", false, { "true", "yes" }, common.NO_PROXY)
  return found
end

---@param hosts Host[] all of the inventory
---@param servers Host[]
---@return boolean # whether etcd runs on exactly the control planes
local function etcd_is_stacked(hosts, servers)
  ---@param host Host
  local function runs_etcd(host)
    return host.groups.etcd
  end
  local members = #data.filter(hosts, runs_etcd)
  return members == 0 or members == #servers and members == #data.filter(servers, runs_etcd)
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function kubespray.read(reading, hosts, servers)
  local first = servers[1]
  local is_kubespray = first.groups.kube_control_plane
  if not is_kubespray and first:distro() ~= "kubeadm" then
    return
  end
  reading:claim("kubernetes.distro", { value = "kubeadm", at = first.given.at })
  if not is_kubespray then
    return
  end
  reading:claim("kubernetes.version", first:variable("kube_version"), "any-version")
  read_ranges(reading, first)
  read_endpoint(reading, first)
  read_documents(reading, first)
  for _, host in ipairs(hosts) do
    read_host(reading, host, host == first)
  end
  local configuration = assert(reading.configuration)
  configuration.unsuited = unsuited(reading, first)
  if not etcd_is_stacked(first.inventory.hosts, servers) then
    configuration.external_datastore = true
    reading:caution(
      first.given,
      "the group `etcd` is not that of the control planes, and the spec puts etcd on those",
      "to keep it apart, give `etcd.external` in a ClusterConfiguration under `kubernetes.config`"
    )
  end
end

return kubespray
