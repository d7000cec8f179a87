-- Says why moves are left that cannot be ordered, and which change to make first.
local changes = require("lifecycle.changes")
local data = require("core.data")
local needs = require("lifecycle.needs")
local words = require("core.words")

local impasse = {}

---@param transition Transition
---@return string # the field for which control planes must stop
local function stopping_field(transition)
  for _, effect in ipairs({ "upgrade", "restart" }) do
    for _, change in ipairs(transition.changes) do
      if change.effect == effect and change.path ~= "cozystack.version" then
        return change.path
      end
    end
  end
  return "kubernetes"
end

---@param field string
---@param why string
---@param first string
---@return Finding
local function too_wide(field, why, first)
  return {
    code = "plan-too-wide",
    message = why,
    at = field,
    help = ("%s first, and change `%s` in a plan of its own"):format(first, field),
  }
end

---@type table<ConditionTag, fun(model: Model, need: Condition): Finding?>
local EXPLAIN = {}

function EXPLAIN.readable(model)
  local upgrade = assert(model.transition.upgrade)
  return too_wide(
    "kubernetes.version",
    ("%s refuses the old settings, and %s the new"):format(upgrade.to, upgrade.from),
    "remove what the new version refuses"
  )
end

function EXPLAIN.quorum(model)
  local transition = model.transition
  return too_wide(
    stopping_field(transition),
    "this change needs every member up",
    transition.dead[1] and "deal with the dead node" or "change the control planes"
  )
end

function EXPLAIN.joinable(model, need)
  local node, transition = need.nodes[1], model.transition
  local host, is_moving = model:join_host(node), changes.upgrade(transition, "kubernetes.api")
  local finding = {
    code = "unusable-endpoint",
    at = "kubernetes.api",
    help = "set `kubernetes.api` to a load balancer, or to a control plane that stays",
  }
  if not is_moving and data.find(transition.dead, transition.old.facts.by_address[host]) then
    finding.message = "the endpoint is a dead machine, so no node can join through it"
  elseif transition.new.facts.by_address[host] == node then
    finding.message = ("%s is the endpoint, so it would have to join through itself"):format(
      node.name
    )
    if is_moving then
      finding.help = ("join %s first, and change `kubernetes.api` in a plan of its own"):format(
        node.name
      )
    end
  end
  return finding.message and finding
end

function EXPLAIN.endpoint_serves(model)
  local is_api = changes.upgrade(model.transition, "kubernetes.api")
  return too_wide(
    is_api and "kubernetes.api" or "publishing.apiEndpoint",
    "the new endpoint would be dialled before a server answers there",
    "change the control planes"
  )
end

function EXPLAIN.undialled(_, need)
  local node = need.nodes[1]
  return {
    code = "unusable-endpoint",
    message = ("%s must leave, and nodes or Cilium would still dial it at %s"):format(
      node.name,
      node.address
    ),
    at = "kubernetes.api",
    help = "first move the endpoint to a load balancer or to a control plane that stays, in a plan of its own",
  }
end

function EXPLAIN.spare_pool(model, need)
  local transition, pool = model.transition, assert(need.pool)
  local holders = data.filter(data.concat(transition.leaving, transition.staying), function(node)
    local machine = model.machines[node]
    local keeps = machine.fate == "stays"
      and require("lifecycle.storage").pools_of(transition.new, node)[pool]
    return machine.status == "live" and machine.pools[pool] and not keeps
  end)
  return {
    code = "too-few-disks",
    message = ("the volumes of %s have nowhere to go: each has %s, and %s would be left"):format(
      holders[1].name,
      words.count(needs.replicas(model, pool), "replica"),
      words.count(model.pools[pool] - 1, "pool")
    ),
    at = holders[1].at,
    help = ("give another node `dataDisks%s` first; or lower the volumes' replicas in LINSTOR, and their class's in a plan of its own"):format(
      transition.new.cluster.storage.pools and "." .. pool or ""
    ),
  }
end

function EXPLAIN.room(_, need)
  local node = need.nodes[1]
  return {
    code = "no-untainted-node",
    message = ("the pods of %s have nowhere to go: every other node is tainted"):format(node.name),
    at = node.at,
    help = "add a node first, or take another one's taint away, in a plan of its own",
  }
end

EXPLAIN.cilium_endpoint_serves = EXPLAIN.endpoint_serves

-- An earlier one can be the cause of a later.
local CAUSES = {
  "readable",
  "joinable",
  "quorum",
  "spare_pool",
  "room",
  "undialled",
  "endpoint_serves",
  "cilium_endpoint_serves",
}

---@param model Model where the order got stuck
---@param awaited Condition[]
---@return Finding
function impasse.explain(model, awaited)
  for _, tag in ipairs(CAUSES) do
    for _, need in ipairs(awaited) do
      local finding = need.tag == tag and EXPLAIN[tag](model, need)
      if finding then
        return finding
      end
    end
  end
  local why = "these changes wait for each other"
  return too_wide(stopping_field(model.transition), why, "let the machines join and leave")
end

return impasse
