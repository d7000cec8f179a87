-- Which settings Talos reads only when it boots.
local reboots = {}

-- From Runtime.CanApplyImmediate. Talos 1.14 takes any config at once, and leaves this to the user.
local IMMEDIATE = [[acceptedCAs certSANs controlPlane install kernel kubelet logging network
  nodeAnnotations nodeLabels nodeTaints pods registries seccompProfiles sysctls sysfs time
  features.hostDNS features.imageCache features.kubePrism features.kubernetesTalosAPIAccess
  features.nodeAddressSortAlgorithm]]

---By path; the longest wins. A running etcd keeps its flags, though Talos accepts new ones.
---@type table<string, boolean>
reboots.KEYS = { contract = true, machine = true, ["cluster.etcd"] = true }
for key in IMMEDIATE:gmatch("%S+") do
  reboots.KEYS["machine." .. key] = false
end

---@param key string? the path of a setting
---@return boolean
function reboots.is_needed(key)
  while key and reboots.KEYS[key] == nil do
    key = key:match("^(.*)%.")
  end
  return reboots.KEYS[key] == true
end

return reboots
