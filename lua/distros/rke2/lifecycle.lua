-- How RKE2 nodes join, change and leave.
local data = require("core.data")
local native = require("native")
local ops = require("model.ops")
local rancher = require("distros.rancher.lifecycle")

---@type DistroLifecycle
local rke2 = data.with(rancher, {
  reset = "run rke2-uninstall.sh",
  dns = "deployment/rke2-coredns-rke2-coredns",
  static_pods = { "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
})

---@type Operation
function rke2.snapshot(task)
  return { ops.remote(task, native.template("distros/rke2/snapshot.sh", {})) }
end

---Stopping the unit ends only the kubelet and containerd, and leaves the static pods running.
---@type Operation
function rke2.leave(task)
  local stop = ops.manual(
    "On %s, run `systemctl disable --now %s`, then `rke2-killall.sh`.",
    task.node.name,
    task.node.is_control_plane and "rke2-server" or "rke2-agent"
  )
  return data.extend(rancher.drop_member(task), { stop })
end

return rke2
