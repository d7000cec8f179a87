-- talhelper's talconfig.yaml (budimanjojo/talhelper). Each node becomes the config that `genconfig`
-- would give it: its fields, then its role's and its own patches, and last the cluster's.
local Machine = require("distros.talos.read.machine")
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local placed = require("distros.talos.read.placed")
local reader = require("distros.talos.reader")
local secrets = require("core.secrets")
local version = require("core.version")
local words = require("core.words")

local talhelper = {}

local FIELDS = native.data("schemas/distros/talos/talhelper.yaml")
local NODE_FIELDS = data.with(FIELDS.node, FIELDS.role)

---@class TalhelperProject
---@field reading Reading
---@field config Given with its variables expanded
---@field file table
---@field variables table<string, string>
---@field by_file table<table, TalosFile>
---@field used table<TalosFile, boolean>
---@field patches table<string, Given[]> by the place that names them

---Of talenv.yaml, only versions and addresses are taken: any other value may be a secret.
---@param reading Reading
---@param given Given?
---@return table<string, string>
local function variables_of(reading, given)
  local variables = {}
  for name, value in pairs(given and given.value or {}) do
    local text = data.text(value) or ""
    if text:find("^v?%d+%.%d+%.[%d./]+$") and not secrets.is_secret(name, text) then
      variables[name] = text
      reading:implied(placed.key(assert(given), name))
    end
  end
  return variables
end

---talhelper expands `$NAME` and `${NAME}`, and reads `$$` as `$`.
---@param text string
---@param variables table<string, string>
---@return string|Box
local function expanded(text, variables)
  local known =
    text:gsub("%$%$", "\0"):gsub("%${([%w_]+)}", variables):gsub("%$([%w_]+)", variables)
  if known:find("%$[%a_{]") or known:find("{{") then
    return native.box(text, "!env")
  end
  return (known:gsub("%z", "$"))
end

---@param tree table changed in place
---@param project TalhelperProject
local function expand(tree, project)
  for key, value in pairs(tree) do
    if type(value) == "table" and key ~= "patches" and not data.truth(value.skipEnvsubst) then
      expand(value, project)
    elseif type(value) == "string" and key ~= "filenameTmpl" then
      tree[key] = expanded(value, project.variables)
    end
  end
end

---@param given Given
---@param project TalhelperProject
---@return Given
local function with_variables(given, project)
  local copy = placed.copy(given)
  if type(copy.value) == "table" then
    expand(copy.value, project)
  end
  return copy
end

---@param reading Reading
---@param given Given
---@param reason string
---@return Given[] # no documents
local function pass_over(reading, given, reason)
  reading.report.unchecked({ at = given.at, reason = reason })
  reading:lose(given, "this patch is not read: " .. reason, "add what it sets to `config`")
  return {}
end

---@param given Given a path, perhaps after `@`
---@param project TalhelperProject
---@return Given[]
local function file_patches(given, project)
  local file = project.file.beside(assert(reader.patch_path(given.value)))
  local each = file and project.by_file[file]
  if each then
    project.used[each] = true
    project.reading:implied(given)
    return each.patches
  elseif file and file.documents and not file.documents[1] then
    project.reading:implied(given)
    return {}
  end
  return pass_over(
    project.reading,
    given,
    file and "its file is no plain Talos patch" or "its file is not there"
  )
end

---@param given Given
---@param project TalhelperProject
---@return Given[]
local function inline_patches(given, project)
  if ("\n" .. given.value):find("[\n:-]%s*{{") then
    return pass_over(project.reading, given, "it is a Go template")
  end
  -- Braces end a plain scalar in a flow collection.
  local text = given.value:gsub("([%[,]%s*%$){([%w_]+)}", "%1%2  ")
  return placed.items(project.reading:parse(given, text, true))
end

---@param given Given an item of `patches` or of `extraManifests`
---@param project TalhelperProject
---@return Given[]
local function patches_of(given, project)
  if type(given.value) ~= "string" then
    project.reading.report.error({
      code = "wrong-type",
      message = "a patch must be text",
      at = given.at,
      help = "start it with `|-`, or name its file as in `@./patch.yaml`",
    })
    return {}
  elseif not project.patches[given.at] then
    local patches = (reader.patch_path(given.value) and file_patches or inline_patches)(
      given,
      project
    )
    project.patches[given.at] = data.map(patches, function(patch)
      return with_variables(patch, project)
    end)
  end
  return project.patches[given.at]
