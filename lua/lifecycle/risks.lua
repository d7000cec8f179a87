-- What the operator should know before running a plan.
local changes = require("lifecycle.changes")
local data = require("core.data")
local words = require("core.words")

---@alias Risk fun(transition: Transition, planned: Step[], report: Report)

local DISRUPTIVE = data.set({ "restart", "upgrade", "join", "leave" })

---@type Risk
local function outage(transition, planned, report)
  local members, touched = #transition.old.facts.control_planes, false
  for _, step in ipairs(planned) do
    for _, node in ipairs(DISRUPTIVE[step.action] and step.nodes or {}) do
      touched = touched or (transition.old.facts.by_name[node.name] or node).is_control_plane
    end
  end
  if
    touched
    and (members == 1 or members == 2 and not transition.old.facts.configuration.external_datastore)
  then
    report.warning({
      code = "api-outage",
      message = ("with %s, this plan means an outage: the API is down while one restarts"):format(
        words.count(members, "control plane")
      ),
      at = transition.new.facts.control_planes[1].at,
      help = "running pods carry on; choose a quiet time, or grow to three control planes first",
    })
  end
end

---@type Risk
local function stale_configs(transition, _, report)
  local stale = data.map(
    transition.distro and transition.distro.effects.keeps_labels and transition.relabelled or nil,
    function(node)
      return not transition.restarts[node.name] and node.name
    end
  )
  if #stale > 0 then
    report.note({
      code = "stale-node-config",
      message = ("the config on %s keeps the old labels and taints, and can bring them back"):format(
        words.series(stale)
      ),
      at = "nodes." .. stale[1],
      help = "give it the newly built config too; that needs no restart",
    })
  end
end

---@type Risk
local function evictions(transition, _, report)
  local names = data.map(transition.relabelled, function(node)
    return changes.evicts(transition, node) and node.name
  end)
  if #names > 0 then
    report.warning({
      code = "taint-evicts",
      message = ("a new NoExecute taint evicts the pods of %s, whatever their disruption budgets"):format(
        words.series(names)
      ),
      at = "nodes." .. names[1] .. ".taints",
      help = "give the pods that must stay a toleration first; or use NoSchedule, and drain",
    })
  end
end

---@type Risk
local function lost_volumes(transition, _, report)
  local old = transition.old.cluster
  local names = data.map(transition.dead, function(node)
    return changes.old_pool(transition, node) and node.name
  end)
  if #names > 0 then
    report.warning({
      code = "volumes-lost",
      message = ("the `local` volumes of %s are given up%s"):format(
        words.series(names),
        #names >= old.storage.replicas
            and ", and so is a `replicated` one that has no copy elsewhere"
          or ""
      ),
      at = "nodes." .. names[1],
      help = "if the disks still hold data that you need, rescue it first",
    })
  end
end

---@type Risk
local function gitops_interferes(transition, planned, report)
  local actions = data.set(data.pluck(planned, "action"))
  local is_ordered = actions.protect or actions.join or actions.leave or actions.restart
  if transition.old.cluster.gitops and actions.apply and is_ordered then
    report.warning({
      code = "gitops-interferes",
      message = "this plan applies the platform's objects at set points, and GitOps applies them all the time",
      at = "gitops",
      help = "suspend the cluster's Kustomizations or automated sync, run the plan, merge, and resume",
    })
  end
end

---@type Risk
local function cautions(transition, _, report)
  for field, finding in pairs(transition.distro and transition.distro.effects.cautions or {}) do
    local before, after =
      data.get(transition.old.cluster, field), changes.upgrade(transition, field)
    if after then
      report.warning(
        data.with(finding, { at = field, message = finding.message:format(before, after) })
      )
    end
  end
end

return { cautions, outage, stale_configs, evictions, lost_volumes, gitops_interferes }
