-- How kubeadm's nodes join, change and leave.
local data = require("core.data")
local operations = require("distros.operations")
local ops = require("model.ops")
local remote = require("distros.remote")

local kubeadm = {
  prepare = remote.prepare,
  install = operations.none,
  found = operations.none,
  wipe = operations.none,
  snapshot = operations.none,
  kubelet_version = operations.kubelet_version,
  upgrades_by = operations.by_node,
  -- `kubeadm upgrade` starts the new components with the flags that the cluster has stored.
  swaps_files = false,
  dns = "deployment/coredns",
  static_pods = { "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
}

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
    remote.with_files(task, "distros/kubeadm/node.sh", {
      upgrade = upgrade and { version = upgrade },
      leads = task.leads,
      reconfigures = reconfigures,
      runtime = reconfigures and data.find(task.restart.keys, "containerd") ~= nil,
    }),
  }
end

---@type Operation
function kubeadm.reconfigure(task)
  return change_node(task)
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

---@param old State
---@param new State
---@return Runner
function kubeadm.runner(old, new)
  return remote.runner(old, new, {
    data = { "/etc/kubernetes/pki/ca.key" },
    kubeconfig = "cat /etc/kubernetes/admin.conf",
    etcd = {
      ca = "/etc/kubernetes/pki/etcd/ca.crt",
      cert = "/etc/kubernetes/pki/etcd/peer.crt",
      key = "/etc/kubernetes/pki/etcd/peer.key",
    },
    ports = { 2379, 2380 },
    erase = "kubeadm reset",
  })
end

return kubeadm
