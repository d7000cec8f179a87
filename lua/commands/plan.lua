-- `cozyc plan`: how a live cluster gets from one spec to another.
local Step = require("lifecycle.step")
local calls = require("lifecycle.calls")
local compile = require("compile")
local data = require("core.data")
local desired = require("desired")
local native = require("native")
local planner = require("lifecycle.planner")
local reporting = require("lifecycle.report")
local shell = require("lifecycle.shell")
local words = require("core.words")

local plan = {}

local LONGEST_LISTS = 80

---@param value any
---@param other any the other side of the change
---@return string # of two long lists, only the items that differ
local function shown(value, other)
  local text = value == nil and "-" or words.show(value)
  if
    not data.is_list(value)
    or not data.is_list(other)
    or #text + #words.show(other) <= LONGEST_LISTS
  then
    return text
  end
  local common = data.set(data.map(other, words.show))
  local own = data.map(data.map(value, words.show), function(item)
    return not common[item] and item
  end)
  return #own == #value and text or "[" .. table.concat(data.extend({ "..." }, own), ", ") .. "]"
end

---@param step Step
---@param number integer
---@param new State
---@return table? # its commands, as a fold within the item of a Markdown list
local function folded(step, number, new)
  local commands, fence = calls.commands(step, new), "```"
  if not commands then
    return nil
  end
  while commands:find(fence, 1, true) do
    fence = fence .. "`"
  end
  local indent = (" "):rep(#tostring(number) + 2)
  return { indent = indent, fence = fence, text = (commands:gsub("[^\n]+", indent .. "%0")) }
end

---@param result Plan
---@param report Finding[]
---@param format string?
---@return table # for the text and Markdown templates
function plan.view(result, report, format)
  local transition, planned = result.transition, result.steps or {}
  local rows = data.map(transition.changes, function(change)
    return {
      effect = change.effect,
      path = change.path,
      old = shown(change.old, change.new),
      new = shown(change.new, change.old),
    }
  end)
  return {
    name = transition.new.cluster.name,
    rows = rows,
    has_rows = #rows > 0,
    table = words.columns(data.map(rows, function(row)
      return { "  " .. row.effect, ("%s: %s -> %s"):format(row.path, row.old, row.new) }
    end)),
    has_steps = #planned > 0,
    refused = not result.steps,
    steps = data.map(planned, function(step, number)
      local manual = Step.instructions(step)
      return {
        number = number,
        description = step.description,
        tool = Step.tool(step),
        manual = manual,
        commands = format == "markdown" and folded(step, number, transition.new),
        wrapped = manual and words.wrap(manual, 84, "       "),
      }
    end),
    notices = data.map(report, function(finding)
      return finding.severity ~= "note"
        and { severity = finding.severity, message = finding.message, help = finding.help }
    end),
  }
end

---@param transition Transition
---@param planned Step[]
---@return table
local function json_of(transition, planned)
  ---@param value any
  local function or_null(value)
    return value == nil and native.null or value
  end
  return {
    changes = data.map(transition.changes, function(change)
      return {
        path = change.path,
        old = or_null(change.old),
        new = or_null(change.new),
        effect = change.effect,
      }
    end),
    steps = data.map(planned, function(step)
      return {
        action = step.action,
        nodes = data.pluck(step.nodes, "name"),
        description = step.description,
        tool = Step.tool(step),
        delegated = Step.tool(step) and true,
        manual = Step.instructions(step),
        commands = calls.commands(step, transition.new),
      }
    end),
  }
end

---@param old Compilation
---@param new Compilation
---@param options table
---@return string?
local function misuse_of(old, new, options)
  if old.cluster.abstract or new.cluster.abstract then
    return "an abstract spec is no cluster"
  end
  for _, name in ipairs(options.replace or {}) do
    if not old.cluster.nodes[name] or not new.facts.distro.manages_nodes then
      return ("--replace takes a node of the old cluster, and `%s` is none"):format(name)
    end
  end
  return nil
end

---The old cluster is a fact. Whatever today's rules think of it, the plan may be what mends it.
---@param old Compilation
---@param input Input
---@return boolean
local function is_usable(old, input)
  local manages_nodes = old.facts.distro and old.facts.distro.manages_nodes
  if input.faulty or old.cluster.abstract then
    return not input.faulty
  end
  return old.facts.graph ~= nil and (not manages_nodes or old.cluster.kubernetes.version ~= nil)
end

---@param request { old: Input, new: Input, options: table }
---@param respond fun(result: Plan, notices: Finding[]): table called unless a side is unusable
---@return table # the response, with the findings of both sides
function plan.make(request, respond)
  local options, inputs =
    request.options, { old = data.with(request.old, { is_history = true }), new = request.new }
  local old, new = compile.spec(inputs.old, "old."), compile.spec(inputs.new, "new.")
  if not is_usable(old, inputs.old) then
    return new.findings:respond(old.findings:respond())
  elseif new.findings.failed then
    return new.findings:respond()
  end
  local misuse = misuse_of(old, new, options)
  if misuse then
    return { misuse = misuse }
  end

  reporting.keep_only_new(old, new)
  local report = reporting.new(old, new)
  local result = planner.plan({
    old = desired.of(old),
    new = desired.of(new),
    written = request.old.written,
    options = options,
    recompile = function(side, kubernetes)
      local moved = data.replacing(inputs[side], "spec.kubernetes.version", kubernetes)
      return compile.spec(data.with(moved, { is_history = true }))
    end,
  }, report)
  return new.findings:respond(old.findings:respond(respond(result, report.list)))
end

---@param request { old: Input, new: Input, options: table }
---@return table
function plan.run(request)
  local options = request.options
  return plan.make(request, function(result, notices)
    local response = {}
    if options.format == "json" then
      response.json = json_of(result.transition, result.steps or {})
    else
      local template = options.format == "markdown" and "plan/plan.md" or "plan/plan.txt"
      response.stdout = native.template(template, plan.view(result, notices, options.format))
    end
    if result.steps and options.script then
      response.script = shell.script(result.transition, result.steps)
    end
    return response
  end)
end

return plan
