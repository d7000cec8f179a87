-- How Talos nodes join, change and leave. Each op calls a function of templates/distros/talos/.
local config = require("distros.talos.config")
local data = require("core.data")
local files = require("model.files")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local reboots = require("distros.talos.reboots")
local runner = require("distros.talos.runner")
local version = require("core.version")

local talos = {
  runner = runner.of,
  prepare = operations.none,
  install = operations.none,
  -- A machine that is off cannot be erased, so `leave` does that in place of shutting it down.
  wipe = operations.none,
  kubelet_version = operations.kubelet_version,
  swaps_files = false,
  dns = "deployment/coredns",
  static_pods = { "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
}

-- `upgrade-k8s` would put its own repositories in the place of these.
local IMAGE_OPTIONS = {
  ["--apiserver-image"] = "cluster.apiServer.image",
  ["--controller-manager-image"] = "cluster.controllerManager.image",
  ["--kubelet-image"] = "machine.kubelet.image",
  ["--scheduler-image"] = "cluster.scheduler.image",
}

---@param words Argument[]
---@param input? string
---@return Op
local function call(words, input)
  return data.with(ops.call(words, input), { program = "talosctl" })
end

---@param task Task
---@param name string of a function that makes the node's config from its patch
---@param more Argument[]
---@return Op
local function call_with_patch(task, name, more)
  local kubernetes = task.new.cluster.kubernetes
  local words = { name, task.node, kubernetes.api, kubernetes.talosContract, kubernetes.version }
  local patch = task.new.desired.nodes[task.node.name].files[1]
  return call(data.extend(words, more), files.delivered(patch))
end

---@param task Task
---@return Argument[] # its installer, and the version of Talos in that
local function system_of(task)
  return { runner.image(task.new, task.node), task.new.cluster.kubernetes.talosVersion }
end

---@param task Task
---@param op Op that adds or removes its node
---@return Op[]
local function with_talosconfig(task, op)
  if not task.node.is_control_plane or task.old == task.new then
    return { op }
  end
  return { op, ops.call(data.concat({ "talos_keep_talosconfig" }, runner.endpoints(task.new))) }
end

---@type Operation
local function upgrade_image(task)
  local words = data.concat({ "talos_upgrade", task.node }, system_of(task))
  if task.old.cluster.kubernetes.talosVersion == task.new.cluster.kubernetes.talosVersion then
    table.insert(words, "again")
  end
  return { call(words) }
end

---@param old State
---@param new State
---@return boolean # whether the new Talos is too new for the old Kubernetes
local function image_must_wait(old, new)
  local span = config.KUBERNETES[version.minor(new.cluster.kubernetes.talosVersion)]
  return span ~= nil and version.older(old.cluster.kubernetes.version, span[1])
end

---@param old State
---@param new State
---@return boolean # whether the old Talos is too old for the new Kubernetes
local function image_must_lead(old, new)
  local span = config.KUBERNETES[version.minor(old.cluster.kubernetes.talosVersion)]
  return span ~= nil and version.older(span[2], version.minor(new.cluster.kubernetes.version))
end

---@type SystemImages
talos.images = {
  field = "kubernetes.talosVersion",
  setting = "machine.install.image",
  upgrade = upgrade_image,
  must_wait = image_must_wait,
  must_lead = image_must_lead,
}

---@return "tool"
function talos.upgrades_by()
  return "tool"
end

---With discovery off, even a control plane finds etcd through the endpoint.
---@param state State
---@return string?
function talos.joins_through(state)
  return (net.split_endpoint(state.cluster.kubernetes.api))
end

---@type Operation
function talos.found(task)
  local more = data.concat(system_of(task), task.new.facts.control_planes)
  return { call_with_patch(task, "talos_found_cluster", more) }
end

---@type Operation
function talos.join(task)
  return with_talosconfig(task, call_with_patch(task, "talos_join", system_of(task)))
end

---@type Operation
function talos.reconfigure(task)
  local more = {}
  if task.restart.links then
    table.insert(more, "links")
  end
  if #data.filter(task.restart.keys, reboots.is_needed) > 0 then
    table.insert(more, "reboot")
  end
  return { call_with_patch(task, "talos_configure", more) }
end

---@type Operation
function talos.upgrade(task)
  local wanted = task.new.cluster.kubernetes.version
  local words = { "talos_upgrade_kubernetes", task.node, "--to", wanted }
  local patch = task.new.facts.configuration.nodes[task.node.name][1]
  for _, option in ipairs(data.keys(IMAGE_OPTIONS)) do
    local image = data.text(data.get(patch, IMAGE_OPTIONS[option]))
    if image then
      data.extend(words, { option, (image:gsub("@.*", ""):gsub(":[^:/]*$", "")) })
    end
  end
  return { call(words) }
end

---@param task Task of a node that leaves
---@return boolean # whether it is to join again, with Talos on another disk
local function changes_disk(task)
  local successor = task.new.facts.by_address[task.node.address]
  return successor ~= nil
    and config.system_disk(successor, task.new.facts)
      ~= config.system_disk(task.node, task.old.facts)
end

---@type Operation
function talos.leave(task)
  local name = changes_disk(task) and "talos_leave_disk" or "talos_leave"
  local member = task.node.is_control_plane and task.member or nil
  return with_talosconfig(task, call({ name, task.node, member }))
end

---@type Operation
function talos.forget(task)
  return with_talosconfig(task, call({ "talos_forget", task.node, task.member }))
end

---@type Operation
function talos.snapshot(task)
  return { call({ "talos_snapshot", task.node, task.reason }) }
end

return talos
