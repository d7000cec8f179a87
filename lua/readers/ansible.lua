-- An Ansible inventory in YAML or INI, with group_vars and host_vars: its hosts, their groups, and
-- the variables that each ends up with.
local Given = require("core.given")
local data = require("core.data")
local distros = require("distros.registry")
local kinds = require("readers.kinds")
local native = require("native")
local secrets = require("core.secrets")

local ansible = {}

---@alias Variables table<string, Given>

---@class Group
---@field parents table<string, true>
---@field variables Variables from the inventory itself
---@field overrides Variables from group_vars

---@class Host
---@field name string
---@field given Given
---@field groups table<string, integer> each group that it is in, and how far below `all` that is
---@field variables Variables
---@field direct string[]
---@field inventory Inventory
---@field consulted? table<string, true> the variables that a reader has asked for, shared by all hosts
local Host = {}
Host.__index = Host

---@param name string
---@return Given # whose value is nil if it is not set
function Host:variable(name)
  self.consulted[name] = true
  return self.variables[name] or { at = self.given.at }
end

---@param names string[] of one setting
---@return Given # the first that is set
function Host:first_of(names)
  local found
  for _, name in ipairs(names) do
    local given = self:variable(name)
    found = found or given.value ~= nil and given
  end
  return found or { at = self.given.at }
end

---@return string? # the one that its groups are named for, or else its variables
function Host:distro()
  local groups = table.concat(data.keys(self.groups), " "):lower()
  local variables = " " .. table.concat(data.keys(self.variables), " ")
  local named = data.filter(distros.names, function(name)
    return groups:find("%f[%w]" .. name .. "%f[%W]")
  end)
  return named[1]
    or data.filter(distros.names, function(name)
      return variables:find(" " .. name .. "_", 1, true)
    end)[1]
end

---@class Inventory
---@field reading Reading
---@field groups table<string, Group>
---@field hosts Host[] in the order of the files
---@field by_name table<string, Host>
---@field sealed? Given a file of variables that the vault hides

local DEEPEST_GROUP = 32
-- Kubespray's role dynamic_groups adds these, and their group_vars then apply.
local IMPLICIT_PARENTS = {
  ["kube-master"] = "kube_control_plane",
  ["kube-node"] = "kube_node",
  kube_control_plane = "k8s_cluster",
  kube_node = "k8s_cluster",
}

---@param self Inventory
---@param name string
---@return Group
local function group_of(self, name)
  if not self.groups[name] then
    local parents = data.set({ IMPLICIT_PARENTS[name] })
    self.groups[name] = { parents = parents, variables = {}, overrides = {} }
  end
  return self.groups[name]
end

