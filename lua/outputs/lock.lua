-- cozyc.lock: the explicit spec, and the files that cozyc wrote. docs/output.md has the format.
local data = require("core.data")

local lock = { FORMAT = 1 }

---A lock stands alone, so it holds what it needs of the files that the spec names.
---@param cluster Cluster
---@param facts Facts
---@return table spec, table attachments
local function self_contained(cluster, facts)
  local spec, attachments = data.with(cluster, {}), {}
  if cluster.packages then
    spec.packages = require("cozystack.own").declared(cluster, facts)
  end
  spec.extends, spec.defaults, spec.policy = nil, nil, nil
  spec.nodes = data.with(cluster.nodes, {})
  for name, node in next, cluster.nodes do
    if node.groups then
      spec.nodes[name] = data.replacing(node, "groups", nil) -- It has their fields already.
    end
  end
  for field, content in next, facts.attachments do
    attachments[field] = (field:find("^postInstall") or field == "cozystack.catalog") and content
      or nil
  end
  return spec, attachments
end

---@param cluster Cluster
---@param facts Facts
---@param out Output with every other file written
---@return table<string, string> # the digest of each of them
function lock.write(cluster, facts, out)
  local hashes = out:digest()
  local spec, attachments = self_contained(cluster, facts)
  local document = {
    formatVersion = lock.FORMAT,
    spec = spec,
    attachments = data.unless_empty(attachments),
    files = hashes,
  }
  out:yaml("cozyc.lock", { document }, { "formatVersion", "apiVersion", "name", "spec" })
  return hashes
end

return lock
