-- The values that the platform chart passes to its child Packages. A Package that cozyc supplies in
-- the platform's place must repeat them.
local data = require("core.data")
local emission = require("cozystack.emission")
local native = require("native")
local net = require("core.net")

local child_values = {}

local KUBEPRISM_PORT = "7445"

---The platform value that sets each value of a child chart; false where the variant does.
child_values.HOMES = {
  ["cilium.k8sServiceHost"] = "publishing.apiServerEndpoint",
  ["cilium.k8sServicePort"] = "publishing.apiServerEndpoint",
  ["cilium.cgroup.autoMount.enabled"] = false,
  ["kube-ovn.MASTER_NODES"] = "networking.kubeovn.MASTER_NODES",
  ["kube-ovn.MASTER_NODES_LABEL"] = false,
  ["kube-ovn.ipv4.POD_CIDR"] = "networking.podCIDR",
  ["kube-ovn.ipv4.POD_GATEWAY"] = "networking.podGateway",
  ["kube-ovn.ipv4.SVC_CIDR"] = "networking.serviceCIDR",
  ["kube-ovn.ipv4.JOIN_CIDR"] = "networking.joinCIDR",
  ["talos.enabled"] = false,
}

---@alias Put fun(component: string, path: string, value: any)

---Each returns what it could not reproduce, if anything.
---@type table<string, fun(put: Put, chart: Chart, variant: Variant): string?>
local CHILDREN = {}

function CHILDREN.networking(put, chart, variant)
  if not variant.cni then
    return
  end
  local host, port = net.split_endpoint(data.text(chart:get("publishing.apiServerEndpoint")))
  put("cilium", "cilium.k8sServiceHost", variant.kubeprism and "localhost" or host or "")
  put(
    "cilium",
    "cilium.k8sServicePort",
    variant.kubeprism and KUBEPRISM_PORT or tostring(port or net.API_PORT)
  )
  put("cilium", "cilium.cgroup.autoMount.enabled", not variant.kubeprism)
  put("cilium", "cilium.gatewayAPI.enableAlpn", chart:get("gateway.http2"))
  if not variant.kubeovn then
    put("cilium", "cilium.l2announcements.enabled", true)
    return
  end
  local ranges = {
    POD_CIDR = "podCIDR",
    POD_GATEWAY = "podGateway",
    SVC_CIDR = "serviceCIDR",
    JOIN_CIDR = "joinCIDR",
  }
  for name, key in pairs(ranges) do
    put("kubeovn", "kube-ovn.ipv4." .. name, chart:get("networking." .. key))
  end
  if chart:is_on("networking.kubeovn.MASTER_NODES") then
    put("kubeovn", "kube-ovn.MASTER_NODES", chart:get("networking.kubeovn.MASTER_NODES"))
  end
  put(
    "kubeovn",
    "kube-ovn.MASTER_NODES_LABEL",
    variant.dialsApi and "node-role.kubernetes.io/control-plane=true" or nil
  )
  put(
    "kubeovn",
    "kube-ovn.func.ENABLE_OVN_IPSEC",
    chart:is_on("networking.encryption.enabled") or nil
  )
  local _, last = native.block(chart:get("networking.podCIDR"))
  if chart.release.features.ciliumPool and last then
    local first = native.address(last - net.size(emission.CILIUM_POOL_PREFIX) + 1)
    put(
      "cilium",
      "cilium.ipam.operator.clusterPoolIPv4PodCIDRList",
      { first .. "/" .. emission.CILIUM_POOL_PREFIX }
    )
    put("kubeovn", "kube-ovn.networking.EXCLUDE_IPS", first .. ".." .. native.address(last))
  end
end

function CHILDREN.linstor(put, _, variant)
  if not variant.kubeprism then
    put("linstor", "talos.enabled", false)
  end
end

function CHILDREN.multus(put, chart)
  if chart.release.values["networking.stageCniPlugins"] then
    local staged = chart:get("networking.stageCniPlugins")
    put("multus", "stageCniPlugins", data.truth(staged) ~= false and data.text(staged) ~= "0")
  end
  put("multus", "resources", chart:get("networking.multus.resources"))
end

CHILDREN["cozystack-engine"] = function(put, chart, variant)
  local selector = { ["node-role.kubernetes.io/control-plane"] = "true" }
  put("cozystack-api", "cozystackAPI.nodeSelector", variant.dialsApi and selector or nil)
  put(
    "cozystack-controller",
    "cozystackController.disableTelemetry",
    chart:is_on("telemetry.disabled") or nil
  )
end

