-- The addresses that nodes have beside their `address`.
local data = require("core.data")

---@class Claim
---@field address string IPv4
---@field at string
---@field node string
---@field floating? boolean a VIP, which several nodes may name

---@class Configuration
---@field addresses? Claim[] those that passthrough gives

local claims = {}

---@param node Node
---@return boolean # whether other nodes may be dialled at its `managementAddress` too
local function is_forwarded(node)
  local ssh = node.ssh or {}
  return (ssh.port or ssh.bastion or ssh.host) ~= nil
end

---@param facts Facts
---@return Claim[]
function claims.of(facts)
  local list = {}
  for _, node in ipairs(facts.nodes) do
    local management = not is_forwarded(node) and node.managementAddress
    for link, address in pairs(node.addresses or {}) do
      table.insert(
        list,
        { address = address, at = node.at .. ".addresses." .. link, node = node.name }
      )
      management = management ~= address and management
    end
    if management then
      table.insert(
        list,
        { address = management, at = node.at .. ".managementAddress", node = node.name }
      )
    end
  end
  return data.extend(list, facts.configuration and facts.configuration.addresses)
end

return claims
