-- What cannot change in an application, and what an upgrade of Cozystack does to one.
local Check = require("rules.tenants.check")
local data = require("core.data")
local quantity = require("core.quantity")
local supply = require("rules.tenants.supply")
local tree = require("cozystack.tenants.tree")
local usage = require("cozystack.tenants.usage")
local values = require("cozystack.tenants.values")
local words = require("core.words")

local refusals = {}

-- The errors with which a chart still renders.
local RENDERED = data.set({ "retired-field", "app-cannot-work" })
local ANEW = "keep the old value, or make a new application and move the data to it"

---@param value any
---@return string
local function shown(value)
  return values.is_on(value) and "`" .. words.show(value) .. "`" or "unset"
end

---@param check AppCheck
---@param path string
---@param old any
---@param new any
local function is_fixed(check, path, old, new)
  check:say("error", path, {
    code = "fixed-at-creation",
    message = ("`%s` cannot go from %s to %s: it is fixed at creation"):format(
      path,
      shown(old),
      shown(new)
    ),
    help = ANEW,
  })
end

---@param workload Workload
---@return string # an item of a list is known by its name, and not by its position
local function key_of(workload)
  local run, name = workload.run, workload.run.each and data.text(workload.holder.name)
  return table.concat({
    name and run.each .. name or workload.prefix,
    run.class or "",
    table.unpack(run.volumes or {}),
  }, " ")
end

---@param check AppCheck of the new one
---@param before App
---@param old State
---@param defaults { old: string?, new: string? } the names of the default StorageClass
---@return table<string, true> # the paths of the classes that it compared
local function check_volumes(check, before, old, defaults)
  local earlier, compared = {}, {}
  for _, workload in ipairs(usage.workloads(before, old.facts)) do
    earlier[key_of(workload)] = workload
  end
  for _, workload in ipairs(usage.workloads(check.app, check.facts)) do
    local was = not workload.run.rolls and earlier[key_of(workload)] or nil
    if was then
      for _, path in ipairs(workload.run.volumes or {}) do
        local from, to = data.get(was.holder, path), data.get(workload.holder, path)
        if quantity.of(from) and quantity.of(to) and quantity.of(to) < quantity.of(from) then
          check:say("error", workload.prefix .. path, {
            code = "volume-shrinks",
            message = ("`%s` cannot shrink from %s to %s"):format(
              path,
              tostring(from),
              tostring(to)
            ),
            help = ANEW,
          })
        end
      end
    end
    if was and was.class and workload.class then
      compared[workload.class_at] = true
      local from = was.class == "" and defaults.old or was.class
      local to = workload.class == "" and defaults.new or workload.class
      if from ~= to and was.class ~= workload.class then
        is_fixed(check, assert(workload.class_at), from, to)
      end
    end
  end
  return compared
end

---@param check AppCheck of the new one
---@param before App
---@param compared table<string, true>
local function check_fixed(check, before, compared)
  for _, path in ipairs(check.app.definition.fixed) do
    local old, new = data.get(before.values, path), data.get(check.values, path)
    if old == nil then
      old = data.get(check.app.definition.defaults, path) -- The old release may lack the field.
    end
    local differs = not data.equal(old, new) and (values.is_on(old) or values.is_on(new))
    if differs and not compared[path] and not values.is_unknowable(old) then
      is_fixed(check, path, old, new)
    end
  end
end

---@param check AppCheck
---@param path string?
---@param message string
---@param help string?
local function changes_by_itself(check, path, message, help)
  check:say("warning", path, {
    code = "app-changes",
    message = ("on %s %s"):format(check.release.version, message),
    help = help,
  })
end

---@param check AppCheck of the new one
---@param before App
local function report_defaults(check, before)
  local old, new = assert(before.definition).defaults, check.app.definition.defaults
  data.differences(old, new, function(path, was, is)
    local is_left = data.get(before.spec, path) == nil and data.get(check.app.spec, path) == nil
    -- A default within a section that is off, such as `backup`, changes nothing.
    local is_off = data.get(check.values, (path:gsub("[^.]*$", "enabled", 1))) == false
    if values.is_on(was) and values.is_on(is) and is_left and not is_off then
      local help = ("to keep it, set `%s` to %s"):format(path, shown(was))
      changes_by_itself(
        check,
        nil,
        ("the default of `%s` goes from %s to %s"):format(path, shown(was), shown(is)),
        help
      )
    end
  end)
end

---The chart is upgraded before the object is applied, so the new one meets the old values.
---@param check AppCheck of the new one
---@param before App
local function report_old_form(check, before)
  local errors, ignore = {}, function() end
  local listening = { warning = ignore, note = ignore, unchecked = ignore }
  function listening.error(finding)
    if not RENDERED[finding.code] then
      table.insert(errors, finding.message)
    end
  end
  local reread =
    data.with(tree.app_of(before, check.release), { home = before.home, id = before.id })
  local trial = Check.new(reread, check.cluster, listening, check.facts)
  for _, rule in ipairs(require("rules.tenants.fields")) do
    rule(trial)
  end
  if errors[1] then
    local message = "its old values are refused, since " .. errors[1]:match(": (.*)")
    local help = "change it in a plan of its own first, or the wait after the upgrade never ends"
    changes_by_itself(check, nil, message, help)
  end
end

---@param check AppCheck of the new one
---@param before App
---@param old State
local function report_upgrade(check, before, old)
  local app, earlier = check.app, data.pluck(before.definition.rules.rereads or {}, "message")
  for _, entry in ipairs(app.definition.rules.rereads or {}) do
    local holds = values.hold(entry, before, old.facts) and values.hold(entry, app, check.facts)
    local is_met = entry.met_by and app.home.named[(entry.met_by:gsub("NAME", app.name))]
    if holds and not is_met and not data.find(earlier, entry.message) then
      local help = entry.help and entry.help:gsub("NAME", app.name)
      changes_by_itself(check, nil, (assert(entry.message):gsub("NAME", app.name)), help)
    end
  end
  report_defaults(check, before)
  if not data.equal(before.spec, app.spec) then
    report_old_form(check, before)
  end
end

---@param transition Transition
---@param report PlanReport
function refusals.check(transition, report)
  local old, new, tenants = transition.old, transition.new, assert(transition.tenants)
  local defaults = {}
  for side, state in next, { old = old, new = new } do
    defaults[side] = (supply.of(state.cluster, state.facts).classes[""] or {}).name
  end
  local is_upgrade = old.facts.release.version ~= new.facts.release.version
  for _, pair in ipairs(tenants.kept) do
    local is_known = pair.old.definition and pair.new.definition
    local check = Check.new(pair.new, new.cluster, report, new.facts)
    if is_known and not pair.new.is_implied and not data.equal(pair.old.spec, pair.new.spec) then
      check_fixed(check, pair.old, check_volumes(check, pair.old, old, defaults))
    end
    if is_known and is_upgrade then
      report_upgrade(check, pair.old, old)
    end
  end
  for _, app in ipairs(tenants.abandoned) do
    report.warning({
      code = "object-remains",
      message = ("the spec no longer has %s, which stays as it is"):format(Check.title(app)),
      at = app.at,
      help = app.is_module and "its tenant's switch keeps it; name it again to change its values"
        or "delete it with kubectl once nothing uses it",
    })
  end
end

return refusals
