-- RKE2's own files, and an inventory for rke2-ansible.
local Keys = require("distros.rancher.keys")
local Settings = require("distros.rancher.settings")
local common = require("distros.common")
local config = require("distros.rke2.config")
local data = require("core.data")
local overlay = require("core.overlay")
local rancher = require("distros.rancher.reader")
local traits = require("distros.rke2.traits")
local words = require("core.words")

local LIKENESS = require("distros.interface").LIKENESS
local need = overlay.need

local rke2 = { shares_among_servers = true, companion = rancher.companion, draft = rancher.draft }

-- In the order that rke2-ansible lays them over each other.
local CONFIG_VARIABLES = { "cluster_rke2_config", "group_rke2_config", "host_rke2_config" }

---@param document table
---@param path string
---@return boolean # whether it has something that a file of k3s would not
local function has_a_sign(document, path)
  local ours, theirs = Keys.of("rke2").role, Keys.of("k3s").role
  local names_rke2 = path:lower():find("rke2", 1, true) ~= nil
  for written, value in next, document do
    local key = written:gsub("%+$", "")
    if ours[key] and not theirs[key] then
      return true
    elseif key == "server" and words.show(value):find(":" .. config.SUPERVISOR_PORT) then
      return true
    elseif
      (key == "disable" or key:find("%-file$")) and words.show(value):find("rke2", 1, true)
    then
      return true
    end
  end
  for key in next, document do
    names_rke2 = names_rke2 and not (theirs[key] and not ours[key])
  end
  return names_rke2
end

---@param document table
---@param file table
---@return integer
function rke2.recognise(document, file)
  local likeness = rancher.recognise(document, file, "rke2")
  if likeness == LIKENESS.possible and has_a_sign(document, file.path) then
    return LIKENESS.likely
  end
  return likeness
end

---@param reading Reading
---@param documents Given[]
function rke2.read(reading, documents)
  rancher.read(reading, documents, "rke2")
end

---@param reading Reading
function rke2.conclude(reading)
  rancher.conclude(reading, traits, function(server)
    return data.with(server, { value = server.value:gsub(":%d+/?$", "") })
  end)
end

---Those of Cozystack's install guide, which turns the ingress off by its chart's name.
---@param node Node?
---@return table
function rke2.demands(node)
  if not node or not node.is_control_plane then
    return {}
  end
  local demands = {
    cni = { need("none", common.OWN_CNI) },
    ["disable-kube-proxy"] = need(true, common.NO_PROXY),
    disable = { need("rke2-metrics-server", common.OWN_METRICS) },
  }
  if not data.find(data.split(data.get(node.config, "disable")), "rke2-ingress-nginx") then
    demands["ingress-controller"] = { need("none", common.OWN_INGRESS) }
  end
  return demands
end

---@param settings table
---@return table
function rke2.unmodelled(settings)
  return rancher.unmodelled(settings, "rke2")
end

---@param reading Reading
---@param host Host
---@param founds boolean
local function read_host(reading, host, founds)
  local settings = Settings.of(reading, "rke2", host.name, host.given)
  if not founds then
    settings:layer({ value = { server = true }, at = host.given.at, why = "set by the playbooks" })
  end
  for _, name in ipairs(CONFIG_VARIABLES) do
    local given = host:variable(name)
    if not reading:is_unknowable(settings.path, given) then
      for key, value in pairs(data.as_map(given.value)) do
        settings:set(key, { value = value, at = given.at .. "." .. key }, data.is_list(value))
      end
    end
  end
  if reading.sealed then
    reading.unknown[settings.path] = true
  end
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function rke2.read_inventory(reading, hosts, servers)
  local first = servers[1]
  if not first.groups.rke2_servers then
    return
  end
  reading:claim("kubernetes.distro", { value = "rke2", at = first.given.at })
  reading:claim("kubernetes.version", first:variable("rke2_install_version"), "any-version")
  reading:offer_api(first:variable("rke2_kubernetes_api_server_host"), { at = first.given.at })
  reading:offer("kubernetes.init", { value = first.name, at = first.given.at })
  for _, host in ipairs(hosts) do
    read_host(reading, host, host == first)
  end
end

return rke2
