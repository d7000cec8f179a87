-- Kubernetes from the project's own packages, set up by kubeadm.
local data = require("core.data")
local usual = require("distros.usual")

---@type Traits
return data.with(usual.LINUX, {
  title = "kubeadm",
  suffix = "",
  control_plane_label = "",
  vip_check = function(_, facts)
    local folder =
      data.text(data.get(facts.configuration.shared, "ClusterConfiguration.certificatesDir"))
    return { ca = (folder or "/etc/kubernetes/pki") .. "/ca.crt" }
  end,
  has_reader = true,
  -- With it, MetalLB announces no address from a control plane.
  stock_labels = { "node.kubernetes.io/exclude-from-external-load-balancers" },
  oldest = "1.31.0",
  oldest_why = "earlier releases cannot read kubeadm's v1beta4 files",
})
