-- Checks a document of another program against the two tables that cozyc has for it: its types,
-- which a generator wrote for some versions, and its rules, which were made by hand.
local native = require("native")
local schema = require("core.schema")
local version = require("core.version")

local upstream = {}

---@class DocumentTables
---@field types string the path of a table whose `$defs` are the kinds
---@field rules string
---@field rules_of string the pointer to the kinds in `rules`
---@field scalars? string as for `schema.check`

---The program that reads a document.
---@class Consumer
---@field format DocumentTables
---@field name string with its version, for messages
---@field version string the nearest that the tables have
---@field is_known boolean false for a version outside the tables, which may have more keys
---@field has_minor boolean the tables have some release of its minor

---@param format DocumentTables
---@param program string
---@param running string a release, or a minor if the tables are of minors
---@return Consumer
function upstream.consumer(format, program, running)
  local versions = native.data(format.types, nil, "/versions")
  local position, minor = #versions, version.minor(running)
  while position > 1 and version.older(running, versions[position]) do
    position = position - 1
  end
  local nearest, following = versions[position], versions[position + 1]
  local has_minor = version.minor(nearest) == minor
  -- Between two releases of one minor, the tables have each one that changed anything.
  local is_known = nearest == running
    or has_minor and following ~= nil and version.minor(following) == minor
  return {
    format = format,
    name = program .. " " .. running,
    version = nearest,
    is_known = is_known,
    has_minor = has_minor,
  }
end

---@param consumer Consumer
---@param pointer string
---@return any # that part of the table of types
function upstream.types_at(consumer, pointer)
  return native.data(consumer.format.types, consumer.version, pointer)
end

---A later patch may have a key that the tables lack, but hardly one that is nearly another key.
---@param finding Finding changed in place
---@param consumer Consumer outside the tables
---@param meant any what was meant instead, if the program would refuse the slip
function upstream.weigh_unknown(finding, consumer, meant)
  if consumer.has_minor and meant then
    finding.severity = "error"
  else
    finding.severity = "warning"
    finding.note = ("cozyc's nearest table is that of %s"):format(consumer.version)
  end
end

---@param report Report
---@param value any
---@param kind string
---@param consumer Consumer
---@param options { at: string, strict?: boolean, revise: function } `strict` if it refuses unknown keys
---@return boolean # false if there was an error
function upstream.check_types(report, value, kind, consumer, options)
  return (
    schema.check(report, value, {
      table = consumer.format.types,
      pointer = "/$defs/" .. kind,
      version = consumer.version,
      at = options.at,
      consumer = consumer.name,
      closed = true,
      scalars = consumer.format.scalars,
      refuses_unknown = options.strict and consumer.is_known,
      revise = function(finding, problem)
        if problem.kind == "unknown-key" and not consumer.is_known then
          upstream.weigh_unknown(
            finding,
            consumer,
            options.strict and (problem.meant or problem.belongs)
          )
        end
        return options.revise(finding, problem)
      end,
    })
  )
end

---A spec holds no secret, so one that a document lacks may come from a later step.
---@param finding Finding
---@param problem Problem
---@return Finding
local function excuse_secrets(finding, problem)
  if problem.kind == "required" and require("core.secrets").is_secret(problem.key, "text") then
    finding.severity, finding.deferrable = "warning", true
    finding.help = "add it when the file is applied: a spec holds no secret"
  end
  return finding
end

---@param report Report
---@param value table whole, and pruned
---@param kind string
---@param consumer Consumer
---@param at string
function upstream.check_rules(report, value, kind, consumer, at)
  local rules, pointer = consumer.format.rules, consumer.format.rules_of .. "/" .. kind
  local relations = native.data(rules, consumer.version, pointer .. "/x-data")
  schema.check(report, value, {
    table = rules,
    pointer = pointer,
    version = consumer.version,
    at = at,
    consumer = consumer.name,
    scalars = consumer.format.scalars,
    revise = excuse_secrets,
  })
  if relations then
    require("distros.relations").check(report, value, at, relations)
  end
end

return upstream
