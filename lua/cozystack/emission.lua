-- What the platform chart renders from its values: the child Packages, or why it refuses.
-- It mirrors packages/core/platform/templates/bundles/ in Cozystack.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local variants = require("cozystack.variants")

local emission =
  { BUNDLES = { "iaas", "paas", "naas" }, NARROWEST_POD_PREFIX = 20, CILIUM_POOL_PREFIX = 21 }

-- What upstream gives the distro, to keep Cilium's addresses out of Kube-OVN's range.
emission.SPARE_RANGE = "100.65.0.0/16"

---The chart as one platform Package configures it.
---@class Chart
---@field release Release
---@field preset string the Package's variant
---@field values table what stands under spec.components.platform.values
---@field variant Variant? what the templates branch on, if they know it
local Chart = {}
Chart.__index = Chart

---@param release Release
---@param preset string
---@param values table
---@return Chart
function emission.chart(release, preset, values)
  local chart = setmetatable({ release = release, preset = preset, values = values }, Chart)
  local branch = chart:get("bundles.system.variant")
  local variant = release.presets[branch] and variants.get(branch)
  chart.variant = variant and not variant.manual and variant or nil
  return chart
end

---@param key string
---@return any # the value when the Package does not set it
function Chart:default(key)
  local value = (self.release.presets[self.preset] or {})[key]
  if value == nil then
    return self.release.defaults[key]
  end
  return value
end

---@param key string
---@return any # nil for a key that this release lacks
function Chart:get(key)
  local value = data.get(self.values, key)
  if value == native.null or not self.release.values[key] then
    return nil
  elseif value == nil then
    return self:default(key)
  end
  return value
end

---Truth as a Go template sees it, where the string "false" is true.
---@param key string
---@return boolean
function Chart:is_on(key)
  local value = self:get(key)
  if type(value) == "userdata" then
    return data.truth(value) ~= false
  end
  return data.unless_empty(value) ~= nil and value ~= false and value ~= "" and value ~= 0
end

---@param bundle string
---@return boolean
function Chart:has_bundle(bundle)
  return self:is_on("bundles." .. bundle .. ".enabled")
end

---@param key string
---@return table<string, true> # the short names in a list of packages
function Chart:listed(key)
  local names = {}
  for _, name in ipairs(data.as_list(self:get(key))) do
    if type(name) == "string" and name:find(".", 1, true) then
      names[catalog.short(name)] = true
    end
  end
  return names
end

local ON, OPT_IN = "on", "opt-in"
local SWITCHES = { oidc = "OIDC (`cozystack.oidc`)", proxy = "`publishing.proxyProtocol`" }

---For each `when` in the catalog, how such a package is emitted; nil is never.
---@type table<string, fun(variant: Variant|table, chart: Chart): string|false|nil>
local CONDITIONS = {
  core = function()
    return ON
  end,
  standard = function(variant)
    return variant.slim and OPT_IN or ON
  end,
  optional = function()
    return OPT_IN
  end,
  network = function(variant)
    return variant.name and ON
  end,
  storage = function(variant)
    return variant.storage and ON
  end,
  kubeovn = function(variant)
    return variant.kubeovn and ON
  end,
  edge = function(variant)
    return variant.cni and (variant.slim and OPT_IN or ON)
  end,
  oidc = function(_, chart)
    return chart:is_on("authentication.oidc.enabled") and ON
  end,
  database = function(variant, chart)
    return (not variant.slim or chart:is_on("authentication.oidc.enabled")) and ON or OPT_IN
  end,
  proxy = function(_, chart)
    return chart:is_on("publishing.proxyProtocol") and ON
  end,
}

---@param source Source
---@return boolean by_default, boolean if_enabled
function Chart:emits(source)
  local condition = CONDITIONS[source.when or "standard"]
  local mode = source.bundle and condition and condition(self.variant or {}, self)
  if not mode or not self:has_bundle(source.bundle) then
    return false, false
  end
  return mode == ON, true
end

---@param source Source of a package that listing does not bring
---@return string
function Chart:how_to_get(source)
  if not source.bundle then
    return "no bundle emits it: create its Package yourself, or use `cozystack.enable`"
  elseif not self:has_bundle(source.bundle) then
    return ("turn on the %s bundle, with a variant that has it"):format(source.bundle)
  end
  return SWITCHES[source.when] and ("turn on %s, which brings it"):format(SWITCHES[source.when])
    or source.follows and ("enable %s, which brings it"):format(source.follows)
    or "remove it, or see `cozyc variants` for one that has it"
end

---@param name string
---@param variant? Variant in place of the chart's own
---@return string
function Chart:child_variant(name, variant)
  local offered = self.release.packages[name].variants
  if not offered then
    return "default"
  end
  variant = variant or self.variant or {}
  local chosen
  if name == "networking" then
    chosen = variant.networking
  elseif name == "gpu-operator" then
    chosen = self:get("bundles.iaas.gpuOperatorVariant")
  elseif name == "cozystack-scheduler" then
    chosen = variant.storage and "linstor"
  elseif offered.oidc and self:is_on("authentication.oidc.enabled") then
    chosen = "oidc"
  else
    chosen = variant.slim and "slim"
  end
  return offered[chosen] and chosen
    or offered.default and "default"
    or data.keys(offered)[1]
    or "default"