CHILDREN["cert-manager"] = function(put, chart)
  if chart.release.features.certManagerGateway then
    put("cert-manager", "cert-manager.config", {
      apiVersion = "controller.config.cert-manager.io/v1alpha1",
      kind = "ControllerConfiguration",
      enableGatewayAPI = true,
    })
  end
end

CHILDREN["tenant-application"] = function(put, chart)
  put("tenant", "_cluster.oidc-enabled", tostring(chart:is_on("authentication.oidc.enabled")))
end

CHILDREN["monitoring-agents"] = function(put)
  put("monitoring-agents", "global.target", "tenant-root")
end

CHILDREN["backupstrategy-controller"] = function(put, chart)
  put("backupstrategy-controller", "backupStorage", data.unless_empty(chart:get("backupStorage")))
  return chart:is_on("backupStrategyController")
      and "`backupStrategyController` is not carried over"
    or nil
end

function CHILDREN.ouroboros(put, chart)
  if chart.release.features.ouroborosTarget then
    local namespace = data.text(chart:get("publishing.ingressName")) or "tenant-root"
    put("ouroboros", "ouroboros.proxy.target.namespace", namespace)
    put(
      "ouroboros",
      "ouroboros.proxy.target.serviceName",
      namespace:gsub("^tenant%-", "") .. "-ingress-controller"
    )
  end
end

---@param chart Chart
---@return string? # the GPU operator's variant, if the platform installs it and wires it to KubeVirt
local function gpu_mode(chart)
  local mode = chart:get("bundles.iaas.gpuOperatorVariant")
  if mode ~= "container" and chart:listed("bundles.enabledPackages")["gpu-operator"] then
    return data.text(mode)
  end
  return nil
end

---@param chart Chart
---@param key string
---@return any # nothing if it is empty, since the platform then passes nothing
local function given(chart, key)
  return data.unless_empty(chart:get(key))
end

function CHILDREN.kubevirt(put, chart)
  local ratio = tonumber(data.text(chart:get("resources.cpuAllocationRatio")) or "") or 0
  put("kubevirt", "cpuAllocationRatio", ratio ~= 0 and math.floor(ratio) or nil)
  put("kubevirt", "migrations", given(chart, "kubevirt.migrations"))
  put("kubevirt", "disabledFeatureGates", given(chart, "kubevirt.disabledFeatureGates"))
  local mode, devices = gpu_mode(chart), "permittedHostDevices."
  if not mode then
    return nil
  end
  put("kubevirt", "extraFeatureGates", { "HostDevices" })
  put("kubevirt", devices .. "pciHostDevices", given(chart, "gpu." .. devices .. "pciHostDevices"))
  if mode == "vgpu" then
    put(
      "kubevirt",
      devices .. "mediatedDevices",
      given(chart, "gpu." .. devices .. "mediatedDevices")
    )
    put(
      "kubevirt",
      "mediatedDevicesConfiguration",
      given(chart, "gpu.mediatedDevicesConfiguration")
    )
  end
  local has_table = mode ~= "vgpu" or chart:is_on("gpu.vgpuDeviceManager.enabled")
  if has_table and not chart:is_on("gpu.replaceDefaults") then
    return "the platform's table of GPU devices is not carried over"
  end
  return nil
end

CHILDREN["gpu-operator"] = function(put, chart)
  local mode = gpu_mode(chart)
  if mode == "vgpu" then
    put("gpu-operator", "gpu-operator.vgpuManager", given(chart, "gpu.vgpuManager"))
    local is_managed = chart:is_on("gpu.vgpuDeviceManager.enabled")
    put("gpu-operator", "gpu-operator.vgpuDeviceManager.enabled", is_managed or nil)
  end
  -- To be taken over it is disabled, and the platform then takes it to be absent.
  return mode
    and "the platform then gives KubeVirt neither the gate HostDevices nor the GPU devices"
end

CHILDREN["kubernetes-worker-image"] = function(_, chart)
  return chart:is_on("kubernetesWorkerImage") and "`kubernetesWorkerImage` is not carried over"
    or nil
end

CHILDREN["migration-controller"] = function(_, chart)
  return chart:is_on("vmImport.vddkImage") and "`vmImport` is not carried over" or nil
end

---@param name string a package's short name
---@param chart Chart
---@param variant Variant
---@return table components, string? gap
function child_values.of(name, chart, variant)
  local components = {}
  local gap = CHILDREN[name]
    and CHILDREN[name](function(component, path, value)
      data.put(components, component .. ".values." .. path, data.copy(value))
    end, chart, variant)
  return components, gap
end

return child_values
