-- `cozyc review`: one report of what a change does to each cluster of a fleet.
local compile = require("compile")
local data = require("core.data")
local native = require("native")
local plan = require("commands.plan")
local words = require("core.words")

local review = {}

local MOST_CHANGES_NAMED = 3
local LONGEST_VALUE_SHOWN = 20

---@param view table of a plan
---@return string?
local function summarise(view)
  if not view.has_rows then
    return view.has_steps and "what cozyc derives" or nil
  end
  local named = {}
  for position = 1, math.min(#view.rows, MOST_CHANGES_NAMED) do
    local row = view.rows[position]
    local is_short = math.max(#row.old, #row.new) <= LONGEST_VALUE_SHOWN
      and row.old ~= "-"
      and row.new ~= "-"
    named[position] = is_short and ("%s from %s to %s"):format(row.path, row.old, row.new)
      or row.path
  end
  if #view.rows > #named then
    table.insert(named, #view.rows - #named .. " more")
  end
  return words.series(named)
end

---@param new Compilation
---@return string
local function describe(new)
  local cluster, count = new.cluster, #new.facts.nodes
  return ("Cozystack %s on %s%s"):format(
    cluster.cozystack.version,
    cluster.kubernetes.distro,
    count > 0 and ", " .. words.count(count, "node") or ""
  )
end

---@param request { old?: Input, new: Input }
---@return table # a response with the `cluster` reviewed
function review.cluster(request)
  local name = request.new.spec.name
  if request.new.spec.abstract then
    return compile.spec(request.new, "new.").findings:respond()
  elseif not request.old then
    local new = compile.spec(request.new, "new.")
    local change = not new.findings.failed and describe(new)
    return new.findings:respond({ cluster = { name = name, is_new = true, change = change } })
  end
  local cluster = { name = name }
  local response = plan.make(data.with(request, { options = {} }), function(result, notices)
    local view = plan.view(result, notices, "markdown")
    cluster.change, cluster.steps = summarise(view), #view.steps
    cluster.plan = cluster.change and native.template("plan/steps.md", view):gsub("\n$", "")
    return {}
  end)
  return data.with(response, { cluster = cluster })
end

---@param report table of one spec, from C
---@param path string
---@return table? # nothing for a cluster that the change leaves alone
local function entry_of(report, path)
  local cluster = report.cluster or {}
  local findings = data.map(report.records, function(outcome)
    local record = outcome.record
    return record
      and record.severity ~= "note"
      and data.with(record, {
        help = record.help ~= "" and record.help,
        place = record.line > 0 and record.file .. ":" .. record.line,
      })
  end)
  local outcome
  if data.find(data.pluck(findings, "severity"), "error") then
    outcome = "refused"
  elseif cluster.is_new then
    outcome = "new"
  elseif cluster.change then
    outcome = "changed"
  elseif findings[1] then
    outcome = "warned"
  else
    return nil
  end
  return {
    name = cluster.name or path,
    outcome = outcome,
    ["is_" .. outcome] = true,
    change = cluster.change or false,
    steps = outcome == "changed" and cluster.steps,
    codes = table.concat(data.union(data.pluck(findings, "code")), ", "),
    findings = findings,
    plan = cluster.plan or false,
  }
end

---@param request { paths: string[], reports: table[], deleted: string[] }
---@return table
function review.run(request)
  local entries, unchanged = data.list(), 0
  for position, report in ipairs(request.reports) do
    local entry = entry_of(report, request.paths[position])
    if entry then
      table.insert(entries, entry)
    elseif report.cluster then
      unchanged = unchanged + 1
    end
  end
  for _, name in ipairs(request.deleted) do
    table.insert(entries, { name = name, outcome = "deleted", is_deleted = true, codes = "" })
  end
  local counts = data.map({ "refused", "changed", "new", "deleted", "warned" }, function(outcome)
    local count = #data.filter(entries, function(entry)
      return entry.outcome == outcome
    end)
    return count > 0 and count .. " " .. outcome
  end)
  table.insert(counts, unchanged .. " unchanged")
  local view = { counts = table.concat(counts, ", "), entries = entries, any = #entries > 0 }
  return { stdout = native.template("plan/review.md", view) }
end

return review
