-- `cozyc plan`: how a live cluster gets from one spec to another.
local changes = require("lifecycle.changes")
local compile = require("compile")
local data = require("core.data")
local desired = require("desired")
local leftovers = require("lifecycle.leftovers")
local native = require("native")
local order = require("lifecycle.order")
local refusals = require("lifecycle.refusals")
local risks = require("lifecycle.risks")
local steps = require("lifecycle.steps")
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

---@param transition Transition
---@param planned Step[]
---@param report Finding[]
---@return table # for the text and Markdown templates
local function view_of(transition, planned, report)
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
    refused = transition.new.findings.failed,
    steps = data.map(planned, function(step, number)
      local manual = steps.instructions(step)
      return {
        number = number,
        description = step.description,
        tool = step.ops[1].program,
        manual = manual,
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
        tool = step.ops[1].program,
        delegated = step.ops[1].tag == "tool" or nil,
        manual = steps.instructions(step),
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

---@param request { old: Input, new: Input, options: table }
---@return table
function plan.run(request)
  local options = request.options
  -- The old cluster is a fact. Whatever today's rules think of it, the plan may be what mends it.
  request.old.spec.policy = nil
  local old, new = compile.spec(request.old, "old."), compile.spec(request.new, "new.")
  local is_usable = not request.old.faulty
    and (old.facts.graph or old.cluster.abstract)
    and (
      not old.facts.distro
      or not old.facts.distro.manages_nodes
      or old.cluster.kubernetes.version
    )
  old.findings.list = is_usable and {} or old.findings.list
  if not is_usable or new.findings.failed then
    return new.findings:respond(old.findings:respond())
  end
  local misuse = misuse_of(old, new, options)
  if misuse then
    return { misuse = misuse }
  end
  local report, earlier = new.findings.report, #new.findings.list
  local transition = changes.between(desired.of(old), desired.of(new), options.replace)
  for _, rule in ipairs(refusals) do
    rule(transition, report, options)
  end
  local planned = {}
  if not new.findings.failed then
    planned = order.of(transition)
    leftovers.report(transition, report)
  end
  -- Ordering the steps can refuse too.
  local is_refused = new.findings.failed
  planned = is_refused and {} or planned
  for _, risk in ipairs(risks) do
    risk(transition, planned, report)
  end
  local view = view_of(
    transition,
    planned,
    table.move(new.findings.list, earlier + 1, #new.findings.list, 1, {})
  )
  return new.findings:respond(old.findings:respond({
    json = json_of(transition, planned),
    stdout = native.template(
      options.format == "markdown" and "plan/plan.md" or "plan/plan.txt",
      view
    ),
    script = not is_refused and options.script and require("lifecycle.shell").script(
      transition,
      planned
    ) or nil,
  }))
end

return plan
