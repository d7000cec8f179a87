-- The cluster's README: what it is, and the steps from bare machines to a platform.
local data = require("core.data")
local net = require("core.net")
local storage = require("model.storage")
local words = require("core.words")

local readme = {}

local MOST_ROWS = 50

---@param node Node
---@param cluster Cluster
---@return string
local function disks_of(node, cluster)
  local shares = data.map(storage.disks_of(node, cluster), function(share)
    return (node.dataDisks[1] and "" or share.pool .. ": ") .. table.concat(share.disks, " ")
  end)
  return table.concat(shares, ", ")
end

---@param nodes Node[]
---@param cluster Cluster
---@return table[]
local function rows_of(nodes, cluster)
  return data.map(table.move(nodes, 1, MOST_ROWS, 1, {}), function(node)
    return {
      node = node.name,
      role = node.role,
      address = node.address or "",
      disks = disks_of(node, cluster),
      taints = table.concat(data.pluck(node.taints, "text"), " "),
    }
  end)
end

---@param state State of a distro that manages nodes
---@return table
local function machines_of(state)
  local kubernetes, distro = state.cluster.kubernetes, assert(state.facts.distro)
  local is_direct = kubernetes.vip or state.facts.by_address[net.split_endpoint(kubernetes.api)]
  local ports = data.map(distro.more_ports, tostring)
  return {
    needs_balancer = not is_direct,
    more_ports = #ports > 0 and (#ports > 1 and "ports " or "port ") .. words.series(ports),
    linux = distro.linux,
    image = not distro.linux and distro.title,
  }
end

---@param state State
---@param out Output with the graph written already
function readme.write(state, out)
  local cluster, facts = state.cluster, state.facts
  out:render("README.md", "readme/README.md", {
    name = cluster.name,
    cozystack = { version = cluster.cozystack.version, variant = cluster.cozystack.variant },
    kubernetes = data.with(cluster.kubernetes, { config = false }),
    network = cluster.network,
    host = cluster.publishing.host,
    machines = facts.distro.manages_nodes and machines_of(state),
    rows = rows_of(facts.nodes, cluster),
    has_rows = #facts.nodes > 0,
    more_rows = #facts.nodes > MOST_ROWS and #facts.nodes - MOST_ROWS,
    lacks_storage = facts.variant.storage and not cluster.storage,
    ingress = cluster.rootTenant and cluster.rootTenant.ingress,
    gitops = cluster.gitops ~= nil,
    tenancy = facts.tenancy and require("outputs.tenants").readme(facts),
    has_tenant_folders = state.desired.tenants[1] ~= nil,
    package_count = #facts.graph.packages,
    mermaid = out.files["graph/dependson.mmd"],
  })
end

return readme
