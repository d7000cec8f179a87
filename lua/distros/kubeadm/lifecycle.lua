-- How kubeadm's nodes join, change and leave.
local data = require("core.data")
local linux = require("distros.linux")
local operations = require("distros.operations")
local ops = require("model.ops")
local version = require("core.version")

local kubeadm = {
  found = operations.found_by_hand,
  snapshot = operations.none,
  kubelet_version = operations.kubelet_version,
  upgrades_by = operations.by_node,
  -- `kubeadm upgrade` starts the new components with the flags that the cluster has stored.
  swaps_files = false,
  reset = "reboot it",
  dns = "deployment/coredns",
  static_pods = { "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
}

---@param old State
---@param new State
---@return Op[]
function kubeadm.prepare(old, new)
  local list, minor = linux.prepare(old, new), version.minor(new.cluster.kubernetes.version)
  if minor ~= version.minor(old.cluster.kubernetes.version) then
    local text =
      "Kubernetes has a package repository for each minor. Point apt or dnf on every machine at that of %s, and install nothing yet."
    table.insert(list, ops.manual(text, minor))
  end
  return list
end

---@type Operation
function kubeadm.join(task)
  return {
    ops.manual(
      "Give it a fresh discovery.conf%s, and run `kubeadm join --config NODE.yaml` on it.",
      task.node.is_control_plane and " and the cluster's CAs" or ""
    ),
  }
end

---@param task Task
---@param upgrade? string the new version
---@return Op[]
local function change_node(task, upgrade)
  local reconfigures = task.restart ~= nil
  return {
    linux.remote(task, "distros/kubeadm/node.sh", {
      upgrade = upgrade and { version = upgrade },
      leads = task.leads,
      reconfigures = reconfigures,
      runtime = reconfigures and data.find(task.restart.keys, "containerd") ~= nil,
    }),
  }
end

---@type Operation
function kubeadm.reconfigure(task)
  if not task.restart.by_hand then
    return change_node(task)
  end
  return operations.reconfigure_by_hand(
    task,
    "Set `server` in /etc/kubernetes/kubelet.conf to %s, and restart the kubelet.",
    'kubeadm has no command for this change. Follow "Reconfiguring a kubeadm cluster" in Kubernetes\'s documentation with kubeadm/NODE.yaml; a new API name needs a new apiserver certificate. Update the ConfigMaps kubeadm-config and kubelet-config too: workers and upgrades read them.'
  )
end

---@type Operation
function kubeadm.upgrade(task)
  return change_node(task, task.new.cluster.kubernetes.version)
end

---@type Operation
function kubeadm.leave(task)
  local aside = operations.is_member(task) and ", which also takes it out of etcd" or ""
  return { ops.manual("On %s, run `kubeadm reset`%s.", task.node.name, aside) }
end

---@type Operation
function kubeadm.forget()
  return { ops.manual("Remove its etcd member with `etcdctl member remove` in a live etcd pod.") }
end

return kubeadm
