-- The ConfigMaps that configured Cozystack before 1.0, read as the platform Package that upstream's
-- hack/migrate-to-version-1.0.sh makes of them.
local Given = require("core.given")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local keytable = require("core.keytable")
local variants = require("cozystack.variants")
local words = require("core.words")

local legacy = {}

local MIGRATION = "the migration's default"

---@param text string
---@return string[]
local function packages_in(text)
  return data.map(data.split(text), catalog.full)
end

---@param text string
---@return boolean
local function is_true(text)
  return text == "true"
end

-- Each key of the ConfigMap `cozystack` that becomes one platform value.
local KEYS = {
  ["api-server-endpoint"] = { value = "publishing.apiServerEndpoint" },
  ["bundle-disable"] = { value = "bundles.disabledPackages", convert = packages_in },
  ["bundle-enable"] = { value = "bundles.enabledPackages", convert = packages_in },
  ["cluster-domain"] = { value = "networking.clusterDomain", default = "cozy.local" },
  ["expose-external-ips"] = { value = "publishing.externalIPs", convert = data.split },
  ["expose-ingress"] = { value = "publishing.ingressName" },
  ["expose-services"] = { value = "publishing.exposedServices", convert = data.split, default = "" },
  ["extra-keycloak-redirect-uri-for-dashboard"] = {
    value = "authentication.oidc.keycloakExtraRedirectUri",
  },
  ["ipv4-join-cidr"] = { value = "networking.joinCIDR", default = "100.64.0.0/16" },
  ["ipv4-pod-cidr"] = { value = "networking.podCIDR", default = "10.244.0.0/16" },
  ["ipv4-pod-gateway"] = { value = "networking.podGateway", default = "10.244.0.1" },
  ["ipv4-svc-cidr"] = { value = "networking.serviceCIDR", default = "10.96.0.0/16" },
  ["oidc-enabled"] = { value = "authentication.oidc.enabled", convert = is_true },
  ["root-host"] = { value = "publishing.host" },
}
-- The keys that have rules of their own, and those that the migration drops.
local OTHER_KEYS = {
  "bundle-name",
  "clusterissuer",
  "telemetry-enabled",
  "cpu-allocation-ratio",
  "memory-allocation-ratio",
  "ephemeral-storage-allocation-ratio",
}
local SOLVERS = { cloudflare = "dns01", http01 = "http01" }

---@param reading Reading
---@param key string of the platform's values
---@param given Given
local function put(reading, key, given)
  data.put(reading.platform.values, key, given.value)
  reading:place("cozystack.values." .. key, given, not data.is_map(given.value))
  reading:mark_unknowable("cozystack.values." .. key, given)
end

