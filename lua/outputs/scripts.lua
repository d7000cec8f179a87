-- scripts/, and the data that the rollout shares with them.
local data = require("core.data")
local keeping = require("cozystack.keeping")

local scripts = {}

---@param taint Taint
---@return string # as templates/sh/reconcile.sh compares them
local function spelt_out(taint)
  return ("%s=%s:%s"):format(taint.key, taint.value, taint.effect)
end

---@param state State
---@return table[] # for templates/sh/reconcile.sh
function scripts.wanted_nodes(state)
  return data.map(state.facts.nodes, function(node)
    local wanted = state.desired.nodes[node.name]
    return {
      node = node.name,
      address = node.address or "",
      role = wanted.role_label or "",
      labels = table.concat(wanted.labels, " "),
      absent = wanted.absent_labels and table.concat(wanted.absent_labels, " "),
      taints = table.concat(data.map(wanted.taints, spelt_out), " "),
    }
  end)
end

---@param name string a node
---@param pool Pool
---@return string[] # the arguments of `make_pool`
function scripts.pool_arguments(name, pool)
  return data.extend({ name, pool.kind }, pool.disks)
end

---@param nodes Node[]
---@return string
function scripts.names(nodes)
  return table.concat(data.pluck(nodes, "name"), " ")
end

---@param state State
---@param out Output
function scripts.write(state, out)
  local cluster, facts, desired = state.cluster, state.facts, state.desired
  local names, pools = scripts.names(facts.nodes), data.list()
  if #facts.nodes > 0 then
    out:render(
      "scripts/reconcile-nodes.sh",
      "scripts/reconcile-nodes.sh",
      { cluster = cluster.name, wanted = scripts.wanted_nodes(state), names = names }
    )
  end
  for _, node in ipairs(facts.nodes) do
    local pool = desired.nodes[node.name].pool
    if pool then
      table.insert(pools, scripts.pool_arguments(node.name, pool))
    end
  end
  out:render("scripts/install.sh", "scripts/install.sh", {
    cluster = cluster.name,
    has_nodes = #facts.nodes > 0,
    installer = desired.installer,
    own_nodes = facts.distro.manages_nodes
      and { names = names, control_planes = scripts.names(facts.control_planes) },
    stock_labels = facts.distro.stock_labels,
    has_pools = cluster.storage ~= nil,
    pools = pools,
    post_install = data.pluck(desired.post_install, "file"),
    tenant = desired.tenant_patch
      and {
        arguments = data.extend({ desired.tenant_patch }, keeping.turned_off(cluster.rootTenant)),
      },
  })
end

return scripts