---Expands `web[01:20]` and `db-[a:f]`, up to one name past the limit of nodes.
---@param pattern string
---@param names string[]
---@return string[] names
local function expand(pattern, names)
  local head, first, last, step, tail = pattern:match("^([^[]*)%[(%w+):(%w+):?(%d*)%](.*)$")
  local letters = first and first:find("^%a$") and last:find("^%a$")
  local from, to =
    letters and first:byte() or math.tointeger(tonumber(first or "")),
    letters and last:byte() or math.tointeger(tonumber(last or ""))
  if not from or not to or to < from or #pattern > 255 then
    return data.extend(names, { pattern })
  end
  for number = from, to, math.max(math.tointeger(tonumber(step)) or 1, 1) do
    if #names > native.most_nodes then
      break
    end
    local digits = tostring(number)
    expand(
      head
        .. (letters and string.char(number) or ("0"):rep(first:find("^0") and #first - #digits or 0) .. digits)
        .. tail,
      names
    )
  end
  return names
end

---@param self Inventory
---@param group string
---@param given Given whose value is a pattern of hosts
---@param variables Variables
local function add_hosts(self, group, given, variables)
  local has_port = given.value:gsub("%b[]", "x"):find("^[^:]*:%d+$")
  local pattern, port = (has_port and given.value or ""):match("^(.*):(%d+)$")
  variables.ansible_port = variables.ansible_port or port and { value = port, at = given.at }
  for _, name in
    ipairs(#self.hosts <= native.most_nodes and expand(pattern or given.value, {}) or {})
  do
    if not self.by_name[name] then
      self.by_name[name] = setmetatable({
        name = name,
        given = { value = name, at = given.at },
        groups = {},
        variables = {},
        direct = {},
        inventory = self,
      }, Host)
      self.hosts[#self.hosts + 1] = self.by_name[name]
    end
    local host = self.by_name[name]
    host.direct[#host.direct + 1], host.variables = group, data.with(host.variables, variables)
  end
end

---@param map any
---@param at string
---@return Variables
local function variables_in(map, at)
  local variables = {}
  for name, value in next, data.as_map(map) do
    variables[name] = value ~= native.null and { value = value, at = at .. "." .. name } or nil
  end
  return variables
end

---@param self Inventory
---@param groups any
---@param at string
---@param parent? string
local function read_yaml(self, groups, at, parent)
  for name, fields in pairs(data.as_map(groups)) do
    local group, place, hosts =
      group_of(self, name), at .. "." .. name, data.as_map(data.get(fields, "hosts"))
    group.parents[parent or "all"] = true
    local is_blank = not next(hosts) and not data.get(fields, "vars") and not data.text(fields)
    if is_blank and not data.get(fields, "children") then
      self.reading:repeated({ value = name, at = place })
    end
    group.variables =
      data.with(group.variables, variables_in(data.get(fields, "vars"), place .. ".vars"))
    for _, pattern in ipairs(Given.written_keys({ value = hosts, at = place .. ".hosts" })) do
      local host_at = place .. ".hosts." .. pattern
      if hosts[pattern] == native.null or data.unless_empty(hosts[pattern]) == nil then
        self.reading:implied({ value = pattern, at = host_at })
      end
      add_hosts(
        self,
        name,
        { value = pattern, at = host_at },
        variables_in(hosts[pattern], host_at)
      )
    end
    read_yaml(self, data.get(fields, "children"), place .. ".children", name)
  end
end

---@param self Inventory
---@param variables Variables gains the one that `name=value` sets
---@param setting string
---@param at string
local function set_variable(self, variables, setting, at)
  local name, text = setting:match("^([%w_]+)%s*=%s*(.*)$")
  if not name then
    return
  end
  -- Ansible reads a quoted value as Python does, so only there can a comment follow.
  text = select(2, text:match("^([\"'])(.-)%1%s*#.*$"))
    or select(2, text:match("^([\"'])(.*)%1$"))
    or text
  local value = text ---@type any
  if text:find("^%[.*%]$") then
    value = data.list()
    for item in text:gmatch("[^][,'\"%s]+") do
      value[#value + 1] = item
    end
  end
  variables[name] = { value = value, at = at, text = text }
  if secrets.is_secret(name, text) then
    table.insert(self.reading.findings.secrets, { at = at, text = text })
  end
end

---@param self Inventory
---@param lines table[] see compiler/read/ini.h
---@param at string
local function read_ini(self, lines, at)
  local name, section = "ungrouped", ""
  for number, line in ipairs(lines) do
    local place, first = at .. "." .. number, (line.words or {})[1]
    if line.section or section == "children" then
      self.reading:implied({ value = line, at = place })
    end
    if line.section then
      name, section = line.section:match("^([^:]*):?(.*)$")
    elseif section == "vars" then
      set_variable(self, group_of(self, name).variables, line.text, place .. ".text")
    elseif not first then
      self.reading.report.error({
        code = "bad-text",
        message = "this line leaves a quote open",
        at = place .. ".text",
        help = "close it",
      })
    elseif section == "children" then
      group_of(self, first).parents[name] = true
    else
      local variables = {}
      for position = 2, #line.words do
        set_variable(self, variables, line.words[position], place .. ".words." .. position)
      end
      local pattern = { value = first, at = place .. ".words.1" }
      self.reading:implied(pattern)
      add_hosts(self, name, pattern, variables)
    end
  end
end

---@param self Inventory
---@param given Given
local function read_variables(self, given)
  local kind, name = kinds.variables_of(given.file.path)
  local variables = variables_in(given.value, given.at)
  if (data.text(given.value) or ""):find("^%$ANSIBLE_VAULT") then
    self.sealed = given
  elseif kind == "group" then
    local group = group_of(self, name --[[@as string]])
    group.overrides = data.with(group.overrides, variables)
  elseif self.by_name[name] then
    self.by_name[name].variables = data.with(self.by_name[name].variables, variables)
  end
end

---@param self Inventory
---@param name string
---@param depths table<string, integer> gains the group and all above it
---@return integer
local function note_ancestry(self, name, depths)
  if not depths[name] then
    depths[name] = 1 -- also ends a cycle of children
    for parent in pairs(group_of(self, name).parents) do
      depths[name] =
        math.min(math.max(depths[name], note_ancestry(self, parent, depths) + 1), DEEPEST_GROUP)
    end
  end
  return depths[name]
end

---Ansible's order: groups from `all` down, first in the inventory and then in group_vars, and the
---host last.
---@param self Inventory
---@param direct string[]
---@return table<string, integer> groups, Variables
local function inherited(self, direct)
  local depths, variables = { all = 0 }, {}
  for _, name in ipairs(direct) do
    note_ancestry(self, name, depths)
  end
  local names = data.keys(depths)
  table.sort(names, function(left, right)
    return depths[left] < depths[right] or depths[left] == depths[right] and left < right
  end)
  for _, layer in ipairs({ "variables", "overrides" }) do
    for _, name in ipairs(names) do
      variables = data.with(variables, group_of(self, name)[layer])
    end
  end
  return depths, variables
end

---@param reading Reading
---@param documents Given[]
---@return Inventory
function ansible.load(reading, documents)
  local self = { reading = reading, groups = {}, hosts = {}, by_name = {} }
  for _, given in ipairs(documents) do
    (given.file.ini and read_ini or read_yaml)(self, given.value, given.at)
  end
  local folders = data.set(data.map(reading.documents.variables, function(given)
    return given.file.path:match("^(.*_vars/[^/]+)/")
  end))
  for _, given in ipairs(reading.documents.variables or {}) do
    if folders[given.file.path:match("^(.*)%.%l+$")] then
      reading.report.warning({
        code = "ineffective-value",
        message = "Ansible reads the folder of this name, and not this file",
        at = given.at,
        help = "move it into the folder",
      })
    else
      read_variables(self, given)
    end
  end
  local known, consulted = {}, {}
  for _, host in ipairs(self.hosts) do
    host.consulted = consulted
    local key = table.concat(host.direct, " ")
    known[key] = known[key] or { inherited(self, host.direct) }
    host.groups, host.variables = known[key][1], data.with(known[key][2], host.variables)
  end
  return self
end

return ansible
