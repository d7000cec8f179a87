-- The versions that a cluster's configs show. Where none does, `import` asks.
local data = require("core.data")
local split = require("distros.talos.read.split")
local version = require("core.version")

local versions = {}

local INSTALLER = "machine.install.image"
local TAG = ":v(%d+%.%d+%.%d+)"

---@param image Given
---@return Given # the version in its tag
local function tag_of(image)
  local tag = type(image.value) == "string" and image.value:match(TAG) or nil
  return { value = tag, at = image.at, text = tag }
end

---@param machine Machine
---@return string?
function versions.of_installer(machine)
  return tag_of(machine:get(INSTALLER)).value
end

---Nodes differ in the middle of an upgrade. From the oldest, a plan can finish it.
---@param reading Reading
---@param field string
---@param found Given[]
local function claim_oldest(reading, field, found)
  local oldest
  for _, given in ipairs(found) do
    if given.value and (not oldest or version.older(given.value, oldest.value)) then
      oldest = given
    end
  end
  if oldest then
    reading:offer(field, oldest, "any-version")
  end
end

---@param machine Machine
---@param running string?
local function settle_installer(machine, running)
  local image, tag = machine:get(INSTALLER), versions.of_installer(machine)
  if not tag or not running then
    return
  elseif tag ~= running then
    machine.reading:caution(
      image,
      ("this is Talos %s, and the spec gives every node %s"):format(tag, running),
      "finish the upgrade, or plan it with cozyc"
    )
    machine:lay(INSTALLER, { value = image.value:gsub(TAG, ":v" .. running), at = image.at })
  end
  for _, name in ipairs(split.GENERATED.installers) do
    if image.value:find(name .. ":", 1, true) then
      machine.reading:implied(machine:take(INSTALLER))
    end
  end
end

---@param machine Machine
---@param images table<string, string[]>
---@param running string?
local function take_stock_images(machine, images, running)
  for path, names in pairs(images) do
    local name, tag = (data.text(machine:get(path).value) or ""):match("^(.*):v([%d.]+)$")
    if data.find(names, name) then
      local image = machine:take(path)
      if tag == running then
        machine.reading:implied(image)
      end
    end
  end
end

---@param reading Reading
---@param machines Machine[] each loses the images that follow from the versions
function versions.read(reading, machines)
  local images, of_talos, of_kubernetes = split.GENERATED.images, {}, {}
  for _, machine in ipairs(machines) do
    local remark = machine.given.file and machine.given.file.firstLine or ""
    local system, kubernetes = remark:match("For Talos v(%S+) and Kubernetes v(%S+)%.%s*$")
    table.insert(
      of_talos,
      system and { value = system, at = machine.given.at } or tag_of(machine:get(INSTALLER))
    )
    table.insert(of_kubernetes, { value = kubernetes, at = machine.given.at })
    for path in pairs(images) do
      table.insert(of_kubernetes, tag_of(machine:get(path)))
    end
  end
  claim_oldest(reading, "kubernetes.talosVersion", of_talos)
  claim_oldest(reading, "kubernetes.version", of_kubernetes)
  for _, machine in ipairs(machines) do
    settle_installer(machine, reading.cluster.kubernetes.talosVersion)
    take_stock_images(machine, images, reading.cluster.kubernetes.version)
  end
end

---@param machine Machine
---@return Given? # what shows that its config has the form of the contract 1.11
local function legacy_sign(machine)
  for _, path in ipairs({ "machine.network.hostname", "machine.features.stableHostname" }) do
    if machine:get(path).value and not machine:documents("HostnameConfig")[1] then
      return machine:get(path)
    end
  end
  return nil
end

---A cluster keeps the form of its configs through upgrades, and so does its spec.
---@param reading Reading
---@param machines Machine[]
---@return boolean # whether the spec builds the form of the contract 1.11
function versions.settle_contract(reading, machines)
  if version.older(reading.cluster.kubernetes.talosVersion or "1.12", "1.12") then
    return true
  end
  for _, machine in ipairs(machines) do
    local sign = legacy_sign(machine)
    if sign then
      local why = "the form of the configs"
      return reading:set("kubernetes.talosContract", { value = "1.11", at = sign.at, why = why })
    end
  end
  return false
end

return versions
