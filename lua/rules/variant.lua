-- The variant against the release, the host, and the fields that need a capability.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local variants = require("cozystack.variants")

---@type Rule
local function release_has_it(_, report, facts)
  local variant, release = facts.variant, facts.release
  if variant and release and not release.presets[variant.name] then
    report.error({
      code = "variant-unavailable",
      message = ("Cozystack %s has no variant %s"):format(release.version, variant.name),
      at = "cozystack.variant",
      related = { { at = "cozystack.version" } },
      help = ("it is in %s; here, use `%s`"):format(
        catalog.releases_with("presets", variant.name),
        variants.fitting(variant.installer).name
      ),
    })
  end
end

---@type Rule
local function suits_the_host(_, report, facts)
  local variant, distro = facts.variant, facts.distro
  if not variant or not distro or variant.manual or variant.installer == distro.host then
    return
  end
  local fitting = variants.fitting(distro.host, variant.slim).name
  local finding = {
    code = "variant-distro-mismatch",
    at = "cozystack.variant",
    related = { { at = "kubernetes.distro" } },
    help = ("use `variant: %s`"):format(fitting),
    fix = { old = variant.name, new = fitting },
  }
  if variant.kubeprism then
    finding.code, finding.message =
      "variant-needs-talos", ("%s only works on Talos"):format(variant.name)
    finding.label, finding.related[1].label =
      "points Cilium at KubePrism (localhost:7445)", distro.name .. " has no KubePrism"
  elseif distro.host == variants.with_kubeprism().installer and variant.cni then
    finding.message = ("%s is not made for %s"):format(variant.name, distro.title)
    finding.label = "mounts cgroups and loads DRBD as on an ordinary Linux"
    return report.warning(finding)
  elseif variant.cni then
    finding.message = ("%s would put its own CNI over that of a hosted cluster"):format(
      variant.name
    )
  elseif facts.is_spec then
    finding.message = ("%s brings no CNI, and cozyc turns off that of %s"):format(
      variant.name,
      distro.name
    )
    finding.help = finding.help .. ", or `distro: hosted` for a cluster that has its own"
    finding.fix = nil
  else
    return
  end
  report.error(finding)
end

---@type Rule
local function has_the_capability(cluster, report, facts)
  local variant = facts.variant
  if not variant then
    return
  end
  for field, has in pairs({
    ["network.loadBalancer"] = variant.loadBalancer ~= nil,
    ["network.bgp"] = variant.loadBalancer ~= nil,
    storage = variant.storage,
  }) do
    if not has and data.unless_empty(data.get(cluster, field)) then
      report.error({
        code = "variant-lacks-feature",
        message = ("`%s` cannot work here: a hosted variant leaves that to the host"):format(field),
        at = field,
        related = { { at = "cozystack.variant" } },
        help = "remove it, and use what the hosting cluster provides",
      })
    end
  end
end

---@type Rule
local function release_has_a_gateway(cluster, report, facts)
  local release = facts.release
  -- Where the value is written too, it has its own finding.
  local is_asked = data.get(cluster, "rootTenant.gateway")
    and data.get(cluster.cozystack.values, "gateway") == nil
  if is_asked and release and not release.values["gateway.enabled"] then
    report.error({
      code = "package-unavailable",
      message = ("Cozystack %s has no gateway"):format(release.version),
      at = "rootTenant.gateway",
      related = { { at = "cozystack.version" } },
      help = ("it is in %s; here, use `rootTenant.ingress`"):format(
        catalog.releases_with("values", "gateway.enabled")
      ),
    })
  end
end

---@type Rule
local function templates_branch_on_it(_, report, facts)
  local branch = facts.chart and facts.chart:get("bundles.system.variant")
  if
    branch
    and branch ~= facts.chart:default("bundles.system.variant")
    and not facts.unknown("cozystack.values.bundles.system.variant")
  then
    (facts.variant.manual and facts.chart.variant and report.note or report.error)({
      code = "variant-overridden",
      message = ("the platform's templates will act as `%s`, while the Package says %s"):format(
        data.text(branch),
        facts.variant.name
      ),
      at = "cozystack.values.bundles.system.variant",
      label = not facts.chart.variant and "no template knows this name, so there will be no CNI"
        or nil,
      related = { { at = "cozystack.variant" } },
      help = "remove it, and choose with the variant",
    })
  end
end

return {
  release_has_it,
  suits_the_host,
  has_the_capability,
  release_has_a_gateway,
  templates_branch_on_it,
}
