-- RKE2's own files, and the inventories and cloud-configs that install it.
local Keys = require("distros.rancher.keys")
local common = require("distros.common")
local config = require("distros.rke2.config")
local data = require("core.data")
local overlay = require("core.overlay")
local rancher = require("distros.rancher.reader")
local traits = require("distros.rke2.traits")
local words = require("core.words")

local LIKENESS = require("distros.interface").LIKENESS
local need = overlay.need

local rke2 = {
  title = "RKE2's config.yaml, drop-ins and registries.yaml",
  shares_among_servers = true,
  companion = rancher.companion,
  draft = rancher.draft,
}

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
      or words.show(value):find("/rancher/rke2", 1, true)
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
---@return boolean # whether it gives values to one of RKE2's own charts
local function is_chart_config(document)
  local name = data.text(data.get(document, "metadata.name")) or ""
  return document.kind == "HelmChartConfig" and name:find("^rke2%-") ~= nil
end

---@param document table
---@param file table
---@return integer
function rke2.recognise(document, file)
  if is_chart_config(document) then
    return LIKENESS.certain
  end
  local likeness = rancher.recognise(document, file, "rke2")
  if likeness == LIKENESS.possible and has_a_sign(document, file.path) then
    return LIKENESS.likely
  end
  return likeness
end

---@param reading Reading
---@param documents Given[]
function rke2.read(reading, documents)
  local configs = {}
  for _, given in ipairs(documents) do
    if is_chart_config(given.value) then
      reading:claim("kubernetes.distro", { value = "rke2", at = given.at })
    else
      table.insert(configs, given)
    end
  end
  rancher.read(reading, configs, "rke2")
end

---@param reading Reading
function rke2.conclude(reading)
  rancher.conclude(reading, traits, function(server)
    return data.with(server, { value = server.value:gsub(":%d+/?$", "") })
  end)
  for _, given in ipairs(reading.documents.distro or {}) do
    if is_chart_config(given.value) then
      require("distros.rke2.charts").read(reading, given)
    end
  end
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
---@param hosts Host[]
---@param servers Host[]
function rke2.read_inventory(reading, hosts, servers)
  require("distros.rke2.playbooks").read(reading, hosts, servers)
end

---@param reading Reading
---@param machine CloudMachine
---@return string?
function rke2.read_machine(reading, machine)
  return require("distros.rancher.machine").read(reading, machine, "rke2")
end

return rke2