end

---talhelper ignores a key that it does not know, and people keep their anchors under such keys.
---@param section Given
---@param known table<string, any>
---@param report Report
local function check_keys(section, known, report)
  for key in pairs(data.as_map(section.value)) do
    local meant = known[key] == nil and words.did_you_mean(key, data.keys(known))
    local at = placed.key(section, key).at
    if meant then
      report.warning({
        code = "unknown-setting",
        message = ("talhelper has no key `%s`, and ignores it"):format(key),
        at = at,
        key = true,
        help = meant,
      })
    elseif known[key] == nil then
      report.unchecked({ at = at, reason = "cozyc knows no such key of talhelper's" })
    end
  end
end

---A node's field takes the place of its role's.
---@param node Given
---@param role Given
---@param key string
---@return Given
local function field(node, role, key)
  local own = placed.key(node, key)
  return data.unless_empty(own.value) and own or placed.key(role, key)
end

---@param node Given
---@param role Given
---@param key string of a list that adds to the role's
---@param override string the key that makes it take that one's place
---@return Given[]
local function joined(node, role, key, override)
  local inherited = data.truth(node.value[override]) and {} or placed.items(placed.key(role, key))
  return data.concat(inherited, placed.items(placed.key(node, key)))
end

---@param machine Machine
---@param path string of a list whose items may name a file for their content
---@param key string
local function settle_contents(machine, path, key)
  for _, item in ipairs(placed.items(machine:get(path))) do
    machine.reading:implied(placed.take(item, "skipEnvsubst"))
    if (data.text(data.get(item.value, key)) or ""):find("^@") then
      item.value[key] = native.box(item.value[key], "!file")
    end
  end
end

---@param machine Machine
---@param node Given
---@param role Given
---@param project TalhelperProject
local function apply_fields(machine, node, role, project)
  local config = project.config
  for key, target in pairs(FIELDS.cluster) do
    if target.path and (machine.role == "control-plane" or not target.controlPlane) then
      machine:lay(target.path, placed.key(config, key))
    end
  end
  for key, target in pairs(NODE_FIELDS) do
    local given = field(node, role, key)
    if target.path then
      machine:lay(target.path, given)
    end
    for _, item in ipairs(target.kind and placed.items(given) or {}) do
      machine:add_document(target.kind, item)
    end
  end
  machine:lay(
    "machine.certSANs",
    placed.list(joined(node, role, "certSANs", "overrideMachineCertSANs"), node.at)
  )
  local firewall = field(node, role, "ingressFirewall")
  if data.get(firewall.value, "defaultAction") then
    machine:add_document(
      "NetworkDefaultActionConfig",
      placed.map({ ingress = placed.key(firewall, "defaultAction") }, firewall.at)
    )
  end
  for _, rule in ipairs(placed.items(placed.key(firewall, "rules"))) do
    machine:add_document("NetworkRuleConfig", rule)
  end
  settle_contents(machine, "machine.files", "content")
  settle_contents(machine, "cluster.inlineManifests", "contents")
end

---@param machine Machine
---@param node Given
---@param role Given
---@param running string?
local function apply_image(machine, node, role, running)
  local image, schematic = field(node, role, "talosImageURL"), field(node, role, "schematic")
  local hardware = field(node, role, "machineSpec")
  if image.value or not data.truth(data.get(hardware.value, "secureboot")) then
    machine.reading:implied(hardware)
  end
  if type(image.value) == "string" and running then
    machine:lay("machine.install.image", { value = image.value .. ":v" .. running, at = image.at })
    machine.reading:implied(image)
  elseif schematic.value and not image.value then
    machine.reading:lose(
      schematic,
      "this schematic is not carried over, so the spec installs Cozystack's image",
      "to keep its extensions, give its installer as `machine.install.image` in `config`; Cozystack needs drbd and zfs"
    )
  end
