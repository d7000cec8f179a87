-- The findings of a plan. Each points at its cause: in the new spec, or else at what the old one had.
local data = require("core.data")
local words = require("core.words")

---@class PlanReport: Report
---@field refuse fun(finding: Finding) an error that `rules` cannot lower
---@field has_refused fun(): boolean
---@field list Finding[]

local report = {}

---@param findings Findings
---@param at string?
---@return boolean
local function is_written(findings, at)
  return at ~= nil and select(2, findings:place({ at = at }))
end

---@param old Compilation
---@param new Compilation
---@return PlanReport
function report.new(old, new)
  local self = { list = {} } ---@type table<string, any>
  ---@param finding Finding
  ---@param severity string
  local function add(finding, severity)
    local is_gone = not is_written(new.findings, finding.at)
      and is_written(old.findings, finding.at)
    finding.severity = severity
    if severity ~= "ignore" then
      table.insert(self.list, finding)
      table.insert((is_gone and old or new).findings.list, finding)
    end
  end
  for _, severity in ipairs({ "error", "warning", "note" }) do
    self[severity] = function(finding)
      add(finding, new.findings.severities[finding.code] or severity)
    end
  end
  function self.refuse(finding)
    add(finding, "error")
  end
  function self.has_refused()
    return data.find(data.pluck(self.list, "severity"), "error") ~= nil
  end
  return self
end

---@param finding Finding
---@return string
local function identity(finding)
  return finding.code .. " " .. finding.message
end

---Leaves the old cluster no findings, and the new one those that the change brings.
---@param old Compilation
---@param new Compilation with no errors
function report.keep_only_new(old, new)
  local known, codes = data.set(data.map(old.findings.list, identity)), {}
  old.findings.list = {}
  new.findings.list = data.filter(new.findings.list, function(finding)
    if known[identity(finding)] and finding.severity == "warning" then
      codes[finding.code] = true
    end
    return not known[identity(finding)]
  end)
  if next(codes) then
    new.findings.report.note({
      code = "warnings-unchanged",
      message = ("the old cluster has these warnings too, which `cozyc check` shows: %s"):format(
        words.series(data.keys(codes))
      ),
    })
  end
end

return report
