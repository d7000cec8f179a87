-- The contract is the shape that `talosctl gen config --talos-version` gives a config. It may be
-- older than the nodes' Talos.
local version = require("core.version")

local contract = {}

-- That of 1.14 moves Kubernetes's settings into documents of their own, and then refuses the fields
-- that cozyc writes (V1Alpha1ConflictValidate). Those fields alone still work on Talos 1.14.
contract.NEWEST = "1.13"

---@param system string a version of Talos
---@return string
function contract.usual(system)
  local minor = version.minor(system)
  return version.older(contract.NEWEST, minor) and contract.NEWEST or minor
end

---@param cluster Cluster
---@param wanted string a minor
---@return boolean
function contract.is_at_least(cluster, wanted)
  return not version.older(cluster.kubernetes.talosContract or wanted, wanted)
end

---@type Rule
function contract.check(cluster, report)
  local system, chosen = cluster.kubernetes.talosVersion, cluster.kubernetes.talosContract
  if not system or not chosen or not version.older(contract.usual(system), chosen) then
    return
  end
  local message = ("Talos %s cannot read a config of the contract %s"):format(system, chosen)
  if not version.older(version.minor(system), chosen) then
    message = ("the contract %s refuses the fields that cozyc writes"):format(chosen)
  end
  report.error({
    code = "version-mismatch",
    message = message,
    at = "kubernetes.talosContract",
    related = { { at = "kubernetes.talosVersion" } },
    help = ("use %s, or remove this"):format(contract.usual(system)),
  })
end

return contract
