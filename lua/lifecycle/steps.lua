-- The steps that a plan can have, each as data. lifecycle/order.lua decides which come when.
local Output = require("outputs.output")
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local native = require("native")
local ops = require("model.ops")
local scripts = require("outputs.scripts")
local words = require("core.words")

---@alias Action
---| "health-gate"
---| "prepare"
---| "restart"
---| "upgrade"
---| "join"
---| "replace"
---| "leave"
---| "reconcile"
---| "apply"
---| "create-pool"
---| "change-pool"
---| "evacuate"
---| "protect"
---| "verify"
---| "delete"

---What tells that a step by hand is done.
---@class Probe
---@field tag "ready"|"left"|"uninstalled"
---@field names string[] of nodes, or of Packages

---@class Step
---@field action Action
---@field nodes Node[]
---@field description string
---@field ops Op[] all with one tag
---@field drains? boolean its nodes are drained first
---@field probe? Probe without one, only the operator can tell

local steps = {}

---@param nodes Node[]
---@return string
local function names_of(nodes)
  return words.series(data.pluck(nodes, "name"))
end

---@param action Action
---@param nodes Node[]
---@param description string
---@param list Op[]
---@return Step
local function step(action, nodes, description, list)
  assert(#list > 0, ("the step `%s` has nothing to do"):format(description))
  return { action = action, nodes = nodes, description = description, ops = list }
end

---@param transition Transition
---@param node Node
---@param leads? boolean
---@return Task
local function task_of(transition, node, leads)
  return {
    old = transition.old,
    new = transition.new,
    staying = transition.staying,
    node = node,
    restart = transition.restarts[node.name],
    leads = leads,
  }
end

---@param members Node[] the control planes
---@param changed Node[]
---@param version string? how the versions of their kubelets must start
---@param only_quorum? boolean
---@return Step
function steps.gate(members, changed, version, only_quorum)
  local wait = {
    tag = "wait",
    awaits = only_quorum and "quorum" or "health",
    members = members,
    changed = changed,
    version = version,
  }
  local description = only_quorum and "Health gate, for quorum only" or "Health gate"
  return step("health-gate", {}, description, { wait })
end

---@param transition Transition
---@return Step?
function steps.prepare(transition)
  local list = transition.distro.lifecycle.prepare(transition.old, transition.new)
  return list[1] and step("prepare", {}, "Prepare the machines", list)
end

---Restarts or upgrades nodes over SSH.
---@param transition Transition
---@param batch Node[]
---@param upgrade string? the new version
---@param leads boolean whether it holds the first control plane to be changed
---@return Step
function steps.roll(transition, batch, upgrade, leads)
  local lifecycle, list = transition.distro.lifecycle, {}
  if upgrade and leads and not transition.new.facts.configuration.external_datastore then
    list = lifecycle.snapshot(task_of(transition, batch[1]))
  end
  for _, node in ipairs(batch) do
    local operation = upgrade and lifecycle.upgrade or lifecycle.reconfigure
    data.extend(list, operation(task_of(transition, node, leads)))
  end
  -- Restarting a control plane's services leaves its pods running.
  local has_others = #transition.staying + #transition.leaving > 1
  local drains = has_others and (upgrade ~= nil or not batch[1].is_control_plane)
  local description = upgrade and ("Upgrade %s to %s"):format(names_of(batch), upgrade)
    or ("Restart %s with the new settings"):format(names_of(batch))
  local action = upgrade and "upgrade" or "restart"
  local rolled = step(action, batch, description .. (drains and ", drained" or ""), list)
  rolled.drains = drains
  return rolled
end

---@param transition Transition
---@param batch Node[]
---@return Step
function steps.configure_by_hand(transition, batch)
  local task = task_of(transition, batch[1])
  local list = { ops.manual("Build the new spec.") }
  data.extend(list, transition.distro.lifecycle.reconfigure(task))
  local description = ("Give %s the new %s"):format(
    names_of(batch),
    words.series(task.restart.keys)
  )
  return step("restart", batch, description, list)
end

---@param transition Transition
---@param upgrade string the new version
---@return Step
function steps.upgrade_by_tool(transition, upgrade)
  local leader = data.filter(transition.staying, function(node)
    return node.is_control_plane
  end)[1]
  return step(
    "upgrade",
    transition.staying,
    ("Upgrade Kubernetes to %s, one node at a time"):format(upgrade),
    transition.distro.lifecycle.upgrade(task_of(transition, leader))
  )
end

---@param transition Transition
---@param node Node
---@return Step
function steps.reimage(transition, node)
  local images = assert(transition.distro.lifecycle.images)
  local description = ("Upgrade %s to %s %s%s"):format(
    node.name,
    transition.distro.versions[images.field],
    data.get(transition.new.cluster, images.field),
    changes.upgrade(transition, images.field) and "" or ", with the new image"
  )
  return step("upgrade", { node }, description, images.upgrade(task_of(transition, node)))
end

---@param transition Transition
---@param node Node a dead machine
---@return Op[]
local function forgetting(transition, node)
  local list = { ops.manual("Make sure that the old machine stays off.") }
  if node.is_control_plane then
    data.extend(list, transition.distro.lifecycle.forget(task_of(transition, node)))
  end
  if changes.old_pool(transition, node) then
    local text =
      "In the LINSTOR controller, note its volumes with `linstor resource list --nodes %s`, and run `linstor node lost %s`. When the plan is done, check that each has all its replicas again."
    table.insert(list, ops.manual(text, node.name, node.name))
  end
  table.insert(list, ops.manual("Run `kubectl delete node %s`.", node.name))
  return list
end

---@param transition Transition
---@param node Node
---@return Op[]
local function joining(transition, node)
  local list = {}
  if node.is_control_plane then
    table.insert(list, ops.manual("Take an etcd snapshot."))
  end
  local text =
    "Build the new spec, and prepare each machine of this step as the cluster's README says."
  table.insert(list, ops.manual(text))
  return data.extend(list, transition.distro.lifecycle.join(task_of(transition, node)))
end

---@param made Step
---@param tag "ready"|"left"
---@return Step
local function probed(made, tag)
  made.probe = { tag = tag, names = data.pluck(made.nodes, "name") }
  return made
end

---@param transition Transition
---@param batch Node[]
---@return Step
function steps.join(transition, batch)
  return probed(
    step("join", batch, "Join " .. names_of(batch), joining(transition, batch[1])),
    "ready"
  )
end

---@param transition Transition
---@param node Node
---@return Step
function steps.replace(transition, node)
  local list = data.concat(forgetting(transition, node), joining(transition, node))
  return probed(step("replace", { node }, "Replace the dead machine " .. node.name, list), "ready")
end

---@param transition Transition
---@param node Node a dead machine that nothing replaces
---@return Step
function steps.forget(transition, node)
  local description = ("Take the dead machine %s out of the cluster"):format(node.name)
  return probed(step("leave", { node }, description, forgetting(transition, node)), "left")
end

---@param transition Transition
---@param node Node
---@return Step
function steps.leave(transition, node)
  local lifecycle, name, list = transition.distro.lifecycle, node.name, {}
  local has_pool = changes.old_pool(transition, node) ~= nil
  if node.is_control_plane then
    local text = "Take an etcd snapshot, and take %s out of the API's load balancer."
    table.insert(list, ops.manual(text, node.address))
  end
  table.insert(
    list,
    ops.manual("Run `kubectl drain %s --ignore-daemonsets --delete-emptydir-data`.", name)
  )
  data.extend(list, lifecycle.leave(task_of(transition, node)))
  table.insert(list, ops.manual("Then run `kubectl delete node %s`.", name))
  if has_pool then
    local text = "If LINSTOR still lists it, run `linstor node delete %s` in its controller."
    table.insert(list, ops.manual(text, name))
  end
  if changes.has_successor(transition, node) then
    local text = "The same machine can join again only as a fresh one: %s%s."
    local disks = has_pool and ", and empty its data disks yourself" or ""
    table.insert(list, ops.manual(text, lifecycle.reset, disks))
  end
  local description = ("Drain %s, and take it out of the cluster"):format(name)
  return probed(step("leave", { node }, description, list), "left")
end

---Kube-OVN selects control planes by a label that some distros do not give them.
---@param node Node
---@return Step
function steps.label_new_member(node)
  return step("reconcile", {}, "Label the new control plane", { { tag = "label", node = node } })
end

---@param node Node
---@return Step
function steps.relabel(node)
  local description = ("Bring the labels and taints of %s to the spec"):format(node.name)
  return step("reconcile", { node }, description, { { tag = "label", node = node } })
end

---@param nodes Node[] those that are known to differ
---@return Step
function steps.relabel_all(nodes)
  return step("reconcile", nodes, "Bring labels and taints to the spec", { { tag = "label" } })
end

---@param node Node
---@param pool Pool
---@return Step
function steps.make_pool(node, pool)
  local make = { tag = "pool", arguments = scripts.pool_arguments(node.name, pool) }
  return step("create-pool", { node }, "Make the storage pool on " .. node.name, { make })
end

---@param node Node
---@return Step
function steps.change_pool(node)
  return step(
    "change-pool",
    { node },
    ("Change the disks of %s's storage pool"):format(node.name),
    {
      ops.manual(
        "cozyc never alters a pool that holds data. Add disks with zpool or vgextend on the node; before you remove one, move its volumes with `linstor node evacuate`."
      ),
    }
  )
end

---@param node Node
---@return Step
function steps.evacuate(node)
  local description = ("Move the volumes of %s to other nodes"):format(node.name)
  return step("evacuate", { node }, description, { { tag = "evacuate", node = node } })
end

---@param description string
---@param groups ObjectGroup[]
---@return Step
function steps.apply(description, groups)
  return step("apply", {}, description, { { tag = "apply", input = Output.stream(groups) } })
end

---@return Step
function steps.protect()
  local description =
    "Check that all Helm releases are Ready, and annotate cozy-system so that the upgrade keeps it (helm.sh/resource-policy=keep)"
  return step("protect", {}, description, { { tag = "protect" } })
end

---@param installer Installer
---@param is_upgrade boolean
---@return Step
function steps.install(installer, is_upgrade)
  local list = { { tag = "install", input = native.yaml({ installer.values }) } }
  if is_upgrade then
    return step("upgrade", {}, "Upgrade Cozystack to " .. installer.version, list)
  end
  return step("apply", {}, "Apply the installer's new values", list)
end

---@return Step
function steps.drop_replicated_class()
  return step(
    "apply",
    {},
    "Delete the class `replicated`, whose parameters cannot change; its volumes keep their replicas",
    {
      {
        tag = "kubectl",
        arguments = { "delete", "storageclass", "replicated", "--ignore-not-found" },
      },
    }
  )
end

---@param patch string
---@return Step
function steps.patch_tenant(patch)
  return step("apply", {}, "Set the root tenant's services", { { tag = "tenant", input = patch } })
end

---@return Step
function steps.await_releases()
  local wait = { tag = "wait", awaits = "releases" }
  return step("verify", {}, "Wait until all Helm releases are Ready", { wait })
end

---@param names string[]
---@return Step
function steps.delete_packages(names)
  local short = words.series(data.map(names, catalog.short))
  local made = step("delete", {}, ("Delete the Packages %s, if you want them gone"):format(short), {
    ops.manual(
      "Every other step is done, so you can stop here. Deleting a Package uninstalls its Helm releases, and may delete their data. When nothing uses them, run: kubectl delete packages.cozystack.io %s",
      table.concat(names, " ")
    ),
  })
  made.probe = { tag = "uninstalled", names = names }
  return made
end

---@param made Step
---@return string? # what the operator must do, if it is a step by hand
function steps.instructions(made)
  if made.ops[1].tag ~= "manual" then
    return nil
  end
  return table.concat(data.pluck(made.ops, "instructions"), " ")
end

return steps
