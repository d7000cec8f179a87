-- Checks the values for a component against its chart. Helm passes over a key that no template reads,
-- so that is a warning. Only what a chart's own schema refuses is an error.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local schema = require("core.schema")

local chart_values = {}

---A default shows what is usual, and a chart takes more than that.
---@param problem Problem
---@return boolean
local function is_harmless(problem)
  local text = problem.kind == "type" and data.text(problem.value)
  if not text then
    return false
  elseif data.find(problem.expected, "number") then
    return text == "" or text:find("^%-?%d") ~= nil
  end
  return text == "" or text == "true" and data.find(problem.expected, "boolean") ~= nil
end

---@param release Release
---@return string? # why a key may exist after all
local function doubt_about(release)
  if release.known == "source" or release.known == "assumed" then
    return ("the charts of %s are known from an earlier tree, so a new key may be missing here"):format(
      release.version
    )
  end
  return nil
end

---@param finding Finding
---@param problem Problem
---@param doubt string?
---@return Finding
local function reworded(finding, problem, doubt)
  if problem.kind == "false" then
    return data.with(finding, {
      code = "ineffective-value",
      severity = "note",
      message = ("the chart declares `%s`, but none of its templates reads it"):format(problem.key),
      key = true,
    })
  elseif problem.kind == "unknown-key" then
    return data.with(finding, {
      code = "unknown-chart-value",
      message = finding.message .. (problem.belongs and " here" or ""),
      note = not finding.help and doubt or finding.note,
    })
  end
  return finding
end

---@param release Release
---@param package string
---@param component string
---@param values any
---@param at string
---@param report Report
function chart_values.check(release, package, component, values, at, report)
  local keys = catalog.chart_table(release, "chartKeys", package .. "/" .. component)
  if not keys then
    report.unchecked({ at = at, reason = ("cozyc does not have the chart of %s"):format(component) })
    return
  end
  local doubt, refused = doubt_about(release), {}

  ---@param finding Finding
  ---@param problem Problem
  ---@return Finding
  local function revise_rule(finding, problem)
    refused[problem.path] = true
    finding.note = "Helm enforces the chart's values.schema.json, so the release would not install"
    return reworded(finding, problem, doubt)
  end

  ---@param finding Finding
  ---@param problem Problem
  ---@return Finding?
  local function revise_key(finding, problem)
    if refused[problem.path] or is_harmless(problem) then
      return nil
    end
    return reworded(finding, problem, doubt)
  end

  local common = { at = at, consumer = ("the chart of %s"):format(component), partial = true }
  local rules = catalog.chart_table(release, "chartRules", package .. "/" .. component)
  if rules then
    local severity = doubt and "warning" or "error"
    local strict = { refuses_unknown = not doubt, severity = severity, revise = revise_rule }
    schema.check(report, values, data.with(data.with(common, rules), strict))
  end
  local lenient = { closed = true, scalars = "text", severity = "warning", revise = revise_key }
  schema.check(report, values, data.with(data.with(common, keys), lenient))
end

return chart_values
