-- What each variant of the platform can do. Rules and outputs ask here, and compare no names.
local data = require("core.data")

---The kinds of host that the installer chart tells apart.
---@alias HostKind "talos"|"generic"|"hosted"

---@class Variant
---@field name string
---@field installer HostKind the operator's variant, which is also the kind of host it suits
---@field networking string the variant of cozystack.networking
---@field cni boolean it brings its own CNI, in place of the distro's and of kube-proxy
---@field kubeovn boolean
---@field kubeprism boolean Cilium dials Talos's KubePrism
---@field dialsApi boolean Cilium dials publishing.apiServerEndpoint
---@field controlPlaneLabel? string the label value that Kube-OVN selects on
---@field loadBalancer? string
---@field storage boolean LINSTOR
---@field iaas boolean
---@field slim boolean most packages are opt-in
---@field manual boolean the platform emits no Packages

local variants = {}

variants.names = {
  "isp-full",
  "isp-full-generic",
  "isp-hosted",
  "isp-slim",
  "isp-slim-generic",
  "isp-hosted-slim",
  "default",
}

---The bundles of Cozystack before 1.0. Those that have no successor install nothing by themselves.
variants.OF_BUNDLES = {
  ["paas-full"] = "isp-full",
  ["paas-hosted"] = "isp-hosted",
  ["distro-full"] = "default",
  ["distro-hosted"] = "default",
}

local HOSTED = {
  installer = "hosted",
  networking = "noop",
  cni = false,
  kubeovn = false,
  kubeprism = false,
  dialsApi = false,
  storage = false,
  iaas = false,
  slim = false,
  manual = false,
}
local SLIM = data.with(HOSTED, { cni = true, storage = true, slim = true, loadBalancer = "cilium" })
local FULL =
  data.with(SLIM, { kubeovn = true, iaas = true, slim = false, loadBalancer = "metallb" })

---@type table<string, Variant>
local TABLE = {
  ["isp-full"] = data.with(
    FULL,
    { installer = "talos", networking = "kubeovn-cilium", kubeprism = true, controlPlaneLabel = "" }
  ),
  ["isp-full-generic"] = data.with(FULL, {
    installer = "generic",
    networking = "kubeovn-cilium-generic",
    dialsApi = true,
    controlPlaneLabel = "true",
  }),
  ["isp-hosted"] = HOSTED,
  ["isp-slim"] = data.with(SLIM, { installer = "talos", networking = "cilium", kubeprism = true }),
  ["isp-slim-generic"] = data.with(
    SLIM,
    { installer = "generic", networking = "cilium-generic", dialsApi = true }
  ),
  ["isp-hosted-slim"] = data.with(HOSTED, { slim = true }),
  default = data.with(HOSTED, { manual = true }),
}
for name, variant in next, TABLE do
  variant.name = name
end

---@param name any
---@return Variant?
function variants.get(name)
  return TABLE[name]
end

---@param host HostKind
---@param slim? boolean
---@return Variant
function variants.fitting(host, slim)
  for _, name in ipairs(variants.names) do
    local variant = TABLE[name]
    if variant.installer == host and variant.slim == (slim or false) then
      return variant
    end
  end
  error("no variant suits the host " .. host)
end

---@param slim? boolean
---@return Variant # the one whose Cilium dials KubePrism
function variants.with_kubeprism(slim)
  return variants.fitting("talos", slim)
end

---A manual variant has no preset. The Packages that cozyc emits for it are those of the full
---variant that suits the host, so it borrows that one's capabilities.
---@param variant Variant
---@param host HostKind?
---@return Variant
function variants.on_host(variant, host)
  if not variant.manual or not host then
    return variant
  end
  return data.with(variants.fitting(host), { name = variant.name, manual = true })
end

return variants
