-- ansible/inventory.yaml, in the form that ansible-cozystack and the distro's own playbooks read.
local data = require("core.data")
local native = require("native")
local net = require("core.net")
local ssh_options = require("distros.ssh")

local inventory = {}

---Ansible would evaluate text that looks like Jinja.
---@param value any
---@return any
local function protect(value)
  if type(value) == "string" and value:find("{[{%%#]") then
    return native.box(value, "!unsafe")
  elseif type(value) ~= "table" then
    return value
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in next, value do
    copy[key] = protect(item)
  end
  return copy
end

---@param node Node
---@return table
local function connection(node)
  local ssh = node.ssh or {}
  local option, value = ssh_options.proxy(ssh.bastion)
  return {
    ansible_host = ssh.host or node.management,
    ansible_user = ssh.user,
    ansible_port = ssh.port,
    ansible_ssh_private_key_file = ssh.keyPath,
    ansible_ssh_common_args = option and "-o " .. ssh_options.shell_word(option .. "=" .. value),
  }
end

---The role would write a Package of its own, with values that the operator drops.
---@param cluster Cluster
---@param facts Facts
---@return table
local function cozystack_variables(cluster, facts)
  local host, port = net.split_endpoint(cluster.kubernetes.api)
  return {
    cozystack_chart_version = cluster.cozystack.version,
    cozystack_release_name = cluster.cozystack.releaseName,
    cozystack_operator_variant = facts.variant.installer,
    cozystack_platform_variant = cluster.cozystack.variant,
    cozystack_api_server_host = host,
    cozystack_api_server_port = tostring(port),
    cozystack_master_nodes = table.concat(data.pluck(facts.control_planes, "address"), ","),
    cozystack_create_platform_package = false,
  }
end

---@param state State
---@param out Output
function inventory.write(state, out)
  local cluster, facts, describe = state.cluster, state.facts, state.facts.distro.config.inventory
  local own = describe and describe(state) or { group = "cluster", variables = {}, hosts = {} }
  local groups = { server = { hosts = {} }, agent = { hosts = {} } }
  for _, node in ipairs(facts.nodes) do
    local group = node.is_control_plane and groups.server or groups.agent
    group.hosts[node.name] = protect(data.with(connection(node), own.hosts[node.name] or {}))
  end
  local variables = data.with(cozystack_variables(cluster, facts), own.variables)
  -- ansible-cozystack's playbooks run on `cluster`, and a distro's on groups of their own.
  local document = { cluster = { children = { server = {}, agent = {} } } }
  document[own.group] =
    { children = data.with(groups, own.aliases or {}), vars = protect(variables) }
  -- Playbooks found the cluster on the first server that is listed.
  out:yaml("ansible/inventory.yaml", { document }, { cluster.kubernetes.init })
end

return inventory
