-- Platform values that the chart accepts, and that break later.
local data = require("core.data")
local net = require("core.net")
local syntax = require("core.syntax")
local words = require("core.words")

local AT = "cozystack.values."
local SERVICES = { "api", "dashboard", "vm-exportproxy", "cdi-uploadproxy", "linstor-gui" }
local SOLVERS, PUBLIC_ISSUERS = { "http01", "dns01" }, { "letsencrypt-prod", "letsencrypt-stage" }
local DNS_PROVIDERS = { "cloudflare", "route53", "digitalocean", "rfc2136" }
local DNS_PROVIDER_NEEDS = { route53 = "region", rfc2136 = "nameserver" }

---@alias ChartRule fun(chart: Chart, report: Report, facts: Facts, cluster: Cluster)

---@param report Report
---@param severity string
---@param key string
---@param message string
---@param help string
---@param fix? Fix
local function bad_value(report, severity, key, message, help, fix)
  report[severity]({
    code = "bad-chart-value",
    message = message,
    at = AT .. key,
    help = help,
    fix = fix,
  })
end

---@type ChartRule
local function master_nodes_are_the_control_planes(chart, report, facts)
  local key = "networking.kubeovn.MASTER_NODES"
  local text = data.text(chart:get(key)) or ""
  if not facts.variant.kubeovn or text == "" or facts.unknown(AT .. key) then
    return
  end
  local listed, actual =
    {}, data.map(facts.control_planes, function(node)
      return not node.guessed and node.address
    end)
  local finding = { code = "master-nodes", at = AT .. key }
  for _, item in ipairs(data.split(text)) do
    listed[item] = true
    if not net.number(item) then
      finding.message = ("Kube-OVN needs the control planes' IPv4 addresses, and `%s` is none"):format(
        item
      )
      finding.help =
        "list each control plane's internal address; in an inventory, set `cozystack_master_nodes`"
      return report.error(finding)
    end
  end
  local complete = facts.all_nodes and #actual > 0 and #actual == #facts.control_planes
  if
    not data.equal(listed, complete and data.set(actual) or data.with(listed, data.set(actual)))
  then
    finding.message =
      "MASTER_NODES must list every control plane and nothing else, or OVN's database has no quorum"
    finding.related = { { at = facts.control_planes[1].at } }
    finding.help = facts.is_spec and "remove it: cozyc derives it"
      or ("write `%s`"):format(
        table.concat(data.union(actual, not complete and data.keys(listed) or nil), ",")
      )
    report.error(finding)
  end
end

---@type ChartRule
local function ingress_addresses_are_valid(chart, report, facts)
  local key = "publishing.externalIPs"
  for position, address in ipairs(facts.unknown(AT .. key) and {} or data.as_list(chart:get(key))) do
    local problem = type(address) == "string" and syntax.problem("address", address)
    if problem then
      report.error(data.with(problem, { at = ("%s%s.%d"):format(AT, key, position) }))
    end
  end
end

---@type ChartRule
local function host_is_real(_, report, facts, cluster)
  if cluster.publishing.host == "example.org" and not facts.variant.manual then
    report.warning({
      code = "placeholder-host",
      message = "the platform's host is example.org, which is the chart's placeholder",
      at = AT .. "publishing.host",
      help = "set `publishing.host` to a domain of yours",
    })
  end
end

---@param chart Chart
---@param report Report
---@param facts Facts
---@param key string
---@param choices string[]
---@param effect string
local function expect_one_of(chart, report, facts, key, choices, effect)
  local value = data.text(chart:get(key))
  if value and value ~= "" and not data.find(choices, value) and not facts.unknown(AT .. key) then
    bad_value(
      report,
      "error",
      key,
      ("`%s` %s"):format(value, effect),
      words.advise(value, choices),
      words.respelling(value, choices)
    )
  end
end

---@type ChartRule
local function certificates_can_be_issued(chart, report, facts)
  local at = "publishing.certificates."
  expect_one_of(
    chart,
    report,
    facts,
    at .. "solver",
    SOLVERS,
    "is no solver, and would act as http01"
  )
  expect_one_of(
    chart,
    report,
    facts,
    "publishing.exposure",
    { "externalIPs", "loadBalancer" },
    "is no way to expose the ingress"
  )
  if chart:is_on("gateway.enabled") and not chart:is_on(at .. "wildcardSecretName") then
    expect_one_of(
      chart,
      report,
      facts,
      at .. "issuerName",
      PUBLIC_ISSUERS,
      "is no issuer that a Gateway accepts"
    )
  end
  if chart:get(at .. "solver") == "dns01" then
    expect_one_of(
      chart,
      report,
      facts,
      at .. "dns01.provider",
      DNS_PROVIDERS,
      "is no DNS provider that the platform has"
    )
    local provider = chart:get(at .. "dns01.provider")
    local key = DNS_PROVIDER_NEEDS[provider]
      and ("%sdns01.%s.%s"):format(at, provider, DNS_PROVIDER_NEEDS[provider])
    if key and not chart:is_on(key) then
      bad_value(
        report,
        "error",
        at .. "dns01.provider",
        ("%s needs a %s"):format(provider, DNS_PROVIDER_NEEDS[provider]),
        ("set `%s`"):format(key)
      )
    end
  end
