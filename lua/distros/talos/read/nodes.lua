-- Each machine as a node: its name, its addresses, and the other fields that its config gives.
local addresses = require("distros.talos.addresses")
local data = require("core.data")
local documents = require("distros.talos.documents")
local keytable = require("core.keytable")
local labels = require("model.labels")
local net = require("core.net")
local placed = require("distros.talos.read.placed")
local ports = require("distros.talos.read.ports")
local secrets = require("core.secrets")
local syntax = require("core.syntax")

local nodes = {}

local SUBNETS = "machine.kubelet.nodeIP.validSubnets"
local DISK_SELECTOR = "v1alpha1/properties/machine/properties/install/properties/diskSelector"

---@param machine Machine
---@return Claim[] # its static addresses and its VIPs
function nodes.addresses(machine)
  local claims = {}
  for position, document in ipairs(machine.config.value) do
    addresses.gather({ document = document, at = tostring(position) }, machine, claims)
  end
  for _, claim in ipairs(claims) do
    local given = machine.config
    for key in claim.at:gmatch("[^.]+") do
      given = placed.key(given, math.tointeger(tonumber(key)) or key)
    end
    claim.at = given.at
  end
  return claims
end

---Talos registers a node under the first label of its hostname.
---@param machine Machine
---@return Given # whose value is nil if the config gives no name
local function take_name(machine)
  local reading, hostname = machine.reading, machine:hostname()
  local text = reading:text_of("hostname", hostname)
  local is_whole = data.truth(machine:get("machine.kubelet.registerWithFQDN").value)
    or machine:is_ours()
  local name = (text or ""):lower():match(is_whole and ".*" or "^[^.]*")
  if not syntax.fits("node-name", name) then
    name = nil
  elseif text and name ~= text:lower() then
    local message = "the spec calls this machine %s, as its Node is, and gives it no domain"
    reading:lose(hostname, message:format(name))
  else
    reading:implied(hostname)
  end
  machine:take("machine.network.hostname")
  if machine:get("machine.features.stableHostname").value then
    reading:implied(machine:take("machine.features.stableHostname"))
  end
  placed.remove_if(machine.config, function(document)
    if document.value.kind == "HostnameConfig" then
      reading:implied(placed.key(document, "auto"))
      return true
    end
  end)
  return { value = name, at = hostname.at }
end

---@param machine Machine
---@param position integer
---@return ReadNode? # nil if its name is taken
local function enter(machine, position)
  local reading, name = machine.reading, take_name(machine)
  local file = machine.given.file and machine.given.file.path:match("[^/]*%.ya?ml$")
  local key = name.value or machine.label or file
  if not syntax.fits("node-name", key) then
    key = tostring(position)
  end
  if name.value and reading.configuration.nodes[key] then
    reading.report.error({
      code = "duplicate-node",
      message = ("two machines are both `%s`"):format(key),
      at = name.at,
      related = { { at = "nodes." .. key, label = "also here" } },
      help = "give each a hostname of its own",
    })
    return nil
  end
  machine.name = reading.configuration.nodes[key] and tostring(position) or key
  local node = reading:node(machine.name, name.value and name or { at = machine.given.at })
  node.role, node.unnamed = machine.role, not name.value
  node.is_complete = machine.is_complete or machine:is_whole()
  if machine.is_role_guessed then
    reading.all_nodes = false
    reading:confirm(
      { "nodes", machine.name, "role" },
      "its files do not say whether it is a `control-plane`"
    )
  end
  local declared, written = machine:declared_role(), machine:take("machine.type")
  if declared then
    reading:implied(written)
  end
  return node
end

---@param machine Machine
---@param static Claim[]
local function check_subnets(machine, static)
  local subnets = machine:get(SUBNETS)
  local leases = machine:documents("DHCPv4Config")[1] or data.pluck(ports.of(machine), "dhcp")[1]
  if static[1] and not leases then
    machine.reading.report.warning({
      code = "risky-setting",
      message = "none of the node's static addresses is in these subnets, so its kubelet may find none",
      at = subnets.at,
      related = { { at = static[1].at, label = "its address" } },
      help = "list the subnet that Kubernetes is to run on",
    })
  end
end

---@param machine Machine
---@param static Claim[]
---@return Given? # the one that the kubelet would choose
local function own_address(machine, static)
  local subnets, dialled = machine:get(SUBNETS), machine.dialled
  local candidates = data.map(static, function(claim)
    return { value = claim.address, at = claim.at }
  end)
  -- Talos takes the lowest that the subnets admit (node_address.go, k8s/nodeip.go).
  table.sort(candidates, function(left, right)
    return (net.number(left.value) or math.huge) < (net.number(right.value) or math.huge)
  end)
  if dialled and net.number(dialled.value) then
    table.insert(candidates, dialled)
  end
  for _, subnet in ipairs(placed.items(subnets)) do
    if net.prefix(subnet.value) == 32 then
      table.insert(candidates, { value = subnet.value:match("^[^/]*"), at = subnet.at })
    end
  end
  local admitted = data.filter(candidates, function(candidate)
    return not data.is_list(subnets.value)
      or not subnets.value[1]
      or addresses.may_choose(subnets.value, candidate.value)
  end)
  if not admitted[1] then
    check_subnets(machine, static)
  elseif #data.union(data.pluck(admitted, "value")) > 1 then
    machine.reading:confirm(
      { "nodes", machine.name, "address" },
      "it has several, and `validSubnets` does not choose; see `kubectl get nodes -o wide`"
    )
  end
  return admitted[1]
end

