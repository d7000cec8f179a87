-- Once the release is known: the chart that the files configure, and the graph that they give.
local Given = require("core.given")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local emission = require("cozystack.emission")
local model = require("model.facts")
local native = require("native")
local selection = require("cozystack.selection")
local stock = require("cozystack.platform")
local values = require("cozystack.values")
local variants = require("cozystack.variants")

local platform = {}

local FORMATS = {
  ["network.pods"] = "block",
  ["network.services"] = "block",
  ["network.join"] = "block",
  ["network.domain"] = "domain",
  ["publishing.host"] = "domain",
}

---@param reading Reading
---@param chart Chart
---@param key string
---@return Given
local function value_of(reading, chart, key)
  local at, why = reading.findings:trace("cozystack.values." .. key)
  local is_set = data.get(chart.values, key) ~= nil
  return {
    value = chart:get(key),
    at = "/" .. at,
    why = why or not is_set and "the chart's default" or nil,
  }
end

---@param reading Reading
---@param release Release
---@param variant Variant
---@return Chart
local function read_chart(reading, release, variant)
  local cluster, given = reading.cluster, assert(reading.platform).values
  cluster.cozystack.values =
    values.typed(given, release, "values", "cozystack.values", reading.report)
  -- The chart takes the values as they are, mistyped or not.
  local chart = emission.chart(release, variant.name, given)
  for _, copy in ipairs(stock.COPIES) do
    local value, applies = value_of(reading, chart, copy.key), not copy.needs or variant[copy.needs]
    if reading.is_unknown("cozystack.values." .. copy.key) then
      reading.unknown[copy.field] = reading.claims[copy.field] == nil or nil
    elseif applies and FORMATS[copy.field] and data.text(value.value) and value.value ~= "" then
      reading:claim(copy.field, value, FORMATS[copy.field])
    end
  end
  local endpoint, external =
    value_of(reading, chart, "publishing.apiServerEndpoint"),
    value_of(reading, chart, "publishing.externalIPs")
  cluster.publishing.apiEndpoint = type(endpoint.value) == "string"
      and endpoint.value:match("^https://[%w.:-]+/?$")
    or nil
  cluster.publishing.externalIPs = data.is_list(external.value)
      and data.unless_empty(data.map(external.value, function(address)
        return native.block(address) and address
      end))
    or nil
  reading:place("publishing.apiEndpoint", endpoint, true)
  reading:place("publishing.externalIPs", external)
  return chart
end

---@param reading Reading
---@param release Release
---@param name string
---@return table<string, SourceVariant>?, Source?
local function variants_of(reading, release, name)
  local known, given = release.packages[catalog.short(name)], reading.sources[name]
  local offered = given and catalog.read_source(given.value) or known and catalog.variants(known)
  for variant, source in next, given and known and offered or {} do
    offered[variant] = data.with(
      catalog.variants(known)[variant] or {},
      { needs = source.needs or {}, installs = source.installs or {}, charts = source.charts }
    )
  end
  return offered, known
end

---@param reading Reading
---@param release Release
---@param name string
---@param given Given a Package, or a PackageSource that has none
---@return Vertex
local function vertex_of(reading, release, name, given)
  local offered, known = variants_of(reading, release, name)
  local names, wanted = data.keys(offered or {}), Given.below(given, "spec.variant")
  local variant = data.text(wanted.value)
    or given.value.kind == "PackageSource" and not data.find(names, "default") and names[1]
    or "default"
  local source, ignored =
    offered and offered[variant],
    data.set(data.map(data.as_list(data.get(given.value, "spec.ignoreDependencies")), data.text))
  local vertex = {
    name = name,
    variant = variant,
    bundle = known and (known.bundle or "other") or "own",
    source = source or {},
    at = given.at .. ".metadata.name",
    written = not reading.live and given or nil,
  }
  vertex.dependsOn = data.map(data.map(vertex.source.needs, catalog.full), function(needed)
    return not ignored[needed] and needed
  end)
  local prefixed = catalog.full(name)
  if prefixed ~= name and not reading.sources[name] and (known or prefixed == catalog.PLATFORM) then
    reading.report.error({
      code = "unknown-package",
      message = ("no PackageSource is named %s, so this Package installs nothing"):format(name),
      at = vertex.at,
      help = ("did you mean `%s`?"):format(prefixed),
    })
  elseif not offered then
    local certain = reading.live and next(reading.sources) or catalog.short(name) ~= name
    reading.report[certain and "error" or "note"]({
      code = "unknown-package",
      message = ("no PackageSource named %s is known"):format(name),
      at = vertex.at,
      help = "check it together with its PackageSource, and with the right `--cozystack`",
    })
  elseif not source and names[1] then
    reading:choice(Given.or_default(wanted, variant, "the default"), names, "variant")
  elseif reading.sources[name] or not data.find(known and known.unknown, "components") then
    require("rules.components").check_overrides(
      vertex,
      data.as_map(data.get(given.value, "spec.components")),
      given.at .. ".spec.components",
      reading.report,
      release
    )
  end
  return vertex
end

---A platform Package that cozyc wrote names the children whose files lie beside it.
---@param reading Reading
---@param facts Facts with the chart
---@return table<string, Supplied>
local function supplied_beside(reading, facts)
  local variant = variants.on_host(assert(facts.variant), facts.distro and facts.distro.host)
  local supplied = {}
  for name in (reading.platform.supplied or ""):gmatch("%S+") do
    if facts.release.packages[name] then
      supplied[name] =
        { variant = facts.chart:child_variant(name, variant), at = reading.platform.at }
    end
  end
  return supplied
end

---@param reading Reading
---@param facts Facts
---@param resolved Platform gains the graph
local function read_graph(reading, facts, resolved)
  local chart, vertices = resolved.chart, {}
  if chart and not reading.live then
    resolved.supplied = supplied_beside(reading, model.with(facts, resolved))
    for name in next, resolved.supplied do
      resolved.disabled_at[name] = nil
    end
    vertices = stock.vertices(model.with(facts, resolved))
  end
  resolved.partial = not chart and not reading.live
  local written = (chart or next(reading.children)) and reading.children or reading.sources
  for name, given in pairs(written) do
    if name ~= catalog.PLATFORM then
      vertices[name] = vertex_of(reading, facts.release, name, given)
    end
    resolved.disabled_at[catalog.short(name)] = nil
  end
  resolved.graph = stock.graph(vertices, facts.release, reading.report)
end

---@param reading Reading whose cluster gains what the platform's values say
---@param facts Facts
---@return Platform
function platform.resolve(reading, facts)
  local release, claim = facts.release, reading.claims["cozystack.variant"]
  local variant = claim and variants.get(reading:choice(claim, variants.names, "variant"))
  local resolved = { variant = variant, supplied = {}, disabled_at = {} } ---@type Platform
  if not release or reading.platform and not (variant and release.presets[variant.name]) then
    return resolved
  elseif reading.platform then
    resolved.chart = read_chart(reading, release, assert(variant))
    selection.note_disabled(resolved.chart, resolved.disabled_at, reading.platform.values)
  end
  local installer = reading.cluster.cozystack.installer
  if installer and data.is_map(installer) then
    resolved.installer =
      values.typed(installer, release, "installer", "cozystack.installer", reading.report)
  end
  local is_refused = resolved.chart and #resolved.chart:refusals() > 0
  if not is_refused and (resolved.chart or next(reading.children) or next(reading.sources)) then
    read_graph(reading, facts, resolved)
  end
  return resolved
end

return platform
