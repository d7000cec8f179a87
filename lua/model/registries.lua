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

---@param variable string
---@return string # what a script replaces with the variable's value, in base64
local function mark_of(variable)
  return ("@cozyc-login:%s@"):format(variable)
end

---@param text string
---@return string[] # the variables whose marks it has
function registries.marked_in(text)
  local variables = {}
  for variable in text:gmatch("@cozyc%-login:([%w_]+)@") do
    table.insert(variables, variable)
  end
  return variables
end

---@param cluster Cluster
---@return { variable: string, mark: string }[]
function registries.marks(cluster)
  return data.map(data.union(data.pluck(registries.of(cluster), "variable")), function(variable)
    return { variable = variable, mark = mark_of(variable) }
  end)
end

---k3s, RKE2, Talos and containerd all take this shape.
---@param cluster Cluster
---@return table<string, { auth: { auth: string } }>? # by host, with a mark for its login
function registries.logins(cluster)
  local logins = {}
  for _, registry in ipairs(registries.of(cluster)) do
    if registry.variable then
      for _, host in ipairs(registries.hosts(registry)) do
        logins[host] = { auth = { auth = mark_of(registry.variable) } }
      end
    end
  end
  return data.unless_empty(logins)
end

return registries
