-- A kubelet records how it gave out CPUs and memory, and does not start if its settings now say
-- otherwise (pkg/kubelet/cm/cpumanager and memorymanager).
local data = require("core.data")

local kubelet_state = {}

---By a flag's or a field's name in lower case, without dashes.
local RECORDED = data.set({
  "cpumanagerpolicy",
  "cpumanagerpolicyoptions",
  "reservedcpus",
  "reservedsystemcpus",
  "memorymanagerpolicy",
  "reservedmemory",
})

---@param name any
---@param value any
---@param found table<string, any>
local function note(name, value, found)
  local plain = type(name) == "string" and name:lower():gsub("%-", "") or ""
  if RECORDED[plain] and tostring(value):lower() ~= "none" then
    found[plain] = value
  end
end

---Distros take a setting as a field, as `name=value` in a string, or as a `name` with a `value`.
---@param value any
---@param found table<string, any>
---@return table<string, any> found
local function collect(value, found)
  if type(value) == "string" then
    for name, given in value:gmatch("([%a-]+)=([^%s'\"]+)") do
      note(name, given, found)
    end
  elseif type(value) == "table" then
    note(value.name, value.value, found)
    for key, item in next, value do
      note(key, item, found)
      collect(item, found)
    end
  end
  return found
end

---@param before table all settings of a node
---@param after table
---@return boolean # whether its kubelet's records must go
function kubelet_state.is_outdated(before, after)
  local old, new = collect(before, {}), collect(after, {})
  local has_policy = old.cpumanagerpolicy
    or new.cpumanagerpolicy
    or old.memorymanagerpolicy
    or new.memorymanagerpolicy
  return has_policy ~= nil and not data.equal(old, new)
end

return kubelet_state
