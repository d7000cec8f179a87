-- `cozyc import`: the shortest spec for existing files, with what it leaves open listed at its top.
local account = require("import.account")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local draft = require("import.draft")
local gather = require("readers.gather")
local mending = require("import.mending")
local model = require("model.facts")
local native = require("native")
local passthrough = require("import.passthrough")
local questions = require("import.questions")
local shorten = require("import.shorten")
local syntax = require("core.syntax")
local words = require("core.words")

local import = {}

-- More would bury the other findings, as when a whole repository is imported.
local MOST_PATHS = 40

local FIRST_KEYS = {
  "apiVersion",
  "kind",
  "name",
  "cozystack",
  "kubernetes",
  "distro",
  "version",
  "variant",
  "network",
  "publishing",
  "rootTenant",
  "registries",
  "defaults",
  "nodes",
  "role",
  "address",
  "ssh",
  "source",
  "metadata",
}

-- These leave no cluster to write down. Other faults are for `check`, and the spec often mends them.
local FATAL = data.set({
  "unknown-file",
  "duplicate-cluster",
  "duplicate-node",
  "files-disagree",
  "limit-exceeded",
})
local KEPT = data.set({ "release-assumed", "not-knowable" })

---@param reading Reading
local function sift_findings(reading)
  local findings = reading.findings
  findings.failed = false
  findings.list = data.map(findings.list, function(finding)
    local fatal = FATAL[finding.code] and finding.severity == "error"
    findings.failed = findings.failed or fatal or false
    if finding.severity == "error" and not fatal then
      table.insert(reading.named, { at = finding.at, text = finding.text, alone = true })
      return data.with(finding, {
        severity = "warning",
        code = "not-imported",
        message = "not carried over as it is: " .. finding.message,
      })
    end
    return (fatal or KEPT[finding.code]) and finding
  end)
end

---@param reading Reading
---@param files InputFile[]
local function name_passed_over(reading, files)
  local ledger, holds_objects = reading.ledger, {}
  for _, object in ipairs(reading.objects) do
    holds_objects[object.file], holds_objects[object.at] = true, true
  end
  local paths = data.map(files, function(file)
    local is_named = holds_objects[file] or ledger.rebuilt[file]
    return ledger.passed_over[file.at] and not is_named and file.path
  end)
  local are_many = #paths > MOST_PATHS
  if #paths > 0 then
    reading.report.note({
      code = "unknown-file",
      message = "passed over: " .. (are_many and words.series(paths) or table.concat(paths, ", ")),
      help = are_many and "`cozyc check --format json` lists them all" or nil,
    })
  end
  for at, reason in pairs(ledger.passed_over) do
    local file = files[tonumber(at:match("^/files%.(%d+)%."))]
    if file and not holds_objects[at] and not ledger.rebuilt[file] then
      reading:caution({ at = at }, "this is not carried over: " .. reason)
    end
  end
end

---@param reading Reading
---@param name string? from --name
---@return string
local function spec_of(reading, name)
  account.for_output(reading)
  local spec, names = draft.of(reading, name)
  local open = questions.stand_in(reading, spec, names)
  draft.prune(spec, reading)
  local drafted = shorten.compiled(spec)
  if reading.wanted[1] then
    require("import.objects").carry(spec, reading, drafted)
  end
  passthrough.add(spec, reading, names, drafted.facts)
  local mended = mending.mend(spec, reading, names, open)
  account.for_input(reading, spec, mended.built, names)

  shorten.drop_defaults(spec, mended.built, questions.unanswered(open))
  questions.leave_blanks(spec, open)
  shorten.fold_nodes(spec)
  for _, section in ipairs(model.SECTIONS) do
    spec[section] = data.unless_empty(spec[section])
  end
  return questions.listed(reading, open, mended) .. native.yaml({ spec }, FIRST_KEYS, true)
end

---@param request { files: table[], options: table }
---@return table
function import.run(request)
  local problem = request.options.name and syntax.problem("dns-label", request.options.name)
  if problem then
    return { misuse = ("--name: %s; %s"):format(problem.message, problem.help) }
  end
  local reading = gather.read(request, true)
  if not reading.facts.release then
    return {
      misuse = ("cozyc knows Cozystack %s to %s; name one with --cozystack"):format(
        catalog.releases[1],
        catalog.newest
      ),
    }
  end
  sift_findings(reading)
  if reading.findings.failed or native.has_errors() then
    return reading.findings:respond()
  end
  if #reading.ledger:used() == 0 then
    reading.report.error({
      code = "unknown-file",
      message = ("nothing in %s describes a cluster"):format(
        words.series(data.pluck(request.files, "path"))
      ),
      help = "`cozyc import --help` lists what it reads",
    })
    return reading.findings:respond()
  end
  local text = spec_of(reading, request.options.name)
  name_passed_over(reading, request.files)
  for _, finding in ipairs(reading.lost) do
    reading.report.warning(finding)
  end
  return reading.findings:respond({ stdout = text })
end

return import
