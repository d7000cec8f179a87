-- The values in one node's config of k3s or RKE2, with every layer merged: against their table, against
-- each other, and as flags of the programs that they are handed to.
local Coverage = require("distros.coverage")
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local net = require("core.net")
local schema = require("core.schema")

local values = {}

---@class NodeSettings
---@field node Node
---@field config table merged
---@field layers Layer[] what people wrote of it, first to last
---@field keys Keys
---@field version string?

---@param settings NodeSettings
---@param key string
---@param item? any the one of its items that is meant
---@return string? # where it was written, unless cozyc derived it
local function place_of(settings, key, item)
  local at
  for _, layer in ipairs(settings.layers) do
    local written = layer.config[key]
    if written ~= nil then
      at = layer.at .. "." .. key
    end
    if data.text(item) and data.is_list(written) then
      for position, text in ipairs(data.as_list(written)) do
        if tostring(text):find(tostring(item), 1, true) then
          return at .. "." .. position
        end
      end
    end
  end
  return at
end

---@param settings NodeSettings
---@return table # the config as the program's flags hold it
local function parsed(settings)
  local config = {}
  for name, value in next, settings.keys:typed(settings.config) do
    local declaration = settings.keys:declaration(name)
    local form = declaration["x-data"] or {}
    local is_unknowable = keytable.is_unknowable(value)
      or data.any(data.as_list(value), keytable.is_unknowable)
    if
      declaration.type == "array"
      and not is_unknowable
      and not form.whole
      and not form.program
    then
      config[name] = data.unless_empty(data.split(value))
    elseif declaration.type == "array" and not keytable.is_unknowable(value) then
      config[name] = data.as_list(settings.config[name])
    elseif declaration.type and value ~= "" then
      config[name] = value
    end
  end
  return config
end

---@param key string
---@param facts Facts
---@return boolean # whether the key has a finding by itself, so that its combinations need none
local function is_forbidden(key, facts)
  for _, bypass in ipairs(facts.distro.rules.bypasses) do
    if bypass.path == key and bypass.value == false then
      return facts.is_spec or bypass.of_files and facts.uses_cozystack or false
    end
  end
  return false
end

---@param settings NodeSettings
---@param report Report
---@param facts Facts
local function check_table(settings, report, facts)
  local is_complete = not facts.unknown(settings.node.at .. ".config")
  ---@param problem Problem
  ---@return string?
  local function locate(problem)
    if problem.path == "" then
      return place_of(settings, problem.expected.at)
    end
    return place_of(settings, problem.path:match("^[^.]*"), problem.value)
  end
  schema.check(report, parsed(settings), {
    table = Keys.VALUES,
    pointer = "/$defs/" .. facts.distro.name,
    version = Coverage.of(settings.keys.path, settings.version).version,
    at = settings.node.at .. ".config",
    consumer = facts.distro.title,
    scalars = "any",
    subject = settings.node.name,
    locate = locate,
    revise = function(finding, problem)
      finding.at = locate(problem)
      if problem.path == "" and (not is_complete or is_forbidden(problem.expected.at, facts)) then
        return nil
      elseif problem.path == "server" and settings.config.server == true then
        -- An inventory's playbooks work it out.
        return nil
      end
      return finding.at and finding
    end,
  })
end

---@param settings NodeSettings
---@param key string
---@return Flag[]
local function flags_under(settings, key)
  local arguments = require("distros.arguments")
  local given = arguments.read(settings.config[key])
  for _, layer in ipairs(settings.layers) do
    if not data.is_map(layer.config[key]) then
      data.extend(given, arguments.read(layer.config[key], layer.at .. "." .. key))
    end
  end
  return data.filter(given, function(flag)
    return key ~= "kubelet-arg" or not data.find(settings.keys.own_flags, flag.name)
  end)
end

---@param settings NodeSettings
---@param report Report
---@param facts Facts
local function check_flags(settings, report, facts)
  local context = {
    version = settings.version,
    subject = settings.node.name,
    is_partial = facts.unknown(settings.node.at .. ".config"),
    ports = { ["the supervisor"] = (facts.distro.more_ports or {})[1] },
  }
  for key, value in pairs(settings.config) do
    local at = place_of(settings, key)
    local program = at and data.get(settings.keys:declaration(key), "x-data.program")
    if program then
      require("distros.flags").check(report, program, flags_under(settings, key), context)
    elseif at and key == "service-node-port-range" then
      local flag = { name = key, value = value, at = at }
      require("distros.flags").check_node_ports(report, flag, context)
    end
  end
end

---@param settings NodeSettings
---@param report Report
---@param facts Facts
local function check_server(settings, report, facts)
  local at = place_of(settings, "server")
  local host, port = net.split_endpoint(data.text(settings.config.server))
  if not at or not host or not net.is_loopback(host) then
    return
  end
  -- On any other port, a load balancer of the node's own may be listening.
  local is_own = not port or port == net.API_PORT or data.find(facts.distro.more_ports, port)
  report[is_own and "error" or "warning"]({
    code = "unusable-endpoint",
    message = ("with `server` on %s, the node would try to join through itself"):format(host),
    at = at,
    help = "use the address of a running server, or of a load balancer in front of them",
    subject = settings.node.name,
  })
end

---Flannel gives each node's pods the addresses of that node's block, and no others.
---@param settings NodeSettings
---@param report Report
---@param facts Facts
local function check_pod_capacity(settings, report, facts)
  local server = facts.control_planes[1]
  if facts.uses_cozystack or not server or facts.unknown(server.at .. ".config") then
    return
  end
  local config = facts.configuration.nodes[server.name]
  local chosen = data.split(config.cni)
  local cni = chosen[#chosen] or "flannel"
  if config["flannel-backend"] ~= "none" and (cni == "flannel" or cni == "canal") then
    kubelet.check_capacity(
      kubelet.max_pods(settings.config["kubelet-arg"]),
      place_of(settings, "kubelet-arg", "max-pods"),
      config["kube-controller-manager-arg"],
      report
    )
  end
end

---@param node Node
---@param layers Layer[]
---@param cluster Cluster
---@param report Report
---@param facts Facts
function values.check(node, layers, cluster, report, facts)
  ---@type NodeSettings
  local settings = {
    node = node,
    config = facts.configuration.nodes[node.name],
    layers = layers,
    keys = Keys.of(facts.distro.name),
    version = cluster.kubernetes.version,
  }
  check_table(settings, report, facts)
  check_flags(settings, report, facts)
  check_server(settings, report, facts)
  check_pod_capacity(settings, report, facts)
end

---@param node Node
---@param report Report
---@param facts Facts
function values.check_bind_address(node, report, facts)
  local config = facts.configuration.nodes[node.name]
  local bound = data.text(config["bind-address"])
  if not net.number(bound) or bound == "0.0.0.0" then
    return
  end
  local own = data.split(config["node-ip"])
  if net.number(own[1]) and not data.find(own, bound) then
    local owner = data.get(node.config, "bind-address") and node.at or "kubernetes"
    report.warning({
      code = "risky-setting",
      message = ("the node listens on %s alone, and the cluster dials it at %s"):format(
        bound,
        own[1]
      ),
      at = owner .. ".config.bind-address",
      note = "its kubelet binds there too, so logs, exec and metrics fail",
      help = "remove it, or make it the node's own address",
      subject = node.name,
    })
  end
end

return values
