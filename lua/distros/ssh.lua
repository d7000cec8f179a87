-- How OpenSSH reaches a node.
local data = require("core.data")

local ssh = {}

---@param word string
---@return string
function ssh.shell_word(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---How OpenSSH goes through a bastion. ProxyJump cannot name a key.
---@param bastion Cluster.node.ssh.bastion?
---@return string? option, string? value
function ssh.proxy(bastion)
  if not bastion or not bastion.host then
    return nil
  end
  local target = (bastion.user and bastion.user .. "@" or "") .. bastion.host
  if not bastion.keyPath then
    return "ProxyJump", target .. (bastion.port and ":" .. bastion.port or "")
  end
  local key = ssh.shell_word((bastion.keyPath:gsub("%%", "%%%%")))
  return "ProxyCommand", ("ssh -i %s -p %d -W %%h:%%p %s"):format(key, bastion.port or 22, target)
end

---@class Connection: Cluster.node.ssh
---@field configPath? string
---@field options? table<string, any> of ssh_config

---@param fields Connection?
---@param address string the node's own
---@return string[] # the options and the destination
function ssh.arguments(fields, address)
  fields = fields or {}
  local arguments = {}
  if fields.configPath then
    data.extend(arguments, { "-F", fields.configPath })
  end
  if fields.port then
    data.extend(arguments, { "-p", tostring(fields.port) })
  end
  if fields.keyPath then
    data.extend(arguments, { "-i", fields.keyPath })
  end
  local proxy, through = ssh.proxy(fields.bastion)
  if proxy then
    data.extend(arguments, { "-o", proxy .. "=" .. through })
  end
  for option, value in pairs(fields.options or {}) do
    local text = type(value) == "boolean" and (value and "yes" or "no") or data.text(value)
    data.extend(arguments, text and { "-o", option .. "=" .. text })
  end
  local destination = (fields.user and fields.user .. "@" or "") .. (fields.host or address)
  if destination:find("^%-") then
    table.insert(arguments, "--")
  end
  table.insert(arguments, destination)
  return arguments
end

---@param state State
---@param node Node
---@return Connection # the distro's own settings go before the node's
function ssh.connection(state, node)
  return state.desired.nodes[node.name].ssh or data.with(node.ssh or {}, {})
end

---@param state State
---@param node Node
---@return string[] # the options and the destination
function ssh.to_node(state, node)
  return ssh.arguments(ssh.connection(state, node), node.management)
end

return ssh
