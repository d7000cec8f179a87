-- Package names, and whether the graph can finish installing.
local Graph = require("cozystack.graph")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local version = require("core.version")
local words = require("core.words")

---@param name string a short name that the release lacks
---@param at string
---@param facts Facts
---@return Finding
local function unknown_package(name, at, facts)
  local elsewhere = catalog.releases_with("packages", name)
  local own = facts.graph
    and data.map(facts.graph.packages, function(package)
      return package.bundle == "own" and package.name
    end)
  local known = data.union(data.keys(facts.release.packages), own)
  return {
    code = "unknown-package",
    message = ("Cozystack %s has no package `%s`"):format(facts.release.version, name),
    at = at,
    key = at:find("^cozystack%.overrides") ~= nil,
    fix = not elsewhere and words.respelling(name, known) or nil,
    help = elsewhere and ("it is in %s"):format(elsewhere)
      or words.did_you_mean(name, known)
      or facts.release.packages[name .. "-application"] and ("did you mean `%s-application`?"):format(
        name
      )
      or "`cozyc graph` lists the packages of this cluster",
  }
end

---@type Rule
local function names_exist(cluster, report, facts)
  local packages, cozystack = facts.release and facts.release.packages, cluster.cozystack
  if not packages then
    return
  end
  for _, field in ipairs({
    "enable",
    "disable",
    "values.bundles.enabledPackages",
    "values.bundles.disabledPackages",
  }) do
    local list, raw = data.get(cozystack, field), field:find("^values") ~= nil
    if data.is_list(list) then
      for position, written in ipairs(list) do
        local name, at =
          catalog.short(data.text(written) or ""), ("cozystack.%s.%d"):format(field, position)
        if facts.unknown(at) then
          break
        elseif not packages[name] then
          report.error(unknown_package(name, at, facts))
        elseif raw and name == written then
          report.error({
            code = "unknown-package",
            message = "the platform ignores a name without its prefix",
            at = at,
            fix = { old = name, new = catalog.full(name) },
            help = ("write `%s`"):format(catalog.full(name)),
          })
        elseif
          raw
          and field:find("enabled")
          and facts.graph
          and not facts.graph.by_name[written]
          and not facts.disabled_at[name]
        then
          report.warning({
            code = "package-unavailable",
            message = ("the platform does not install %s, although it is listed"):format(name),
            at = at,
            help = facts.chart and facts.chart:how_to_get(packages[name]),
          })
        elseif not raw and packages[name].unknown and field == "enable" then
          report.note({
            code = "known-from-source",
            message = ("the %s of %s are not known"):format(
              words.series(packages[name].unknown),
              name
            ),
            at = at,
            deferrable = true,
          })
        end
      end
    end
  end
end

---@type Rule
local function overrides_apply(cluster, report, facts)
  if not facts.graph then
    return
  end
  for written, components in pairs(cluster.cozystack.overrides or {}) do
    local name, at = catalog.short(written), "cozystack.overrides." .. written
    local package = facts.graph.by_name[catalog.full(name)]
    if not facts.release.packages[name] then
      report.error(unknown_package(name, at, facts))
    elseif not package then
      report.error({
        code = "package-unavailable",
        message = ("%s is not installed, so there is nothing to override"):format(name),
        at = at,
        help = "enable it, or remove this",
      })
    elseif not data.find(facts.release.packages[name].unknown, "components") then
      require("rules.components").check_overrides(package, components, at, report, facts.release)
    else
      report.unchecked({ at = at, reason = ("the components of %s are not known"):format(name) })
    end
  end
end

