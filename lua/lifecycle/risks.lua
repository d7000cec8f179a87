-- What the operator should know before running a plan.
local Model = require("lifecycle.model")
local Step = require("lifecycle.step")
local changes = require("lifecycle.changes")
local data = require("core.data")
local words = require("core.words")

---@alias Risk fun(transition: Transition, planned: Step[], report: PlanReport)

local DISRUPTIVE = data.set({ "restart", "upgrade", "join", "leave" })

---@param transition Transition
---@param planned Step[]
---@return integer? # the members that there are when one stops and takes the API with it
local function outage_with(transition, planned)
  local before = #transition.old.facts.control_planes
  local enough = Model.enough_members(transition.old.facts)
  local members = before
  for _, step in ipairs(planned) do
    if DISRUPTIVE[step.action] and Model.disturbs(step) then
      local stops = step.action == "restart" or step.action == "upgrade"
      if before < enough or stops and members < enough then
        return math.min(before, members)
      end
    end
    members = step.action == "health-gate" and #step.ops[1].members or members
  end
  return nil
end

---@param transition Transition
---@param planned Step[]
---@param report PlanReport
---@return boolean
local function state_outage(transition, planned, report)
  local members = transition.distro and outage_with(transition, planned)
  if members then
    report.warning({
      code = "api-outage",
      message = ("with %s, this plan means an outage: the API is down while one restarts"):format(
        words.count(members, "control plane")
      ),
      at = transition.new.facts.control_planes[1].at,
      help = "running pods carry on; choose a quiet time, or grow to three control planes first",
    })
  end
  return members ~= nil
end