---@param machine Machine
---@param node ReadNode
local function read_addresses(machine, node)
  local reading, dialled = machine.reading, machine.dialled
  local static = data.filter(nodes.addresses(machine), function(claim)
    return not claim.floating
  end)
  local address = own_address(machine, static)
  if address then
    reading:set({ "nodes", machine.name, "address" }, address)
  end
  -- cozyc adds the address that it dials to the certificate, and so do people.
  for _, name in ipairs(placed.items(machine:get("machine.certSANs"))) do
    if not dialled and data.find(data.pluck(static, "address"), name.value) then
      dialled = name
    end
  end
  if dialled and dialled.value == node.address then
    reading:implied(dialled)
  elseif dialled and net.number(dialled.value) then
    reading:set({ "nodes", machine.name, "managementAddress" }, dialled)
  elseif dialled and (data.text(dialled.value) or ""):find("^[%d.]+$") then
    reading:text_of("address", dialled, "address")
  end
  -- cozyc names the one address that these subnets come to.
  for _, path in ipairs({ SUBNETS, "cluster.etcd.advertisedSubnets" }) do
    local subnets = machine:get(path).value
    if
      data.is_list(subnets) and (not node.address or addresses.may_choose(subnets, node.address))
    then
      for _, subnet in ipairs(placed.items(machine:take(path))) do
        if
          syntax.fits("cidr", subnet.value)
          and (not node.address or net.overlap(subnet.value, node.address))
        then
          reading:implied(subnet)
        end
      end
    elseif subnets then
      reading:lose(
        machine:take(path),
        "these subnets are left out: the spec has one `address` for the kubelet and etcd"
      )
    end
  end
end

---@param machine Machine
local function take_labels(machine)
  local written = machine:take("machine.nodeLabels")
  for key in pairs(data.as_map(written.value)) do
    local label = placed.key(written, key)
    if key == machine.STOCK_LABEL and label.value == "" or key == labels.CONTROL_PLANE then
      machine.reading:implied(label)
    elseif not secrets.is_secret(key, label.value) then
      machine.reading:set({ "nodes", machine.name, "labels", key }, label)
    end
  end
end

---@param machine Machine
---@return Given[] # as a spec writes them
local function written_taints(machine)
  local managed, list = machine:take("machine.nodeTaints"), {}
  for key in pairs(data.as_map(managed.value)) do
    local given = placed.key(managed, key)
    local value, effect = (data.text(given.value) or ""):match("^(.-):?(%a*)$")
    table.insert(list, { value = { key = key, value = value, effect = effect }, at = given.at })
  end
  return data.extend(
    list,
    placed.items(machine:take("machine.kubelet.extraConfig.registerWithTaints"))
  )
end

---@param machine Machine
---@param node ReadNode
local function take_taints(machine, node)
  for _, given in ipairs(written_taints(machine)) do
    local taint = data.as_map(given.value)
    local value = (data.text(taint.value) or "") ~= "" and "=" .. data.text(taint.value) or ""
    local text = ("%s%s:%s"):format(data.text(taint.key), value, data.text(taint.effect))
    if syntax.taint(text) then
      node.taints = data.union(node.taints, text)
      machine.reading:place(("nodes.%s.taints.%d"):format(machine.name, #node.taints), given, true)
      machine.reading:implied(given)
    end
  end
end

---Talos taints a control plane unless it is told not to, and a spec only if it is told to.
---@param machine Machine
---@param node ReadNode
---@param has_workers boolean
local function take_scheduling(machine, node, has_workers)
  local allows, place = nil, { at = "/" }
  for _, key in ipairs({ "allowSchedulingOnControlPlanes", "allowSchedulingOnMasters" }) do
    local given = machine:take("cluster." .. key)
    if given.value ~= nil then
      allows, place = allows or data.truth(given.value), given
    end
    machine.reading:implied(given)
  end
  if node.role ~= "control-plane" or allows or allows == nil and not node.is_complete then
    return
  elseif has_workers then
    node.taints = data.union(node.taints, labels.CONTROL_PLANE .. ":NoSchedule")
    local at = ("nodes.%s.taints.%d"):format(machine.name, #node.taints)
    machine.reading:place(at, { at = machine.given.at, why = "Talos's default" })
  else
    machine.reading:caution(
      place,
      "Talos taints these control planes, and the spec does not, since the files show no worker",
      "once the spec has workers, add the taint `node-role.kubernetes.io/control-plane:NoSchedule`"
    )
  end
end

---The disk is wiped, so one that the files leave open must not become the default.
---@param machine Machine
local function take_disk(machine)
  local reading, path = machine.reading, { "nodes", machine.name, "installDisk" }
  local disk, selector =
    machine:take("machine.install.disk"), machine:get("machine.install.diskSelector")
  local is_unknown = false
  placed.leaves(selector, function(leaf, keys)
    local is_stray = keys[1] and not documents.has_key(DISK_SELECTOR, keys[1])
    is_unknown = is_unknown or is_stray or keytable.is_unknowable(leaf.value)
  end)
  if is_unknown then
    machine:take("machine.install.diskSelector")
  elseif data.unless_empty(selector.value) then
    return reading:implied(disk)
  elseif reading:set(path, disk) or disk.value == nil and not machine.dialled then
    return
  end
  reading:ask(path, "which disk has the system? See `talosctl get systemdisk`")
end

---@class ReadNode
---@field is_complete? boolean its files give all of its config

---@param machine Machine which gains its name, and loses what the node's fields say
---@param position integer among the cluster's
---@param has_workers boolean
---@return ReadNode? # nil if another has its name
function nodes.read(machine, position, has_workers)
  local node = enter(machine, position)
  if node then
    read_addresses(machine, node)
    take_labels(machine)
    take_taints(machine, node)
    take_scheduling(machine, node, has_workers)
    take_disk(machine)
  end
  return node
end

return nodes
