-- How a script names the machines of two states. One name can stand for two machines in turn.
local data = require("core.data")

---@class KeyedMachine
---@field key string
---@field node Node
---@field state State

---The machines that a script may reach. In a bootstrap, the two states are the same.
---@class Machines
---@field old State
---@field new State
---@field all KeyedMachine[]

local machines = {}

---@param node Node of either state
---@param new State
---@return string
function machines.key(node, new)
  local namesake = new.facts.by_name[node.name]
  local is_same = not namesake
    or namesake.address == node.address
      and namesake.management == node.management
      and data.equal(namesake.ssh, node.ssh)
  return is_same and node.name or node.name .. "@old"
end

---@param old State
---@param new State
---@return Machines
function machines.of(old, new)
  local list = data.map(new.facts.nodes, function(node)
    return { key = node.name, node = node, state = new }
  end)
  for _, node in ipairs(old == new and {} or old.facts.nodes) do
    local key = machines.key(node, new)
    if not new.facts.by_name[key] then
      table.insert(list, { key = key, node = node, state = old })
    end
  end
  return { old = old, new = new, all = list }
end

return machines
