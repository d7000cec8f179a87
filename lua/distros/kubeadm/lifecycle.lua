-- How kubeadm's nodes are installed, and how they join, change and leave.
local config = require("distros.kubeadm.config")
local data = require("core.data")
local downloads = require("model.downloads")
local files = require("model.files")
local native = require("native")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local remote = require("distros.remote")
local version = require("core.version")

local kubeadm = {
  prepare = remote.prepare,
  kubelet_version = operations.kubelet_version,
  upgrades_by = operations.by_node,
  -- `kubeadm upgrade` starts the new components with the flags that the cluster has stored.
  swaps_files = false,
  dns = "deployment/coredns",
  static_pods = { "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
}

local AUTHORITIES_FILE = "/var/lib/cozyc/authorities.tar"
local CHECKED_FILE = "/var/lib/cozyc/kubeadm-checked"
local CLIENT_CA = "authentication.x509.clientCAFile"
local AUTHORITIES =
  { "ca.crt", "ca.key", "sa.key", "sa.pub", "front-proxy-ca.crt", "front-proxy-ca.key" }
local ETCD_AUTHORITY = { "etcd/ca.crt", "etcd/ca.key" }

-- The serving certificates, and the settings that give each its names.
local CERTIFICATES = {
  {
    phase = "apiserver",
    file = "apiserver",
    keys = { "apiServer.certSANs", "controlPlaneEndpoint" },
  },
  { phase = "etcd-server", file = "etcd/server", keys = { "etcd.local.serverCertSANs" } },
  { phase = "etcd-peer", file = "etcd/peer", keys = { "etcd.local.peerCertSANs" } },
}
local ETCD_KEYS = { "etcd", "imageRepository", "patches", "featureGates" }
local DNS_KEYS = { "dns", "imageRepository" }

---@param state State
---@param path string
---@return any
local function shared_setting(state, path)
  return data.get(state.facts.configuration.shared.ClusterConfiguration, path)
end

---@param state State
---@return string
local function etcd_data(state)
  return data.text(shared_setting(state, "etcd.local.dataDir")) or "/var/lib/etcd"
end

---@param state State
---@return table # what the templates know of the cluster
local function cluster_fields(state)
  local kubernetes, configuration = state.cluster.kubernetes, assert(state.facts.configuration)
  local repository = "https://pkgs.k8s.io/core:/stable:/v" .. version.minor(kubernetes.version)
  return {
    version = kubernetes.version,
    repository = downloads.url(state.cluster, repository),
    api = kubernetes.api,
    pki = config.certificates(configuration),
    authorities = data.concat(
      AUTHORITIES,
      configuration.external_datastore and {} or ETCD_AUTHORITY
    ),
    etcd_data = etcd_data(state),
    checked = CHECKED_FILE,
  }
end

---@param state State
---@param node Node
---@return table # what they know of a node too
local function node_fields(state, node)
  local own = state.facts.configuration.nodes[node.name]
  local port = data.text(data.get(config.local_endpoint(own), "bindPort")) or net.API_PORT
  return data.with(cluster_fields(state), {
    name = node.name,
    own_api = ("https://%s:%s"):format(node.address, port),
    socket = own.nodeRegistration.criSocket,
    patches = data.text(data.get(own, "patches.directory")),
  })
end

---@param task Task
---@param node Node
---@param name string of a template that puts no files
---@param more? table
---@return string
local function script(task, node, name, more)
  local fields = data.with(node_fields(operations.state_of(task, node), node), more or {})
  return native.template("distros/kubeadm/" .. name, fields)
end

---@param task Task
---@param name string of a template that gives the node its new files
---@param more table
---@return Op
local function change(task, name, more)
  local fields = data.with(node_fields(task.new, task.node), more)
  return remote.with_files(task, "distros/kubeadm/" .. name, fields)
end

---@param machines Machines
---@return Runner
function kubeadm.runner(machines)
  local new = machines.new
  local pki = config.certificates(new.facts.configuration)
  return remote.runner(machines, {
    data = { etcd_data(new) .. "/member", "/etc/kubernetes/kubelet.conf" },
    kubeconfig = "cat /etc/kubernetes/admin.conf",
    etcd = {
      ca = pki .. "/etcd/ca.crt",
      cert = pki .. "/etcd/peer.crt",
      key = pki .. "/etcd/peer.key",
    },
    ports = { 2379, 2380, 10257, 10259 },
    erase = "kubeadm reset",
  })
end

---@type Operation
function kubeadm.install(task)
  local text = native.template("distros/kubeadm/install.sh", cluster_fields(task.new))
  return { ops.remote(task.node, text) }
end

---`--skip-phases` replaces the document's own list.
---@param task Task
---@param documents table[] the node's own is the first
---@param more table
---@return Op
local function start(task, documents, more)
  local skipped = data.as_list(documents[1].skipPhases)
  local fields = {
    config = files.text({ documents = documents }),
    checks = not data.find(skipped, "preflight"),
    skipped = table.concat(data.union("preflight", skipped, more.skips), ","),
  }
  return change(task, "start.sh", data.with(fields, more))
end

---@type Operation
function kubeadm.found(task)
  local configuration = assert(task.new.facts.configuration)
  local documents = config.with_shared(configuration.nodes[task.node.name], configuration)
  return { start(task, documents, { verb = "init", founds = true, skips = "show-join-command" }) }
end

---@type Operation
function kubeadm.join(task)
  local node, member = task.node, assert(task.member)
  local own = task.new.facts.configuration.nodes[node.name]
  local discovery = data.get(own, "discovery.file.kubeConfigPath") or config.DISCOVERY_FILE
  local api = task.endpoint or task.new.cluster.kubernetes.api
  local ticket = script(task, member, "discovery.sh", { api = api })
  local list = { ops.secret(member, ticket, node, discovery) }
  local fields = { verb = "join", discovery = discovery }
  if node.is_control_plane then
    fields.bundle = AUTHORITIES_FILE
    table.insert(
      list,
      ops.secret(member, script(task, member, "authorities.sh"), node, fields.bundle)
    )
  end
  table.insert(list, start(task, { own }, fields))
  return list
end

---@param task Task
---@param paths string[]
---@return boolean # whether a setting differs at or below one of them
local function touches(task, paths)
  for _, key in ipairs(task.restart.keys) do
    for _, path in ipairs(paths) do
      if (key .. "."):sub(1, #path + 1) == path .. "." then
        return true
      end
    end
  end
  return false
end

---A worker has the authority's certificate without its key. Where an init phase finds that, it demands
---all of a control plane's certificates, so it must look elsewhere.
---@param node Node
---@param configuration Configuration
---@return table[]
local function worker_phases(node, configuration)
  local init, cluster, kubelet = table.unpack(config.phases(node, configuration))
  local authority = data.get(kubelet, CLIENT_CA) or config.certificates(configuration) .. "/ca.crt"
  return {
    init,
    data.with(cluster, { certificatesDir = "/nonexistent" }),
    data.replacing(kubelet, CLIENT_CA, authority),
  }
end

---@param task Task
---@return table # what settings.sh must do for the settings that differ
local function settings_fields(task)
  local node, configuration = task.node, assert(task.new.facts.configuration)
  local fields = {
    runtime = touches(task, { "containerd" }),
    moves = task.old.cluster.kubernetes.api ~= task.new.cluster.kubernetes.api,
    certificates = data.filter(CERTIFICATES, function(certificate)
      return touches(task, certificate.keys)
    end),
    -- Otherwise a member that once joined would restart, only to lose its `--initial-cluster`.
    etcd = not configuration.external_datastore and touches(task, ETCD_KEYS),
    dns = touches(task, DNS_KEYS) and not data.truth(shared_setting(task.new, "dns.disabled")),
  }
  if not node.is_control_plane then
    fields.phases = files.text({ documents = worker_phases(node, configuration) })
  end
  return fields
end

---@type Operation
function kubeadm.reconfigure(task)
  return { change(task, "reconfigure.sh", settings_fields(task)) }
end

---@type Operation
function kubeadm.upgrade(task)
  local fields = { leads = task.leads }
  if task.restart then
    fields = data.with(settings_fields(task), { leads = task.leads, reconfigures = true })
  end
  return { change(task, "upgrade.sh", fields) }
end

---@type Operation
function kubeadm.forget(task)
  local member, peer = assert(task.member), ("https://%s:2380"):format(task.node.address)
  return { ops.remote(member, script(task, member, "forget.sh", { peer = peer })) }
end

---@type Operation
function kubeadm.leave(task)
  local stop = { ops.remote(task.node, script(task, task.node, "stop.sh")) }
  return operations.is_member(task) and operations.leaving(task, stop, kubeadm.forget(task)) or stop
end

---@type Operation
function kubeadm.wipe(task)
  local fields = { member = operations.is_member(task) }
  return { ops.remote(task.node, script(task, task.node, "wipe.sh", fields)) }
end

---@type Operation
function kubeadm.snapshot(task)
  return { ops.remote(task.node, script(task, task.node, "snapshot.sh", { reason = task.reason })) }
end

return kubeadm
