-- Every file of a cluster's folder.
local Output = require("outputs.output")
local graph = require("outputs.graph")
local lock = require("outputs.lock")
local readme = require("outputs.readme")
local scripts = require("outputs.scripts")

local folder = {}

---@param state State
---@return Output # the files that reach a cluster or its machines
function folder.deliverables(state)
  local out, desired = Output.new(), state.desired
  out:kustomize("platform", desired.platform)
  out:kustomize("post-install", desired.post_install)
  for _, tenant in ipairs(desired.tenants) do
    out:kustomize("tenants/" .. tenant.namespace, tenant.groups)
  end
  out:yaml("installer/values.yaml", { desired.installer.values })
  for _, group in ipairs(desired.gitops) do
    out:yaml("gitops/" .. group.file, group.objects)
  end
  out:add(desired.host)
  out:add(desired.inputs)
  for name, node in next, desired.nodes do
    out:add(node.files)
    out:add({ node.links })
    for _, file in ipairs(desired.servers) do
      out:commented(("nodes/%s/%s"):format(name, file.path), file.text)
    end
  end
  scripts.write(state, out)
  return out
end

---@param state State
---@param bootstrap? string that script, which is made of a plan's steps
---@return table # as compiler/output/tree.h takes it
function folder.of(state, bootstrap)
  local out = folder.deliverables(state)
  out.files["scripts/bootstrap.sh"] = bootstrap
  scripts.write_dump(state, out)
  if state.facts.distro.linux then
    require("outputs.inventory").write(state, out)
  end
  graph.write(state.facts, out)
  readme.write(state, out)
  return {
    name = state.cluster.name,
    files = out.files,
    digests = lock.write(state.cluster, state.facts, out),
  }
end

return folder
