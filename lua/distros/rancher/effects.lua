-- How a changed key of k3s or RKE2 reaches a live cluster.
local Keys = require("distros.rancher.keys")

local FIXED = {
  "cluster-cidr",
  "service-cidr",
  "cluster-dns",
  "cluster-domain",
  "data-dir",
  "datastore-endpoint",
  "with-node-id",
  "disable-etcd",
}

---@param distro string
---@param own table<string, SettingEffect> those of the keys that only it has
---@return DistroEffects
return function(distro, own)
  local keys = {}
  for _, key in ipairs(Keys.of(distro):critical()) do
    keys[key] = "together"
  end
  for _, key in ipairs(FIXED) do
    keys[key] = "recreate"
  end
  for key, effect in next, own do
    keys[key] = effect
  end
  keys.disable, keys["node-label"], keys["node-taint"] = "restart", "reconcile", "reconcile"
  return { keys = keys, founder_matters = true, keeps_labels = true }
end
