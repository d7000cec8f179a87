-- From a spec to the values of the platform and installer charts, and the graph that they give.
local Graph = require("cozystack.graph")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local emission = require("cozystack.emission")
local model = require("model.facts")
local net = require("core.net")
local overlay = require("core.overlay")
local resources = require("cozystack.resources")
local selection = require("cozystack.selection")

local platform = {}

---What the platform makes of a cluster. A part is absent while something that it needs is unknown.
---@class Platform
---@field variant? Variant
---@field chart? Chart
---@field installer? table the installer chart's values
---@field supplied table<string, Supplied> child Packages that the platform does not emit
---@field disabled_at table<string, string> where each disabled package is named
---@field graph? Graph
---@field partial? boolean Packages may exist that the input does not show

local last_graphs = data.cache() ---@type table<Release, { children: table, graph: Graph? }>

---The platform values that cannot change on a live cluster.
platform.FIXED_VALUES = data.set({ "cozystack.values.publishing.loadBalancerClass" })

---The platform values that are plain copies of a field, if the variant has the capability.
---A service that `starts_off` in the root tenant is one that the chart may take to be on.
platform.COPIES = {
  { key = "networking.podCIDR", field = "network.pods", needs = "kubeovn" },
  { key = "networking.serviceCIDR", field = "network.services", needs = "kubeovn" },
  { key = "networking.joinCIDR", field = "network.join", needs = "kubeovn" },
  { key = "networking.clusterDomain", field = "network.domain" },
  { key = "publishing.host", field = "publishing.host" },
  { key = "publishing.apiServerEndpoint", field = "publishing.apiEndpoint" },
  { key = "publishing.externalIPs", field = "publishing.externalIPs" },
  { key = "authentication.oidc.enabled", field = "cozystack.oidc" },
  { key = "bundles.iaas.enabled", field = "cozystack.bundles.iaas" },
  { key = "bundles.paas.enabled", field = "cozystack.bundles.paas" },
  { key = "bundles.naas.enabled", field = "cozystack.bundles.naas" },
  { key = "monitoring.rootEnabled", field = "rootTenant.monitoring", starts_off = true },
  { key = "ingress.rootEnabled", field = "rootTenant.ingress", starts_off = true },
  { key = "gateway.enabled", field = "rootTenant.gateway" },
}

local KEYCLOAK_URL = "authentication.oidc.keycloakInternalUrl"

---@param cluster Cluster
---@param facts Facts
---@return boolean
local function needs_keycloak_url(cluster, facts)
  local given = cluster.cozystack.values
  if not facts.release.features.keycloakThroughIngress or data.get(given, KEYCLOAK_URL) ~= nil then
    return false
  end
  return cluster.cozystack.oidc
    or data.truth(data.get(given, "authentication.oidc.enabled")) == true
end

---@param cluster Cluster
---@param facts Facts
---@param variant Variant
---@param findings Findings
---@return Chart
local function configure_chart(cluster, facts, variant, findings)
  local values, given = {}, cluster.cozystack.values
  ---@param key string
  ---@param value any
  ---@param field string
  local function derive(key, value, field)
    if value ~= nil and facts.release.values[key] then
      data.put(values, key, value)
      findings.origins["cozystack.values." .. key] = data.get(given, key) == nil
          and { from = field, whole = true }
        or nil
    end
  end
  local stock = emission.chart(facts.release, variant.name, {})
  for _, copy in ipairs(platform.COPIES) do
    local value = data.get(cluster, copy.field)
    if value == nil and copy.starts_off and not variant.manual and stock:is_on(copy.key) then
      derive(copy.key, false, "rootTenant")
    elseif not copy.needs or variant[copy.needs] then
      derive(
        copy.key,
        type(value) == "table" and data.copy(value)
          or overlay.need(value, "this setting has a field of its own", copy.field),
        copy.field
      )
    end
  end
  if variant.kubeovn then
    derive("networking.podGateway", net.gateway(cluster.network.pods), "network.pods")
    derive(
      "networking.kubeovn.MASTER_NODES",
      table.concat(data.pluck(facts.control_planes, "address"), ","),
      "nodes"
    )
  end
  local has_tenant_nodes = variant.iaas and facts.release.features.registriesReachTenants
  if cluster.registries and has_tenant_nodes and data.get(given, "registries") == nil then
    derive("registries", require("cozystack.mirrors").for_tenants(cluster), "registries")
  end
  if needs_keycloak_url(cluster, facts) then
    derive(
      KEYCLOAK_URL,
      "http://keycloak-http.cozy-keycloak.svc:8080/realms/cozy",
      "cozystack.oidc"
    )
    findings.report.note({
      code = "workaround-applied",
      message = ("cozyc sets `%s`, without which a first install of %s waits for its own ingress"):format(
        KEYCLOAK_URL,
        facts.release.version
      ),
      at = cluster.cozystack.oidc and "cozystack.oidc"
        or "cozystack.values.authentication.oidc.enabled",
      deferrable = true,
    })
  end
  given = given
    and require("cozystack.values").typed(
      given,
      facts.release,
      "values",
      "cozystack.values",
      findings.report
    )
  values =
    overlay.plain(overlay.apply(values, given, "cozystack.values", { report = findings.report }))
  return emission.chart(facts.release, variant.name, values)
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return table
local function installer_values(cluster, facts, report)
  local host = facts.variant.installer
  local values = {
    cozystackOperator = {
      variant = overlay.need(host, "the installer must suit the variant", "cozystack.variant"),
    },
  }
  if host == "generic" then
    local address, port = net.split_endpoint(cluster.kubernetes.api)
    values.cozystack = { apiServerHost = address, apiServerPort = port and tostring(port) }
  end
  if cluster.registries then
    require("cozystack.mirrors").direct_flux(
      values.cozystackOperator,
      cluster,
      facts.release,
      report
    )
  end
  local given = cluster.cozystack.installer
  given = given
    and require("cozystack.values").typed(
      given,
      facts.release,
      "installer",
      "cozystack.installer",
      report
    )
  return overlay.plain(overlay.apply(values, given, "cozystack.installer", { report = report }))
