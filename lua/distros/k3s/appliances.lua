-- The blocks with which the cloud-configs of Kairos and k3OS start k3s.
local Given = require("core.given")
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local layers = require("distros.rancher.layers")

local appliances = {}

local KAIROS_BLOCKS = { k3s = "control-plane", ["k3s-agent"] = "worker" }

---@param reading Reading
---@param arguments Given
---@return SettingsLayer
local function flags_of(reading, arguments)
  return layers.of_flags(reading, Keys.of("k3s"), arguments)
end

---@param reading Reading
---@param block Given
---@param role Role
---@return Launch
local function of_kairos(reading, block, role)
  local environment, variables = {}, Given.below(block, "env")
  for name in pairs(data.as_map(variables.value)) do
    environment[name] = Given.key(variables, name)
  end
  reading:implied(Given.below(block, "enabled"))
  local arguments = Given.below(block, "args")
  return {
    given = arguments,
    environment = environment,
    role = role,
    flags = { flags_of(reading, arguments) },
  }
end

---@param reading Reading
---@param block Given
---@return Launch
local function of_k3os(reading, block)
  local arguments, server = Given.below(block, "k3s_args"), Given.below(block, "server_url")
  local first, labels, entries = data.as_list(arguments.value)[1], Given.below(block, "labels"), {}
  for key, value in pairs(data.as_map(labels.value)) do
    local label = { value = key .. "=" .. (data.text(value) or ""), at = labels.at .. "." .. key }
    table.insert(entries, { name = "node-label", given = label, appends = true })
    reading:implied(label)
  end
  for _, taint in ipairs(Given.items(Given.below(block, "taints"))) do
    table.insert(entries, { name = "node-taint", given = taint, appends = true })
  end
  return {
    given = arguments,
    environment = { K3S_URL = server.value and server },
    role = first == "server" and "control-plane" or first == "agent" and "worker" or nil,
    flags = { flags_of(reading, arguments), { entries = entries } },
  }
end

---@param reading Reading
---@param document Given a cloud-config
---@return Launch?
function appliances.launch(reading, document)
  for key, role in pairs(KAIROS_BLOCKS) do
    if data.truth(data.get(document.value, key .. ".enabled")) then
      return of_kairos(reading, Given.below(document, key), role)
    end
  end
  local block = Given.below(document, "k3os")
  return data.is_map(block.value) and of_k3os(reading, block) or nil
end

return appliances
