-- Who may set which label or taint on a Node.
local data = require("core.data")

local labels = { CONTROL_PLANE = "node-role.kubernetes.io/control-plane" }

-- From well_known_labels.go in Kubernetes.
local KUBELET_KEYS = data.set({
  "kubernetes.io/hostname",
  "kubernetes.io/os",
  "kubernetes.io/arch",
  "topology.kubernetes.io/zone",
  "topology.kubernetes.io/region",
  "beta.kubernetes.io/os",
  "beta.kubernetes.io/arch",
  "beta.kubernetes.io/instance-type",
  "failure-domain.beta.kubernetes.io/zone",
  "failure-domain.beta.kubernetes.io/region",
})
local CONTROLLER_TAINTS =
  data.set({ "node.kubernetes.io", "node.cloudprovider.kubernetes.io", "node.cilium.io" })

---@param key string
---@param domain string
---@return boolean
local function is_under(key, domain)
  local prefix = "." .. (key:match("^(.*)/") or "")
  return prefix:sub(-#domain - 1) == "." .. domain
end

---@param key string
---@return boolean # false if a kubelet that is given the label refuses to start
function labels.kubelet_may_set(key)
  return not (is_under(key, "kubernetes.io") or is_under(key, "k8s.io"))
    or KUBELET_KEYS[key] ~= nil
    or is_under(key, "kubelet.kubernetes.io")
    or is_under(key, "node.kubernetes.io")
end

---@param taint Taint
---@return boolean # whether a controller adds and removes it, so that nobody else should
function labels.is_controller_taint(taint)
  return CONTROLLER_TAINTS[taint.key:match("^([^/]*)/")] ~= nil
end

---@param taint Taint
---@return boolean # whether it keeps ordinary pods away for good
function labels.repels(taint)
  return taint.effect ~= "PreferNoSchedule" and not labels.is_controller_taint(taint)
end

---@param node Node
---@return string[] # `key=value` for each label that the node can register with
function labels.at_registration(node)
  local settings = data.list()
  for key, value in pairs(node.labels or {}) do
    if labels.kubelet_may_set(key) then
      settings[#settings + 1] = key .. "=" .. value
    end
  end
  return settings
end

---@param facts Facts
---@return string? # the value that control planes must end up with
function labels.control_plane_value(facts)
  return facts.variant and facts.variant.controlPlaneLabel
    or facts.distro and facts.distro.control_plane_label
end

return labels
