-- RKE2 settings that people wrote.
local config = require("distros.rke2.config")
local data = require("core.data")
local keytable = require("core.keytable")
local net = require("core.net")

---@param node Node
---@param key string
---@return string
local function place_of(node, key)
  return (data.get(node.config, key) ~= nil and node.at or "kubernetes") .. ".config." .. key
end

---@type Rule
local function nodes_dial_the_supervisor(_, report, facts)
  for _, node in ipairs(facts.nodes) do
    local server = facts.configuration.nodes[node.name].server
    local host, port =
      net.split_endpoint(not keytable.is_unknowable(server) and data.text(server) or nil)
    if port == net.API_PORT then
      report.error({
        code = "unusable-endpoint",
        message = ("RKE2 nodes register on port %d, and %d is the Kubernetes API"):format(
          config.SUPERVISOR_PORT,
          port
        ),
        at = place_of(node, "server"),
        help = ("write `https://%s:%d`"):format(host, config.SUPERVISOR_PORT),
      })
    end
  end
end

---RKE2 takes any name there, so one of k3s's does nothing.
---@type Rule
local function components_have_their_prefix(_, report, facts)
  local components = require("distros.rancher.keys").of("rke2").components
  for _, node in ipairs(facts.control_planes) do
    for _, name in ipairs(data.split(facts.configuration.nodes[node.name].disable)) do
      if data.find(components, "rke2-" .. name) then
        report.warning({
          code = "ineffective-value",
          message = ("RKE2 has no component `%s` to disable"):format(name),
          at = place_of(node, "disable"),
          help = ("did you mean `rke2-%s`?"):format(name),
        })
      end
    end
  end
end

local rules = require("distros.rancher.rules")("RKE2")
data.extend(rules.of_settings, { nodes_dial_the_supervisor, components_have_their_prefix })
return rules
