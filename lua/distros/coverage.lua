-- How far a generated table can be trusted for a version. A name that the table lacks is an error only
-- where the table is of that very version, or knows that the name is gone.
local data = require("core.data")
local native = require("native")
local version = require("core.version")

---@alias Fit
---| "exact" the table has this minor
---| "later" it has only earlier ones
---| "between" it skips this minor, so the one before stands in
---| "earlier" it has only later ones, so what any of them has will do
---| "assumed" no file gives the version, so the newest stands in

---@class Coverage
---@field fit Fit
---@field version string to name, and to date hand-made rules by
---@field selection? string to look the table up at
local Coverage = {}
Coverage.__index = Coverage

---@param path string a table
---@param wanted string?
---@param pointer? string to the versions of which it is complete
---@return Coverage
function Coverage.of(path, wanted, pointer)
  local versions = native.data(path, nil, pointer or "/versions")
  local newest = versions[#versions]
  local minor = version.minor(wanted or newest)
  local self = { fit = "exact", version = wanted or newest, selection = wanted or newest }
  if not wanted then
    self.fit = "assumed"
  elseif version.older(newest, minor) then
    self.fit = "later"
  elseif not data.find(versions, minor) then
    local before = data.filter(versions, function(known)
      return version.older(known, minor)
    end)
    self.selection = before[#before]
    self.fit = self.selection and "between" or "earlier"
  end
  return setmetatable(self, Coverage)
end

---@param program string
---@return string # such as "k0s 1.34"
function Coverage:name(program)
  return program .. " " .. version.minor(self.version)
end

---@param problem Problem
---@return boolean
function Coverage:is_sure_of(problem)
  local is_dated = problem.since ~= nil or problem["until"] ~= nil or problem.kind == "const"
  if self.fit == "assumed" then
    return not is_dated and problem.meant ~= nil
  end
  return self.fit == "exact" or self.fit ~= "earlier" and is_dated
end

---Weighs a finding that another version might not give: an unknown name, or a locked value.
---@param finding Finding
---@param problem Problem
---@return Finding? # nil if the name may have come with this very version
function Coverage:weigh(finding, problem)
  if self.fit == "between" and problem.since and version.older(self.version, problem.since) then
    return nil
  elseif self:is_sure_of(problem) then
    return data.with(finding, { severity = "error" })
  end
  local note = self.fit == "assumed" and "no file gives the version, so cozyc takes %s"
    or "cozyc has no full table for %s"
  return data.with(
    finding,
    { severity = "warning", note = note:format(version.minor(self.version)) }
  )
end

return Coverage
