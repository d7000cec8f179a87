-- The nodes: their number, their addresses, their labels and taints.
local data = require("core.data")
local labels = require("model.labels")
local words = require("core.words")

---@type Rule
local function control_plane_has_quorum(cluster, report, facts)
  local count = #facts.control_planes
  if not facts.all_nodes or not facts.distro or not facts.distro.manages_nodes then
    return
  elseif count == 0 then
    report.error({
      code = "no-control-plane",
      message = "the cluster has no control plane",
      at = "nodes",
      help = facts.is_spec and "give one or three nodes `role: control-plane`"
        or "add one or three",
    })
  elseif count % 2 == 0 and not (facts.configuration or {}).external_datastore then
    report.warning({
      code = "even-control-plane",
      message = ("%d control planes survive no more failures than %d"):format(count, count - 1),
      at = facts.control_planes[count].at,
      note = ("etcd needs %d of them up"):format(math.floor(count / 2) + 1),
      help = ("use %d or %d"):format(count - 1, count + 1),
    })
  end
  local init = cluster.kubernetes.init
  if init and count > 0 and data.get(cluster.nodes[init], "role") ~= "control-plane" then
    report.error({
      code = "bad-init",
      message = ("%s is no control plane, so it cannot found the cluster"):format(init),
      at = "kubernetes.init",
      help = "use " .. words.choices(data.pluck(facts.control_planes, "name")),
    })
  end
end

---@type Rule
local function addresses_are_unique(_, report, facts)
  for _, node in ipairs(facts.nodes) do
    local first = facts.by_address[node.address]
    if first and first ~= node then
      report.error({
        code = "duplicate-address",
        message = ("%s has the address of %s, %s"):format(node.name, first.name, node.address),
        at = node.at .. ".address",
        related = { { at = first.at .. ".address", label = first.name .. " has it too" } },
        help = "give each node its own",
        subject = node.name,
      })
    end
  end
end

---@type Rule
local function claimed_addresses_are_free(cluster, report, facts)
  local claims = require("model.claims").of(facts)
  if not claims[1] then
    return
  end
  local holders = {} ---@type table<string, Claim>
  local vip = cluster.kubernetes.vip
  if vip then
    holders[vip] = { address = vip, at = "kubernetes.vip", node = "", floating = true }
  end
  for address, node in next, facts.by_address do
    holders[address] = { address = address, at = node.at .. ".address", node = node.name }
  end
  for _, claim in ipairs(claims) do
    local first = holders[claim.address] or claim
    holders[claim.address] = first
    if first.floating ~= claim.floating or not claim.floating and first.node ~= claim.node then
      report.error({
        code = "duplicate-address",
        message = ("%s has the address of %s, %s"):format(
          claim.floating and "this VIP" or claim.node,
          first.floating and "the VIP" or first.node,
          claim.address
        ),
        at = claim.at,
        related = { { at = first.at, label = "also here" } },
        help = (claim.floating or first.floating) and "give the VIP an address that no node has"
          or "give each node its own"
            .. (claim.at:find("config%.") and ", in that node's `config`" or ""),
        subject = claim.node,
      })
    end
  end
end

---@type Rule
local function ssh_reaches_each_node(_, report, facts)
  local seen = {}
  if not facts.is_spec or not (facts.distro or {}).linux then
    return
  end
  for _, node in ipairs(facts.nodes) do
    local ssh = node.ssh or {}
    local host = ssh.host or (ssh.port or ssh.bastion) and node.managementAddress
    local route = host and ("%s %s %s"):format(host, ssh.port or 22, (ssh.bastion or {}).host)
    if seen[route] then
      report.error({
        code = "duplicate-address",
        message = ("%s has the SSH host of %s, %s"):format(node.name, seen[route].name, ssh.host),
        at = node.at .. ".ssh.host",
        related = {
          { at = seen[route].at .. ".ssh.host", label = seen[route].name .. " has it too" },
        },
        help = "give each node its own; a login name is `ssh: {user: NAME}`, and a jump host `ssh: {bastion: HOST}`",
        subject = node.name,
      })
    elseif route then
      seen[route] = node
    end
  end
end

---@param node Node
---@return integer? # the position of a taint that keeps ordinary pods away
local function repelling_taint(node)
  for position, taint in ipairs(node.taints) do
    if taint.effect ~= "PreferNoSchedule" and not labels.is_controller_taint(taint) then
      return position
    end
  end
  return nil
end

---@type Rule
local function some_node_takes_pods(_, report, facts)
  for _, node in ipairs(facts.nodes) do
    if not repelling_taint(node) then
      return
    end
  end
  local last = facts.nodes[#facts.nodes]
  if
    last
    and facts.all_nodes
    and facts.uses_cozystack
    and facts.distro
    and facts.distro.manages_nodes
  then
    report.error({
      code = "no-untainted-node",
      message = "every node is tainted, so Cozystack's operator and Flux cannot start",
      at = ("%s.taints.%d"):format(last.at, repelling_taint(last)),
      help = "leave at least one node without NoSchedule and NoExecute taints",
    })
  end
end

---@type Rule
local function taints_are_distinct(_, report, facts)
  for _, node in ipairs(facts.nodes) do
    local seen = {}
    for position, taint in ipairs(node.taints) do
      local at = node.at .. ".taints." .. position
      local identity = taint.key .. ":" .. taint.effect
      if seen[identity] then
        report.error({
          code = "duplicate-taint",
          message = ("%s has the taint %s twice"):format(node.name, identity),
          at = at,
          related = { { at = seen[identity], label = "also here" } },
          help = "keep one: a node has one value for each key and effect",
          subject = node.name,
        })
      elseif facts.is_spec and labels.is_controller_taint(taint) then
        report.note({
          code = "reserved-taint",
          message = ("a controller manages %s, so it is set at registration and never reconciled"):format(
            taint.key
          ),
          at = at,
          subject = node.name,
        })
      end
      seen[identity] = at
    end
  end
end

---@type Rule
local function labels_can_be_set(_, report, facts)
  local selected = labels.control_plane_value(facts)
  if not facts.is_spec then
    return
  end
  for _, node in ipairs(facts.nodes) do
    for key, value in next, node.labels or {} do
      local finding = { at = node.at .. ".labels." .. key, key = true, subject = node.name }
      if
        key == labels.CONTROL_PLANE
        and selected
        and (value ~= selected or not node.is_control_plane)
      then
        finding.code, finding.help =
          "control-plane-label", "remove it: cozyc sets it on control planes"
        finding.message = ("the platform finds its control planes by this label with the value `%s`"):format(
          words.show(selected)
        )
        report.error(finding)
      elseif not labels.kubelet_may_set(key) then
        finding.code, finding.deferrable = "restricted-label", true
        finding.message = ("a kubelet may not set %s, so scripts/reconcile-nodes.sh sets it later"):format(
          key
        )
        report.note(finding)
      end
    end
  end
end

return {
  control_plane_has_quorum,
  addresses_are_unique,
  claimed_addresses_are_free,
  ssh_reaches_each_node,
  some_node_takes_pods,
  taints_are_distinct,
  labels_can_be_set,
}
