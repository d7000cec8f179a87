-- What the passes have worked out from a cluster, for the rules and the outputs. A cluster has the
-- public field names of a spec, whether it came from one or from other tools' files.
local data = require("core.data")
local net = require("core.net")

---A distro's settings, with passthrough applied.
---@class Configuration
---@field shared? table what the whole cluster has in common
---@field nodes table<string, table>
---@field api_port? integer where each API server listens, if not on the usual port
---@field external_datastore? boolean the control planes hold no etcd

---@class Facts: Topology, Platform
---@field is_spec boolean
---@field is_history? boolean the cluster exists, whatever today's rules think of it
---@field uses_cozystack boolean whether its demands on the host apply
---@field unknown fun(path: string): boolean whether a field is faulty, or not knowable offline
---@field unknown_within fun(path: string): boolean the same, or whether a field below it is
---@field all_nodes boolean every node and its role is known
---@field attachments table<string, any> the contents of the files that fields name
---@field distro? Distro
---@field release? Release
---@field configuration? Configuration
---@field tenancy? Tenancy if there is any tenant or application
---@field withheld? table<string, true> the paths of the secrets that were taken out

---@class Compilation
---@field cluster Cluster
---@field facts Facts
---@field findings Findings

---@alias Rule fun(cluster: Cluster, report: Report, facts: Facts)

local model = {}

model.SECTIONS = { "cozystack", "kubernetes", "network", "publishing", "nodes" }

---@param spec table
---@return Cluster # a copy with each section, so that nobody need test for them
function model.cluster(spec)
  local cluster = data.copy(spec)
  for _, section in ipairs(model.SECTIONS) do
    cluster[section] = cluster[section] or {}
  end
  return cluster
end

---@param paths table<string, boolean>
---@return fun(path: string): boolean # whether a path is one of these, or lies below one
function model.covering(paths)
  return function(path)
    while path and next(paths) and not paths[path] do
      path = path:match("^(.*)%.")
    end
    return paths[path] ~= nil
  end
end

---@param paths table<string, boolean>
---@return fun(path: string): boolean # whether a path is one of these, or lies below or above one
function model.touching(paths)
  local is_covered, above = model.covering(paths), {}
  for path in next, paths do
    while path do
      above[path] = true
      path = path:match("^(.*)%.")
    end
  end
  return function(path)
    return above[path] or is_covered(path)
  end
end

---@param _ Facts
---@param name string
local function refuse_change(_, name)
  error(("a pass returns its result, and may not set `facts.%s`"):format(name), 2)
end

---@param results table
---@return Facts # which cannot be assigned to
function model.facts(results)
  return setmetatable({}, { __index = results, __newindex = refuse_change })
end

---@param facts Facts
---@param results table of the next pass
---@return Facts
function model.with(facts, results)
  return model.facts(data.with(getmetatable(facts).__index, results))
end

---@param cluster Cluster
---@return string[] # the names and addresses, other than nodes' own, that clients dial
function model.api_names(cluster)
  local kubernetes = cluster.kubernetes
  return data.union(
    (net.split_endpoint(kubernetes.api)),
    kubernetes.vip,
    (net.split_endpoint(cluster.publishing.apiEndpoint)),
    kubernetes.sans
  )
end

return model
