-- The forms in which a k3s or RKE2 node gets settings: a map, YAML in a string, and flags.
local Given = require("core.given")
local data = require("core.data")
local secrets = require("core.secrets")
local templated = require("core.templated")

local layers = {}

---@class SettingsEntry
---@field name string
---@field given Given
---@field appends? boolean
---@field is_conditional? boolean a template may leave it out

---@class SettingsLayer
---@field entries SettingsEntry[]
---@field hidden? Given where a template may set any other key

local SHORT_FLAGS = {
  t = "token",
  s = "server",
  d = "data-dir",
  o = "write-kubeconfig",
  i = "node-ip",
  c = "config",
  l = "log",
}

---@param given Given a string
---@param text? string the part of it that is meant
---@return Given
function layers.unknown(given, text)
  return { value = templated.UNKNOWN, at = given.at, text = text }
end

---@param given Given a map, in which `key+` appends
---@return SettingsLayer
function layers.of_map(given)
  local entries, map = {}, data.as_map(given.value)
  local keys = data.keys(map)
  -- Only between `key` and `key+` does the order matter.
  local has_both = data.any(keys, function(key)
    return map[key .. "+"] ~= nil
  end)
  for _, key in ipairs(has_both and Given.written_keys(given) or keys) do
    local name, plus = key:match("^(.-)(%+?)$")
    local at = given.why and given.at or given.at .. "." .. key
    entries[#entries + 1] =
      { name = name, given = { value = map[key], at = at, why = given.why }, appends = plus ~= "" }
  end
  return { entries = entries }
end

---@param given Given
---@return string? text, boolean is_template # no text if the vault seals it
local function text_of(given)
  local tag = type(given.value) == "userdata" and given.value.tag
  if tag and tag ~= "!unsafe" then
    return nil, true
  end
  return data.text(given.value), not tag
end

---@param reading Reading
---@param given Given a map, or a string that holds one
---@return Given parsed, HiddenKeys? hidden
function layers.parse(reading, given)
  local text, is_template = text_of(given)
  if type(given.value) == "table" or given.value == nil then
    return given
  elseif not text then
    return { at = given.at }, { set = {}, extended = {}, lines = {}, any = true }
  end
  text = is_template and templated.yaml(text) or text
  local parsed = reading:parse(given, text)
  parsed.value = templated.restore(parsed.value)
  return parsed, templated.hidden_keys(text)
end

---@param reading Reading
---@param given Given a map, or a string that holds one
---@return SettingsLayer
function layers.of_yaml(reading, given)
  local parsed, hidden = layers.parse(reading, given)
  local layer = layers.of_map(parsed)
  if not hidden then
    return layer
  end
  for _, kind in ipairs({ "extended", "set" }) do
    for _, key in ipairs(hidden[kind]) do
      local name, plus = key:match("^(.-)(%+?)$")
      table.insert(layer.entries, {
        name = name,
        given = layers.unknown(given, key .. ":"),
        is_conditional = kind == "set",
        appends = plus ~= "" or kind == "extended" and data.is_list(Given.key(parsed, key).value),
      })
    end
  end
  layer.hidden = hidden.any and layers.unknown(given) or nil
  return layer
end

---@param reading Reading
---@param keys Keys
---@param given Given where the words stand
---@param words string[] masked
---@return SettingsLayer
function layers.of_words(reading, keys, given, words)
  local layer, position = { entries = {} }, 1 ---@type SettingsLayer, integer
  while words[position] do
    local word, is_conditional = templated.unmask(words[position])
    local dashes, written, equals, value = word:match("^(%-%-?)([%w-]+)(=?)(.*)$")
    local name = dashes == "-" and SHORT_FLAGS[written] or written
    position = position + 1
    if name and (equals == "=" or value == "") then
      local following, may_be_absent = templated.unmask(words[position] or "--")
      if equals == "" and keys:type(name) ~= "boolean" and not following:find("^%-%-") then
        value, is_conditional, position = following, is_conditional or may_be_absent, position + 1
      elseif equals == "" then
        value = "true"
      end
      if secrets.is_secret(name, value) then
        table.insert(reading.findings.secrets, { at = given.at, text = value })
      end
      value = is_conditional and templated.UNKNOWN or keys:coerce(name, value)
      table.insert(layer.entries, {
        name = name,
        given = { value = value, at = given.at, text = dashes .. written },
        appends = keys:type(name) == "list",
        is_conditional = is_conditional,
      })
    elseif word:find(templated.UNKNOWN, 1, true) then
      layer.hidden = layers.unknown(given)
    end
  end
  return layer
end

---@param reading Reading
---@param keys Keys
---@param given Given a string of command-line flags, or a list of them
---@return SettingsLayer
function layers.of_flags(reading, keys, given)
  local text, is_template = text_of(given)
  if data.is_list(given.value) then
    text = table.concat(data.map(given.value, data.text), " ")
  elseif not text then
    return { entries = {}, hidden = given.value ~= nil and layers.unknown(given) or nil }
  end
  local words = require("core.shell_text").words(is_template and templated.mask(text) or text)
  return layers.of_words(reading, keys, given, words)
end

---@param list SettingsLayer[]
---@param name string
---@return Given? # the last value that they give it
function layers.last(list, name)
  local found
  for _, layer in ipairs(list) do
    for _, entry in ipairs(layer.entries) do
      found = entry.name == name and entry.given or found
    end
  end
  return found
end

---Marks the settings of an inventory's hosts as unknown, if the vault or its playbooks hide some.
---@param reading Reading
---@param first Host
---@param settings { path: string }[] of each host
---@param are_known any whether the playbooks are some that cozyc knows
function layers.mark_hidden(reading, first, settings, are_known)
  if reading.sealed or not are_known then
    for _, each in ipairs(settings) do
      reading.unknown[each.path] = true
    end
  end
  if not are_known then
    reading.report.unchecked({
      at = first.given.at,
      reason = "its playbooks are none that cozyc knows, so their settings are unknown",
    })
  end
end

return layers
