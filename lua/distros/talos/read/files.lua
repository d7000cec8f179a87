-- Machine configs and patches that belong to no tool's project. Nothing says which machine gets
-- which, so this goes by what they hold, and by their names.
local Machine = require("distros.talos.read.machine")
local data = require("core.data")
local nodes = require("distros.talos.read.nodes")

local files = {}

---The documents of one file.
---@class TalosFile
---@field file table
---@field patches Given[]
---@field machine Machine that they make by themselves

local ROLE_NAMES = {
  { pattern = "work", role = "worker" },
  { pattern = "%f[%a]wk?%A", role = "worker" },
  { pattern = "control", role = "control-plane" },
  { pattern = "master", role = "control-plane" },
  { pattern = "%f[%a]cp%A", role = "control-plane" },
}
local OF_CONTROL_PLANES = { "cluster.etcd", "cluster.allowSchedulingOnControlPlanes" }

---@param documents Given[] of one file
---@param report Report
local function check_distinct(documents, report)
  local seen = {}
  for _, document in ipairs(documents) do
    local own = data.as_map(document.value)
    local kind, name = not own["$patch"] and data.text(own.kind), data.text(own.name)
    local label = kind and name and ("%s `%s`"):format(kind, name) or not own.name and kind
    if label and seen[label] then
      report.error({
        code = "bad-setting",
        message = ("Talos refuses a second %s in one file"):format(label),
        at = document.at .. ".kind",
        related = { { at = seen[label].at .. ".kind", label = "the first" } },
        help = "join the two",
      })
    elseif label then
      seen[label] = document
    end
  end
end

---@param reading Reading
---@param given Given[]
---@return TalosFile[]
function files.of(reading, given)
  local list, by_file = {}, {}
  for _, patch in ipairs(given) do
    local file = assert(patch.file)
    if not by_file[file] then
      by_file[file] = { file = file, patches = {}, machine = Machine.new(reading, patch) }
      table.insert(list, by_file[file])
    end
    if patch.value ~= file.lines then
      table.insert(by_file[file].patches, patch)
    end
  end
  for _, each in ipairs(list) do
    check_distinct(each.patches, reading.report)
    each.machine:apply(each.patches)
  end
  return list
end

---@param path string
---@return Role? # that the file's name, or else its folder's, suggests
function files.named_role(path)
  for _, name in ipairs({ path:match("[^/]*$"), path:match("([^/]*/)[^/]*$") }) do
    for _, hint in ipairs(ROLE_NAMES) do
      if name:lower():find(hint.pattern) then
        return hint.role
      end
    end
  end
  return nil
end

---@param each TalosFile
---@return Role? # nil if only its name could tell
local function shown_role(each)
  local machine = each.machine
  local role = machine:declared_role()
  for _, path in ipairs(OF_CONTROL_PLANES) do
    role = role or machine:get(path).value ~= nil and "control-plane" or nil
  end
  return role
    or data.pluck(nodes.addresses(machine), "floating")[1] and "control-plane"
    or machine:is_ours() and "worker"
    or nil
end

---@param machines Machine[]
---@param each TalosFile
function files.apply_by_name(machines, each)
  local role = files.named_role(each.file.path)
  local takers = data.filter(machines, function(machine)
    return (role or machine.role) == machine.role
  end)
  if not takers[1] then
    return machines[1].reading:lose(each.file, "no node has the role in this patch's name")
  end
  for _, machine in ipairs(takers) do
    machine:apply(each.patches)
  end
  machines[1].reading:caution(
    each.patches[1],
    ("nothing says which nodes get this patch, so the spec gives it to %s"):format(
      role and "each " .. role:gsub("%-", " ") or "all"
    )
  )
end

---@class SortedFiles
---@field bases table<Role, TalosFile> the config of a role, as `gen config` writes it
---@field owns TalosFile[][] for each machine, the files that describe it alone
---@field patches TalosFile[] for any machine
---@field spare TalosFile[]

