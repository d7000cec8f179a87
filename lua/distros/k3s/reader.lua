-- k3s's own files, and an inventory for k3s-ansible.
local Settings = require("distros.rancher.settings")
local config = require("distros.k3s.config")
local data = require("core.data")
local net = require("core.net")
local overlay = require("core.overlay")
local rancher = require("distros.rancher.reader")
local traits = require("distros.k3s.traits")

local k3s = { shares_among_servers = true, companion = rancher.companion }

local INVENTORY_SIGNS =
  { "k3s_version", "server_config_yaml", "extra_server_args", "cozystack_k3s_extra_args" }

---@param document table
---@param file table
---@return integer
function k3s.recognise(document, file)
  return rancher.recognise(document, file, "k3s")
end

---@param reading Reading
---@param documents Given[]
function k3s.read(reading, documents)
  rancher.read(reading, documents, "k3s")
end

---@param reading Reading
function k3s.conclude(reading)
  rancher.conclude(reading, traits, function(server)
    return server
  end)
end

---@param node Node?
---@return table
function k3s.demands(node)
  return node and node.is_control_plane and config.demands() or {}
end

---@param reading Reading
---@return Drafted
function k3s.draft(reading)
  local first, configuration = reading.facts.control_planes[1], assert(reading.facts.configuration)
  local server = first and configuration.nodes[first.name]
  if
    server and not (server["cluster-init"] or server.server or configuration.external_datastore)
  then
    reading:caution(
      { at = first.at },
      "the built config has `cluster-init`, which moves a server on SQLite to etcd for good"
    )
  end
  return rancher.draft(reading)
end

---@param settings table
---@return table
function k3s.unmodelled(settings)
  return rancher.unmodelled(settings, "k3s")
end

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
  elseif #servers > 1 then
    settings["cluster-init"] = true
  end
  return settings
end

---In the order that they take effect: what the playbooks compute, the config, then the flags.
---@param reading Reading
---@param host Host
---@param servers Host[]
local function read_host(reading, host, servers)
  local settings = Settings.of(reading, "k3s", host.name, host.given)
  local is_server = reading.cluster.nodes[host.name].role == "control-plane"
  local kind = is_server and "server" or "agent"
  local computed = computed_settings(reading, host, servers, is_server)
  settings:layer({ value = computed, at = host.given.at, why = "set by the playbooks" })
  settings:layer(settings:parse(host:variable(kind .. "_config_yaml")) or { at = "" })
  settings:flags(host:variable("extra_" .. kind .. "_args"))
  if is_server then
    settings:flags(host:variable("cozystack_k3s_extra_args"))
  end
  if host == servers[1] then
    rancher.read_registries(reading, settings:parse(host:variable("registries_config_yaml")))
  end
  if reading.sealed then
    reading.unknown["nodes." .. host.name .. ".config"] = true
  end
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function k3s.read_inventory(reading, hosts, servers)
  local first = servers[1]
  local signs = data.filter(INVENTORY_SIGNS, function(name)
    return first.variables[name]
  end)
  if #signs == 0 and not first.groups.k3s_cluster then
    return
  end
  if reading.by_cozystack_role and first.variables.extra_server_args then
    reading.report.warning({
      code = "ineffective-value",
      message = "ansible-cozystack's playbooks set `extra_server_args` themselves, and theirs wins",
      at = first.variables.extra_server_args.at,
      help = "move these flags to `cozystack_k3s_extra_args`",
    })
  end
  local at = (first.variables.k3s_version or first.given).at
  reading:claim("kubernetes.distro", { value = "k3s", at = at })
  reading:claim("kubernetes.version", first:variable("k3s_version"), "any-version")
  reading:offer("name", first:variable("cluster_context"))
  reading:offer_api(first:variable("api_endpoint"), first:variable("api_port"))
  reading:offer("kubernetes.init", { value = first.name, at = first.given.at })
  for _, host in ipairs(hosts) do
    read_host(reading, host, servers)
  end
end

return k3s
