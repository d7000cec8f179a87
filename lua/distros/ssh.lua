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

---@param node Node
---@return string[] # the options and the destination
function ssh.arguments(node)
  local fields, arguments = node.ssh or {}, {}
  local option, value = ssh.proxy(fields.bastion)
  if fields.port then
    data.extend(arguments, { "-p", tostring(fields.port) })
  end
  if fields.keyPath then
    data.extend(arguments, { "-i", fields.keyPath })
  end
  if option then
    data.extend(arguments, { "-o", option .. "=" .. value })
  end
  table.insert(
    arguments,
    (fields.user and fields.user .. "@" or "") .. (fields.host or node.address)
  )
  return arguments
end

return ssh
