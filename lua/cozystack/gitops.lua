-- gitops/: Flux and Argo CD objects that keep platform/ and post-install/ applied.
local data = require("core.data")
local post_install = require("cozystack.post_install")

local gitops = {}

local FOLDERS = { "platform", "post-install" }
local DECRYPTION = { provider = "sops", secretRef = { name = post_install.SOPS_KEY } }

---@param cluster Cluster
---@param folder string
---@return string
local function path_of(cluster, folder)
  return (cluster.gitops.path:gsub("^%./", ""):gsub("/$", "")) .. "/" .. folder
end

---@param cluster Cluster
---@param is_encrypted boolean whether post-install/ holds objects that SOPS has encrypted
---@return table[]
local function flux_objects(cluster, is_encrypted)
  local source = assert(cluster.gitops.source)
  local kustomizations = data.map(FOLDERS, function(folder, position)
    return {
      apiVersion = "kustomize.toolkit.fluxcd.io/v1",
      kind = "Kustomization",
      metadata = { name = cluster.name .. "-" .. folder, namespace = source.namespace },
      spec = {
        sourceRef = { kind = source.kind, name = source.name },
        path = "./" .. path_of(cluster, folder),
        interval = "10m",
        -- The CRDs of post-install/ arrive some minutes after the platform Package is Ready.
        retryInterval = "1m",
        prune = true,
        decryption = is_encrypted and folder == "post-install" and DECRYPTION or nil,
        dependsOn = position > 1 and { { name = cluster.name .. "-" .. FOLDERS[position - 1] } }
          or nil,
      },
    }
  end)
  local repository = source.url
    and {
      apiVersion = "source.toolkit.fluxcd.io/v1",
      kind = source.kind,
      metadata = { name = source.name, namespace = source.namespace },
      spec = {
        url = source.url,
        interval = "1m",
        secretRef = source.secretRef and { name = source.secretRef },
        ref = { [source.kind == "GitRepository" and "branch" or "tag"] = source.revision },
      },
    }
  -- Cozystack runs Flux in a namespace of its own, so the source's may not exist yet.
  local namespace =
    { apiVersion = "v1", kind = "Namespace", metadata = { name = source.namespace } }
  return data.extend(repository and { namespace, repository } or {}, kustomizations)
end

---@param cluster Cluster
---@return table[]
local function argo_applications(cluster)
  local source = assert(cluster.gitops.source)
  return data.map(source.url and FOLDERS, function(folder, position)
    return {
      apiVersion = "argoproj.io/v1alpha1",
      kind = "Application",
      metadata = {
        name = cluster.name .. "-" .. folder,
        namespace = "argocd",
        annotations = { ["argocd.argoproj.io/sync-wave"] = tostring(position) },
      },
      spec = {
        project = "default",
        source = {
          repoURL = source.url,
          targetRevision = source.revision,
          path = path_of(cluster, folder),
        },
        destination = { server = "https://kubernetes.default.svc" },
        syncPolicy = {
          automated = { prune = true },
          retry = { limit = 30 },
          syncOptions = { "ServerSideApply=true" },
        },
      },
    }
  end)
end

---@param cluster Cluster with `gitops`
---@param facts Facts
---@return ObjectGroup[]
function gitops.groups(cluster, facts)
  local is_encrypted = post_install.encrypted(cluster, facts)[1] ~= nil
  return {
    { file = "flux.yaml", objects = flux_objects(cluster, is_encrypted) },
    { file = "argocd.yaml", objects = argo_applications(cluster) },
  }
end

return gitops