end

---@param facts Facts
---@param children? table<string, string> the chart's, if they are at hand
---@return table<string, Vertex>
function platform.vertices(facts, children)
  local vertices = {}
  for name, variant in next, children or facts.chart:children() do
    local vertex = Graph.vertex(facts.release, name, variant)
    vertices[vertex.name] = vertex
  end
  for name, supplied in next, facts.supplied do
    vertices[catalog.full(name)] =
      data.with(Graph.vertex(facts.release, name, supplied.variant), { at = supplied.at })
  end
  return vertices
end

---@param vertices table<string, Vertex>
---@param release Release
---@param report Report
---@return Graph?
function platform.graph(vertices, release, report)
  local graph = Graph.new(vertices)
  if graph then
    graph.races = resources.races(graph, release)
  else
    report.error({
      code = "limit-exceeded",
      message = ("the graph has more than %d packages"):format(require("native").most_packages),
      at = "packages",
    })
  end
  return graph
end

---A fleet's clusters mostly have one graph, so each release keeps its last.
---@param facts Facts
---@param report Report
---@return Graph?
local function stock_graph(facts, report)
  local release, children = assert(facts.release), facts.chart:children()
  local last = last_graphs[release]
  if not last or not data.equal(last.children, children) then
    last = {
      children = children,
      graph = platform.graph(platform.vertices(facts, children), release, report),
    }
    last_graphs[release] = last
  end
  return last.graph
end

---@param cluster Cluster
---@param facts Facts with the chart and what is supplied
---@param report Report
---@return Graph?
local function graph_of(cluster, facts, report)
  if not facts.is_history and #facts.chart:refusals() > 0 then
    return nil
  elseif not cluster.packages and not next(facts.supplied) then
    return stock_graph(facts, report)
  end
  local vertices = platform.vertices(facts)
  if cluster.packages then
    require("cozystack.own").add(vertices, cluster, facts, report)
  end
  return platform.graph(vertices, facts.release, report)
end

---@param cluster Cluster
---@param facts Facts
---@param findings Findings
---@return Platform
function platform.resolve(cluster, facts, findings)
  local variant, report = facts.variant, findings.report
  if not facts.release or not variant or not facts.release.presets[variant.name] then
    return { supplied = {}, disabled_at = {} }
  end
  local chart = configure_chart(cluster, facts, variant, findings)
  local supplied, disabled_at = selection.settle(cluster, chart, facts, report)
  if variant.manual and not supplied.networking then
    variant = data.with(variant, { kubeovn = false, dialsApi = false, iaas = false })
    chart = configure_chart(cluster, facts, variant, findings)
  end
  ---@type Platform
  local resolved = {
    variant = variant,
    chart = chart,
    installer = installer_values(cluster, facts, report),
    supplied = supplied,
    disabled_at = disabled_at,
  }
  resolved.graph = graph_of(cluster, model.with(facts, resolved), report)
  return resolved
end

return platform
