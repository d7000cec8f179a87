-- The check of one tenant or application, which words and places its findings.
local data = require("core.data")
local sources = require("cozystack.tenants.sources")

---@class AppCheck
---@field app App
---@field values table
---@field cluster Cluster
---@field facts Facts
---@field release Release
---@field report Report
---@field faulty table<string, true> the paths that have an error already
local Check = {}
Check.__index = Check

---@alias AppRule fun(check: AppCheck)

---@param app App
---@param cluster Cluster
---@param report Report
---@param facts Facts
---@return AppCheck
function Check.new(app, cluster, report, facts)
  return setmetatable({
    app = app,
    values = app.values,
    cluster = cluster,
    facts = facts,
    release = facts.release,
    report = report,
    faulty = {},
  }, Check)
end

---@param app App
---@return string # such as "the Postgres acme/db"
function Check.title(app)
  if app.kind == sources.TENANT then
    return "the tenant " .. app.id
  end
  return ("the %s %s%s"):format(app.kind, app.home and app.home.path .. "/" or "", app.name)
end

---@param path string? in the values
---@return Place # there, or at the name if the user did not write that far
function Check:place(path)
  local app = self.app
  if path and app.spec[path:match("^[^.]*")] ~= nil then
    return { at = app.spec_at .. "." .. path }
  end
  return { at = app.at, key = not app.object and not app.is_implied }
end

---@param severity string
---@param path string? in the values; none for the name
---@param finding Finding without a place
function Check:say(severity, path, finding)
  if path and self.faulty[path] then
    return
  elseif path and severity == "error" then
    self.faulty[path] = true
  end
  local placed = data.with(self:place(path), finding)
  placed.message = ("%s: %s"):format(Check.title(self.app), finding.message)
  self.report[severity](placed)
end

---@param path string?
---@param message string
---@param help string?
function Check:refused(path, message, help)
  self:say("error", path, { code = "app-refused", message = message, help = help })
end

---@param path string?
---@param message string
---@param help string?
---@param severity? string
function Check:cannot_work(path, message, help, severity)
  self:say(severity or "error", path, { code = "app-cannot-work", message = message, help = help })
end

return Check
