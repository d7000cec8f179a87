-- `cozyc build` and `cozyc diff`: every file of a cluster's folder.
local Output = require("outputs.output")
local compile = require("compile")
local desired = require("desired")
local folder = require("outputs.folder")
local packages = require("cozystack.packages")

local build = {}

---@param request Input|{ options: table }
---@return table
function build.run(request)
  local compiled = compile.spec(request)
  local cluster, facts, findings = compiled.cluster, compiled.facts, compiled.findings
  if findings.failed or cluster.abstract then
    return findings:respond()
  elseif request.options.stdout then
    return findings:respond({
      name = cluster.name,
      files = {},
      objects = Output.stream(packages.groups(cluster, facts)),
    })
  end
  local state = desired.of(compiled)
  local bootstrap = facts.distro.manages_nodes and require("lifecycle.bootstrap").script(state)
  return findings:respond(folder.of(state, bootstrap or nil))
end

return build
