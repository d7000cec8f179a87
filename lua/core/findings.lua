-- Collects findings. A rule names a path in the cluster; this follows it back to a path in the
-- request, which C turns into a line and column.
local data = require("core.data")
local native = require("native")

---@class Place
---@field at? string a path in the cluster, or from the root of the input if it starts with "/"
---@field label? string
---@field key? boolean point at the key, not the value
---@field text? string point at this text within the value
---@field line? integer point at this line of the file
---@field is_precaution? boolean it is hidden because it may hold a secret

---The one edit that mends a finding, for an editor to apply. It is dropped if the file does not have
---`old` as a word at the finding's place.
---@class Fix
---@field old string
---@field new string
---@field whole? boolean the quotes around `old` go too

---@class Finding: Place
---@field code string
---@field message string
---@field severity? string
---@field help? string
---@field note? string
---@field fix? Fix
---@field related? Place[]
---@field subject? string the node it is about, so that a range gives one finding
---@field deferrable? boolean advice that is withheld while there are errors
---@field cause? string findings of one code and cause are one finding, wherever they point
---@field once? boolean a note that is printed once in a run, however many specs give it
---@field reason? string why what it points at was not checked

---@class Unchecked: Place
---@field reason string

---@class Report
---@field error fun(finding: Finding)
---@field warning fun(finding: Finding)
---@field note fun(finding: Finding)
---@field unchecked fun(unchecked: Unchecked)

---Where the value at a path, and all below it, came from.
---@class Origin
---@field from? string another path
---@field whole? boolean what lies below has no place of its own there
---@field why? string set if the value was derived and not written
---@field text? string

---@class Findings
---@field root string the input's path in the request
---@field report Report
---@field origins table<string, Origin>
---@field severities table<string, string> the spec's `rules`
---@field list Finding[]
---@field secrets Place[]
---@field failed boolean
local Findings = { UNKNOWABLE = "its value is not knowable offline" }
Findings.__index = Findings

local MOST_HOPS = 8
-- So that what was not checked cannot crowd out the findings.
local MOST_UNCHECKED = native.most_findings / 2

local COPIED_FIELDS = {
  "code",
  "severity",
  "message",
  "help",
  "note",
  "subject",
  "deferrable",
  "cause",
  "once",
  "reason",
}

---@param root? string
---@return Findings
function Findings.new(root)
  local self = {
    root = root or "",
    origins = {},
    severities = {},
    list = {},
    secrets = {},
    report = {},
    failed = false,
  }
  setmetatable(self, Findings)
  for _, severity in ipairs({ "error", "warning", "note" }) do
    self.report[severity] = function(finding)
      self:add(severity, finding)
    end
  end
  function self.report.unchecked(unchecked)
    if #self.list < MOST_UNCHECKED then
      local message = "this is not checked: " .. unchecked.reason
      self:add("note", data.with(unchecked, { code = "unchecked", message = message }))
    end
  end
  return self
end

---Two more codes say that something was passed over, so they have a reason too.
---@param severity string
---@param finding Finding
function Findings:add(severity, finding)
  if finding.code == "not-knowable" then
    finding.reason = Findings.UNKNOWABLE
  elseif finding.code == "unknown-file" and severity == "note" then
    finding.reason = finding.message .. (finding.help and "; " .. finding.help or "")
  end
  finding.severity = self.severities[finding.code] or severity
  local first_error = finding.severity == "error" and not self.failed
  self.failed = self.failed or first_error
  if finding.severity ~= "ignore" and (#self.list < native.most_findings or first_error) then
    self.list[#self.list + 1] = finding
  end
end

---@param path string
---@return string request_path, string? why, string? text
function Findings:trace(path)
  local why, text
  for _ = 1, MOST_HOPS do
    local prefix = path ---@type string?
    while prefix and not self.origins[prefix] do
      prefix = prefix:match("^(.*)%.")
    end
    local origin = self.origins[prefix]
    if not origin then
      break
    end
    why, text = why or origin.why, origin.text or text
    path = (origin.from or "/") .. ((origin.whole or origin.why) and "" or path:sub(#prefix + 1))
  end
  return self.root .. (path:match("^/(.*)") or ("spec." .. path)), why, text
end

---@param place Place
---@return Place placed, boolean written, boolean worth_showing
function Findings:place(place)
  local at, why, text = self:trace(place.at or "/")
  local exists, label = native.locate(at) ~= nil, place.label
  if why and label and not label:find(why, 1, true) then
    label = ("%s (%s)"):format(label, why)
  end
  local placed =
    { at = at, label = label, key = place.key, text = place.text or text, line = place.line }
  return placed, exists and not why, exists and (not why or label ~= nil)
end

---@param request_path string
---@return string # the path as the author of the file would give it
local function path_in_file(request_path)
  return request_path:match("^spec%.(.*)")
    or request_path:match("^attachments%.(.*)")
    or request_path:match("^files%.%d+%.documents%.%d+%.(.*)")
    or ""
end

---Of two sides, the one that the user wrote is the place to mend, so it goes first.
---@param finding Finding
---@return Finding
function Findings:placed(finding)
  local first, written, shown = self:place(finding)
  local fix = finding.fix and written and data.with(first, finding.fix) or nil
  local related = {}
  for _, other in ipairs(finding.related or {}) do
    local placed, other_written, other_shown = self:place(other)
    if other_written and not written then
      first, placed, written, other_shown = placed, first, true, shown
    end
    related[#related + 1] = other_shown and placed or nil
  end
  local whole = data.with(first, { related = data.list(related), fix = fix })
  for _, field in ipairs(COPIED_FIELDS) do
    whole[field] = finding[field]
  end
  whole.path = finding.reason and path_in_file(first.at:sub(#self.root + 1))
  return whole
end

---Adds the findings to a response for C.
---@param response? table
---@return table
function Findings:respond(response)
  response = response or {}
  response.findings = data.extend(
    response.findings or data.list(),
    data.map(self.list, function(finding)
      return self:placed(finding)
    end)
  )
  response.secrets = data.extend(
    response.secrets or data.list(),
    data.map(self.secrets, function(secret)
      return (self:place(secret))
    end)
  )
  return response
end

return Findings
