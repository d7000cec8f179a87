-- The keys of a config.yaml: which of them a distro has, and of what type each is.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local secrets = require("core.secrets")

---@class Keys
---@field path string of the distro's generated table
---@field role table<string, "server"|"agent"|"both"> in any version
---@field sibling string the other distro that has such a file
---@field strict_agents boolean an agent refuses a key that it lacks, where a server skips it
---@field components string[] what `disable` is meant for
---@field own_flags string[] of the kubelet's, those that the distro takes for itself
local Keys = { VALUES = "schemas/distros/rancher/values.schema.yaml" }
Keys.__index = Keys

local TYPES = { array = "list", boolean = "boolean", integer = "number", string = "string" }

local loaded = {} ---@type table<string, Keys>
local declarations = {} ---@type table<string, table>

---@param distro string
---@return Keys
function Keys.of(distro)
  if loaded[distro] then
    return loaded[distro]
  end
  local own = native.data(Keys.VALUES, nil, "/$defs/" .. distro .. "/x-data")
  local keys = {
    path = "schemas/distros/" .. distro .. "/keys.schema.yaml",
    role = {},
    sibling = own.sibling,
    strict_agents = own.strictAgents,
    components = own.components,
    own_flags = own.ownKubeletFlags or {},
  }
  for role, schema in next, native.data(keys.path, nil, "/$defs") do
    for name in next, schema.properties do
      keys.role[name] = keys.role[name] and "both" or role
    end
  end
  loaded[distro] = setmetatable(keys, Keys)
  return loaded[distro]
end

---@param name string
---@return table # its schema, which is empty if the distro lacks the key
function Keys:declaration(name)
  if self.role[name] and not declarations[name] then
    local schema = native.data(Keys.VALUES, nil, "/properties/" .. name)
    declarations[name] = type(schema) == "string" and { type = schema } or schema
  end
  return self.role[name] and declarations[name] or {}
end

---@param name string
---@return string? # as core/keytable.lua names it
function Keys:type(name)
  return TYPES[self:declaration(name).type]
end

---@param name string
---@param value any
---@return boolean # whether the distro lacks the key, and the one that was meant holds a secret
function Keys:is_misspelt_secret(name, value)
  local meant = not self.role[name] and native.suggest(name, data.keys(self.role))
  return meant and secrets.is_secret(meant, value) or false
end

---@return string[] # the keys that all servers must share
function Keys:critical()
  return data.filter(native.data(Keys.VALUES, nil, "/x-data/critical"), function(name)
    return self.role[name]
  end)
end

---Every value becomes the text of a flag, so a scalar does for a list, and "true" for true.
---@param name string
---@param value any
---@return any typed, boolean fits
function Keys:coerce(name, value)
  local wanted = self:type(name)
  if not wanted or value == native.null or keytable.is_unknowable(value) then
    return value, true
  elseif wanted == "boolean" and data.truth(value) ~= nil then
    return data.truth(value), true
  elseif wanted ~= "list" then
    return keytable.coerce(value, wanted)
  end
  local items = data.map(data.as_list(value), data.text)
  return data.is_list(value) and items or items[1],
    not data.is_map(value) and #items == #data.as_list(value)
end

---@param config table
---@return table # a copy in which each value has its key's type, without those that cannot
function Keys:typed(config)
  local typed = {}
  for name, value in next, config do
    local coerced, fits = self:coerce(name, value)
    if fits then
      typed[name] = coerced
    end
  end
  return typed
end

return Keys
