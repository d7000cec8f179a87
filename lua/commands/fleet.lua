-- What a command asks when it is given several specs: compiler/cli/fleet.c calls these in turn.
local compile = require("compile")
local data = require("core.data")
local rules = require("rules.fleet")

local fleet = {}

---A lock is a cluster's past, which may be the very cluster of a spec beside it.
---@param input Input|{ compares: boolean }
---@return { abstract?: boolean, name?: string, stakes?: Stake[] }
function fleet.describe(input)
  if input.spec.abstract then
    return { abstract = true }
  elseif input.written then
    return { name = input.spec.name }
  end
  local stakes = { rules.name(input.spec.name) }
  if input.compares then
    data.extend(stakes, rules.stakes(compile.outline(input)))
  end
  return { name = input.spec.name, stakes = stakes }
end

---@param request { members: table[] }
---@return { clashes: Clash[][] }
function fleet.compare(request)
  return { clashes = rules.clashes(request.members) }
end

---@param request Input|{ clash: Clash, path: string, other: Input, other_path: string }
---@return table
function fleet.report(request)
  local own = compile.outline(request).findings
  local other = compile.outline(request.other, "other.").findings
  -- Each reports its own findings elsewhere. Their secrets must be hidden here too.
  own.list, other.list = {}, {}
  local finding = rules.finding(request.clash, request.path, request.other_path)
  own:add(
    other.severities[finding.code] or assert(finding.severity),
    data.with(finding, {
      at = "/" .. own:trace(request.clash.own.at),
      related = { { at = "/" .. other:trace(request.clash.theirs.at), label = "and here" } },
    })
  )
  return own:respond(other:respond())
end

return fleet
