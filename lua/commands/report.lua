-- Findings as JSON and as SARIF.
local data = require("core.data")
local native = require("native")

local report = {}

local FIRST_KEYS = {
  "packages",
  "drift",
  "object",
  "changes",
  "steps",
  "name",
  "code",
  "severity",
  "message",
  "help",
  "file",
  "line",
  "column",
  "path",
  "spec",
  "live",
  "old",
  "new",
  "action",
  "reason",
}

-- A command that fails early still prints each of its keys.
local LISTS = {
  graph = { "packages", "missing", "races" },
  plan = { "changes", "steps" },
  drift = { "drift", "notCompared" },
}

---@param place table
---@return table? # nil for a finding that has no file
local function location(place)
  local uri = place.file:gsub("^%./", ""):gsub("[^%w._~/-]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end)
  local region = place.line > 0
    and {
      startLine = place.line,
      startColumn = place.column,
      endLine = place.endLine,
      endColumn = place.endColumn,
    }
  return uri ~= ""
      and {
        physicalLocation = {
          artifactLocation = { uri = uri },
          region = region or { startLine = 1 },
        },
        message = place.label ~= "" and { text = place.label } or nil,
      }
    or nil
end

---@param diagnostics table[]
---@return table
local function sarif(diagnostics)
  local known = require("core.codes")
  local rules = data.map(data.keys(data.set(data.pluck(diagnostics, "code"))), function(code)
    local entry = known[code]
      or {
        is = "A rule of the project's own policy.",
        breaks = "The policy forbids it.",
        mend = "See the finding's message.",
      }
    return {
      id = code,
      shortDescription = { text = entry.is },
      fullDescription = { text = entry.breaks },
      help = { text = entry.mend },
    }
  end)
  local results = data.map(diagnostics, function(diagnostic)
    return {
      ruleId = diagnostic.code,
      level = diagnostic.severity,
      message = {
        text = diagnostic.message
          .. (diagnostic.help ~= "" and "\nhelp: " .. diagnostic.help or ""),
      },
      locations = data.map({ diagnostic }, location),
      relatedLocations = data.unless_empty(data.map(diagnostic.related, location)),
    }
  end)
  return {
    ["$schema"] = "https://json.schemastore.org/sarif-2.1.0.json",
    version = "2.1.0",
    runs = {
      {
        tool = { driver = { name = "cozyc", version = native.version, rules = rules } },
        columnKind = "unicodeCodePoints",
        results = results,
      },
    },
  }
end

---@param request { body: table?, diagnostics: table[], options: table, command: string }
---@return table
function report.run(request)
  if request.options.format == "sarif" then
    return {
      stdout = native.json(sarif(request.diagnostics), { "$schema", "version", "id", "ruleId" }),
    }
  end
  local body = request.body or {}
  for _, key in ipairs(LISTS[request.command] or {}) do
    body[key] = body[key] or data.list()
  end
  body.diagnostics = request.diagnostics
  return { stdout = native.json(body, FIRST_KEYS) }
end

return report
