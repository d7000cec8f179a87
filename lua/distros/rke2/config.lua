-- RKE2's settings, and the variables of rke2-ansible.
local common = require("distros.common")
local net = require("core.net")
local overlay = require("core.overlay")
local rancher = require("distros.rancher.config")
local traits = require("distros.rke2.traits")

local need = overlay.need

---Nodes register with the supervisor, whose port cannot be changed.
local rke2 = { SUPERVISOR_PORT = traits.more_ports[1] }

---@param api string?
---@return string?
local function join_url(api)
  local host = net.split_endpoint(api)
  return host and ("https://%s:%d"):format(host, rke2.SUPERVISOR_PORT)
end

---@return Dialect
local function dialect()
  return {
    founding = {},
    join_url = join_url,
    demands = {
      cni = need("none", common.OWN_CNI),
      ["disable-kube-proxy"] = need(true, common.NO_PROXY),
      -- From 1.36 a new cluster gets Traefik, so disabling ingress-nginx is not enough.
      ["ingress-controller"] = need("none", common.OWN_INGRESS),
      disable = {
        need("rke2-ingress-nginx", common.OWN_INGRESS),
        need("rke2-metrics-server", common.OWN_METRICS),
        -- Cozystack has these too, and Helm lets only one release own their CRDs.
        "rke2-snapshot-controller",
        "rke2-snapshot-controller-crd",
        "rke2-snapshot-validation-webhook",
      },
    },
  }
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration
function rke2.configure(cluster, facts, report)
  return rancher.configure(cluster, facts, report, dialect())
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, NodeState>, File[]
function rke2.desire(cluster, facts)
  return rancher.desire(cluster, facts, dialect())
end

---@param state State
---@return InventoryPart
function rke2.inventory(state)
  local hosts = {}
  for name, config in next, state.facts.configuration.nodes do
    hosts[name] = { host_rke2_config = config }
  end
  return {
    group = "rke2_cluster",
    aliases = {
      rke2_servers = { children = { server = {} } },
      rke2_agents = { children = { agent = {} } },
    },
    hosts = hosts,
    variables = {
      rke2_install_version = "v" .. state.cluster.kubernetes.version,
      rke2_kubernetes_api_server_host = net.split_endpoint(state.cluster.kubernetes.api),
    },
  }
end

return rke2