---@param name string
---@param waiting string[]
---@param facts Facts
---@return Finding
local function missing_dependency(name, waiting, facts)
  local graph, short = assert(facts.graph), catalog.short(name)
  local last = graph.by_name[waiting[1]]
  for _, other in ipairs(waiting) do
    last = graph.by_name[other].wave > last.wave and graph.by_name[other] or last
  end
  local chain, source = graph:chain(last.name, name), facts.release.packages[short]
  local asker, disabled_at = graph.by_name[chain[#chain - 1]], facts.disabled_at[short]
  local if_enabled = facts.chart and source and select(2, facts.chart:emits(source))
  local bundle_off = facts.chart
    and source
    and source.bundle
    and not facts.chart:has_bundle(source.bundle)
  return {
    code = "missing-dependency",
    message = ("%s is %s, and %s would wait for it for ever"):format(
      short,
      disabled_at and "disabled" or "not installed",
      words.count(#waiting, "package")
    ),
    at = disabled_at or asker.at or bundle_off and ("cozystack.values.bundles.%s.enabled"):format(
      source.bundle
    ) or "cozystack.values.bundles.enabledPackages",
    note = Graph.arrows(chain),
    help = disabled_at
        and ("keep it, or also disable %s"):format(words.series(data.map(waiting, catalog.short)))
      or not source and unknown_package(short, "", facts).help
      or bundle_off and ("turn on the %s bundle, or disable %s"):format(
        source.bundle,
        words.series(data.map(waiting, catalog.short))
      )
      or (if_enabled or facts.is_spec) and ("add `%s` to `%s`"):format(
        name,
        facts.is_spec and "cozystack.enable" or "bundles.enabledPackages"
      )
      or ("create the Package %s"):format(name),
  }
end

---@type Rule
local function graph_closes(_, report, facts)
  local graph = facts.graph
  if
    not graph
    or facts.chart and not facts.chart.variant and not facts.variant.manual
    or facts.unknown("cozystack.values.bundles.enabledPackages")
    or facts.unknown("cozystack.values.bundles.disabledPackages")
  then
    return
  end
  if
    facts.chart
    and graph.missing[1]
    and not facts.chart:has_bundle("system")
    and next(facts.chart:children())
  then
    return report.error({
      code = "missing-dependency",
      message = ("the system bundle is off, so all %d packages would wait for ever"):format(
        #data.keys(graph:stalled())
      ),
      at = "cozystack.values.bundles.system.enabled",
      related = { { at = "cozystack.variant" } },
      note = ("they need %s"):format(words.series(data.map(graph.missing, catalog.short))),
      help = "set the platform value `bundles.system.enabled` to true; from a spec, cozyc does",
    })
  end
  for _, name in ipairs(graph.missing) do
    local finding = missing_dependency(name, graph:dependants(name), facts)
    if facts.partial then
      finding.message = ("%s is not among these files, and packages here wait for it"):format(
        catalog.short(name)
      )
      finding.help = "check these files together with the platform Package"
    end
    (facts.partial and report.note or report.error)(finding)
  end
  for _, cycle in ipairs(graph.cycles) do
    local reasons = data.map(cycle, function(name, position)
      local why = (graph.by_name[name].reasons or {})[cycle[position % #cycle + 1]]
      return why and { at = graph.by_name[name].at, label = why }
    end)
    report.error({
      code = "dependency-cycle",
      message = "these packages wait for each other: "
        .. Graph.arrows(data.concat(cycle, { cycle[1] })),
      at = graph.by_name[cycle[1]].at,
      label = reasons[1] and table.remove(reasons, 1).label,
      related = reasons,
      help = "remove one edge, or move what both need into a package of its own",
    })
  end
end

---@type Rule
local function components_can_install(cluster, report, facts)
  if not facts.graph then
    return
  end
  for _, package in ipairs(facts.graph.packages) do
    if package.at or cluster.cozystack.releaseName ~= "cozystack" then
      return require("rules.components").check_releases(cluster, report, facts)
    end
  end
end

---@type Rule
local function races_are_mended(_, report, facts)
  if not facts.graph then
    return
  end
  local mended, latest = {}, nil
  for _, race in ipairs(facts.graph.races) do
    if race.mendedIn then
      mended = data.union(mended, catalog.short(race.package))
      latest = latest and version.older(race.mendedIn, latest) and latest or race.mendedIn
    end
  end
  if latest then
    report.warning({
      code = "install-race",
      message = ("on Cozystack %s, %s may install before what they use exists"):format(
        facts.release.version,
        words.count(#mended, "package")
      ),
      at = "cozystack.version",
      note = words.series(mended),
      help = ("move to %s or later; `cozyc graph` lists the races"):format(latest),
      deferrable = true,
      once = true,
    })
  end
end

---@type Rule
local function chart_renders(_, report, facts)
  if not facts.chart then
    return
  end
  for _, refusal in ipairs(facts.chart:refusals()) do
    local at = "cozystack.values." .. refusal.key
    if not facts.unknown(at) then
      report.error({
        code = "chart-refuses",
        message = ("the platform chart refuses `%s`: %s"):format(refusal.key, refusal.reason),
        at = at,
        related = { { at = "cozystack.variant" } },
        help = refusal.help,
      })
    end
  end
end

---@type Rule
local function own_values_are_listed(cluster, report)
  for name, package in pairs(cluster.packages or {}) do
    for component, fields in pairs(package.components or {}) do
      if data.unless_empty(fields.values) then
        report.unchecked({
          at = ("packages.%s.components.%s.values"):format(name, component),
          reason = "cozyc does not have the chart of a package of your own",
        })
      end
    end
  end
end

return {
  own_values_are_listed,
  chart_renders,
  names_exist,
  overrides_apply,
  graph_closes,
  components_can_install,
  races_are_mended,
}
