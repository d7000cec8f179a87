-- Which objects hold data, and what stops Flux and Argo CD from pruning them.
local data = require("core.data")

local keeping = {}

local FLUX, ARGO = "kustomize.toolkit.fluxcd.io/prune", "argocd.argoproj.io/sync-options"

keeping.ANNOTATIONS = { [FLUX] = "disabled", [ARGO] = "Prune=false,Delete=false" }

-- Groups whose objects are settings, which can be made again from Git. Any other may hold data:
-- nothing tells what an operator deletes with its custom resource.
local STATELESS_GROUPS = data.set({
  "admissionregistration.k8s.io",
  "autoscaling",
  "batch",
  "cert-manager.io",
  "cilium.io",
  "gateway.networking.k8s.io",
  "metallb.io",
  "monitoring.coreos.com",
  "networking.k8s.io",
  "policy",
  "rbac.authorization.k8s.io",
  "scheduling.k8s.io",
  "source.toolkit.fluxcd.io",
  "storage.k8s.io",
})
local STATELESS_KINDS = data.set({
  "ConfigMap",
  "DaemonSet",
  "Deployment",
  "Endpoints",
  "LimitRange",
  "ResourceQuota",
  "Secret",
  "Service",
  "ServiceAccount",
})

---The services of a tenant whose data the charts delete when they are turned off.
keeping.SERVICES = {
  etcd = "the datastore of each Kubernetes cluster that uses it",
  monitoring = "its metrics, logs and Grafana's database",
  seaweedfs = "every bucket that it serves",
}

---@param tenant table? the spec's `rootTenant`
---@return string[] # the services with data that it turns off
function keeping.turned_off(tenant)
  return data.filter(data.keys(keeping.SERVICES), function(service)
    return data.get(tenant, service) == false
  end)
end

---@param object any
---@return boolean
function keeping.holds_data(object)
  local group = (data.text(data.get(object, "apiVersion")) or ""):match("^(.*)/")
  return data.get(object, "metadata.name") ~= nil
    and not STATELESS_GROUPS[group]
    and object.kind ~= "LinstorNodeConnection"
    and not (STATELESS_KINDS[object.kind] and (not group or group == "apps"))
end

---@param object any
---@return table<string, string> # the annotations that keep it, with Argo CD's other options
function keeping.annotations(object)
  local own = data.split(data.as_map(data.get(object, "metadata.annotations"))[ARGO])
  local others = data.filter(own, function(option)
    return not option:find("^Prune=") and not option:find("^Delete=")
  end)
  local options = data.union(others, data.split(keeping.ANNOTATIONS[ARGO]))
  return data.with(keeping.ANNOTATIONS, { [ARGO] = table.concat(options, ",") })
end

---@param object any
---@return any # the object, or a copy that no GitOps tool prunes
function keeping.protected(object)
  if data.is_list(data.get(object, "items")) then
    return data.with(object, { items = data.map(object.items, keeping.protected) })
  elseif not keeping.holds_data(object) then
    return object
  end
  local given = data.as_map(object.metadata.annotations)
  return data.replacing(
    object,
    "metadata.annotations",
    data.with(given, keeping.annotations(object))
  )
end

return keeping
