-- `registries` for those that do not pull through a node's containerd: Helm, which fetches the
-- installer's chart; Flux, which fetches the platform's; and the nodes of tenants' clusters.
local data = require("core.data")
local registries = require("model.registries")

---Where Cozystack's own artifacts are fetched from.
---@class ArtifactSource
---@field base string an `oci://` URL, above the names of the charts
---@field host string
---@field is_plain boolean it speaks HTTP without TLS
---@field variable? string with its credentials
---@field at string

local mirrors = { SECRET = "cozyc-registry" }

local HOME, PROJECT = "ghcr.io", "cozystack/cozystack"

---@param cluster Cluster
---@return Registry? # the entry that stands for Cozystack's own registry
local function entry_of(cluster)
  local by_name = {}
  for _, registry in ipairs(registries.of(cluster)) do
    by_name[registry.name] = registry
  end
  return by_name[HOME] or by_name["*"]
end

---An `oci://` URL can only name a registry whose API starts at `/v2`.
---@param url string a mirror
---@return string? host, string? prefix of its repositories, with a slash at each end
local function split(url)
  local host, path = url:gsub("/*$", "/"):match("^%a+://([^/]*)(/.*)$")
  local prefix = path == "/" and path or path:match("^/v2(/.*)$")
  return prefix and host, prefix
end

---@param cluster Cluster
---@return ArtifactSource? # the first mirror that Helm can use, and one with TLS before any other
function mirrors.source(cluster)
  local registry, plain = entry_of(cluster), nil
  if not registry then
    return nil
  end
  local urls = registry.mirrors[1] and registry.mirrors
    or { registry.variable and "https://" .. HOME }
  for position, url in ipairs(urls) do
    local host, prefix = split(url)
    local source = host
      and {
        base = "oci://" .. host .. prefix .. PROJECT,
        host = host,
        is_plain = url:find("^http:") ~= nil,
        variable = registry.variable,
        at = registry.mirrors[1] and registry.mirrors_at .. "." .. position or registry.at,
      }
    if source and not source.is_plain then
      return source
    end
    plain = plain or source
  end
  return plain
end

---@param message string
---@param at string
---@param help string
---@param cluster Cluster
---@param report Report
local function report_bypass(message, at, help, cluster, report)
  -- With `downloads` the cluster is meant to work without the internet.
  report[cluster.downloads and "warning" or "note"]({
    code = "mirror-bypassed",
    message = message,
    at = at,
    help = help,
    deferrable = true,
  })
end

---@param operator table the installer's `cozystackOperator`, which gains Flux's source
---@param cluster Cluster
---@param release Release
---@param report Report
function mirrors.direct_flux(operator, cluster, release, report)
  local registry, source = entry_of(cluster), mirrors.source(cluster)
  if data.get(cluster.cozystack.installer, "cozystackOperator.platformSourceUrl") then
    return
  elseif registry and registry.mirrors[1] and not source then
    local message =
      "Helm and Flux cannot use a mirror whose API is not at `/v2`, and fetch Cozystack's charts from ghcr.io"
    local help = "add a mirror such as `https://HOST` or `https://HOST/v2/PROJECT`"
    report_bypass(message, registry.mirrors_at .. ".1", help, cluster, report)
  elseif source and source.is_plain then
    local message =
      "the operator lets Flux use only HTTPS, so it fetches the platform's charts from ghcr.io"
    report_bypass(message, source.at, "add a mirror with `https://`", cluster, report)
  elseif
    source
    and source.variable
    and not release.installer["cozystackOperator.platformSourceSecret"]
  then
    local message = ("Cozystack %s cannot give Flux credentials, so it fetches the platform's charts from ghcr.io"):format(
      release.version
    )
    report_bypass(message, source.at, "use Cozystack 1.6.0 or later", cluster, report)
  elseif source then
    operator.platformSourceUrl = source.base .. "/cozystack-packages"
    operator.platformSourceSecret = source.variable and mirrors.SECRET
  end
end

---The chart makes each registry's name a key of a Secret, and skips TLS verification for a mirror
---that has no `config`. It would need credentials in the Package, so those mirrors are left out.
---@param cluster Cluster
---@return table? # the platform value `registries`
function mirrors.for_tenants(cluster)
  local value = { mirrors = {}, config = {} }
  for _, registry in ipairs(registries.of(cluster)) do
    -- It sets no `override_path` either.
    local urls = data.filter(registry.mirrors, function(url)
      return not url:find("/v2/.")
    end)
    if urls[1] and not registry.variable and not registry.name:find("[*:]") then
      value.mirrors[registry.name] = { endpoints = urls }
      for _, url in ipairs(urls) do
        value.config[url] = { tls = { insecureSkipVerify = false } }
      end
    end
  end
  return next(value.mirrors) and value or nil
end

return mirrors
