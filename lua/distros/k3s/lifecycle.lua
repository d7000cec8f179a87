-- How k3s nodes join, change and leave.
local data = require("core.data")
local rancher = require("distros.rancher.lifecycle")

---@type DistroLifecycle
return data.with(
  rancher("k3s", {
    repository = "k3s-io/k3s",
    units = { server = "k3s", agent = "k3s-agent" },
    ports = {},
    erase = "k3s-uninstall.sh, or on a worker k3s-agent-uninstall.sh",
  }),
  { dns = "deployment/coredns", static_pods = {} }
)
