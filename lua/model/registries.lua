-- `registries`, in one form whichever way they were written.
local data = require("core.data")

---@class Registry
---@field name string a host, or `*`
---@field at string
---@field mirrors string[] URLs
---@field mirrors_at string
---@field variable? string that holds `user:password` when a script runs

local registries = {}

---@param cluster Cluster
---@return Registry[] # in order of name
function registries.of(cluster)
  local list = {}
  for name, written in pairs(cluster.registries or {}) do
    local at = "registries." .. name
    ---@type Registry
    local registry = { name = name, at = at, mirrors = written, mirrors_at = at }
    if not data.is_list(written) then
      registry.mirrors, registry.mirrors_at = written.mirrors or data.list(), at .. ".mirrors"
      registry.variable = written.credentialsFrom
    end
    table.insert(list, registry)
  end
  return list
end

---@param cluster Cluster
---@return table<string, string[]> # the URLs for each registry, but for those with only credentials
function registries.mirrors(cluster)
  local mirrors = {}
  for _, registry in ipairs(registries.of(cluster)) do
    if registry.mirrors[1] or not registry.variable then
      mirrors[registry.name] = registry.mirrors
    end
  end
  return mirrors
end

---@param registry Registry
---@return string[] # the hosts that its credentials are sent to
function registries.hosts(registry)
  if registry.mirrors[1] then
    return data.map(registry.mirrors, function(url)
      return url:match("^%a+://([^/]*)")
    end)
  end
  return { registry.name == "docker.io" and "registry-1.docker.io" or registry.name }
end

---@param cluster Cluster
---@return table<string, string> # by host, the variable with its credentials
function registries.logins(cluster)
  local logins = {}
  for _, registry in ipairs(registries.of(cluster)) do
    for _, host in ipairs(registries.hosts(registry)) do
      logins[host] = logins[host] or registry.variable
    end
  end
  return logins
end

return registries