end

---@return table<string, string> # each child Package's variant, by short name
function Chart:children()
  local enabled, disabled =
    self:listed("bundles.enabledPackages"), self:listed("bundles.disabledPackages")
  local children, modes = {}, {}
  for name, source in next, self.release.packages do
    local kind = (source.bundle or "") .. " " .. (source.when or "")
    modes[kind] = modes[kind] or { self:emits(source) }
    local emitted = modes[kind][1] or modes[kind][2] and enabled[name]
    if source.follows and enabled[source.follows] then
      -- An opt-in of its own follows only a leader that is emitted.
      local leads = source.when == "follower" or not disabled[source.follows]
      emitted = emitted or leads and self:has_bundle(source.bundle)
    end
    children[name] = emitted and not disabled[name] and self:child_variant(name) or nil
  end
  return children
end

---@class Refusal
---@field key string
---@field reason string
---@field help string

---@param chart Chart
---@param refuse fun(key: string, reason: string, help: string)
local function refuse_bundles(chart, refuse)
  local variant, features = chart.variant, chart.release.features
  for _, bundle in ipairs(emission.BUNDLES) do
    local key = "bundles." .. bundle .. ".enabled"
    if chart:is_on(key) and not (variant and (variant.iaas or bundle ~= "iaas")) then
      local branch = data.text(chart:get("bundles.system.variant")) or "no variant"
      refuse(
        key,
        ("%s has no %s bundle"):format(branch, bundle),
        "turn the bundle off, or use a variant that has it"
      )
    elseif chart:is_on(key) and features.bundlesNeedSystem and not chart:has_bundle("system") then
      refuse(key, "it needs the system bundle", "set `bundles.system.enabled` to true")
    end
  end
  local gpu = chart:is_on("bundles.iaas.gpuOperatorVariant")
    and chart:get("bundles.iaas.gpuOperatorVariant")
  local accepted = { "default", "vgpu", features.gpuContainer and "container" or nil }
  if gpu and chart:has_bundle("iaas") and not data.find(accepted, gpu) then
    refuse(
      "bundles.iaas.gpuOperatorVariant",
      "it has no such GPU mode",
      "use one of " .. table.concat(accepted, ", ")
    )
  end
  local disabled, enabled =
    chart:listed("bundles.disabledPackages"), chart:listed("bundles.enabledPackages")
  for name in pairs(disabled) do
    local source = chart.release.packages[name]
    local leader = source and source.when == "optional" and source.follows
    if leader and enabled[leader] and not disabled[leader] and chart:has_bundle("iaas") then
      refuse(
        "bundles.disabledPackages",
        ("%s needs %s"):format(leader, name),
        "take it out of the list"
      )
    end
  end
end

---@param chart Chart
---@param refuse fun(key: string, reason: string, help: string)
local function refuse_networking(chart, refuse)
  local variant = chart:has_bundle("system") and chart.variant or {}
  local prefix = net.prefix(chart:get("networking.podCIDR")) or 32
  if
    variant.kubeovn
    and chart.release.features.ciliumPool
    and prefix > emission.NARROWEST_POD_PREFIX
  then
    refuse(
      "networking.podCIDR",
      "it must be an IPv4 range of /20 or wider",
      "widen the pod range: Cilium takes its last /21"
    )
  end
  if variant.cni and not variant.kubeovn and chart:is_on("networking.encryption.enabled") then
    refuse(
      "networking.encryption.enabled",
      "encryption needs Kube-OVN",
      "remove it, or use a full variant"
    )
  end
  local endpoint = data.text(chart:get("publishing.apiServerEndpoint")) or ""
  if variant.dialsApi and endpoint:find("^%d[^/]*:") then
    refuse(
      "publishing.apiServerEndpoint",
      "it cannot be parsed as a URL",
      ("write `https://%s`"):format(endpoint)
    )
  end
end

---@param chart Chart
---@param refuse fun(key: string, reason: string, help: string)
local function refuse_values(chart, refuse)
  local realm = chart:get("authentication.oidc.realmName")
  if
    realm
    and realm ~= ""
    and (realm == "master" or type(realm) ~= "string" or not realm:find("^%w[%w._-]*$"))
  then
    refuse(
      "authentication.oidc.realmName",
      "that is no usable realm",
      "use letters, digits and `._-`, and not `master`"
    )
  end
  local rate = data.text(chart:get("monitoring.tracingCentralTenantBytesPerSecond"))
  if rate and not (rate:find("^%d+$") and tonumber(rate) <= 2 ^ 40) then
    refuse(
      "monitoring.tracingCentralTenantBytesPerSecond",
      "it is out of range",
      "use a whole number from 0 to 1099511627776"
    )
  end
  local registries = data.as_map(chart:get("registries"))
  if data.unless_empty(registries.mirrors) and not data.is_map(registries.config) then
    refuse(
      "registries",
      "`mirrors` needs `config` beside it",
      "add `config`, with an entry for each endpoint URL"
    )
  end
end

---@return Refusal[]
function Chart:refusals()
  local refusals = {}
  for _, check in ipairs({ refuse_bundles, refuse_networking, refuse_values }) do
    check(self, function(key, reason, help)
      refusals[#refusals + 1] = { key = key, reason = reason, help = help }
    end)
  end
  return refusals
end

return emission
