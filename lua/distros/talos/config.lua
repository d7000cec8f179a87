-- Talos: for each node, one patch for `talosctl gen config`, in the form of the declared version.
local common = require("distros.common")
local contract = require("distros.talos.contract")
local data = require("core.data")
local labels = require("model.labels")
local model = require("model.facts")
local native = require("native")
local overlay = require("core.overlay")
local storage = require("model.storage")
local version = require("core.version")

local need = overlay.need

local talos = { IMAGE = "ghcr.io/cozystack/cozystack/talos:v" }

-- The oldest and newest Kubernetes of each minor, from Talos's support matrix.
talos.KUBERNETES = {
  ["1.11"] = { "1.29", "1.34" },
  ["1.12"] = { "1.30", "1.35" },
  ["1.13"] = { "1.31", "1.36" },
  ["1.14"] = { "1.32", "1.37" },
}

local FIRST_KEYS = { "apiVersion", "kind", "name", "path", "machine" }
local DEFAULT_DISK = "/dev/sda"
local KUBEPRISM_PORT = 7445
local OWNER_MAY_WRITE = 420 -- 0644
local ETCD_QUOTA = "8589934592"
local SYSCTLS = {
  ["net.ipv4.neigh.default.gc_thresh1"] = "4096",
  ["net.ipv4.neigh.default.gc_thresh2"] = "8192",
  ["net.ipv4.neigh.default.gc_thresh3"] = "16384",
}

---@param cluster Cluster
---@param wanted string
---@return boolean
function talos.is_at_least(cluster, wanted)
  return not version.older(cluster.kubernetes.talosVersion or wanted, wanted)
end

---@param cluster Cluster
---@param facts Facts
---@return table[]
local function modules(cluster, facts)
  local list = { { name = "drbd", parameters = { "usermode_helper=disabled" } } }
  local names = data.union(
    talos.is_at_least(cluster, "1.13.0") and "drbd_transport_tcp" or nil,
    { "zfs", "spl" },
    storage.uses(cluster, "lvm-thin") and "dm_thin_pool" or nil,
    facts.variant.kubeovn and "openvswitch" or nil,
    common.runs_machines(facts) and { "vfio_pci", "vfio_iommu_type1" } or nil
  )
  return data.extend(
    list,
    data.map(names, function(name)
      return { name = name }
    end)
  )
end

---`overridePath` holds for all of a registry's endpoints, so the others get the usual path in full.
---@param urls string[]
---@return table
local function mirror_of(urls)
  if #data.filter(urls, common.has_api_path) == 0 then
    return { endpoints = urls }
  end
  local endpoints = data.map(urls, function(url)
    return common.has_api_path(url) and url or url:gsub("/$", ""):gsub("/v2$", "") .. "/v2"
  end)
  return { endpoints = endpoints, overridePath = true }
end

---@param cluster Cluster
---@param facts Facts
---@return table # what all nodes have
local function base(cluster, facts)
  local mirrors = {}
  for registry, endpoints in next, common.mirrors(cluster) do
    mirrors[registry] = mirror_of(endpoints)
  end
  local why = "Cilium and the operator dial KubePrism"
  return {
    machine = {
      certSANs = { "127.0.0.1" },
      install = {
        image = cluster.kubernetes.talosVersion and talos.IMAGE .. cluster.kubernetes.talosVersion,
      },
      features = { kubePrism = { enabled = need(true, why), port = need(KUBEPRISM_PORT, why) } },
      kernel = { modules = modules(cluster, facts) },
      kubelet = { extraConfig = { maxPods = common.field(cluster, "kubernetes.maxPods") } },
      sysctls = data.copy(SYSCTLS),
      registries = next(mirrors) and { mirrors = mirrors },
      files = {
        {
          path = "/etc/cri/conf.d/20-customization.part",
          op = "create",
          content = native.template(
            "host/containerd.toml",
            { devices = true, legacy = true, modern = true }
          ),
        },
        {
          path = "/etc/lvm/lvm.conf",
          op = "overwrite",
          permissions = OWNER_MAY_WRITE,
          content = native.template("distros/talos/lvm.conf", {}),
        },
      },
    },
    cluster = {
      network = {
        cni = { name = need("none", common.OWN_CNI) },
        dnsDomain = common.field(cluster, "network.domain"),
        podSubnets = need(
          { cluster.network.clusterCIDR },
          "every file must agree on this",
          "network.clusterCIDR"
        ),
        serviceSubnets = need(
          { cluster.network.services },
          "every file must agree on this",
          "network.services"
        ),
      },
      proxy = { disabled = need(true, common.NO_PROXY) },
      discovery = { enabled = false },
    },
  }
end

