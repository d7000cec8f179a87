-- A HelmChartConfig, which gives values to one of the charts that RKE2 brings.
local Given = require("core.given")
local data = require("core.data")
local layers = require("distros.rancher.layers")
local net = require("core.net")

local charts = {}

---@param reading Reading
---@return string? name, table? config # of a server that runs Cilium and no kube-proxy
local function server_without_proxy(reading)
  for name, node in pairs(reading.cluster.nodes) do
    local config = node.config or {}
    if data.truth(config["disable-kube-proxy"]) and data.find(data.split(config.cni), "cilium") then
      return name, config
    end
  end
  return nil
end

---@param reading Reading with every config read
---@param given Given the HelmChartConfig of Cilium
local function check_cilium(reading, given)
  local content = Given.below(given, "spec.valuesContent")
  local values, hidden = layers.parse(reading, content)
  local server, config = server_without_proxy(reading)
  local has_host = data.text(data.get(values.value, "k8sServiceHost")) or ""
  if not config or hidden or has_host ~= "" or data.get(values.value, "k8sServiceHostRef") then
    return
  end
  local host = net.split_endpoint(reading.cluster.kubernetes.api)
    or data.split(config["tls-san"])[1]
  reading.report.error({
    code = "cilium-without-api",
    message = "Cilium is left with no API address: its values have no `k8sServiceHost`",
    at = content.at,
    key = true,
    related = {
      {
        at = ("nodes.%s.config.disable-kube-proxy"):format(server),
        label = "without kube-proxy, the API's Service leads nowhere",
      },
    },
    help = ("add `k8sServiceHost: %s` and `k8sServicePort: %d`"):format(
      host or "localhost",
      net.API_PORT
    ),
  })
end

---@param reading Reading with every config read
---@param given Given
function charts.read(reading, given)
  local name = Given.below(given, "metadata.name")
  if name.value == "rke2-cilium" then
    check_cilium(reading, given)
  else
    reading.report.unchecked({ at = name.at, reason = "cozyc has no table for this chart's values" })
  end
  reading:lose(
    given,
    ("the values of %s are left out"):format(name.value),
    "if the chart stays beside Cozystack's own, list this file in `postInstall`"
  )
end

return charts
