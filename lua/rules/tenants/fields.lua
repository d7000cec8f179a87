-- An application's values: against its kind's schema, its chart's refusals, and what cannot work.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local native = require("native")
local quantity = require("core.quantity")
local schema = require("core.schema")
local secrets = require("core.secrets")
local sources = require("cozystack.tenants.sources")
local values = require("cozystack.tenants.values")
local words = require("core.words")

local IN_PART = "this release's schemas are known only in part, so it may be new"
local PRESET_HELP = "write FAMILY.SIZE, from t1, c1, s1, u1 or m1, and from nano to 4xlarge"

---@param check AppCheck
---@param entry AppFault
---@return string?
local function new_form(check, entry)
  if entry.form then
    return require("rules.tenants.clusters").FORMS[entry.form](check)
  end
  local release = assert(check.app.definition).prefix .. check.app.name
  return entry.help and (entry.help:gsub("RELEASE", (release:gsub("%%", "%%%%"))))
end

---@type AppRule
local function none_is_retired(check)
  for _, entry in ipairs(check.app.definition.rules.retired or {}) do
    values.each(check.app.spec, assert(entry.at), function(path, value)
      if values.is_on(value) then
        check:say(entry.severity or "warning", path, {
          code = "retired-field",
          message = ("Cozystack %s takes `%s`, and no longer reads it"):format(
            check.release.version,
            path:match("[^.]*$")
          ),
          key = true,
          help = new_form(check, entry),
        })
      end
      check.faulty[path] = true
    end)
  end
end

