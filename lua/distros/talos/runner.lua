-- The shell functions with which a script reaches Talos, and what its preflight expects to find.
local common = require("distros.common")
local config = require("distros.talos.config")
local data = require("core.data")
local native = require("native")

local runner = {}

local LINK_KINDS = data.set({
  "BondConfig",
  "BridgeConfig",
  "DHCPv4Config",
  "LinkAliasConfig",
  "LinkConfig",
  "VLANConfig",
})
local OPTIONS = [[
  --secrets)
    [ -n "${2-}" ] || misuse '--secrets takes a file'
    talos_secrets=$2 && shift
    ;;
]]
local USAGE = "  --secrets FILE      the cluster's Talos secrets (~/.talos/%s/secrets.yaml)\n"

---@param documents table[]
---@return boolean # whether they set up links, which maintenance mode then does not show
local function sets_links(documents)
  for _, document in ipairs(documents) do
    if LINK_KINDS[document.kind] then
      return true
    end
  end
  for _, item in ipairs(data.as_list(data.get(documents[1], "machine.network.interfaces"))) do
    for key in next, data.as_map(item) do
      if key ~= "interface" and key ~= "vip" and key ~= "dhcp" then
        return true
      end
    end
  end
  return false
end

---@param documents table[]
---@return boolean
local function sets_clock(documents)
  return data.get(documents[1], "machine.time") ~= nil
    or data.find(data.pluck(documents, "kind"), "TimeSyncConfig") ~= nil
end

---@param state State
---@param node Node
---@return string # the installer that its config names
function runner.image(state, node)
  local patch = state.facts.configuration.nodes[node.name][1]
  return data.text(data.get(patch, "machine.install.image")) or ""
end

---@param state State
---@param node Node
---@return table
local function expectation(state, node)
  local documents, needs, link = state.facts.configuration.nodes[node.name], {}, ""
  if not sets_links(documents) then
    table.insert(needs, "address")
    if node.is_control_plane and state.cluster.kubernetes.vip then
      link = node.interface
    end
  end
  if node.installDisk and config.system_disk(node, state.facts) then
    table.insert(needs, "disk")
  end
  if not sets_clock(documents) then
    table.insert(needs, "clock")
  end
  if runner.image(state, node) == config.IMAGE .. state.cluster.kubernetes.talosVersion then
    table.insert(needs, "stock-image")
  end
  return {
    system = config.system_disk(node, state.facts) or "",
    disks = table.concat(common.data_disks(state, node), " "),
    link = link,
    needs = table.concat(needs, " "),
  }
end

---@param state State
---@return table[] # nodes that are alike share one
local function expectations(state)
  local list, by_text = data.list(), {}
  for _, node in ipairs(state.facts.nodes) do
    local expected = expectation(state, node)
    local text = native.json(expected)
    if by_text[text] then
      by_text[text].names = by_text[text].names .. " | " .. node.name
    else
      by_text[text] = data.with(expected, { names = node.name })
      table.insert(list, by_text[text])
    end
  end
  return list
end

---@param state State
---@return string[] # what talosctl dials of its control planes
function runner.endpoints(state)
  return data.map(state.facts.control_planes, function(node)
    return node.management
  end)
end

---@param machines Machines
---@return Runner
function runner.of(machines)
  local old, new = machines.old, machines.new
  local kubernetes, name = new.cluster.kubernetes, old.cluster.name
  -- The second is where the README of a cluster that was founded by hand put them.
  local earlier = { name .. "-secrets.yaml" }
  if name ~= new.cluster.name then
    table.insert(earlier, 1, (".talos/%s/secrets.yaml"):format(name))
  end
  local functions = native.template("distros/talos/runner.sh", {
    api = kubernetes.api,
    contract = kubernetes.talosContract,
    system_version = kubernetes.talosVersion,
    vip = kubernetes.vip,
    earlier_secrets = earlier,
    first = old.facts.control_planes[1].address,
    endpoints = runner.endpoints(new),
    expected = expectations(new),
  })
  return {
    functions = functions,
    options = OPTIONS,
    usage = USAGE:format(new.cluster.name),
    tools = { "talosctl" },
  }
end

return runner
