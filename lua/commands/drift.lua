-- `cozyc drift`: where a live cluster differs from its spec.
local Comparison = require("drift.comparison")
local Dump = require("drift.dump")
local Findings = require("core.findings")
local compile = require("compile")
local data = require("core.data")
local desired = require("desired")
local native = require("native")
local nodes = require("drift.nodes")
local objects = require("drift.objects")
local platform = require("drift.platform")
local stall = require("drift.stall")
local tenants = require("drift.tenants")
local words = require("core.words")

local drift = {}

---@param value any
---@return string
local function shown(value)
  return value == nil and "-" or words.show(value)
end

---Nodes often differ alike, and then they share an entry.
---@param differences Difference[]
---@return table[] # for the text and Markdown templates
local function entries_of(differences)
  local entries, alike = data.list(), {}
  for _, difference in ipairs(differences) do
    local kind, name = difference.object:match("^(%S*) (.*)$")
    local entry = data.with(difference, {
      kind = kind,
      names = {},
      path = difference.path ~= "" and difference.path,
      spec = shown(difference.spec),
      live = shown(difference.live),
    })
    local key = words.show(data.with(entry, { object = kind, at = "" }))
    if not alike[key] then
      alike[key] = entry
      table.insert(entries, entry)
    end
    table.insert(alike[key].names, name)
  end
  for _, entry in ipairs(entries) do
    entry.object = entry.kind .. " " .. words.series(entry.names)
  end
  return entries
end

---@param comparison Comparison
---@return { what: string[], reason: string }[]
local function passed_of(comparison)
  return data.map(data.keys(comparison.passed), function(reason)
    return { what = data.union(comparison.passed[reason]), reason = reason }
  end)
end

---@param comparison Comparison
---@param stalled Stall?
---@return table
local function view_of(comparison, stalled)
  local count = #comparison.differences
  return {
    name = comparison.state.cluster.name,
    count = count > 0 and words.count(count, "difference"),
    compared = words.count(comparison.compared, "object"),
    entries = entries_of(comparison.differences),
    has_passed = next(comparison.passed) ~= nil,
    passed = data.map(passed_of(comparison), function(passed)
      return { what = words.series(passed.what), reason = passed.reason }
    end),
    stalled = stalled and data.with(
      stalled,
      { waiting = stalled.waiting[1] and words.series(stalled.waiting) or false }
    ),
  }
end

---@param comparison Comparison
---@param stalled Stall?
---@return table
local function json_of(comparison, stalled)
  ---@param value any
  local function or_null(value)
    return value == nil and native.null or value
  end
  return {
    drift = data.map(comparison.differences, function(difference)
      return {
        object = difference.object,
        path = difference.path,
        spec = or_null(difference.spec),
        live = or_null(difference.live),
        file = difference.file,
        line = difference.line,
        changeCluster = difference.change_cluster,
        changeSpec = difference.change_spec,
      }
    end),
    notCompared = passed_of(comparison),
    stalled = stalled,
  }
end

---@param comparison Comparison
---@return Stall?
local function compare(comparison)
  nodes.compare(comparison)
  local built = objects.compare(comparison)
  platform.compare(comparison, built)
  objects.find_extra(comparison, built)
  tenants.compare(comparison, built)

  local report, graph = comparison.state.findings.report, assert(comparison.state.facts.graph)
  if comparison.compared == 0 then
    report.warning({
      code = "nothing-checked",
      message = "the dump holds nothing that the spec describes, so nothing was compared",
      help = "make it with the built scripts/dump.sh",
    })
  end
  local stalled = stall.find(comparison.dump, graph)
  if stalled then
    report.warning(stall.finding(stalled, graph))
  end
  return stalled
end

---@param request { cluster: Input, files: table[], options: table }
---@return table
function drift.run(request)
  local compiled, of_dump = compile.spec(request.cluster, "cluster."), Findings.new()
  local dump, findings = Dump.of(request.files, of_dump.report), compiled.findings
  if findings.failed or of_dump.failed then
    return of_dump:respond(findings:respond())
  elseif compiled.cluster.abstract then
    return { misuse = "an abstract spec is no cluster" }
  end
  -- Advice on the spec is for `check`.
  findings.list = {}
  local comparison, format = Comparison.new(desired.of(compiled), dump), request.options.format
  local stalled = compare(comparison)
  local response = { differs = comparison.differences[1] ~= nil }
  if format == "json" then
    response.json = json_of(comparison, stalled)
  else
    local template = format == "markdown" and "drift/drift.md" or "drift/drift.txt"
    response.stdout = native.template(template, view_of(comparison, stalled))
  end
  return findings:respond(response)
end

return drift
