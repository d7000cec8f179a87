-- What k3s and RKE2 share: a config.yaml for each node, and one registries.yaml.
local common = require("distros.common")
local data = require("core.data")
local files = require("model.files")
local labels = require("model.labels")
local model = require("model.facts")
local net = require("core.net")
local overlay = require("core.overlay")

local need = overlay.need

---Where the configs of the two differ.
---@class Dialect
---@field demands table what a server must be told, for Cozystack to run
---@field founding table what the founder has in place of `server`
---@field join_url fun(api: string?): string? where nodes register, given the API's URL

local rancher = {}

local FIRST_KEYS =
  { "node-name", "node-ip", "advertise-address", "cluster-init", "server", "token-file" }

---@param cluster Cluster
---@param facts Facts
---@return table
local function server_settings(cluster, facts)
  local flags = {}
  for name, flag in pairs(common.oidc_flags(cluster, facts)) do
    flags[#flags + 1] = need(name .. "=" .. flag.value, flag.why, flag.from)
  end
  return {
    ["cluster-cidr"] = common.field(cluster, "network.clusterCIDR"),
    ["service-cidr"] = common.field(cluster, "network.services"),
    ["cluster-domain"] = common.field(cluster, "network.domain"),
    ["tls-san"] = data.unless_empty(model.api_names(cluster)),
    ["kube-apiserver-arg"] = data.unless_empty(flags),
  }
end

---@param node Node
---@param cluster Cluster
---@param facts Facts
---@return table
local function node_settings(node, cluster, facts)
  local most = cluster.kubernetes.maxPods
  local why = "this setting has a field of its own"
  return {
    ["node-name"] = common.name(node),
    ["node-ip"] = common.address(node),
    ["token-file"] = "/etc/rancher/" .. facts.distro.name .. "/token",
    ["kubelet-arg"] = { most and need("max-pods=" .. most, why, "kubernetes.maxPods") },
    ["node-label"] = data.unless_empty(labels.at_registration(node)),
    ["node-taint"] = data.unless_empty(data.pluck(node.taints, "text")),
    ["nonroot-devices"] = common.runs_machines(facts) or nil,
  }
end

---@param config any
---@param at string
---@param facts Facts
---@param report Report
---@return table?
local function passthrough(config, at, facts, report)
  local given = common.config_map(config, at, report)
  return given and require("distros.rancher.keys").of(facts.distro.name):typed(given)
end

---@param cluster Cluster
---@return table? # the content of registries.yaml
local function registries_of(cluster)
  local mirrors = {}
  for registry, urls in next, common.mirrors(cluster) do
    mirrors[registry] = { endpoint = urls }
  end
  return next(mirrors) and { mirrors = mirrors }
end

---A server that is the endpoint cannot join through it, and dials the founder.
---@param node Node a server
---@param cluster Cluster
---@param facts Facts
---@param dialect Dialect
---@return table
local function joining_of(node, cluster, facts, dialect)
  local api, founder = cluster.kubernetes.api, facts.by_name[cluster.kubernetes.init]
  local host, port = net.split_endpoint(api)
  if node == founder then
    return dialect.founding
  elseif host and host == node.address and founder and founder.address then
    api = ("%s:%d"):format(founder.address, port)
  end
  return { server = dialect.join_url(api) }
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@param dialect Dialect
---@return Configuration
function rancher.configure(cluster, facts, report, dialect)
  local kubernetes = cluster.kubernetes
  local shared = passthrough(kubernetes.config, "kubernetes.config", facts, report) or {}
  local of_servers = data.with(dialect.demands, server_settings(cluster, facts))
  local server = dialect.join_url(kubernetes.api)
  ---@type Configuration
  local configuration = {
    nodes = {},
    shared = registries_of(cluster),
    api_port = math.tointeger(shared["https-listen-port"]),
    external_datastore = shared["datastore-endpoint"] ~= nil,
  }
  for _, node in ipairs(facts.nodes) do
    local config, at = node_settings(node, cluster, facts), node.at .. ".config"
    if node.is_control_plane then
      config = data.with(config, of_servers)
      config["advertise-address"] = node.address
      if not configuration.external_datastore then
        config = data.with(config, joining_of(node, cluster, facts, dialect))
      end
      config = overlay.apply(config, shared, "kubernetes.config", { report = report })
    else
      config.server = server
    end
    local own = passthrough(node.config, at, facts, report)
    config = overlay.apply(config, own, at, { report = report, subject = node.name })
    configuration.nodes[node.name] = overlay.plain(config)
  end
  return configuration
end

---@param name string the distro's
---@param mirrors table? the file's content without logins
---@param logins table?
---@return File?
local function registries_file(name, mirrors, logins)
  if not mirrors and not logins then
    return nil
  end
  local whole = data.with(mirrors or {}, { configs = logins })
  return {
    documents = { mirrors or {} },
    with_logins = logins and files.text({ documents = { whole } }),
    output = mirrors and name .. "/registries.yaml",
    path = "etc/rancher/" .. name .. "/registries.yaml",
    settings = { registries = whole },
  }
end

---@param cluster Cluster
---@param facts Facts
---@param dialect Dialect
---@return table<string, NodeState>, File[]
function rancher.desire(cluster, facts, dialect)
  local name, shared, states = facts.distro.name, facts.configuration.shared, {}
  local registries = registries_file(name, shared, common.logins(cluster))
  -- No key of the file holds the version, and `import` needs it.
  local remark = ("For %s v%s."):format(name, cluster.kubernetes.version)
  -- The founder has no `server`, and which node that is does not matter to a live one.
  local inherited = { server = dialect.join_url(cluster.kubernetes.api) }
  for node, config in next, facts.configuration.nodes do
    local own = {
      documents = { config },
      first_keys = FIRST_KEYS,
      remark = remark,
      output = name .. "/" .. node .. "/config.yaml",
      path = "etc/rancher/" .. name .. "/config.yaml",
    }
    states[node] = { files = { own, registries }, inherited = inherited }
  end
  return states, {}
end

---@param node Node a server
---@param facts Facts
---@return boolean # whether its config would start a cluster of its own
function rancher.founds(node, facts)
  local config = facts.configuration.nodes[node.name]
  return not config.server
    and not config["datastore-endpoint"]
    and not facts.unknown(node.at .. ".config.server")
end

return rancher
