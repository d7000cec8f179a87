-- The keys of a config.yaml, from schemas/distros/NAME/keys.yaml.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")

---@class Keys
---@field role table<string, "server"|"agent"|"both">
---@field type table<string, string>
---@field critical string[] those that all servers must share
---@field removed table<string, true>
---@field strict_agents boolean an agent refuses a key that it lacks, where a server skips it
---@field components string[] what `disable` is meant for
local Keys = {}
Keys.__index = Keys

local loaded = {} ---@type table<string, Keys>

---@param distro string
---@return Keys
function Keys.of(distro)
  if loaded[distro] then
    return loaded[distro]
  end
  local file = native.data("schemas/distros/" .. distro .. "/keys.yaml")
  local keys = {
    role = {},
    type = {},
    critical = file.critical,
    removed = data.set(file.removed),
    strict_agents = file.strictAgents,
    components = file.components,
  }
  for _, role in ipairs({ "server", "agent", "both" }) do
    for type, names in next, file[role] or {} do
      for _, name in ipairs(names) do
        keys.role[name], keys.type[name] = role, type
      end
    end
  end
  loaded[distro] = setmetatable(keys, Keys)
  return loaded[distro]
end

---Every value becomes the text of a flag, so a scalar does for a list, and "true" for true.
---@param name string
---@param value any
---@return any typed, boolean fits
function Keys:coerce(name, value)
  local wanted = self.type[name]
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