end

---@type ChartRule
local function lists_keep_their_defaults(chart, report, facts)
  for _, key in ipairs({
    "publishing.exposedServices",
    "gateway.attachedNamespaces",
    "bundles.enabledPackages",
  }) do
    local given = data.get(chart.values, key)
    local dropped = data.map(data.is_list(given) and chart:default(key) or nil, function(item)
      return not data.find(given, item) and not (facts.graph and facts.graph.by_name[item]) and item
    end)
    local of_packages = key:find("^bundles") ~= nil
    if
      #dropped > 0
      and not (of_packages and (not facts.graph or facts.is_spec or next(facts.disabled_at)))
    then
      (of_packages and report.warning or report.note)({
        code = "list-replaces-default",
        message = ("this list replaces the chart's, and so drops %s"):format(words.series(dropped)),
        at = AT .. key,
        help = "add those that you want to keep",
      })
    end
  end
  for position, service in ipairs(data.as_list(chart:get("publishing.exposedServices"))) do
    if type(service) == "string" and not data.find(SERVICES, service) then
      local help = words.advise(service, SERVICES)
      bad_value(
        report,
        "warning",
        "publishing.exposedServices." .. position,
        ("the platform exposes no service `%s`"):format(service),
        help,
        words.respelling(service, SERVICES)
      )
    end
  end
end

---@type ChartRule
local function values_take_effect(chart, report, facts, cluster)
  ---@param key string
  ---@param message string
  ---@param help string
  local function ineffective(key, message, help)
    report.warning({ code = "ineffective-value", message = message, at = AT .. key, help = help })
  end
  local features, ratio =
    chart.release.features, tonumber(data.text(chart:get("resources.cpuAllocationRatio")) or "")
  if ratio and ratio % 1 ~= 0 and chart:has_bundle("iaas") then
    ineffective(
      "resources.cpuAllocationRatio",
      ("KubeVirt gets this ratio as %d"):format(math.floor(ratio)),
      "use a whole number"
    )
  end
  if chart:is_on("publishing.proxyProtocol") and not features.proxyProtocolReachesIngress then
    ineffective(
      "publishing.proxyProtocol",
      "on this release, the PROXY protocol never reaches ingress-nginx",
      "use Cozystack 1.5.0 or later"
    )
  end
  if chart:is_on("registries") and not features.registriesReachTenants then
    ineffective(
      "registries",
      "no chart of this release reads `registries`",
      "for the nodes' own mirrors, use the spec's top-level `registries`"
    )
  end
  if
    facts.is_spec
    and facts.distro
    and facts.distro.manages_nodes
    and chart:is_on("authentication.oidc.enabled")
    and not cluster.cozystack.oidc
    and not words
      .show(facts.configuration and (facts.configuration.shared or {}) or {})
      :find("oidc%-issuer")
    and not words.show(cluster.kubernetes.config):find("oidc%-issuer")
  then
    ineffective(
      "authentication.oidc.enabled",
      "this starts Keycloak, but the API server will not accept its tokens",
      "use `cozystack.oidc: true`, which sets both"
    )
  end
end

---@type ChartRule
local function mirrors_have_settings(chart, report)
  local registries = data.as_map(chart:get("registries"))
  if not data.is_map(registries.config) then
    return
  end
  for registry, mirror in pairs(data.as_map(registries.mirrors)) do
    for position, endpoint in ipairs(data.as_list(data.get(mirror, "endpoints"))) do
      if type(endpoint) == "string" and not registries.config[endpoint] then
        bad_value(
          report,
          "warning",
          ("registries.mirrors.%s.endpoints.%d"):format(registry, position),
          "this endpoint has no entry in `config`, so it gets no credentials and its certificate is not verified",
          "key the entry by the whole URL, with its scheme"
        )
      end
    end
  end
end

---The platform hands this map to one chart as it is.
---@type ChartRule
local function forwarded_values_are_read(chart, report, facts)
  local name, storage = "backupstrategy-controller", data.unless_empty(chart:get("backupStorage"))
  if data.is_map(storage) and not facts.unknown(AT .. "backupStorage") then
    local values = { backupStorage = storage }
    require("cozystack.chart_values").check(
      chart.release,
      name,
      name,
      values,
      "cozystack.values",
      report
    )
  end
end

---@type ChartRule
local function installer_suits_helm(_, report, facts)
  if facts.installer and facts.installer.bareNamespace == true then
    report.error({
      code = "bad-chart-value",
      message = "`bareNamespace` must stay false under Helm",
      at = "cozystack.installer.bareNamespace",
      help = "remove it",
    })
  end
end

return data.map({
  master_nodes_are_the_control_planes,
  ingress_addresses_are_valid,
  host_is_real,
  certificates_can_be_issued,
  lists_keep_their_defaults,
  values_take_effect,
  mirrors_have_settings,
  forwarded_values_are_read,
  installer_suits_helm,
}, function(rule)
  return function(cluster, report, facts)
    return facts.chart and rule(facts.chart, report, facts, cluster)
  end
end)
