-- gitops/: Flux and Argo CD objects that keep platform/, post-install/ and tenants/ applied.
local data = require("core.data")
local native = require("native")
local post_install = require("cozystack.post_install")

local gitops = {}

-- Both tools put the name of their object in a label.
local LONGEST_NAME, SHORT_DIGEST = 63, 8
local DECRYPTION = { provider = "sops", secretRef = { name = post_install.SOPS_KEY } }

---A folder that is applied as one.
---@class Synced
---@field name string
---@field path string
---@field wave integer
---@field after? string the name of the one that it waits for
---@field prunes boolean
---@field is_encrypted boolean it holds objects that SOPS has encrypted
---@field awaits? table[] objects that must be Ready before those after it are applied

---@param groups ObjectGroup[]
---@return boolean
local function is_encrypted(groups)
  for _, group in ipairs(groups) do
    for _, given in ipairs(post_install.objects_in(group.objects, "")) do
      if data.is_map(given.value.sops) then
        return true
      end
    end
  end
  return false
end

---@param cluster Cluster
---@param namespace string
---@return string
local function tenant_name(cluster, namespace)
  local name = cluster.name .. "-" .. namespace
  if #name <= LONGEST_NAME then
    return name
  end
  return name:sub(1, LONGEST_NAME - SHORT_DIGEST - 1)
    .. "-"
    .. native.sha256(name):sub(1, SHORT_DIGEST)
end

---@param cluster Cluster
---@param after_platform ObjectGroup[] post-install/
---@param tenants TenantFolder[]
---@return Synced[] # each after the one that it waits for
local function synced_folders(cluster, after_platform, tenants)
  local platform = {
    name = cluster.name .. "-platform",
    path = "platform",
    wave = 1,
    prunes = true,
    is_encrypted = false,
  }
  local second = {
    name = cluster.name .. "-post-install",
    path = "post-install",
    wave = 2,
    after = platform.name,
    prunes = true,
    is_encrypted = is_encrypted(after_platform),
  }
  local folders, by_namespace = { platform, second }, {}
  for _, tenant in ipairs(tenants) do
    local parent = by_namespace[tenant.parent] or second
    by_namespace[tenant.namespace] = {
      name = tenant_name(cluster, tenant.namespace),
      path = "tenants/" .. tenant.namespace,
      wave = parent.wave + 1,
      after = parent.name,
      prunes = false,
      is_encrypted = is_encrypted(tenant.groups),
    }
    table.insert(folders, by_namespace[tenant.namespace])
    -- A module that is applied before its Tenant has made it would make the Tenant's chart fail.
    if tenant.parent then
      for _, module in ipairs(tenant.modules or {}) do
        local release = {
          apiVersion = "helm.toolkit.fluxcd.io/v2",
          kind = "HelmRelease",
          name = module,
          namespace = tenant.namespace,
        }
        parent.awaits = data.extend(parent.awaits or {}, { release })
      end
    end
  end
  return folders
end

---@param cluster Cluster
---@param folder string
---@return string
local function path_of(cluster, folder)
  return (cluster.gitops.path:gsub("^%./", ""):gsub("/$", "")) .. "/" .. folder
end

---@param cluster Cluster
---@param folders Synced[]
---@return table[]
local function flux_objects(cluster, folders)
  local source = assert(cluster.gitops.source)
  local kustomizations = data.map(folders, function(folder)
    return {
      apiVersion = "kustomize.toolkit.fluxcd.io/v1",
      kind = "Kustomization",
      metadata = { name = folder.name, namespace = source.namespace },
      spec = {
        sourceRef = { kind = source.kind, name = source.name },
        path = "./" .. path_of(cluster, folder.path),
        interval = "10m",
        -- The CRDs of post-install/ arrive some minutes after the platform Package is Ready.
        retryInterval = "1m",
        prune = folder.prunes,
        decryption = folder.is_encrypted and DECRYPTION or nil,
        dependsOn = folder.after and { { name = folder.after } },
        healthChecks = folder.awaits,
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
---@param folders Synced[]
---@return table[]
local function argo_applications(cluster, folders)
  local source = assert(cluster.gitops.source)
  return data.map(source.url and folders, function(folder)
    return {
      apiVersion = "argoproj.io/v1alpha1",
      kind = "Application",
      metadata = {
        name = folder.name,
        namespace = "argocd",
        annotations = { ["argocd.argoproj.io/sync-wave"] = tostring(folder.wave) },
      },
      spec = {
        project = "default",
        source = {
          repoURL = source.url,
          targetRevision = source.revision,
          path = path_of(cluster, folder.path),
        },
        destination = { server = "https://kubernetes.default.svc" },
        syncPolicy = {
          automated = { prune = folder.prunes },
          retry = { limit = 30 },
          syncOptions = { "ServerSideApply=true" },
        },
      },
    }
  end)
end

---@param cluster Cluster with `gitops`
---@param after_platform ObjectGroup[] post-install/
---@param tenants TenantFolder[]
---@return ObjectGroup[]
function gitops.groups(cluster, after_platform, tenants)
  local folders = synced_folders(cluster, after_platform, tenants)
  return {
    { file = "flux.yaml", objects = flux_objects(cluster, folders) },
    { file = "argocd.yaml", objects = argo_applications(cluster, folders) },
  }
end

return gitops