---@type Risk
local function stranded_pods(transition, planned, report)
  local nodes = {}
  for _, step in ipairs(planned) do
    nodes[#nodes + 1] = step.stranded
  end
  if nodes[1] and #transition.old.facts.nodes > 1 then
    report.warning({
      code = "pods-stranded",
      message = ("no other node takes the pods of %s, so they cannot move away for its upgrade"):format(
        nodes[1].name
      ),
      at = nodes[1].at,
      help = "choose a quiet time, or add a node without taints first",
    })
  end
end

---@param transition Transition
---@param node Node that is relabelled
---@return string? # the field of which it loses something
local function loses_in(transition, node)
  local before, kept =
    transition.old.facts.by_name[node.name], data.set(data.pluck(node.taints, "text"))
  for key, value in pairs(before.labels or {}) do
    if (node.labels or {})[key] ~= value then
      return "labels"
    end
  end
  for _, taint in ipairs(before.taints) do
    if not kept[taint.text] then
      return "taints"
    end
  end
  return nil
end

---@type Risk
local function stale_configs(transition, _, report)
  if not transition.distro or not transition.distro.effects.keeps_labels then
    return
  end
  local gets_files = transition.upgrade and transition.distro.lifecycle.swaps_files
  local stale = data.filter(transition.relabelled, function(node)
    local restart = transition.restarts[node.name]
    return not gets_files and not (restart and restart.keys[1]) and loses_in(transition, node)
  end)
  if stale[1] then
    report.note({
      code = "stale-node-config",
      message = ("the config on %s keeps the old labels and taints, and can bring them back"):format(
        Step.names_of(stale)
      ),
      at = stale[1].at .. "." .. loses_in(transition, stale[1]),
      help = "give it the newly built config too; that needs no restart",
    })
  end
end

---@type Risk
local function evictions(transition, _, report)
  local nodes = data.filter(transition.relabelled, function(node)
    return changes.evicts(transition, node)
  end)
  if nodes[1] then
    report.warning({
      code = "taint-evicts",
      message = ("a new NoExecute taint evicts the pods of %s, whatever their disruption budgets"):format(
        Step.names_of(nodes)
      ),
      at = nodes[1].at .. ".taints",
      help = "give the pods that must stay a toleration first; or use NoSchedule, and drain",
    })
  end
end

---@type Risk
local function reinstalls(transition, _, report)
  local nodes = transition.reinstalled
  if nodes[1] then
    report.warning({
      code = "needs-reinstall",
      message = ("another system disk takes a reinstall, so %s must leave and join again"):format(
        Step.names_of(nodes)
      ),
      at = nodes[1].at .. ".installDisk",
      help = "if the system is on that disk already, only the spec was wrong: build it, and plan from there",
    })
  end
end

---@type Risk
local function host_firewall(transition, planned, report)
  local nodes = data.filter(transition.joining, function(node)
    return node.is_control_plane
  end)
  if nodes[1] and planned[1] and transition.distro and transition.old.facts.variant.cni then
    report.note({
      code = "host-firewall",
      message = ("the host firewall of cilium-networkpolicy closes 2379, 2380 and 9443 to machines that Cilium does not know, so the plan first gives %s a CiliumNode"):format(
        Step.names_of(nodes)
      ),
      at = nodes[1].at,
    })
  end
end

---@type Risk
local function lost_volumes(transition, _, report)
  local nodes = data.filter(transition.dead, function(node)
    return transition.old.desired.nodes[node.name].pools
  end)
  if nodes[1] then
    local loses_replicated = #nodes >= transition.old.cluster.storage.replicas
    report.warning({
      code = "volumes-lost",
      message = ("the `local` volumes of %s are given up%s"):format(
        Step.names_of(nodes),
        loses_replicated and ", and so is a `replicated` one that has no copy elsewhere" or ""
      ),
      at = nodes[1].at,
      help = "if the disks still hold data that you need, rescue it first",
    })
  end
end

---@type Risk
local function gitops_interferes(transition, planned, report)
  local actions = data.set(data.pluck(planned, "action"))
  local is_ordered = actions.verify or actions.join or actions.leave or actions.restart
  -- Until the merge, GitOps would make a deleted application again.
  local deletes_apps = transition.tenants and transition.tenants.losses[1] and planned[1]
  if transition.old.cluster.gitops and (actions.apply and is_ordered or deletes_apps) then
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
  if not transition.distro then
    return
  end
  for field, finding in pairs(transition.distro.effects.cautions or {}) do
    local before, after =
      data.get(transition.old.cluster, field), changes.upgrade(transition, field)
    if after then
      report.warning(
        data.with(finding, { at = field, message = finding.message:format(before, after) })
      )
    end
  end
end

---@type Risk
local function rebuilt_files(transition, _, report)
  local paths = data.keys(transition.rebuilt)
  if paths[1] then
    report.note({
      code = "files-rebuilt",
      message = ("this cozyc writes %s differently from the one that built the old lock, and the plan delivers that too"):format(
        words.series(paths)
      ),
      help = "`cozyc diff` with the old spec shows what differs",
    })
  end
end

---platform/ is applied after the control planes have their new settings.
---@type Risk
local function contested_vip(transition, _, report)
  local old, new = transition.old, transition.new
  if
    old.cluster.kubernetes.vip
    or not new.cluster.kubernetes.vip
    or not new.facts.control_planes[2]
  then
    return
  end
  local networking = require("cozystack.networking")
  if networking.for_vip(old.facts) and not data.get(old.cluster, networking.VRRP_OVERRIDE) then
    report.warning({
      code = "vip-contested",
      message = "Cilium drops VRRP until platform/ is applied, so each control plane claims the VIP meanwhile",
      at = "kubernetes.vip",
      help = ('if anything is to dial it before then, first set `%s` to "true" in a plan of its own'):format(
        networking.VRRP_OVERRIDE
      ),
    })
  end
end

local RISKS = {
  stranded_pods,
  stale_configs,
  evictions,
  reinstalls,
  host_firewall,
  contested_vip,
  lost_volumes,
  gitops_interferes,
  cautions,
  rebuilt_files,
  require("lifecycle.addresses").report,
  require("lifecycle.links").report,
}

local risks = {}

---@param transition Transition
---@param planned Step[]
---@param report PlanReport
---@return boolean # whether it has stated an outage
function risks.report(transition, planned, report)
  for _, risk in ipairs(RISKS) do
    risk(transition, planned, report)
  end
  return state_outage(transition, planned, report)
end

return risks
