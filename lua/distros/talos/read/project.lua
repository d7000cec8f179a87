-- Reads all Talos files of a run as one cluster: first into machines, and then those into fields.
local cluster = require("distros.talos.read.cluster")
local data = require("core.data")
local files = require("distros.talos.read.files")
local native = require("native")
local nodes = require("distros.talos.read.nodes")
local placed = require("distros.talos.read.placed")
local reader = require("distros.talos.reader")
local split = require("distros.talos.read.split")
local versions = require("distros.talos.read.versions")

local project = {}

---A machine's documents as they were written, for ../passthrough.lua.
---@class WrittenMachine
---@field node Node
---@field documents Passed[]
---@field contract? string of the stock config under it; none if it is whole
---@field talos? string the version of its own installer
---@field is_mixed boolean cozyc cannot tell which of its documents and fields a tool writes together

---@class Configuration
---@field written? WrittenMachine[]

---@class Reading
---@field machines? Machine[] less what the fields say

local PASSED_OVER = {
  encrypted = "it is encrypted; `sops --decrypt` gives a file that cozyc reads",
  library = "it is talm's library of templates",
  secrets = "it holds the cluster's secrets, which a spec never does",
}

---Makes each value that is encrypted, or that `op inject` or vals fills in, an unknown one.
---@param tree table changed in place
local function seal(tree)
  for key, value in next, tree do
    if type(value) == "table" then
      seal(value)
    elseif reader.is_encrypted(value) then
      tree[key] = native.box(value, "!sops")
    elseif type(value) == "string" and (value:find("^op://") or value:find("^ref%+%w+://")) then
      tree[key] = native.box(value, "!vault")
    end
  end
end

---@param reading Reading
---@param documents Given[]
---@return table<string, Given[]> # by what they are
local function sorted(reading, documents)
  local bundle, by_kind = split.GENERATED.bundle, { config = {}, node = {}, talenv = {} }
  for _, given in ipairs(documents) do
    local kind = assert(reader.kind_of(given.value, assert(given.file)))
    if PASSED_OVER[kind] then
      if kind ~= "library" then
        reading:secret(given)
        placed.imply(reading, given)
      end
      reading:pass_over(given, PASSED_OVER[kind])
    else
      by_kind[kind] = data.extend(by_kind[kind] or {}, { given })
    end
    for _, path in ipairs(bundle.fields) do
      reading:secret(placed.below(given, path))
    end
    if kind == "talenv" or data.find(bundle.kinds, given.value.kind) then
      reading:secret(given)
    end
    if given.value.sops then
      placed.imply(reading, placed.take(given, "sops"))
    end
    seal(given.value)
  end
  return by_kind
end

---@param reading Reading
---@param list Given[]?
---@return Given? # the first
local function only(reading, list)
  if list and list[2] then
    reading.report.error({
      code = "duplicate-cluster",
      message = "the files hold two Talos projects",
      at = list[2].file.at,
      related = { { at = list[1].file.at, label = "the other one" } },
      help = "check one cluster's files at a time",
    })
  end
  return list and list[1]
end

---Beside a project, a patch goes to the nodes only if the command line names it.
---@param machines Machine[]
---@param others TalosFile[] that are no part of the project
---@return Machine[] machines, TalosFile[] loose
local function with_named_patches(machines, others)
  local loose = {}
  for _, each in ipairs(others) do
    if machines[1] and not each.file.found and not each.machine:is_whole() then
      files.apply_by_name(machines, each)
    else
      table.insert(loose, each)
    end
  end
  return machines, loose
end

---@param reading Reading
---@param by_kind table<string, Given[]>
---@return Machine[] machines, TalosFile[] loose
local function machines_of(reading, by_kind)
  local talconfig, values = only(reading, by_kind.talconfig), only(reading, by_kind.values)
  local chart, configs = only(reading, by_kind.chart), files.of(reading, by_kind.config)
  local of_talm = values or chart or by_kind.node[1]
  if talconfig then
    only(reading, { talconfig, of_talm })
    local talhelper, variables = require("distros.talos.read.talhelper"), by_kind.talenv[1]
    return with_named_patches(talhelper.machines(reading, talconfig, variables, configs))
  elseif of_talm then
    local talm = { chart = chart, values = values, nodes = files.of(reading, by_kind.node) }
    return with_named_patches(require("distros.talos.read.talm").machines(reading, talm), configs)
  end
  return files.machines(reading, configs)
