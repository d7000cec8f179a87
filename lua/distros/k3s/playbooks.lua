-- An inventory for playbooks that install k3s: k3s-ansible and its forks, ansible-cozystack, and
-- the role xanmanning.k3s. Of other playbooks, the settings are unknown.
local Settings = require("distros.rancher.settings")
local config = require("distros.k3s.config")
local data = require("core.data")
local layers = require("distros.rancher.layers")
local net = require("core.net")
local overlay = require("core.overlay")
local registries = require("distros.rancher.registries")

local playbooks = {}

local SETTINGS_VARIABLES =
  { "server_config_yaml", "extra_server_args", "cozystack_k3s_extra_args", "k3s_server" }
local VERSIONS = { "k3s_version", "k3s_release_version" }
local ENDPOINTS = { "api_endpoint", "apiserver_endpoint", "k3s_registration_address" }

---@param reading Reading
---@param host Host
---@param servers Host[]
---@param is_server boolean
---@return table # the settings that the playbooks compute
local function computed_settings(reading, host, servers, is_server)
  local settings = {}
  if is_server and reading.by_cozystack_role then
    settings = data.with(overlay.plain(config.demands()), { ["cluster-domain"] = "cozy.local" })
  end
  if host ~= servers[1] then
    settings.server = net.endpoint_url(reading.cluster.kubernetes.api) or true
  elseif #servers > 1 or data.truth(host:variable("k3s_etcd_datastore").value) then
    settings["cluster-init"] = true
  end
  return settings
end

---In the order that they take effect: what the playbooks compute, the config, then the flags.
---@param reading Reading
---@param host Host
---@param servers Host[]
---@return Settings
local function read_host(reading, host, servers)
  local settings = Settings.of(reading, "k3s", host.name, host.given)
  local is_server = reading.cluster.nodes[host.name].role == "control-plane"
  local kind = is_server and "server" or "agent"
  local computed = computed_settings(reading, host, servers, is_server)
  settings:layer({ value = computed, at = host.given.at, why = "set by the playbooks" })
  settings:yaml(host:variable(kind .. "_config_yaml"))
  if is_server then
    settings:yaml(host:variable("k3s_server"))
  end
  settings:yaml(host:variable("k3s_agent"))
  settings:flags(host:variable("extra_" .. kind .. "_args"))
  if is_server then
    settings:flags(host:variable("cozystack_k3s_extra_args"))
  end
  settings:check_strays(host, kind .. "_config_yaml")
  return settings
end

---@param reading Reading
---@param first Host
local function read_cluster(reading, first)
  local version = first:first_of(VERSIONS)
  reading:claim("kubernetes.distro", { value = "k3s", at = version.at })
  -- xanmanning.k3s also takes a channel.
  if (data.text(version.value) or ""):find("[+{]") or first.variables.k3s_version then
    reading:claim("kubernetes.version", version, "any-version")
  end
  reading:offer("name", first:variable("cluster_context"))
  reading:offer_api(first:first_of(ENDPOINTS), first:variable("api_port"))
  reading:offer("kubernetes.init", first.given)
  registries.read(reading, first:first_of({ "registries_config_yaml", "k3s_registries" }))
  reading:implied(first:variable("custom_registries"))
  if data.truth(first:variable("custom_registries").value) then
    registries.read(reading, first:variable("custom_registries_yaml"))
  end
  if reading.by_cozystack_role and first.variables.extra_server_args then
    reading.report.warning({
      code = "ineffective-value",
      message = "ansible-cozystack's playbooks set `extra_server_args` themselves, and theirs wins",
      at = first.variables.extra_server_args.at,
      help = "move these flags to `cozystack_k3s_extra_args`",
    })
  end
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function playbooks.read(reading, hosts, servers)
  local first = servers[1]
  local has_settings = first:first_of(SETTINGS_VARIABLES).value ~= nil
  if not has_settings and first:distro() ~= "k3s" then
    return
  end
  read_cluster(reading, first)
  local are_known = has_settings or first.groups.server or reading.by_cozystack_role
  local settings = data.map(hosts, function(host)
    return read_host(reading, host, servers)
  end)
  layers.mark_hidden(reading, first, settings, are_known)
end

return playbooks