---Components were renamed and merged in 1.0, and the migration only puts a prefix before each.
---@param reading Reading
---@param given Given a list of packages
---@return Given # with those that the platform still has
local function still_packages(reading, given)
  local release, gone = assert(catalog.release(catalog.newest)), {}
  local kept = data.filter(given.value, function(name)
    local is_known = release.packages[catalog.short(name)] ~= nil
    gone[#gone + 1] = not is_known and catalog.short(name) or nil
    return is_known
  end)
  if #gone > 0 then
    local message = ("Cozystack %s has no package %s"):format(catalog.newest, words.choices(gone))
    local help = "after the migration, name the package that has taken its place"
    reading.report.warning({
      code = "ineffective-value",
      message = message,
      at = given.at,
      help = help,
    })
    reading:lose(given, message, help)
  end
  return data.with(given, { value = kept })
end

---@param reading Reading
---@param settings Given
local function read_bundle(reading, settings)
  local given = Given.or_default(Given.key(settings, "bundle-name"), "paas-full", MIGRATION)
  local bundle = reading:choice(given, data.keys(variants.OF_BUNDLES), "bundle")
  local variant = variants.get(variants.OF_BUNDLES[bundle])
  if not variant then
    reading:ask("cozystack.variant", "which variant does the platform have?")
    return
  end
  reading:claim("cozystack.variant", data.with(given, { value = variant.name }))
  if variant.manual then
    local choices = words.choices(variants.names)
    reading:doubt(
      "cozystack.variant",
      ("no variant is what %s was; is it %s?"):format(bundle, choices)
    )
    reading:claim("network.pods", Given.key(settings, "ipv4-pod-cidr"), "block")
    reading:claim("network.services", Given.key(settings, "ipv4-svc-cidr"), "block")
  end
end

---@param reading Reading
---@param settings Given
local function report_unknown_keys(reading, settings)
  local known = data.concat(data.keys(KEYS), OTHER_KEYS)
  for key in pairs(data.as_map(settings.value)) do
    local meant = not data.find(known, key) and words.did_you_mean(key, known)
    if meant and not key:find("^values%-") then
      reading.report.warning({
        code = "unknown-setting",
        message = ("Cozystack reads no key `%s`"):format(key),
        at = settings.at .. "." .. key,
        key = true,
        help = meant,
      })
    elseif not data.find(known, key) then
      local reason = "the migration to 1.0 drops it"
      reading.report.unchecked({ at = settings.at .. "." .. key, reason = reason })
    end
  end
end

---@param reading Reading
---@param settings Given the `data` of the ConfigMap `cozystack`
local function read_settings(reading, settings)
  read_bundle(reading, settings)
  for name, key in pairs(KEYS) do
    local given = Given.or_default(Given.key(settings, name), key.default, MIGRATION)
    local text = reading:text_of("cozystack.values." .. key.value, given)
    if text and key.convert then
      given = data.with(given, { value = key.convert(text) })
      put(
        reading,
        key.value,
        key.convert == packages_in and still_packages(reading, given) or given
      )
    elseif text then
      put(reading, key.value, data.with(given, { value = text }))
    end
  end
  local issuer = Given.key(settings, "clusterissuer")
  local solver = SOLVERS[data.text(issuer.value)]
  if solver then
    put(reading, "publishing.certificates.solver", data.with(issuer, { value = solver }))
  elseif data.text(issuer.value) and not keytable.is_unknowable(issuer.value) then
    put(reading, "publishing.certificates.issuerName", issuer)
  end
  report_unknown_keys(reading, settings)
end

---@param reading Reading
---@param documents Given[]
function legacy.read(reading, documents)
  reading.uses_cozystack = true
  local by_name = {}
  for _, given in ipairs(documents) do
    by_name[tostring(given.value.metadata.name)] = given
  end
  local unused = reading.platform
      and reading.platform.document
      and "the platform Package has taken its place"
    or not by_name.cozystack and "it comes without the ConfigMap `cozystack`"
  for _, given in ipairs(documents) do
    if unused then
      reading:pass_over(given, unused)
    elseif by_name[tostring(given.value.metadata.name)] ~= given then
      reading:pass_over(given, "a later ConfigMap has the same name")
    end
    reading:implied(Given.below(given, "metadata.name"))
    reading:implied(Given.below(given, "metadata.namespace"))
  end
  if unused then
    return
  end
  reading.platform = { values = {}, at = by_name.cozystack.at .. ".metadata.name" }
  reading:caution(
    by_name.cozystack,
    "this is from before Cozystack 1.0, and the spec describes the cluster after its migration",
    "run upstream's hack/migrate-to-version-1.0.sh, and upgrade, before you use the spec on it"
  )
  read_settings(reading, Given.key(by_name.cozystack, "data"))
  if by_name["cozystack-branding"] then
    put(reading, "branding", Given.key(by_name["cozystack-branding"], "data"))
  end
  if by_name["cozystack-scheduling"] then
    local key = "globalAppTopologySpreadConstraints"
    put(reading, "scheduling." .. key, Given.below(by_name["cozystack-scheduling"], "data." .. key))
  end
end

return legacy
