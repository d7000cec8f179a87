-- From two desired states to a plan: what differs, what is refused, the order, and its proof.
local Model = require("lifecycle.model")
local changes = require("lifecycle.changes")
local data = require("core.data")
local impasse = require("lifecycle.impasse")
local leftovers = require("lifecycle.leftovers")
local losses = require("lifecycle.losses")
local machines = require("lifecycle.moves.machines")
local members = require("lifecycle.moves.members")
local objects = require("lifecycle.objects")
local order = require("lifecycle.order")
local platform = require("lifecycle.moves.platform")
local proof = require("lifecycle.proof")
local rebuilt = require("lifecycle.rebuilt")
local refusals = require("lifecycle.refusals")
local risks = require("lifecycle.risks")
local storage = require("lifecycle.moves.storage")
local versions = require("lifecycle.versions")
local words = require("core.words")

local planner = {}

---@class PlanRequest
---@field old State
---@field new State
---@field written? table<string, string> the old lock's digests
---@field options table those of the command
---@field recompile Recompile

---@class Plan
---@field transition Transition
---@field steps? Step[] none if it is refused

---The order of the list is only a preference: each move waits for what it needs.
---@param transition Transition
---@param allowed table<string, true>
---@return Move[][]
local function rounds_of(transition, allowed)
  local moves = platform.keeping(transition, allowed)
  if transition.distro then
    data.extend(moves, machines.preparation(transition))
    data.extend(moves, storage.leaving_link(transition))
    data.extend(moves, members.of_the_dead(transition))
  end
  data.extend(moves, members.labels(transition, false))
  if transition.distro then
    data.extend(moves, machines.changes(transition))
  end
  data.extend(moves, platform.upgrade(transition))
  if transition.distro then
    data.extend(moves, storage.growth(transition))
    data.extend(moves, platform.early_settling(transition))
    data.extend(moves, members.changes(transition))
  end
  local last = data.concat(members.labels(transition, true), members.adoption(transition))
  return { moves, last, { platform.finish(transition, allowed) } }
end

---@param planned Step[]
---@param allowed table<string, true>
---@param report PlanReport
local function report_unused_names(planned, allowed, report)
  local unused = data.with(allowed, {})
  for _, step in ipairs(planned) do
    for _, delta in ipairs(step.changes) do
      unused[delta.name or ""] = nil
    end
  end
  if next(unused) then
    report.note({
      code = "data-loss",
      message = ("`--allow-data-loss` names %s, which this plan does not delete"):format(
        words.series(data.keys(unused))
      ),
    })
  end
end

---@param transition Transition
---@param allowed table<string, true>
---@param report PlanReport
---@return Step[]?
local function ordered(transition, allowed, report)
  local model = Model.new(transition)
  local planned, awaited = order.of(model, rounds_of(transition, allowed))
  if planned then
    leftovers.report(transition, allowed, report)
    report_unused_names(planned, allowed, report)
  else
    report.refuse(impasse.explain(model, awaited))
  end
  return planned
end

---@param request PlanRequest
---@param report PlanReport
---@return Plan
function planner.plan(request, report)
  local transition = changes.between(request.old, request.new, request.options.replace)
  local allowed, planned = data.set(request.options["allow-data-loss"]), nil
  if request.written then
    rebuilt.add(transition, request.written)
  end
  transition.losses = losses.of(transition)
  if request.old.facts.tenancy or request.new.facts.tenancy then
    transition.tenants = require("lifecycle.tenants.changes").of(transition, allowed)
    require("lifecycle.tenants.refusals").check(transition, report)
  end
  for _, rule in ipairs(refusals) do
    rule(transition, report, request.options)
  end
  if not report.has_refused() then
    transition.upgrade = versions.upgrade(transition, request.recompile)
    transition.pending = objects.pending(transition)
    planned = ordered(transition, allowed, report)
  end
  local is_outage_stated = risks.report(transition, planned or {}, report)
  if not planned or report.has_refused() then
    return { transition = transition }
  end
  local fault =
    proof.fault(transition, planned, { allowed = allowed, outage_stated = is_outage_stated })
  assert(not fault, ("the plan failed its proof: %s"):format(fault))
  return { transition = transition, steps = planned }
end

return planner