---Talos keeps a control plane's labels and taints in step itself. It holds one taint for each key,
---so those that share a key are left to the kubelet and to reconciliation, as a worker's are.
---@param patch table
---@param node Node
---@param cluster Cluster
---@param facts Facts
local function make_control_plane(patch, node, cluster, facts)
  local counts, managed, registered = {}, {}, {}
  for _, taint in ipairs(node.taints) do
    counts[taint.key] = (counts[taint.key] or 0) + 1
  end
  for _, taint in ipairs(common.taint_objects(node)) do
    if counts[taint.key] == 1 then
      managed[taint.key] = (taint.value and taint.value .. ":" or "") .. taint.effect
    else
      table.insert(registered, taint)
    end
  end
  patch.machine.nodeTaints = data.unless_empty(managed)
  patch.machine.kubelet.extraConfig.registerWithTaints = data.unless_empty(registered)
  patch.machine.nodeLabels = data.unless_empty(data.copy(node.labels))
  patch.cluster = data.with(patch.cluster, {
    allowSchedulingOnControlPlanes = true,
    apiServer = {
      certSANs = data.union("127.0.0.1", model.api_names(cluster)),
      extraArgs = data.unless_empty(common.oidc_flags(cluster, facts)),
    },
    controllerManager = { extraArgs = { ["bind-address"] = "0.0.0.0" } },
    scheduler = { extraArgs = { ["bind-address"] = "0.0.0.0" } },
    etcd = {
      advertisedSubnets = { node.address and node.address .. "/32" },
      extraArgs = { ["quota-backend-bytes"] = ETCD_QUOTA },
    },
  })
end

---A worker has only its kubelet's rights, which end for taints once it has registered.
---@param patch table
---@param node Node
local function make_worker(patch, node)
  local allowed = {}
  for key, value in next, node.labels or {} do
    allowed[key] = labels.kubelet_may_set(key) and value or nil
  end
  patch.machine.nodeLabels = data.unless_empty(allowed)
  patch.machine.kubelet.extraConfig.registerWithTaints =
    data.unless_empty(common.taint_objects(node))
end

---@param node Node
---@param shared table what all nodes have; it stays as it is
---@param cluster Cluster
---@param facts Facts
---@return table[]
local function documents_of(node, shared, cluster, facts)
  local machine, vip = shared.machine, node.is_control_plane and cluster.kubernetes.vip or nil
  local patch = data.with(shared, {
    machine = data.with(machine, {
      install = data.with(machine.install, {
        disk = need(
          node.installDisk,
          "this setting has a field of its own",
          node.at .. ".installDisk"
        ),
      }),
      kubelet = {
        extraConfig = data.with(machine.kubelet.extraConfig, {}),
        nodeIP = { validSubnets = { node.address and node.address .. "/32" } },
      },
    }),
  })
  if node.is_control_plane then
    make_control_plane(patch, node, cluster, facts)
  else
    make_worker(patch, node)
  end
  if node.management ~= node.address then
    patch.machine.certSANs = data.union(machine.certSANs, node.management)
  end
  local links = common.has_network(cluster) and require("distros.talos.links")
  if not contract.is_at_least(cluster, "1.12") then
    patch.machine.network = {
      hostname = common.name(node),
      interfaces = vip and { { interface = node.vip_interface, vip = { ip = vip } } },
    }
    if links then
      links.add_fields(patch.machine, node, cluster, vip)
    end
    return { patch }
  end
  local documents = {
    patch,
    {
      apiVersion = "v1alpha1",
      kind = "HostnameConfig",
      auto = "off",
      hostname = common.name(node),
    },
    vip and {
      apiVersion = "v1alpha1",
      kind = "Layer2VIPConfig",
      name = vip,
      link = node.vip_interface,
    },
  }
  if links then
    links.add_documents(documents, node, cluster)
  end
  return documents
end

---@param passed Passed for the whole cluster
---@return Passed? # without what Talos refuses on a worker
local function for_workers(passed)
  if passed.document.kind == "Layer2VIPConfig" then
    return nil
  end
  local document = data.copy(passed.document)
  data.as_map(document.cluster).etcd = nil
  for _, interface in ipairs(data.as_list(data.get(document, "machine.network.interfaces"))) do
    data.as_map(interface).vip = nil
  end
  return { document = document, at = passed.at }
end

---From the contract of 1.12, `gen config` has GRUB take the image's command line, and validation
---then refuses `extraKernelArgs`.
---@param patch table with the layers applied
---@param layers Passed[]
---@param cluster Cluster
---@param report Report
local function allow_kernel_arguments(patch, layers, cluster, report)
  local install = data.as_map(data.get(patch, "machine.install"))
  if
    not data.unless_empty(install.extraKernelArgs)
    or install.grubUseUKICmdline ~= nil
    or not contract.is_at_least(cluster, "1.12")
  then
    return
  end
  install.grubUseUKICmdline = false
  local source = data.filter(layers, function(passed)
    return data.get(passed.document, "machine.install.extraKernelArgs")
  end)[1]
  report.note({
    code = "workaround-applied",
    message = "cozyc sets `grubUseUKICmdline: false`, without which Talos refuses `extraKernelArgs`",
    at = source.at .. ".machine.install.extraKernelArgs",
    key = true,
    note = "they reach only machines that boot with GRUB; under systemd-boot, put them in the image",
    deferrable = true,
  })
