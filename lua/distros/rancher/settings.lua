-- One k3s or RKE2 node's settings, gathered in layers from config files, YAML in a string, and flags.
local Given = require("core.given")
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local keytable = require("core.keytable")
local layers = require("distros.rancher.layers")
local secrets = require("core.secrets")

---@class Settings
---@field reading Reading
---@field keys Keys
---@field node ReadNode
---@field path string of the node's config
---@field config table
local Settings = {}
Settings.__index = Settings

local OWNERS = { ["control-plane"] = "server", worker = "agent" }

---@param reading Reading
---@param distro string
---@param name string a node
---@param given Given where the node is described
---@return Settings
function Settings.of(reading, distro, name, given)
  local node, path = reading:node(name, given)
  node.config = node.config or {}
  return setmetatable({
    reading = reading,
    keys = Keys.of(distro),
    node = node,
    path = path .. ".config",
    config = node.config,
  }, Settings)
end

---A later layer replaces it. If that says the same, nothing is lost.
---@param name string
---@param later any
function Settings:forget(name, later)
  local path, origins = self.path .. "." .. name, self.reading.findings.origins
  local is_same = data.equal(data.as_list(self.config[name]), data.as_list(later))
  for position = 0, #data.as_list(self.config[name]) do
    local place = position == 0 and path or path .. "." .. position
    local origin = origins[place]
    origins[place] = nil
    if origin and is_same then
      self.reading:implied({ value = true, at = origin.from, text = origin.text, why = origin.why })
    end
  end
end

---@param name string
---@param given Given
---@param append? boolean
function Settings:set(name, given, append)
  local path, earlier = self.path .. "." .. name, append and self.config[name]
  if not secrets.is_secret(name, data.text(given.value) and "x") then
    self.reading:mark_unknowable(path, given)
  elseif keytable.is_unknowable(given.value) then
    self.reading.unknown[path] = true -- As a secret should be, so it gets no note.
  end
  if self.keys:is_misspelt_secret(name, given.value) then
    self.reading:secret(data.with(given, { text = given.text and data.text(given.value) }))
  end
  if not earlier then
    self:forget(name, given.value)
    self.config[name] = given.value
    return self.reading:place(path, given)
  end
  self.config[name] = data.extend(data.list(), data.as_list(earlier))
  for position, item in ipairs(data.as_list(given.value)) do
    table.insert(self.config[name], item)
    self.reading:place(
      path .. "." .. #self.config[name],
      data.is_list(given.value) and not given.text and Given.key(given, position) or given
    )
  end
end

---@param layer SettingsLayer
function Settings:apply(layer)
  for _, entry in ipairs(layer.entries) do
    local owner = self.keys.role[entry.name]
    -- The condition may be what keeps a key from a node that would refuse it.
    if entry.is_conditional and owner ~= "both" and OWNERS[self.node.role] ~= (owner or "") then
      self.reading:is_unknowable(self.path .. "." .. entry.name, entry.given)
      self.reading:lose(
        entry.given,
        ("`%s` is not knowable offline, and is left out"):format(entry.name)
      )
    else
      self:set(entry.name, entry.given, entry.appends)
    end
  end
  if layer.hidden then
    self.reading:is_unknowable(self.path, layer.hidden)
  end
end

---@param given Given a map, in which `key+` appends
function Settings:layer(given)
  self:apply(layers.of_map(given))
end

---@param given Given such a map, or a string that holds one
function Settings:yaml(given)
  self:apply(layers.of_yaml(self.reading, given))
end

---@param given Given a string of command-line flags
function Settings:flags(given)
  self:apply(layers.of_flags(self.reading, self.keys, given))
end

---A key that lacks the indentation of its block is a variable of Ansible's, which nothing reads.
---@param host Host
---@param block string the variable that holds the config
function Settings:check_strays(host, block)
  local is_empty = host.variables[block] and host.variables[block].value == ""
  for name, given in next, host.variables do
    local is_key = self.keys.role[name]
      and (name:find("-", 1, true) or is_empty and name ~= "token")
    if is_key and not host.consulted[name] then
      host:variable(name)
      self.reading.report.warning({
        code = "ineffective-value",
        message = ("`%s` is a variable of Ansible's here, so it never reaches a node"):format(name),
        at = given.at,
        key = true,
        help = ("indent it below `%s`"):format(block),
      })
    end
  end
end

return Settings
