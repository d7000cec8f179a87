-- A KubeletConfiguration, wherever a distro embeds one.
local config_files = require("distros.config_files")
local data = require("core.data")
local net = require("core.net")

local kubelet_config = {}

local LINK_LOCAL = "169.254.0.0/16"

---A cache on each node has a link-local address, and the cluster's own DNS is a Service.
---@param servers any
---@param at string
---@param cluster Cluster
---@param report Report
function kubelet_config.check_dns(servers, at, cluster, report)
  local services, first = cluster.network.services, data.as_list(servers)[1]
  if
    services
    and net.number(first)
    and not net.overlap(first, services)
    and not net.overlap(first, LINK_LOCAL)
  then
    report.warning({
      code = "risky-setting",
      message = ("pods would ask %s, which is outside the service range %s"):format(
        first,
        services
      ),
      at = at .. ".1",
      related = { { at = "network.services" } },
      note = "unless that server forwards to the cluster's DNS, no Service's name resolves",
      help = "remove it: the distro derives the address",
    })
  end
end

---@param config any
---@param at string
---@param cluster Cluster
---@param report Report
---@param embedding? Embedding
function kubelet_config.check(config, at, cluster, report, embedding)
  if not data.is_map(config) then
    return
  end
  config_files.check("KubeletConfiguration", config, at, cluster, report, embedding or {})
  kubelet_config.check_dns(config.clusterDNS, at .. ".clusterDNS", cluster, report)
  if data.is_map(config.featureGates) then
    require("distros.flags").check_gates(report, config.featureGates, at .. ".featureGates", {
      version = cluster.kubernetes.version,
    })
  end
end

return kubelet_config
