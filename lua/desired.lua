-- The one desired state of a cluster, as data. `build` writes it, and `plan` compares two.
local data = require("core.data")
local labels = require("model.labels")
local native = require("native")
local packages = require("cozystack.packages")
local post_install = require("cozystack.post_install")

---@class Installer
---@field name string its Helm release
---@field version string
---@field values table
---@field chart string where Helm fetches it
---@field is_plain? boolean over HTTP without TLS
---@field login? { host: string, variable: string, secret: string? } for that registry, and the Secret that gives it to Flux
---@field digest string of the version and the values, which tells whether Helm has anything to do

---@class Pool
---@field name string
---@field kind string as LINSTOR names it
---@field disks string[]

---@class DesiredNode: NodeState
---@field role_label? string `key=value`, on a control plane
---@field labels string[] `key=value`
---@field absent_labels? string[] keys
---@field taints Taint[] those that no controller manages
---@field pools? Pool[] in order of name
---@field replication? string its address on `storage.link`
---@field links? File of a Linux node. A step of its own delivers it

---@class Desired
---@field installer Installer
---@field platform ObjectGroup[]
---@field post_install ObjectGroup[] in the order to apply them
---@field tenants TenantFolder[] likewise
---@field gitops ObjectGroup[]
---@field tenant_patch? string a merge patch for the root tenant
---@field host File[] what prepares every machine
---@field servers File[] the name and time servers of every Linux machine, each under its nodes/NODE/
---@field inputs File[] what the distro's own tools read
---@field nodes table<string, DesiredNode>

---A cluster with no errors, and its desired state.
---@class State: Compilation
---@field desired Desired

local desired = {}

local LINSTOR_KINDS = { zfs = "zfs", lvm = "lvm", ["lvm-thin"] = "lvmthin" }

---@param cluster Cluster
---@param facts Facts
---@return Installer
local function installer_of(cluster, facts)
  local release = cluster.cozystack.version
  local source = cluster.registries and require("cozystack.mirrors").source(cluster)
  local secret = data.get(facts.installer, "cozystackOperator.platformSourceSecret")
  return {
    chart = (source and source.base or "oci://ghcr.io/cozystack/cozystack") .. "/cozy-installer",
    is_plain = source and source.is_plain,
    login = source and source.variable and {
      host = source.host,
      variable = source.variable,
      secret = secret == require("cozystack.mirrors").SECRET and secret or nil,
    },
    name = cluster.cozystack.releaseName,
    version = release,
    values = facts.installer,
    digest = native.sha256(release .. native.json(facts.installer)):sub(1, 16),
  }
end

---@param taint Taint
---@return boolean
local function is_ours(taint)
  return not labels.is_controller_taint(taint)
end

---@param node Node
---@param cluster Cluster
---@return Pool[]
local function pools_of(node, cluster)
  local storage = require("model.storage")
  local pools = storage.pools(cluster)
  return data.map(storage.disks_of(node, cluster), function(share)
    return { name = share.pool, kind = LINSTOR_KINDS[pools[share.pool].type], disks = share.disks }
  end)
end

---@param node Node
---@param state NodeState
---@param cluster Cluster
---@param facts Facts
---@return DesiredNode
local function node_of(node, state, cluster, facts)
  ---@type DesiredNode
  local wanted = {
    files = state.files,
    inherited = state.inherited,
    ssh = state.ssh,
    labels = {},
    taints = data.filter(node.taints, is_ours),
  }
  if facts.distro.linux then
    wanted.files =
      data.concat(state.files, require("distros.linux").node_files(node, cluster, facts))
  end
  for key, value in pairs(node.labels or {}) do
    if key ~= labels.CONTROL_PLANE then
      table.insert(wanted.labels, key .. "=" .. value)
    end
  end
  local role = labels.control_plane_value(facts)
  if role and node.is_control_plane then
    wanted.role_label = labels.CONTROL_PLANE .. "=" .. role
  end
  if facts.distro.stock_labels and node.is_control_plane then
    wanted.absent_labels = data.filter(facts.distro.stock_labels, function(key)
      return (node.labels or {})[key] == nil
    end)
  end
  if cluster.storage and node.dataDisks then
    wanted.pools = data.unless_empty(pools_of(node, cluster))
  end
  if cluster.storage and cluster.storage.link then
    wanted.replication = require("cozystack.linstor").replication_address(node, cluster)
  end
  if facts.distro.linux and node.network then
    wanted.links = require("distros.netplan").file(node, cluster)
  end
  return wanted
end

---@param compilation Compilation
---@return State
function desired.of(compilation)
  local cluster, facts = compilation.cluster, compilation.facts
  ---@type Desired
  local state = {
    installer = installer_of(cluster, facts),
    platform = packages.groups(cluster, facts),
    post_install = post_install.groups(cluster, facts),
    tenants = {},
    gitops = {},
    host = {},
    servers = {},
    inputs = {},
    nodes = {},
  }
  if facts.tenancy then
    state.tenants, state.post_install =
      require("cozystack.tenants.folders").of(facts.tenancy, state.post_install)
  end
  if cluster.gitops then
    state.gitops = require("cozystack.gitops").groups(cluster, state.post_install, state.tenants)
  end
  local services = data.replacing(cluster.rootTenant or {}, "apps", nil)
  if next(services) then
    state.tenant_patch = native.json({ spec = services }):gsub("%s", "")
  end
  if facts.distro.linux then
    state.host = require("distros.linux").host_files(cluster, facts)
    state.servers = require("distros.linux").server_files(cluster)
  end
  local of_nodes
  if facts.distro.manages_nodes then
    of_nodes, state.inputs = facts.distro.config.desire(cluster, facts)
  end
  for _, node in ipairs(facts.nodes) do
    local own = of_nodes and of_nodes[node.name] or { files = {} }
    state.nodes[node.name] = node_of(node, own, cluster, facts)
  end
  return data.with(compilation, { desired = state })
end

---@param node DesiredNode
---@return table # all that it runs with
function desired.settings(node)
  local settings = data.with(node.inherited or {}, {})
  for _, file in ipairs(node.files) do
    settings = data.with(settings, file.settings or file.documents[1])
  end
  return settings
end

return desired
