-- Which package provides each namespace and API, and who uses one without waiting for it.
local catalog = require("cozystack.catalog")
local data = require("core.data")

local resources = {}

-- Served at run time, so rendered charts do not show them. False is the operator or Kubernetes,
-- which are there before any Package. cozystack.io is split, and goes by kind.
resources.RUN_TIME_APIS = {
  ["cilium.io"] = "networking",
  ["instancetype.kubevirt.io"] = "kubevirt",
  ["cozystack.io"] = "cozystack-engine",
  ["cozystack.io/SchedulingClass"] = "cozystack-scheduler",
  ["cozystack.io/Package"] = false,
  ["cozystack.io/PackageSource"] = false,
}
local FLUX_APIS = ".toolkit.fluxcd.io"
local KUBERNETES_APIS = data.set({
  "admissionregistration.k8s.io",
  "apiextensions.k8s.io",
  "apiregistration.k8s.io",
  "authentication.k8s.io",
  "authorization.k8s.io",
  "certificates.k8s.io",
  "coordination.k8s.io",
  "discovery.k8s.io",
  "events.k8s.io",
  "flowcontrol.apiserver.k8s.io",
  "networking.k8s.io",
  "node.k8s.io",
  "rbac.authorization.k8s.io",
  "resource.k8s.io",
  "scheduling.k8s.io",
  "storage.k8s.io",
})
local STANDING_NAMESPACES = data.set({
  "default",
  "kube-system",
  "kube-public",
  "kube-node-lease",
  "cozy-system",
  "cozy-fluxcd",
})

---@param api string
---@return boolean
function resources.is_kubernetes_api(api)
  return not api:find(".", 1, true) or KUBERNETES_APIS[api] == true
end

---@param api string
---@return boolean
function resources.is_standing_api(api)
  return resources.RUN_TIME_APIS[api] == false
    or resources.is_kubernetes_api(api)
    or api:sub(-#FLUX_APIS) == FLUX_APIS
end

---@param namespace string
---@return boolean
function resources.is_standing_namespace(namespace)
  return STANDING_NAMESPACES[namespace] == true
end

---@class Providers
---@field apis table<string, string>
---@field namespaces table<string, string|false> false where the operator makes it with the Package

---@param packages table<string, Vertex>
---@return Providers
function resources.providers(packages)
  local providers = { apis = {}, namespaces = {} }
  for name, package in pairs(packages) do
    for _, api in ipairs(package.source.serves or {}) do
      -- An API that the platform serves stays its own, whoever else claims it.
      local earlier = packages[providers.apis[api]]
      providers.apis[api] = earlier
          and (earlier.bundle ~= "own" or package.bundle == "own")
          and earlier.name
        or name
    end
    for _, namespace in ipairs(package.source.creates or {}) do
      if providers.namespaces[namespace] == nil then
        providers.namespaces[namespace] = name
      end
    end
    for _, component in ipairs(package.source.installs or {}) do
      providers.namespaces[component:match("^%S* ?(%S*)")] = false
    end
  end
  for api, name in next, resources.RUN_TIME_APIS do
    local package = name and packages[catalog.full(name)]
    providers.apis[api] = package and package.variant ~= "noop" and package.name or nil
  end
  return providers
end

---@class Use
---@field kind string "API" or "namespace"
---@field needs string
---@field provider? string

---@param package Vertex
---@param providers Providers
---@return Use[] # what it takes from outside itself, and is not there from the start
function resources.uses(package, providers)
  local uses, source = {}, package.source
  for _, api in ipairs(source.usesApis or {}) do
    if not data.find(source.serves, api) and not resources.is_standing_api(api) then
      uses[#uses + 1] = { kind = "API", needs = api, provider = providers.apis[api] }
    end
  end
  for _, namespace in ipairs(source.usesNamespaces or {}) do
    local provider = providers.namespaces[namespace]
    if
      provider ~= false
      and not STANDING_NAMESPACES[namespace]
      and not data.find(source.creates, namespace)
    then
      uses[#uses + 1] = { kind = "namespace", needs = namespace, provider = provider }
    end
  end
  return uses
end

---@class Race
---@field package string
---@field needs string
---@field provider string
---@field mendedIn? string

---@param graph Graph
---@param release Release
---@return Race[]
function resources.races(graph, release)
  local races, providers = data.list(), resources.providers(graph.by_name)
  for _, package in ipairs(graph.packages) do
    for _, use in ipairs(resources.uses(package, providers)) do
      if
        use.provider
        and use.provider ~= package.name
        and not graph:reaches(package.name, use.provider)
      then
        races[#races + 1] = {
          package = package.name,
          needs = use.needs,
          provider = use.provider,
          mendedIn = catalog.mended_in(release, package.name, use.needs),
        }
      end
    end
  end
  return races
end

---@param group string
---@param kind string?
---@return string
function resources.api_of(group, kind)
  local by_kind = group .. "/" .. (kind or "")
  return resources.RUN_TIME_APIS[by_kind] ~= nil and by_kind or group
end

---Reads what rendered objects use and provide.
---@param documents any[]
---@param at string their path
---@param note fun(field: string, name: string?, at: string) takes a field of SourceVariant
function resources.scan(documents, at, note)
  for number, object in ipairs(documents) do
    local place, kind = at .. "." .. number, data.text(data.get(object, "kind"))
    local group = (data.text(data.get(object, "apiVersion")) or ""):match("^(.*)/")
    note("usesApis", group and resources.api_of(group, kind), place .. ".apiVersion")
    note(
      "usesNamespaces",
      data.text(data.get(object, "metadata.namespace")),
      place .. ".metadata.namespace"
    )
    if kind == "Namespace" then
      note("creates", data.text(data.get(object, "metadata.name")), place)
    elseif kind == "CustomResourceDefinition" or kind == "APIService" then
      note("serves", data.text(data.get(object, "spec.group")), place)
    elseif kind and kind:find("List$") then
      resources.scan(data.as_list(object.items), place .. ".items", note)
    elseif kind and kind:find("AdmissionPolicy$") then
      local rules = "spec.matchConstraints.resourceRules"
      for position, rule in ipairs(data.as_list(data.get(object, rules))) do
        for _, matched in ipairs(data.as_list(data.get(rule, "apiGroups"))) do
          note(
            "usesApis",
            data.text(matched),
            ("%s.%s.%d.apiGroups"):format(place, rules, position)
          )
        end
      end
    end
  end
end

return resources