---@param machine Machine
---@return string[] # what only one machine has: its hostname, and its static addresses
local function marks_of(machine)
  local marks = { data.text(machine:hostname().value) }
  for _, claim in ipairs(nodes.addresses(machine)) do
    marks[#marks + 1] = not claim.floating and claim.address or nil
  end
  return marks
end

---@param own TalosFile[] of one machine, of which a whole config comes first
---@param each TalosFile
local function add_own(own, each)
  local leads = each.machine:is_whole() and not (own[1] and own[1].machine:is_whole())
  table.insert(own, leads and 1 or #own + 1, each)
end

---@param each TalosFile
---@param by_mark table<string, TalosFile[]>
---@return TalosFile[]? # the files of its machine. Two names are two machines, whatever their addresses
local function fellows_of(each, by_mark)
  local name = each.machine:hostname().value
  for _, mark in ipairs(marks_of(each.machine)) do
    local other = by_mark[mark] and by_mark[mark][1].machine:hostname().value
    if by_mark[mark] and (not name or not other or other == name) then
      return by_mark[mark]
    end
  end
  return nil
end

---@param all TalosFile[]
---@return SortedFiles
local function sort(all)
  local sorted, by_mark = { bases = {}, owns = {}, patches = {}, spare = {} }, {}
  for _, each in ipairs(all) do
    local marks, role = marks_of(each.machine), each.machine:declared_role()
    if marks[1] then
      local own = fellows_of(each, by_mark)
      if not own then
        own = {}
        table.insert(sorted.owns, own)
      end
      add_own(own, each)
      for _, mark in ipairs(marks) do
        by_mark[mark] = own
      end
    elseif role and sorted.bases[role] then
      table.insert(each.machine:is_whole() and sorted.spare or sorted.patches, each)
    elseif role then
      sorted.bases[role] = each
    else
      table.insert(sorted.patches, each)
    end
  end
  return sorted
end

---@param sorted SortedFiles
---@return Role # of a machine whose files show none: the one role that the other files are for
local function likely_role(sorted)
  local roles = data.keys(sorted.bases)
  for _, each in ipairs(sorted.patches) do
    roles = data.union(roles, files.named_role(each.file.path))
  end
  for _, own in ipairs(sorted.owns) do
    if shown_role(own[1]) or files.named_role(own[1].file.path) then
      return "worker"
    end
  end
  return #roles == 1 and roles[1] or "worker"
end

---@param reading Reading
---@param own TalosFile[]
---@param guess Role
---@return Machine
local function machine_of(reading, own, guess)
  local machine, role = Machine.new(reading, own[1].patches[1]), nil
  for _, each in ipairs(own) do
    role = role or shown_role(each)
  end
  machine.is_role_guessed = role == nil
  machine.role = role or files.named_role(own[1].file.path) or guess
  return machine
end

---@param reading Reading
---@param sorted SortedFiles
---@return Machine[] # each with its role's config
local function machines_of(reading, sorted)
  local guess, used = likely_role(sorted), {}
  local machines = data.map(sorted.owns, function(own)
    local machine = machine_of(reading, own, guess)
    local base = not own[1].machine:is_whole() and sorted.bases[machine.role]
    if base then
      used[base] = true
      machine:apply(base.patches)
    end
    return machine
  end)
  local roles = data.set(data.pluck(machines, "role"))
  for role, base in pairs(sorted.bases) do
    if not roles[role] then
      base.machine.role = role
      table.insert(machines, base.machine)
    elseif not used[base] then
      table.insert(sorted.spare, base)
    end
  end
  return machines
end

---@param reading Reading
---@param patches TalosFile[] that show no machine
---@return Machine[] # a control plane, and a worker if a patch is for those
local function stand_ins(reading, patches)
  local machines = { Machine.new(reading, { at = patches[1].machine.given.at }) }
  machines[1].role = "control-plane"
  for _, each in ipairs(patches) do
    if not machines[2] and files.named_role(each.file.path) == "worker" then
      machines[2] = Machine.new(reading, each.machine.given)
      machines[2].role = "worker"
    end
  end
  return machines
end

---A patch that lies beside whole configs has most likely gone into them already.
---@param reading Reading
---@param all TalosFile[]
---@return Machine[] machines, TalosFile[] loose those that go to no machine
function files.machines(reading, all)
  local sorted = sort(all)
  local machines = machines_of(reading, sorted)
  if not machines[1] and reading.importing and sorted.patches[1] then
    machines = stand_ins(reading, sorted.patches)
  end
  local loose, has_whole = sorted.spare, #data.filter(machines, Machine.is_whole) > 0
  for _, each in ipairs(sorted.patches) do
    if not machines[1] or each.file.found and (has_whole or not reading.importing) then
      table.insert(loose, each)
    else
      files.apply_by_name(machines, each)
    end
  end
  for position, own in ipairs(sorted.owns) do
    for _, each in ipairs(own) do
      if each == own[1] or not each.machine:is_whole() then
        machines[position]:apply(each.patches)
      else
        table.insert(loose, each)
      end
    end
  end
  return machines, loose
end

return files
