-- k3s's settings, and the variables of k3s-ansible.
local common = require("distros.common")
local files = require("model.files")
local net = require("core.net")
local overlay = require("core.overlay")
local rancher = require("distros.rancher.config")

local need = overlay.need

local k3s = {}

---What a server must be told, for Cozystack to run.
---@return table
function k3s.demands()
  return {
    ["flannel-backend"] = need("none", common.OWN_CNI),
    ["disable-network-policy"] = need(true, common.OWN_CNI),
    ["disable-kube-proxy"] = need(true, common.NO_PROXY),
    disable = {
      need("traefik", common.OWN_INGRESS),
      need("servicelb", "Cozystack brings its own load balancer"),
      need("local-storage", "Cozystack brings its own storage"),
      need("metrics-server", common.OWN_METRICS),
    },
  }
end

---@return Dialect
local function dialect()
  return {
    demands = k3s.demands(),
    founding = { ["cluster-init"] = true },
    join_url = net.endpoint_url,
  }
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration
function k3s.configure(cluster, facts, report)
  return rancher.configure(cluster, facts, report, dialect())
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, NodeState>, File[]
function k3s.desire(cluster, facts)
  return rancher.desire(cluster, facts, dialect())
end

---@param state State
---@return InventoryPart
function k3s.inventory(state)
  local cluster, registries, hosts = state.cluster, state.facts.configuration.shared, {}
  for _, node in ipairs(state.facts.nodes) do
    local variable = node.is_control_plane and "server_config_yaml" or "agent_config_yaml"
    hosts[node.name] = { [variable] = files.text(state.desired.nodes[node.name].files[1]) }
  end
  local host, port = net.split_endpoint(cluster.kubernetes.api)
  return {
    group = "k3s_cluster",
    hosts = hosts,
    variables = {
      k3s_version = "v" .. cluster.kubernetes.version,
      api_endpoint = host,
      api_port = port,
      cluster_context = cluster.name,
      registries_config_yaml = registries and files.text({ documents = { registries } }),
    },
  }
end

return k3s