---@param check AppCheck
---@param finding Finding
---@param problem Problem of the kind `unknown-key`
---@return Finding?
local function revise_unknown(check, finding, problem)
  local key, is_top = assert(problem.key), problem.path == problem.key
  local above = problem.path:sub(1, -#key - 1):match("^(.*)resources%.$")
  local has_preset = above and data.get(check.values, above .. "resourcesPreset") ~= nil
  if is_top and key:find("^_") then
    finding.code, finding.severity = "app-refused", "error"
    finding.message, finding.help = "the API refuses a key that starts with `_`", "remove it"
  elseif has_preset and (key == "requests" or key == "limits") then
    finding.code, finding.severity = "app-refused", "error"
    finding.message = ("`resources` takes no `%s`"):format(key)
    finding.help = "give the limits as a flat map, such as `{cpu: 1, memory: 1Gi}`"
  elseif has_preset and (key == "ephemeral-storage" or key:find("/")) then
    return nil -- The charts pass on every resource.
  elseif is_top and check.app.kind == sources.TENANT and not check.app.object then
    -- These two keys are cozyc's own, and a slip would lose all that stands below.
    local advice = kinds.get(check.release, key) and "it belongs under `apps`"
      or words.did_you_mean(key, { "apps", "tenants" })
    if advice then
      finding.code, finding.severity = "unknown-field", "error"
      finding.help = advice
      finding.fix = words.respelling(key, { "apps", "tenants" })
    end
  end
  if finding.severity == "warning" and not finding.help and check.release.known ~= "rendered" then
    finding.note = IN_PART
  end
  return finding
end

---@param value any
---@return number? # by which versions such as `v18` and `v1.35` sort
local function rank_of(value)
  local major, minor = (data.text(value) or ""):match("^v(%d%d?)%.?(%d?%d?)$")
  return major and tonumber(major) * 100 + (tonumber(minor) or 0)
end

---@param problem Problem of the kind `enum`
---@return boolean # whether its value is the next version after the choices, or soon after it
local function is_newer(problem)
  local ranks, rank = data.map(problem.expected, rank_of), rank_of(problem.value)
  local newest = math.max(0, table.unpack(ranks))
  return rank ~= nil and ranks[1] ~= nil and rank > newest and rank <= newest + 100
end

---@param check AppCheck
---@param finding Finding
---@param problem Problem
---@return Finding?
local function revise(check, finding, problem)
  if values.is_withheld(check.app, problem.path, check.facts) then
    return nil
  elseif values.is_unknowable(problem.value) then
    return check.report.unchecked({ at = finding.at, reason = "SOPS has encrypted its value" })
  elseif problem.kind == "unknown-key" then
    return revise_unknown(check, finding, problem)
  elseif problem.kind == "enum" and problem.key == "resourcesPreset" then
    finding.help = problem.meant and finding.help or PRESET_HELP
  elseif problem.kind == "enum" and check.release.known ~= "rendered" and is_newer(problem) then
    finding.severity, finding.note = "warning", IN_PART
  elseif problem.kind == "pattern" and problem.expected:find("[KMGTPE]i", 1, true) then
    finding.message = ("`%s` is no quantity"):format(problem.key)
    finding.help = "write it as in `500m`, `2`, `512Mi` or `10Gi`, with no space and no `B`"
  elseif problem.kind == "type" and (data.text(problem.value) or ""):find("^%d*%.%d+$") then
    finding.help = data.find(problem.expected, "string") and "put it in quotes" or finding.help
  elseif problem.kind == "required" and problem.key == "password" then
    finding.help = 'add `password: ""`, and the chart makes one'
  end
  return finding
end

---@param check AppCheck
---@param validation Validation
---@param code? string in place of the usual one for a wrong value
local function hold_to(check, validation, code)
  local options = data.with(validation, { at = check.app.spec_at, consumer = "its chart" })
  options.closed, options.nulls = true, "typed"
  function options.revise(finding, problem)
    local revised = revise(check, finding, problem)
    if revised then
      revised.at = nil
      if code and revised.code == "bad-setting" then
        revised.code = code
      end
      check:say(assert(revised.severity), problem.path, revised)
    end
  end
  schema.check(check.report, check.values, options)
end

---@type AppRule
local function fit_the_schema(check)
  local definition = assert(check.app.definition)
  hold_to(check, definition.validation)
  if definition.demands then
    hold_to(check, definition.demands, "app-refused")
  end
end

---@param check AppCheck
---@param entry AppFault
local function require_fields(check, entry)
  local lacking = data.filter(entry.fields, function(path)
    return not check.faulty[path] and values.match(check.app, path, false, check.facts)
  end)
  if not lacking[1] then
    return
  end
  local cause, advice = data.keys(entry.when or {})[1], nil
  for _, path in ipairs(lacking) do
    local key = path:match("[^.]*$")
    if secrets.is_secret(key, "x") then
      advice = require("rules.tenants.secrets").advice(check.app.kind, key)
    end
  end
  local quoted = data.map(lacking, function(path)
    return "`" .. path .. "`"
  end)
  check:refused(
    cause or lacking[1],
    ("%sits chart needs %s"):format(
      cause and ("with `%s`, "):format(cause) or "",
      words.series(quoted)
    ),
    advice or (lacking[2] and "set them" or "set it")
  )
end

---@type AppRule
local function pass_the_chart(check)
  local rules = check.app.definition.rules
  for _, entry in ipairs(rules.requires or {}) do
    if values.hold(entry, check.app, check.facts) then
      require_fields(check, entry)
    end
  end
  for code, entries in pairs({ ["app-refused"] = rules.refuses, ["app-cannot-work"] = rules.breaks }) do
    for _, entry in ipairs(entries) do
      if values.hold(entry, check.app, check.facts) then
        check:say(entry.severity or "error", entry.at, {
          code = entry.code or code,
          message = assert(entry.message),
          key = entry.key,
          help = entry.help,
          deferrable = entry.severity == "note",
        })
      end
    end
  end
end

---What a key means in every kind.
---@type table<string, fun(check: AppCheck, path: string, value: any, field: AppField)>
local MEANINGS = {}

function MEANINGS.replicas(check, path, value)
  if (quantity.of(value) or 0) < 0 then
    check:cannot_work(path, ("`%s` cannot be negative"):format(path:match("[^.]*$")))
  end
end
MEANINGS.minReplicas, MEANINGS.maxReplicas, MEANINGS.shards, MEANINGS.cpu =
  MEANINGS.replicas, MEANINGS.replicas, MEANINGS.replicas, MEANINGS.replicas

function MEANINGS.memory(check, path, value, field)
  local bytes = field.type ~= "integer" and quantity.of(value)
  if bytes and bytes < quantity.MEBIBYTE and (bytes ~= 0 or not path:find("^resourceQuotas")) then
    local number, unit = tostring(value):match("^(%d+)(m?)$")
    check:cannot_work(
      path,
      ("`%s` means %s bytes"):format(tostring(value), quantity.show(bytes)),
      number and ("write `%s%s`"):format(number, (unit == "" and #number < 3) and "Gi" or "Mi")
        or "write it as in `512Mi`"
    )
  end
end
MEANINGS.size, MEANINGS.storage, MEANINGS.diskSize =
  MEANINGS.memory, MEANINGS.memory, MEANINGS.memory

function MEANINGS.resourcesPreset(check, path, value)
  local name = values.name(value)
  if name and not kinds.offers(check.release).presets[name] and not check.release.apps then
    check:refused(path, ("there is no preset `%s`"):format(name), PRESET_HELP)
  end
end

---@param check AppCheck
---@param value table
---@param field AppField
---@param defaults table
---@param prefix string
local function visit(check, value, field, defaults, prefix)
  for key, item in pairs(value) do
    local below = data.as_map(field.properties)[key] or field.items or field.additionalProperties
    local path, default = prefix .. key, defaults[key]
    if item == native.null and values.is_on(default) then
      local is_fatal = data.is_map(default) or data.as_map(below).enum
      local message = "a null removes a default that its chart reads"
      check:cannot_work(path, message, "leave it out", is_fatal and "error" or "warning")
    elseif data.is_map(below) and type(item) == "table" then
      visit(check, item, below, data.as_map(default), path .. ".")
    elseif data.is_map(below) and MEANINGS[key] then
      MEANINGS[key](check, path, item, below)
    end
  end
end

---@type AppRule
local function make_sense(check)
  local definition = assert(check.app.definition)
  visit(check, check.app.spec, definition.schema, definition.defaults, "")
end

return { none_is_retired, fit_the_schema, pass_the_chart, make_sense }
