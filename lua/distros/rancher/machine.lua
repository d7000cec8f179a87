-- The k3s or RKE2 node that a cloud-config sets up: its config files, and its installer's
-- environment and flags.
local Given = require("core.given")
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local layers = require("distros.rancher.layers")
local rancher = require("distros.rancher.reader")
local shell_text = require("core.shell_text")
local templated = require("core.templated")

local machine = {}

---How a machine starts the distro.
---@class Launch
---@field given Given
---@field environment table<string, Given>
---@field role? Role
---@field flags SettingsLayer[]

local ROLES = { server = "control-plane", agent = "worker" }
local SHELLS = data.set({ "sh", "bash", "dash", "ash" })
-- The keys that an environment variable gives, by its name after the distro's.
local ENVIRONMENT = {
  URL = "server",
  TOKEN = "token",
  TOKEN_FILE = "token-file",
  AGENT_TOKEN = "agent-token",
  CLUSTER_INIT = "cluster-init",
  DATASTORE_ENDPOINT = "datastore-endpoint",
  KUBECONFIG_MODE = "write-kubeconfig-mode",
  KUBECONFIG_OUTPUT = "write-kubeconfig",
  NODE_NAME = "node-name",
  RESOLV_CONF = "resolv-conf",
  SELINUX = "selinux",
}

---@param command MachineCommand?
---@param text string
---@return boolean
local function mentions(command, text)
  return command ~= nil and table.concat(command.words, " "):find(text, 1, true) ~= nil
end

---@param path string?
---@return string?
local function base_name(path)
  return path and path:match("[^/]*$")
end

---@param command MachineCommand
---@param distro string
---@param script string? the name that the installer was saved under
---@return string[]? # the arguments that it gives the distro, if it installs or runs that
local function arguments_of(command, distro, script)
  local words, first = command.words, 2
  local program = base_name(words[1])
  if SHELLS[program] then
    while (words[first] or ""):find("^%-%a*$") or words[first] == "--" do
      first = first + 1
    end
    if mentions(command.source, "get." .. distro .. ".io") then
      return table.move(words, first, #words, 1, {})
    end
    program, first = base_name(words[first]), first + 1
  end
  local is_installer = script and program == script or command.assigned[distro:upper() .. "_URL"]
  for name in next, command.assigned do
    is_installer = is_installer or name:find("^INSTALL_" .. distro:upper()) ~= nil
  end
  if is_installer or program == distro and ROLES[words[first]] then
    return table.move(words, first, #words, 1, {})
  end
  return nil
end

---@param reading Reading
---@param read CloudMachine
---@param distro string
---@return Launch[]
local function launches_of(reading, read, distro)
  local launches, script, prefix = {}, nil, "INSTALL_" .. distro:upper()
  for _, command in ipairs(read.commands) do
    local arguments = arguments_of(command, distro, script)
    if arguments then
      local preset = command.environment[prefix .. "_EXEC"]
      local words = data.concat(shell_text.words(preset and preset.masked or ""), arguments)
      local kind = command.environment[prefix .. "_TYPE"]
      table.insert(launches, {
        given = command.given,
        environment = command.environment,
        role = ROLES[templated.unmask(words[1] or "")] or kind and ROLES[kind.value],
        flags = { layers.of_words(reading, Keys.of(distro), command.given, words) },
      })
    elseif mentions(command, "get." .. distro .. ".io") then
      script = base_name(command.target) or script
    end
  end
  return launches
end

---@param environment table<string, Given>
---@param distro string
---@return SettingsLayer
local function environment_layer(environment, distro)
  local entries, keys = {}, Keys.of(distro)
  for suffix, name in pairs(ENVIRONMENT) do
    local given = environment[distro:upper() .. "_" .. suffix]
    if given and given.value ~= "" and keys.role[name] then
      local value = keys:coerce(name, given.value)
      table.insert(entries, { name = name, given = data.with(given, { value = value }) })
    end
  end
  return { entries = entries }
end

---@param read CloudMachine
---@param main string the path of config.yaml
---@return MachineFile[] # that and its drop-ins, in the order in which they are merged
local function config_files(read, main)
  local by_path, found = {}, {}
  for _, file in ipairs(read.files) do
    if
      file.path == main or rancher.drop_in_of(file.path) == main and rancher.is_merged(file.path)
    then
      by_path[file.path] = data.extend(file.appends and by_path[file.path] or {}, { file })
    end
  end
  for _, files in pairs(by_path) do
    data.extend(found, files)
  end
  return found
end

---@param read CloudMachine
---@param distro string
---@return Role? # that of the service which it starts
local function role_by_service(read, distro)
  local roles = {}
  for _, command in ipairs(read.commands) do
    for kind, role in next, ROLES do
      roles[role] = roles[role] or mentions(command, distro .. "-" .. kind) or nil
    end
  end
  return #data.keys(roles) == 1 and next(roles) or nil
end

---@param launch Launch that names no role
---@param distro string
---@return Role? # the one that the installer takes, unless a template may name another
local function usual_role(launch, distro)
  local environment, prefix = launch.environment, distro:upper()
  if launch.flags[1].hidden or environment["INSTALL_" .. prefix .. "_TYPE"] then
    return nil
  end
  return environment[prefix .. "_URL"] and "worker" or "control-plane"
end

---@param reading Reading
---@param read CloudMachine
---@param distro string
---@param launch Launch? one that the cloud-config declares, and that is no command
---@return string? # the node's name, if the machine runs this distro
function machine.read(reading, read, distro, launch)
  local launches = launch and { launch } or launches_of(reading, read, distro)
  launch = launches[1]
  local folder = ("/etc/rancher/%s/"):format(distro)
  local own_path = launch and layers.last(launch.flags, "config")
  local files = config_files(read, own_path and own_path.value or folder .. "config.yaml")
  if not launch and not files[1] then
    return nil
  end
  local at, environment = (launch or files[1]).given.at, launch and launch.environment or {}
  reading:claim("kubernetes.distro", { value = distro, at = at })
  local version = environment["INSTALL_" .. distro:upper() .. "_VERSION"]
  reading:claim("kubernetes.version", version or { at = at }, "any-version")
  local list = { environment_layer(environment, distro) }
  for _, file in ipairs(files) do
    table.insert(list, layers.of_yaml(reading, read:open(file)))
  end
  local role = role_by_service(read, distro)
  if launches[2] or read.is_partial or own_path and not files[1] then
    -- Which command runs, or what it reads, is not known.
    table.insert(list, { entries = {}, hidden = layers.unknown({ at = at }) })
  end
  if launch and not launches[2] then
    role = role or launch.role or not read.is_partial and usual_role(launch, distro) or nil
    data.extend(list, launch.flags)
    read:use(launch.given)
  end
  for _, file in ipairs(read.files) do
    if file.path == folder .. "registries.yaml" then
      require("distros.rancher.registries").read(reading, read:open(file))
    end
  end
  local source = {
    path = read.given.file.path,
    given = read.given,
    role = role,
    hostname = Given.below(read.given, "hostname"),
  }
  return rancher.read_node(reading, distro, list, source)
end

return machine
