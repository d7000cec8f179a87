-- A KubeletConfiguration, wherever a distro embeds one.
local config_files = require("distros.config_files")
local data = require("core.data")

local kubelet_config = {}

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
  if data.is_map(config.featureGates) then
    require("distros.flags").check_gates(report, config.featureGates, at .. ".featureGates", {
      version = cluster.kubernetes.version,
    })
  end
end

return kubelet_config