end

---@param machine Machine
---@param node Given
local function apply_identity(machine, node)
  local hostname, addresses = placed.key(node, "hostname"), placed.key(node, "ipAddress")
  if data.truth(node.value.ignoreHostname) then
    machine.label = data.text(hostname.value)
    machine.reading:implied(hostname)
  elseif version.older(machine.contract or "1.12", "1.12") then
    machine:lay("machine.network.hostname", hostname)
  else
    machine:add_document("HostnameConfig", placed.map({ hostname = hostname }, hostname.at))
  end
  machine.dialled = addresses
end

---@param node Given
---@param address string? one of several that the node stands for
---@param project TalhelperProject
---@return Machine
local function machine_of(node, address, project)
  local reading, config = project.reading, project.config
  local machine, running = Machine.new(reading, node), reading.cluster.kubernetes.talosVersion
  local is_control_plane = data.truth(node.value.controlPlane)
  local role = placed.key(config, is_control_plane and "controlPlane" or "worker")
  machine.role, machine.is_complete = is_control_plane and "control-plane" or "worker", true
  machine.is_role_guessed = node.value.controlPlane ~= nil and is_control_plane == nil
  machine.contract = running and version.minor(running)
  apply_identity(machine, node)
  if address then
    machine.dialled = { value = address, at = machine.dialled.at }
  end
  apply_fields(machine, node, role, project)
  apply_image(machine, node, role, running)
  local patches = joined(node, role, "patches", "overridePatches")
  data.extend(patches, placed.items(placed.key(config, "patches")))
  data.extend(patches, joined(node, role, "extraManifests", "overrideExtraManifests"))
  for _, given in ipairs(patches) do
    machine:apply(patches_of(given, project))
  end
  return machine
end

---@param reading Reading
---@param section Given
---@param known table<string, table>
local function read_keys(reading, section, known)
  check_keys(section, known, reading.report)
  for key, target in pairs(known) do
    local given = placed.key(section, key)
    local problem = given.value ~= nil
      and target.type
      and not keytable.is_unknowable(given.value)
      and not select(2, keytable.coerce(given.value, target.type))
    if problem then
      reading.report.error(keytable.mistyped(given.value, target.type, key, given.at))
    elseif given.value == nil and target.required then
      reading.report.error({
        code = "missing-field",
        message = ("talhelper needs `%s` here"):format(key),
        at = section.at,
        help = "add it",
      })
    elseif target.steers then
      placed.imply(reading, given)
    end
  end
end

---@param reading Reading
---@param given Given talconfig.yaml
---@param variables Given? talenv.yaml
---@param all TalosFile[] the patches among the files
---@return Machine[] machines, TalosFile[] loose the patches that it does not name
function talhelper.machines(reading, given, variables, all)
  local project = { reading = reading, file = given.file, by_file = {}, used = {}, patches = {} }
  project.variables = variables_of(reading, variables)
  project.config = with_variables(given, project)
  for _, each in ipairs(all) do
    project.by_file[each.file] = each
  end
  local config, machines = project.config, {}
  read_keys(reading, config, FIELDS.cluster)
  read_keys(reading, placed.key(config, "controlPlane"), FIELDS.role)
  read_keys(reading, placed.key(config, "worker"), FIELDS.role)
  for key, path in pairs({ kubernetesVersion = "version", talosVersion = "talosVersion" }) do
    reading:claim("kubernetes." .. path, placed.key(config, key), "any-version")
    reading:implied(placed.key(config, key))
  end
  for _, node in ipairs(placed.items(placed.key(config, "nodes"))) do
    if data.is_map(node.value) then
      read_keys(reading, node, NODE_FIELDS)
      local addresses = data.split(node.value.ipAddress)
      for position = 1, math.max(#addresses, 1) do
        table.insert(machines, machine_of(node, addresses[2] and addresses[position], project))
      end
    else
      reading.report.error(keytable.mistyped(node.value, "map", "node", node.at))
    end
  end
  reading.all_nodes = machines[1] ~= nil
  return machines, data.filter(all, function(each)
    return not project.used[each]
  end)
end

return talhelper
