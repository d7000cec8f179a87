-- How Ansible reaches a host, as a spec's `ssh`.
local data = require("core.data")
local keytable = require("core.keytable")
local shell_text = require("core.shell_text")

local connection = {}

-- Of a setting's names, Ansible's SSH plugin takes the first that is set.
connection.HOST = { "ansible_ssh_host", "ansible_host" }
local VARIABLES = {
  host = connection.HOST,
  user = { "ansible_ssh_user", "ansible_user" },
  port = { "ansible_ssh_port", "ansible_port" },
  keyPath = { "ansible_ssh_private_key_file", "ansible_private_key_file" },
}
local OPTIONS = { "ansible_ssh_common_args", "ansible_ssh_extra_args" }
-- The options of `ssh` that take a value.
local TAKES_VALUE = "^%-([BbcDEeFIiJLlmOopQRSWw])(.*)$"

---@param text string arguments of `ssh`
---@return { letter: string, value: string }[] options, string? destination
local function options_of(text)
  local words, options, destination = shell_text.words(text), {}, nil
  local position = 1
  while words[position] do
    local letter, value = words[position]:match(TAKES_VALUE)
    if value == "" then
      position = position + 1
      value = words[position] or ""
    end
    options[#options + 1] = letter and { letter = letter, value = value }
    if not letter and not words[position]:find("^%-") then
      destination = destination or words[position]
    end
    position = position + 1
  end
  return options, destination
end

---@param target string? `[user@]host[:port]`
---@return table?
local function jump_host(target)
  local user, rest = (target or ""):match("^([^@,]+)@(.*)$")
  local host, port = (rest or target or ""):match("^([%w._-]+):?(%d*)$")
  return host and { host = host, user = user, port = math.tointeger(tonumber(port)) }
end

---@param arguments string those of the `ssh` in a ProxyCommand
---@return table?
local function proxy_host(arguments)
  local options, destination = options_of(arguments)
  local bastion = jump_host(destination)
  for _, option in ipairs(bastion and options or {}) do
    if option.letter == "i" then
      bastion.keyPath = option.value:gsub("%%%%", "%%")
    elseif option.letter == "p" then
      bastion.port = math.tointeger(tonumber(option.value))
    elseif option.letter == "l" then
      bastion.user = option.value
    end
  end
  return bastion
end

---@param text string
---@return table?
local function bastion_in(text)
  for _, option in ipairs((options_of(text))) do
    local name, value = option.value:match("^(%a+)[= ]%s*(.*)$")
    name = option.letter == "o" and name and name:lower()
    if option.letter == "J" or name == "proxyjump" then
      return jump_host(name and value or option.value)
    elseif name == "proxycommand" and value:find("^ssh ") then
      return proxy_host(value:sub(#"ssh " + 1))
    end
  end
  return nil
end

---@param reading Reading
---@param host Host
---@return table
function connection.of(reading, host)
  local ssh, path = {}, "nodes." .. host.name .. ".ssh."
  for field, names in pairs(VARIABLES) do
    local given = host:first_of(names)
    if not reading:is_unknowable(path .. field, given) then
      ssh[field] = data.text(given.value)
      reading:place(path .. field, given, true)
    end
  end
  ssh.host, ssh.port = ssh.host or host.name, math.tointeger(tonumber(ssh.port))
  local options = host:first_of(OPTIONS)
  if data.text(options.value) and not keytable.is_unknowable(options.value) then
    ssh.bastion = bastion_in(tostring(options.value))
    -- With more options than that, the variable is named as not carried over.
    if #options_of(tostring(options.value)) == 1 then
      reading:place(path .. "bastion", options, true)
    end
  end
  return ssh
end

return connection
