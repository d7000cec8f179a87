-- How RKE2 nodes join, change and leave.
local data = require("core.data")
local rancher = require("distros.rancher.lifecycle")

---@type DistroLifecycle
return data.with(
  rancher("rke2", {
    repository = "rancher/rke2",
    units = { server = "rke2-server", agent = "rke2-agent" },
    ports = { 9345 },
    erase = "rke2-uninstall.sh",
  }),
  {
    dns = "deployment/rke2-coredns-rke2-coredns",
    static_pods = { "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler" },
  }
)
