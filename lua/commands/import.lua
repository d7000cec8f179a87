-- `cozyc import`: the shortest spec for existing files, and a list of what it could not carry over.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local draft = require("import.draft")
local gather = require("readers.gather")
local native = require("native")
local passthrough = require("import.passthrough")
local shorten = require("import.shorten")
local syntax = require("core.syntax")

local import = {}

local FIRST_KEYS = {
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
      return data.with(finding, {
        severity = "warning",
        code = "not-imported",
        message = "not carried over as it is: " .. finding.message,
      })
    end
    return (fatal or KEPT[finding.code]) and finding
  end)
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
  if not reading.findings.failed and not reading.platform and #reading.facts.nodes == 0 then
    reading.report.error({
      code = "unknown-file",
      message = "the files hold neither a node nor a platform Package",
      help = "give a platform Package, a k0sctl.yaml with its hosts, k3s configs or an inventory",
    })
  end
  if reading.findings.failed then
    return reading.findings:respond()
  end
  local spec, names = draft.of(reading, request.options.name)
  passthrough.add(spec, reading, names, shorten.facts_of(spec))
  shorten.drop_defaults(spec)
  shorten.fold_nodes(spec)
  if not spec.kubernetes.version and distros.get(spec.kubernetes.distro).manages_nodes then
    reading:lose({ at = "/" }, "the files give no Kubernetes version", "add `kubernetes.version`")
  end
  if spec.publishing.host == draft.PLACEHOLDER_HOST then
    reading:lose(
      { at = "/" },
      "the files give no root domain, so the spec has the chart's placeholder",
      "set `publishing.host`"
    )
  end
  for _, finding in ipairs(reading.lost) do
    reading.report.warning(finding)
  end
  for section, fields in next, spec do
    spec[section] = data.unless_empty(fields)
  end
  return reading.findings:respond({ stdout = native.yaml({ spec }, FIRST_KEYS, true) })
end

return import
