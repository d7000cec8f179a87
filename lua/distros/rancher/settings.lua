-- One k3s or RKE2 node's settings, gathered in layers from config files, YAML in a string, and flags.
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local native = require("native")
local secrets = require("core.secrets")

---@class Settings
---@field reading Reading
---@field keys Keys
---@field path string of the node's config
---@field config table
local Settings = {}
Settings.__index = Settings

-- Stands for a Jinja expression while the text around it is split or parsed.
local MASK, UNMASKED = "JINJA_EXPRESSION", "{{ ... }}"
local SHORT_FLAGS = {
  t = "token",
  s = "server",
  d = "data-dir",
  o = "write-kubeconfig",
  i = "node-ip",
  c = "config",
  l = "log",
}

---@param reading Reading
---@param distro string
---@param name string a node
---@param given Given where the node is described
---@return Settings
function Settings.of(reading, distro, name, given)
  local node, path = reading:node(name, given)
  node.config = node.config or {}
  return setmetatable(
    { reading = reading, keys = Keys.of(distro), path = path .. ".config", config = node.config },
    Settings
  )
end

---@param name string
---@param given Given
---@param append? boolean
function Settings:set(name, given, append)
  local path, earlier = self.path .. "." .. name, append and self.config[name]
  if not secrets.is_secret(name, data.text(given.value) and "x") then
    self.reading:mark_unknowable(path, given)
  end
  if not earlier then
    self.config[name] = given.value
    return self.reading:place(path, given)
  end
  self.config[name] = data.extend(data.list(), data.as_list(earlier))
  for position, item in ipairs(data.as_list(given.value)) do
    table.insert(self.config[name], item)
    self.reading:place(
      path .. "." .. #self.config[name],
      data.with(given, { at = given.text and given.at or given.at .. "." .. position })
    )
  end
end

---@param given Given a map, in which `key+` appends
function Settings:layer(given)
  for key, value in pairs(data.as_map(given.value)) do
    local name, plus = key:match("^(.-)(%+?)$")
    self:set(
      name,
      { value = value, at = given.why and given.at or given.at .. "." .. key, why = given.why },
      plus ~= ""
    )
  end
end

---@param given Given
---@return string? # its text with Jinja masked, or nil if even its outline is not knowable
function Settings:masked(given)
  local text, tag = data.text(given.value), type(given.value) == "userdata" and given.value.tag
  if not text or tag == "!unsafe" then
    return text
  end
  text = text:gsub("{{.-}}", MASK)
  if tag or text:find("{[%%#]") or ("\n" .. text .. "\n"):find("\n%s*" .. MASK .. "%s*\n") then
    self.reading:is_unknowable(self.path, data.with(given, { value = UNMASKED }))
    return nil
  end
  return text
end

---@param value any
---@return any
local function unmasked(value)
  if type(value) ~= "table" then
    return type(value) == "string" and (value:gsub(MASK, UNMASKED)) or value
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in next, value do
    copy[unmasked(key)] = unmasked(item)
  end
  return copy
end

---@param given Given? a string that holds YAML
---@return Given? # what it holds
function Settings:parse(given)
  local text = given and self:masked(given)
  if not given or not text then
    return given and data.is_map(given.value) and given or nil
  end
  local parsed = { value = unmasked(native.parse(given.at:sub(2), text)), at = given.at }
  secrets.hide(parsed.value, given.at, self.reading.findings)
  return parsed
end

---@param text string
---@return string[] # its words as a shell would split them
local function split(text)
  local found, word, quote = {}, nil, nil
  for character in (text:gsub("\\\n", " ") .. " "):gmatch(".") do
    if character == quote or not quote and character:find("['\"]") then
      quote, word = not quote and character or nil, word or {}
    elseif quote or not character:find("%s") then
      word = data.extend(word or {}, { character })
    elseif word then
      found[#found + 1], word = table.concat(word), nil
    end
  end
  return found
end

---@param given Given? a string of command-line flags
function Settings:flags(given)
  local items = split(given and self:masked(given) or "")
  for position, item in ipairs(items) do
    local dashes, name, equals, value = item:match("^(%-%-?)([%w-]+)(=?)(.*)$")
    local following = items[position + 1]
    if name and given then
      name = dashes == "-" and SHORT_FLAGS[name] or name
      local takes_next = equals == ""
        and self.keys:type(name) ~= "boolean"
        and following
        and not following:find("^%-%-")
      value = takes_next and following or equals == "" and "true" or value
      if secrets.is_secret(name, value) then
        table.insert(self.reading.findings.secrets, { at = given.at, text = value })
      end
      self:set(
        name,
        { value = (self.keys:coerce(name, unmasked(value))), at = given.at, text = dashes .. name },
        self.keys:type(name) == "list"
      )
      if takes_next then
        items[position + 1] = ""
      end
    elseif given and item:find(MASK) then
      self.reading:is_unknowable(self.path, data.with(given, { value = UNMASKED }))
    end
  end
end

return Settings
