-- How k0s nodes join, change and leave.
local config = require("distros.k0s.config")
local linux = require("distros.linux")
local operations = require("distros.operations")
local ops = require("model.ops")

local k0s = {
  prepare = linux.prepare,
  found = operations.found_by_hand,
  snapshot = operations.none,
  upgrades_by = "tool",
  reset = "reset k0s",
  dns = "deployment/coredns",
  static_pods = {},
}

---Its kubelets leave out the build number.
---@param version string
---@return string
function k0s.kubelet_version(version)
  return "v" .. version:match("^[^+]*")
end

---@type Operation
function k0s.join()
  return {
    ops.manual(
      "Run `k0sctl apply` on a copy of k0s/k0sctl.yaml that lists only the running hosts and those of this step."
    ),
  }
end

---@type Operation
function k0s.reconfigure(task)
  if not task.restart.by_hand then
    return { linux.remote(task, "distros/k0s/node.sh") }
  end
  return operations.reconfigure_by_hand(
    task,
    "Set `server` in /var/lib/k0s/kubelet.conf to %s, and restart k0sworker.",
    "k0sctl applies a host's fields by reinstalling the service. Drain the node, and run `k0sctl apply` on a copy of k0s/k0sctl.yaml in which no other host differs from what it runs. Then uncordon it."
  )
end

---@type Operation
function k0s.upgrade(task)
  local new = task.new
  local hosts =
    config.k0sctl_text(new.cluster, new.facts.configuration, task.staying, task.node.name)
  return { ops.tool("k0sctl", { "apply", "--config", "-" }, hosts) }
end

---@type Operation
function k0s.leave(task)
  local node, first = task.node, ""
  if node.is_control_plane then
    first = ("`k0s etcd leave --peer-address %s`, then "):format(node.address)
  end
  return { ops.manual("On %s, run %s`k0s stop`, and disable its service.", node.name, first) }
end

---@type Operation
function k0s.forget()
  return {
    ops.manual(
      "On a live controller, run `k0s etcd leave --peer-address` with the dead one's address."
    ),
  }
end

return k0s