end

---An item of `interfaces` ends Talos's own DHCP on that link, even if it only holds the VIP.
---@param patch table with the layers applied
---@param node Node
local function keep_dhcp(patch, node)
  local interfaces = data.as_list(data.get(patch, "machine.network.interfaces"))
  local first = data.as_map(interfaces[1])
  if
    #interfaces == 1
    and first.interface == node.interface
    and first.vip
    and #data.keys(first) == 2
  then
    first.dhcp = true
  end
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration
function talos.configure(cluster, facts, report)
  local nodes, layers_by_node, claims, of_all = {}, {}, {}, base(cluster, facts)
  local shared = common.config_documents(cluster.kubernetes.config, "kubernetes.config", report)
  local of_workers = data.map(shared, for_workers)
  for _, node in ipairs(facts.nodes) do
    local documents = documents_of(node, of_all, cluster, facts)
    local layers = data.concat(
      node.is_control_plane and shared or of_workers,
      common.config_documents(node.config, node.at .. ".config", report)
    )
    for _, passed in ipairs(layers) do
      common.merge_document(documents, passed, { report = report, subject = node.name })
      require("distros.talos.addresses").gather(passed, node, claims)
    end
    allow_kernel_arguments(documents[1], layers, cluster, report)
    if not contract.is_at_least(cluster, "1.12") then
      keep_dhcp(documents[1], node)
    end
    nodes[node.name], layers_by_node[node.name] = documents, layers
  end
  -- Only now, since the nodes share needs that each one's passthrough must meet.
  overlay.plain(nodes)
  return { nodes = nodes, layers = layers_by_node, addresses = data.unless_empty(claims) }
end

---`gen config` gives control planes a label with which they announce no load balancer address. It
---tries each patch on its worker config too, where deleting that one key fails, so the whole map
---goes. Deletions apply first, but take the place of anything beside them.
---@param documents table[]
---@return table[]
local function without_stock_labels(documents)
  local patch, deletion = documents[1], { nodeLabels = { ["$patch"] = "delete" } }
  local result = data.extend({}, documents)
  if data.get(patch, "machine.nodeLabels") then
    result[#result + 1] = { machine = deletion }
  else
    result[1] = data.with(patch, { machine = data.with(data.as_map(patch.machine), deletion) })
  end
  return result
end

---@param documents table[]
---@return table # the patch, with each other document under its kind and name
local function settings_of(documents)
  local settings = data.with(documents[1], {})
  for position = 2, #documents do
    local document = documents[position]
    settings[(document.name and "%s %s" or "%s"):format(document.kind, document.name)] = document
  end
  return settings
end

---@param patch File
---@param logins table by host
local function add_logins(patch, logins)
  local path, documents = "machine.registries.config", data.extend({}, patch.documents)
  local hosts = data.with(data.as_map(data.get(documents[1], path)), {})
  for host, login in next, logins do
    hosts[host] = data.with(data.as_map(hosts[host]), login)
  end
  documents[1] = data.replacing(documents[1], path, hosts)
  patch.with_logins = native.yaml(documents, FIRST_KEYS)
  patch.settings = data.replacing(patch.settings, path, hosts)
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, NodeState>, File[]
function talos.desire(cluster, facts)
  local logins = common.logins(cluster)
  -- `gen config` gives the same config under the contracts 1.12 and 1.13.
  local form = contract.is_at_least(cluster, "1.12") and "1.12" or "1.11"
  local states, inherited = {}, { endpoint = cluster.kubernetes.api, contract = form }
  local remark = ("For Talos v%s and Kubernetes v%s."):format(
    cluster.kubernetes.talosVersion,
    cluster.kubernetes.version
  )
  for _, node in ipairs(facts.nodes) do
    local documents = facts.configuration.nodes[node.name]
    local patch = {
      output = "talos/" .. node.name .. ".yaml",
      documents = node.is_control_plane and without_stock_labels(documents) or documents,
      first_keys = FIRST_KEYS,
      remark = remark,
      settings = settings_of(documents),
    }
    if logins then
      add_logins(patch, logins)
    end
    states[node.name] = { files = { patch }, inherited = inherited }
  end
  return states, {}
end

---@param node Node
---@param facts Facts
---@return string?
function talos.system_disk(node, facts)
  local install = data.as_map(data.get(facts.configuration.nodes[node.name][1], "machine.install"))
  if install.diskSelector then
    return nil
  end
  return data.text(install.disk) or DEFAULT_DISK
end

return talos
