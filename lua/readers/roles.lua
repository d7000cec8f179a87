-- Which hosts of an inventory are a cluster's nodes, by the names that people give their groups.
local data = require("core.data")
local distros = require("distros.registry")

local roles = {}

---@param text string
---@return table<string, true>
local function set_of(text)
  return data.set(data.split(text))
end

local CLUSTERS =
  data.with(set_of("k8s kube kubernetes rke cozy cozystack"), data.set(distros.names))
local MASTERS = set_of("master masters controlplane controlplanes cp cps")
-- Machines of any other kind are called so too, such as the one that runs Ansible.
local SERVERS = set_of("server servers control controller controllers")
local WORKERS = set_of("worker workers agent agents minion minions")
local NODES = set_of("node nodes")
local FILLERS =
  set_of("cluster node nodes host hosts primary secondary first other additional init join")
local ROLE_VARIABLES = { "%s_control_node", "%s_type", "%s_role", "%s_node_role" }

-- How surely a host is a control plane. Only the surest sign that an inventory has counts, so
-- `servers` beside `masters` is no group of control planes.
local NONE, LOOSE, BARE, SURE = 0, 1, 2, 3

---@class GroupMeaning
---@field control integer
---@field worker integer
---@field is_cluster boolean

---@param name string of a group, or a role as a variable gives it
---@return GroupMeaning
local function meaning_of(name)
  local meaning, words, strangers = { control = NONE, worker = NONE, is_cluster = false }, {}, 0
  for word in name:lower():gsub("control[_.-]plane", "controlplane"):gmatch("%w+") do
    word = CLUSTERS[word] and word or word:gsub("%d+$", "")
    words[#words + 1] = word
    meaning.is_cluster = meaning.is_cluster or CLUSTERS[word] == true
    local is_role = MASTERS[word] or SERVERS[word] or WORKERS[word]
    strangers = strangers + ((is_role or CLUSTERS[word] or FILLERS[word] or word == "") and 0 or 1)
  end
  for position, word in ipairs(words) do
    local is_sure = strangers == 0 or CLUSTERS[words[position - 1]]
    if MASTERS[word] then
      meaning.control = is_sure and SURE or LOOSE
    elseif SERVERS[word] and is_sure then
      meaning.control = math.max(meaning.control, meaning.is_cluster and SURE or BARE)
    elseif WORKERS[word] or NODES[word] then
      meaning.worker = math.max(meaning.worker, is_sure and SURE or LOOSE)
    end
  end
  return meaning
end

---@param host Host
---@return GroupMeaning? # what a variable of its own says, which goes before its groups
local function declared(host)
  for _, distro in ipairs(distros.names) do
    for _, pattern in ipairs(ROLE_VARIABLES) do
      local name = pattern:format(distro)
      local value = host.variables[name] and data.text(host:variable(name).value)
      if value and not value:find("{") then
        host.inventory.reading:implied(host.variables[name])
        local truth = data.truth(value)
        return meaning_of(
          distro .. "_" .. (truth and "master" or truth == false and "node" or value)
        )
      end
    end
  end
  return nil
end

---@param host Host
---@param known table<string, GroupMeaning> by the group's name
---@return GroupMeaning # of all its groups together
local function of_groups(host, known)
  local whole = { control = NONE, worker = NONE, is_cluster = false }
  for name in next, host.groups do
    known[name] = known[name] or meaning_of(name)
    whole.control = math.max(whole.control, known[name].control)
    whole.worker = math.max(whole.worker, known[name].worker)
    whole.is_cluster = whole.is_cluster or known[name].is_cluster
  end
  -- k3s-ansible lets these name its two groups.
  for field, variable in next, { control = "server_group", worker = "agent_group" } do
    if host.variables[variable] and host.groups[host:variable(variable).value] then
      whole[field] = SURE
      host.inventory.reading:implied(host.variables[variable])
    end
  end
  return whole
end

---@param hosts Host[]
---@return table<Host, Role> # of those that are nodes
function roles.of(hosts)
  local meanings, known, surest, by_variable = {}, {}, NONE, false
  for _, host in ipairs(hosts) do
    local own = declared(host)
    local meaning = own or of_groups(host, known)
    if meaning.control == LOOSE and not meaning.is_cluster then
      meaning.control = NONE
    end
    meanings[host], surest = meaning, math.max(surest, meaning.control)
    by_variable = by_variable or own ~= nil
  end
  local found = {}
  for host, meaning in next, meanings do
    if surest > NONE and meaning.control == surest then
      found[host] = "control-plane"
    elseif
      meaning.worker == SURE or meaning.is_cluster and (meaning.worker > NONE or by_variable)
    then
      found[host] = "worker"
    end
  end
  return found
end

return roles
