-- Makes a spec explicit: supplies the defaults that the schema declares, and derives the others.
local data = require("core.data")
local net = require("core.net")
local schema = require("model.schema")

local defaults = {}

local MAX_PODS = 220

---@class Filling
---@field cluster Cluster
---@field facts Facts
---@field origins table<string, Origin>

---@param self Filling
---@param path string
---@param value any
---@param from string the field that it follows from
---@param why? string
local function derive(self, path, value, from, why)
  if value ~= nil and data.get(self.cluster, path) == nil and not self.facts.unknown(path) then
    data.put(self.cluster, path, value)
    self.origins[path] = { from = from, why = why or "default" }
  end
end

---@param self Filling
---@param field Declaration
---@return boolean
local function default_applies(self, field)
  local condition = field["x-default-if"]
  if not condition then
    return true
  end
  local capability = condition:match("^variant%.(.*)")
  if capability then
    return data.get(self.facts.variant, capability) == true
  end
  return data.get(self.cluster, condition) ~= nil
end

---@param self Filling
---@param map Declaration
---@param holder table
---@param at? string
local function fill_declared(self, map, holder, at)
  local prefix = at and at .. "." or ""
  for name, field in next, map.properties or {} do
    local is_missing = field.default ~= nil and holder[name] == nil
    if is_missing and default_applies(self, field) and not self.facts.unknown(prefix .. name) then
      holder[name] = data.copy(field.default)
      self.origins[prefix .. name] = { from = field["x-default-from"] or at, why = "default" }
    end
  end
  for name, value in next, holder do
    local field = type(value) == "table" and schema.below(map, name)
    if field and not field["x-effect"] then
      fill_declared(self, field, value, prefix .. name)
    end
  end
end

---@param cluster Cluster
---@param wanted fun(node: Cluster.node): any
---@return string? # the first in order of name
---@return integer # how many there are
local function first_node(cluster, wanted)
  local first, count = nil, 0
  for name, node in next, cluster.nodes do
    if wanted(node) then
      first, count = first and first < name and first or name, count + 1
    end
  end
  return first, count
end

---@param self Filling
local function derive_platform(self)
  local variant = self.facts.variant
  local why = "the full variant for the distro"
  derive(self, "cozystack.variant", variant and variant.name, "kubernetes.distro", why)
  local with_disks = first_node(self.cluster, function(node)
    return data.unless_empty(node.dataDisks)
  end)
  if with_disks then
    derive(self, "storage", {}, "nodes." .. with_disks .. ".dataDisks", "implied by dataDisks")
  end
  -- With this value the platform's services have routes in place of Ingresses, which need a Gateway.
  local values = self.cluster.cozystack.values
  local publisher = data.get(values, "publishing.ingressName") or "tenant-root"
  if data.truth(data.get(values, "gateway.enabled")) and publisher == "tenant-root" then
    derive(
      self,
      "rootTenant.gateway",
      true,
      "cozystack.values.gateway.enabled",
      "implied by gateway.enabled"
    )
  end
end

---@param self Filling
---@param distro Distro that manages nodes
local function derive_from_distro(self, distro)
  local why, variant = ("the default on %s"):format(distro.name), self.facts.variant
  derive(self, "network.pods", distro.pods, "kubernetes.distro", why)
  derive(self, "network.services", distro.services, "kubernetes.distro", why)
  local pods = self.cluster.network.pods
  derive(self, "network.clusterCIDR", pods, "network.pods", "equal to network.pods")
  if variant then
    local most = variant.kubeovn and distro.max_pods_with_kubeovn or MAX_PODS
    derive(self, "kubernetes.maxPods", most, "kubernetes.distro")
  end
  if not distro.defaults then
    return
  end
  for _, own in ipairs(distro.defaults(self.cluster) or {}) do
    derive(self, own.path, own.value, own.from, own.why)
  end
end

---@param self Filling
local function derive_from_control_planes(self)
  local name, count = first_node(self.cluster, function(node)
    return node.role == "control-plane"
  end)
  if not name or not self.facts.all_nodes then
    return
  end
  local at, address = "nodes." .. name, self.cluster.nodes[name].address
  if count == 1 and not self.facts.unknown("kubernetes.vip") then
    derive(self, "kubernetes.api", address, at .. ".address", "the only control plane's address")
  end
  derive(self, "kubernetes.init", name, at, "the control plane whose name sorts first")
end

---@param self Filling
local function derive_endpoints(self)
  local kubernetes, publishing = self.cluster.kubernetes, self.cluster.publishing
  kubernetes.api = net.endpoint_url(kubernetes.api)
  -- A URL without a port means 443 in a kubeconfig, so it stays as it was written.
  if publishing.apiEndpoint and not publishing.apiEndpoint:find("^https://") then
    publishing.apiEndpoint = net.endpoint_url(publishing.apiEndpoint)
  end
  derive(
    self,
    "publishing.apiEndpoint",
    kubernetes.api,
    "kubernetes.api",
    "equal to kubernetes.api"
  )
end

---@param self Filling
local function derive_gitops(self)
  local is_image = (data.get(self.cluster, "gitops.source.url") or ""):find("^oci://")
  derive(self, "gitops.source.kind", is_image and "OCIRepository" or "GitRepository", "gitops")
  derive(self, "gitops.path", self.cluster.name and "out/" .. self.cluster.name, "gitops")
end

---@param cluster Cluster completed in place
---@param facts Facts
---@param origins table<string, Origin> gains where each default came from
function defaults.apply(cluster, facts, origins)
  local self, distro = { cluster = cluster, facts = facts, origins = origins }, facts.distro
  derive_platform(self)
  fill_declared(self, schema.CLUSTER, cluster)
  derive(self, "kubernetes.api", cluster.kubernetes.vip, "kubernetes.vip", "the VIP")
  if distro and distro.manages_nodes then
    derive_from_distro(self, distro)
    derive_from_control_planes(self)
  end
  derive_endpoints(self)
  if cluster.gitops then
    derive_gitops(self)
  end
end

return defaults
