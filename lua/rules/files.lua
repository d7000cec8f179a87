-- What Cozystack asks of a distro, held against files that people wrote. For a spec, cozyc writes
-- these settings itself.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local overlay = require("core.overlay")
local variants = require("cozystack.variants")
local words = require("core.words")

local SPARE_RANGE = require("cozystack.emission").SPARE_RANGE

---@param needs table as a distro's `demands` gives them
---@param actual any
---@param at string
---@param visit fun(path: string, need: Need)
local function each_unmet(needs, actual, at, visit)
  for key, need in pairs(needs) do
    local found = type(actual) == "table" and actual[key] or nil
    if type(key) == "number" then
      local items = ","
        .. table.concat(data.map(data.as_list(actual), data.text), ","):gsub("%s", "")
        .. ","
      found = items:find("," .. need.value .. ",", 1, true) and need.value
    elseif type(actual) == "table" and type(need.value) == "boolean" then
      found = data.truth(actual[key])
    end
    if not overlay.is_need(need) then
      each_unmet(need, found, at .. "." .. key, visit)
    elseif not data.equal(found, need.value) then
      visit(type(key) == "number" and at or at .. "." .. key, need)
    end
  end
end

---@param needs table
---@param actual any
---@param at string
---@param report Report
---@param facts Facts
---@param subject? string
local function report_unmet(needs, actual, at, report, facts, subject)
  local settings, first = {}, nil
  each_unmet(needs, actual, at, function(path, need)
    if not facts.unknown(path) then
      first = first or { at = path, why = need.why }
      settings[#settings + 1] = ("`%s: %s`"):format(path:sub(#at + 2), words.show(need.value))
    end
  end)
  if first then
    report.error({
      code = "host-setting",
      message = ("%s lacks %s that Cozystack needs"):format(
        subject or "this config",
        words.count(#settings, "setting")
      ),
      at = first.at,
      note = first.why,
      help = "add " .. table.concat(settings, ", "),
      subject = subject,
    })
  end
end

---@type Rule
local function host_suits_cozystack(_, report, facts)
  if
    not facts.uses_cozystack
    or not facts.configuration
    or facts.variant and not facts.variant.cni and not facts.variant.manual
  then
    return
  end
  local demands = facts.distro.reader.demands
  if not demands then
    return
  end
  if facts.configuration.shared then
    report_unmet(demands(), facts.configuration.shared, "kubernetes.config", report, facts)
  end
  for _, node in ipairs(facts.nodes) do
    local actual = facts.configuration.nodes[node.name]
    report_unmet(demands(node), actual, node.at .. ".config", report, facts, node.name)
  end
end

---@type Rule
local function pod_ranges_match(cluster, report, facts)
  local own, distros = cluster.network.pods, cluster.network.clusterCIDR
  if
    facts.variant
    and facts.variant.kubeovn
    and own
    and distros
    and own ~= distros
    and distros ~= SPARE_RANGE
  then
    report.warning({
      code = "files-disagree",
      message = ("the platform's pod range is %s, and that of %s is %s"):format(
        own,
        facts.distro.name,
        distros
      ),
      at = "network.pods",
      label = own,
      related = { { at = "network.clusterCIDR", label = distros } },
      help = ("make them equal; to keep them apart on purpose, give %s the range %s"):format(
        facts.distro.name,
        SPARE_RANGE
      ),
    })
  end
end

---@type Rule
local function installer_suits_variant(cluster, report, facts)
  local at = "cozystack.installer.cozystackOperator.variant"
  local chosen, variant = data.text(data.get(cluster, at)), facts.variant
  if
    chosen
    and variant
    and not variant.manual
    and chosen ~= variant.installer
    and not facts.unknown(at)
  then
    report[chosen == variants.with_kubeprism().installer and "error" or "warning"]({
      code = "variant-distro-mismatch",
      message = ("the installer is set up for a %s host, and %s for a %s one"):format(
        chosen,
        variant.name,
        variant.installer
      ),
      at = at,
      related = { { at = "cozystack.variant" } },
      help = ("use the operator variant `%s`"):format(variant.installer),
    })
  end
end

---@type Rule
local function children_stay_as_written(_, report, facts)
  if not facts.chart or not facts.graph then
    return
  end
  local emitted = facts.chart:children()
  for _, package in ipairs(facts.graph.packages) do
    if package.written and emitted[catalog.short(package.name)] then
      report.warning({
        code = "dropped-override",
        message = ("the platform emits %s too, and may undo what this file sets"):format(
          package.name
        ),
        at = package.at,
        help = "list it in the platform's `bundles.disabledPackages`, so that this file takes its place",
      })
    end
  end
end

---@type Rule
local function written_networking_reaches_the_api(_, report, facts)
  local package = facts.graph and facts.graph.by_name[catalog.full("networking")]
  if not (package and package.written and facts.distro and facts.distro.linux) then
    return
  end
  local host =
    data.get(package.written.value, "spec.components.cilium.values.cilium.k8sServiceHost")
  for _, slim in ipairs({ false, true }) do
    local fitting = variants.fitting(facts.distro.host, slim).networking
    if package.variant == variants.with_kubeprism(slim).networking then
      report.error({
        code = "variant-needs-talos",
        message = ("the networking variant %s only works on Talos"):format(package.variant),
        at = package.written.at .. ".spec.variant",
        help = ("use `%s`"):format(fitting),
      })
    elseif
      package.variant == fitting
      and not host
      and not (facts.chart and facts.chart:children().networking)
    then
      report.error({
        code = "cilium-without-api",
        message = "Cilium is left with no API address: the platform passes nothing to a Package of yours",
        at = package.at,
        help = "set `cilium.k8sServiceHost` and `cilium.k8sServicePort` under `spec.components.cilium.values`",
      })
    end
  end
end

return {
  children_stay_as_written,
  written_networking_reaches_the_api,
  host_suits_cozystack,
  pod_ranges_match,
  installer_suits_variant,
}
