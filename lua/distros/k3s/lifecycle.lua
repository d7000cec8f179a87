-- How k3s nodes join, change and leave.
local data = require("core.data")
local ops = require("model.ops")
local rancher = require("distros.rancher.lifecycle")

---@type DistroLifecycle
local k3s =
  data.with(rancher, { reset = "uninstall k3s", dns = "deployment/coredns", static_pods = {} })

---@type Operation
function k3s.snapshot(task)
  return { ops.remote(task, "k3s etcd-snapshot save --name before-upgrade\n") }
end

---@type Operation
function k3s.leave(task)
  local unit = task.node.is_control_plane and "k3s" or "k3s-agent"
  local stop = ops.manual("On %s, run `systemctl disable --now %s`.", task.node.name, unit)
  return data.extend(rancher.drop_member(task), { stop })
end

return k3s
