-- The contract of 1.14 splits the main document. cozyc writes it whole, so this joins it again.
local data = require("core.data")
local labels = require("model.labels")
local native = require("native")
local placed = require("distros.talos.read.placed")

local split = { GENERATED = native.data("schemas/distros/talos/generated.yaml") }

---@param given Given
---@param is_opposite boolean
---@return Given
local function signed(given, is_opposite)
  if is_opposite and data.truth(given.value) ~= nil then
    return { value = not data.truth(given.value), at = given.at }
  end
  return given
end

---@param machine Machine
---@param document Given which loses those keys
---@param fields table<string, string> as in generated.yaml
function split.into_main(machine, document, fields)
  for key, field in pairs(fields) do
    local mark, path = field:match("^(!?)(.*)$")
    local given = placed.take(document, key)
    if mark == "!" then
      machine.reading:implied(given)
    end
    machine:lay(path, signed(given, mark == "!"))
  end
end

---@param machine Machine whose main document loses those fields
---@param kind string
---@param fields table<string, string>
function split.out_of_main(machine, kind, fields)
  for key, field in pairs(fields) do
    local mark, path = field:match("^(!?)(.*)$")
    local given = machine:take(path)
    machine.reading:implied(given)
    if given.value then
      machine:add_document(kind, placed.map({ [key] = signed(given, mark == "!") }, given.at))
    end
  end
end

---@param machine Machine
---@return boolean # whether it has a document of that contract
function split.is_split(machine)
  for _, document in ipairs(machine.config.value) do
    if split.GENERATED.split[document.kind] then
      return true
    end
  end
  return false
end

---@param machine Machine
local function join_odd_ones(machine)
  for _, plugin in ipairs(machine:documents("KubeAdmissionControlConfig")) do
    local fields =
      { name = placed.take(plugin, "name"), configuration = placed.take(plugin, "configuration") }
    machine:lay(
      "cluster.apiServer.admissionControl",
      placed.list({ placed.map(fields, plugin.at) }, plugin.at)
    )
  end
  for _, install in ipairs(machine:documents("UnattendedInstallConfig")) do
    local match = placed.below(install, "provisioning.diskSelector.match")
    local disk = (data.text(match.value) or ""):match("^disk%.dev_path%s*==%s*[\"']([^\"']+)[\"']$")
    machine:lay("machine.install.disk", { value = disk or match.value, at = match.at })
  end
  for _, resolver in ipairs(machine:documents("ResolverConfig")) do
    split.into_main(machine, resolver, { hostDNS = "machine.features.hostDNS" })
  end
  -- What that contract says by leaving a document out.
  local network = machine:documents("KubeNetworkConfig")[1]
  if network and machine:is_whole() then
    local absent = placed.key(network, "kind").at
    if not machine:documents("KubeFlannelCNIConfig")[1] then
      machine:lay("cluster.network.cni.name", { value = "none", at = absent })
    end
    local taints = placed.key(machine:documents("KubeNodeConfig")[1] or network, "taints")
    local taint = placed.key(taints, labels.CONTROL_PLANE)
    local is_tainted = taint.value == "NoSchedule"
    if is_tainted then
      machine.reading:implied(taint)
      placed.remove(taints.value, labels.CONTROL_PLANE)
    end
    machine:lay("cluster.allowSchedulingOnControlPlanes", { value = not is_tainted, at = absent })
  end
end

---What has no field is left out, and `import` names it unless `gen config` wrote it.
---@param machine Machine changed in place
function split.join(machine)
  local kinds, stock = split.GENERATED.split, split.GENERATED.stock
  join_odd_ones(machine)
  placed.remove_if(machine.config, function(document)
    local fields = kinds[document.value.kind]
    if not fields then
      return false
    end
    split.into_main(machine, document, fields)
    for _, own in ipairs(stock) do
      if own.kind == document.value.kind and own.name == document.value.name then
        machine.reading:expect(document, function()
          return own
        end)
      end
    end
    return true
  end)
end

return split