end

---@param machine Machine
---@return string? # the contract whose stock config its patches are meant for
local function stock_contract(machine)
  if machine:is_whole() or split.is_split(machine) then
    return nil
  end
  return machine:documents("HostnameConfig")[1] and "1.12" or machine.contract or "1.11"
end

---@param machine Machine as it was written
---@param position integer
---@param address string?
---@return WrittenMachine
local function written_of(machine, position, address)
  local at, role =
    "written." .. position, machine.role or machine:declared_role() or "control-plane"
  placed.publish(machine.reading, at, machine.config)
  return {
    node = {
      name = machine.name or at,
      role = role,
      is_control_plane = role == "control-plane",
      address = address,
    },
    documents = data.map(machine.config.value, function(document, place)
      return { document = document, at = at .. "." .. place }
    end),
    contract = stock_contract(machine),
    talos = versions.of_installer(machine),
    is_mixed = not machine:is_whole() and split.is_split(machine),
  }
end

---@param machine Machine
---@return Machine # a copy in the one form that the fields are read from
local function joined(machine)
  local copy = machine:copy()
  split.join(copy)
  return copy
end

---@param reading Reading
---@param machines Machine[] as they were written
---@param configuration Configuration which gains them
local function read_machines(reading, machines, configuration)
  local all = data.map(machines, joined)
  versions.read(reading, all)
  local is_legacy = versions.settle_contract(reading, all)
  local has_workers = data.find(data.pluck(all, "role"), "worker") ~= nil
  reading.machines = {}
  for position, machine in ipairs(all) do
    local main, claims = placed.copy(machine:get("")), nodes.addresses(machine)
    cluster.read_ranges(machine)
    cluster.read_identity(machine)
    local node = nodes.read(machine, position, has_workers)
    if node then
      table.insert(reading.machines, machine)
      machines[position].name = machine.name
      table.insert(configuration.written, written_of(machines[position], position, node.address))
      configuration.nodes[machine.name] = main.value
      placed.publish(reading, ("nodes.%s.config"):format(machine.name), main)
      for _, claim in ipairs(claims) do
        table.insert(configuration.addresses, data.with(claim, { node = machine.name }))
      end
    end
  end
  if reading.machines[1] then
    cluster.read(reading, reading.machines, is_legacy)
  end
end

---@param reading Reading
---@param documents Given[]
function project.read(reading, documents)
  local machines, loose = machines_of(reading, sorted(reading, documents))
  if not machines[1] and not loose[1] then
    for at, reason in pairs(reading.importing and reading.ledger.passed_over or {}) do
      if reason == PASSED_OVER.encrypted then
        reading.report.error({
          code = "unknown-file",
          message = "cozyc cannot import this file: " .. reason,
          at = at,
        })
      end
    end
    return
  end
  local first = machines[1] or loose[1].machine
  if not reading:set("kubernetes.distro", { value = "talos", at = first.given.at }) then
    return
  end
  local configuration = { nodes = {}, written = {}, addresses = {} }
  reading.configuration = configuration
  read_machines(reading, machines, configuration)
  for position, each in ipairs(loose) do
    table.insert(configuration.written, written_of(each.machine, #machines + position))
    if not machines[1] then
      cluster.read_ranges(joined(each.machine))
    end
    reading:lose(
      each.file,
      "nothing shows that a node gets this file, so it is left out",
      "if they do, name it on the command line too"
    )
    for _, patch in ipairs(each.patches) do
      placed.imply(reading, patch)
    end
  end
  if not machines[1] then
    versions.read(reading, data.map(data.pluck(loose, "machine"), joined))
  end
end

return project
