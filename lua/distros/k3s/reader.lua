-- k3s's own files, and the inventories and cloud-configs that install it.
local config = require("distros.k3s.config")
local rancher = require("distros.rancher.reader")
local traits = require("distros.k3s.traits")

local k3s = {
  title = "k3s's config.yaml, drop-ins and registries.yaml",
  shares_among_servers = true,
  companion = rancher.companion,
}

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
---@param hosts Host[]
---@param servers Host[]
function k3s.read_inventory(reading, hosts, servers)
  require("distros.k3s.playbooks").read(reading, hosts, servers)
end

---@param reading Reading
---@param machine CloudMachine
---@return string?
function k3s.read_machine(reading, machine)
  local declared = require("distros.k3s.appliances").launch(reading, machine.given)
  return require("distros.rancher.machine").read(reading, machine, "k3s", declared)
end

return k3s
