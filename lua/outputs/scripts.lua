-- scripts/, and the data that the rollout shares with them.
local data = require("core.data")
local net = require("core.net")
local ssh = require("distros.ssh")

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
  return data.extend({ name, pool.name, pool.kind }, pool.disks)
end

---@param nodes Node[]
---@return string
function scripts.names(nodes)
  return table.concat(data.pluck(nodes, "name"), " ")
end

---The way into the nodes' network, if the spec shows that it may be closed: the bastion, or else a
---control plane that SSH reaches at another address.
---@param state State
---@param earlier? State of a plan, whose control plane must be there from the start
---@return { ssh: string[], host: string }?
function scripts.tunnel(state, earlier)
  local node = data.first(state.facts.control_planes, function(candidate)
    return not earlier or earlier.facts.by_address[candidate.address]
  end)
  if not node or not assert(state.facts.distro).manages_nodes then
    return nil
  end
  local connection = ssh.connection(state, node)
  local bastion, host = connection.bastion, connection.host or node.management
  if bastion and bastion.host then
    return {
      ssh = ssh.arguments(bastion --[[@as Connection]], bastion.host),
      host = bastion.host,
    }
  end
  local is_elsewhere = state.facts.distro.linux and host ~= node.address
  return is_elsewhere and { ssh = ssh.to_node(state, node), host = node.name } or nil
end

---@param state State
---@return table? # for templates/sh/closing.sh
function scripts.closing(state)
  local cluster, records = state.cluster, data.list()
  local root, api = cluster.publishing.host, net.split_endpoint(cluster.kubernetes.api)
  if api and not net.number(api) and assert(state.facts.distro).manages_nodes then
    local target = cluster.kubernetes.vip or "the control planes, or their load balancer"
    table.insert(records, { name = api, target = target })
  end
  if not root then
    return records[1] and { records = records }
  end
  local ingress = table.concat(cluster.publishing.externalIPs or {}, " ")
  table.insert(records, {
    name = "*." .. root,
    target = ingress ~= "" and ingress
      or "the EXTERNAL-IP of: kubectl get service -n tenant-root root-ingress-controller",
  })
  local has_ingress = cluster.rootTenant and cluster.rootTenant.ingress
  return {
    records = records,
    dashboard = has_ingress and "https://dashboard." .. root,
    keycloak = cluster.cozystack.oidc and "https://keycloak." .. root,
    lacks_ingress = not has_ingress,
  }
end

---It only reads, so unlike the others it is nothing that a plan delivers.
---@param state State
---@param out Output
function scripts.write_dump(state, out)
  local fields = { cluster = state.cluster.name, tunnel = scripts.tunnel(state) }
  out:render("scripts/dump.sh", "scripts/dump.sh", fields)
end

---@param state State
---@param out Output
function scripts.write(state, out)
  local cluster, facts, desired = state.cluster, state.facts, state.desired
  local names, pools, tunnel = scripts.names(facts.nodes), data.list(), scripts.tunnel(state)
  local replication = data.list()
  if #facts.nodes > 0 then
    out:render("scripts/reconcile-nodes.sh", "scripts/reconcile-nodes.sh", {
      cluster = cluster.name,
      wanted = scripts.wanted_nodes(state),
      names = names,
      tunnel = tunnel,
    })
  end
  for _, node in ipairs(facts.nodes) do
    local wanted = desired.nodes[node.name]
    for _, pool in ipairs(wanted.pools or {}) do
      table.insert(pools, scripts.pool_arguments(node.name, pool))
    end
    replication[#replication + 1] = wanted.replication and { node.name, wanted.replication }
  end
  out:render("scripts/install.sh", "scripts/install.sh", {
    cluster = cluster.name,
    tunnel = tunnel,
    closing = scripts.closing(state),
    has_nodes = #facts.nodes > 0,
    installer = desired.installer,
    own_nodes = facts.distro.manages_nodes
      and { names = names, control_planes = scripts.names(facts.control_planes) },
    stock_labels = facts.distro.stock_labels,
    has_pools = cluster.storage ~= nil,
    pools = pools,
    replication = replication,
    post_install = data.pluck(desired.post_install, "file"),
    has_tenants = desired.tenant_patch ~= nil or desired.tenants[1] ~= nil,
    has_tenant_folders = desired.tenants[1] ~= nil,
    tenant_folders = data.map(desired.tenants, function(folder)
      return {
        namespace = folder.namespace,
        awaited = data.concat({ folder.namespace }, folder.modules),
        kept = folder.off[1] and { words = data.concat({ folder.namespace }, folder.off) },
      }
    end),
    tenant = desired.tenant_patch and {
      arguments = data.extend(
        { desired.tenant_patch },
        require("cozystack.keeping").turned_off(cluster.rootTenant)
      ),
    },
  })
end

return scripts
