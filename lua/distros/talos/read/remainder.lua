-- The passthrough of an imported spec: what is left of each machine's config once the fields have
-- theirs, less what `gen config` and cozyc write by themselves.
local data = require("core.data")
local merged = require("distros.merged")
local omissions = require("distros.talos.read.omissions")
local placed = require("distros.talos.read.placed")
local sharing = require("distros.talos.read.sharing")
local split = require("distros.talos.read.split")
local subtract = require("core.subtract")

local remainder = {}

local IDENTITY = { "apiVersion", "kind", "name" }
-- What cozyc writes that changes a machine which lacked it. The rest follows from the fields.
local WRITTEN = {
  "cluster.controllerManager.extraArgs.bind-address",
  "cluster.discovery.enabled",
  "cluster.etcd.extraArgs.quota-backend-bytes",
  "cluster.network.cni.name",
  "cluster.proxy.disabled",
  "cluster.scheduler.extraArgs.bind-address",
  "machine.files",
  "machine.install.image",
  "machine.kernel.modules",
  "machine.kubelet.extraConfig.maxPods",
  "machine.sysctls",
}

---@param documents table[]
---@param like table
---@return table? # the one of its kind and name
local function counterpart(documents, like)
  return data.filter(documents, function(document)
    return document.kind == like.kind and data.equal(document.name, like.name)
  end)[1]
end

---@param text any
---@return string[] # its lines, without indents, comments and TOML's header of no keys
local function significant_lines(text)
  local lines = {}
  for line in (data.text(text) or ""):gmatch("%S[^\n]*") do
    lines[#lines + 1] = not line:find("^#") and line ~= "[plugins]" and line:gsub("%s+", " ") or nil
  end
  return lines
end

---@param permissions any
---@return number?
local function mode_of(permissions)
  local text = data.text(permissions) or "0"
  local octal = text:match("^0o?(%d+)$")
  return octal and tonumber(octal, 8) or tonumber(text)
end

---People's copies of the files that cozyc writes differ in their layout, and talm prints an unset mode.
---@param machine Machine
---@param ours table the main document that cozyc derives
local function respell_files(machine, ours)
  for _, file in ipairs(placed.items(machine:get("machine.files"))) do
    for _, own in ipairs(data.is_map(file.value) and ours.machine.files or {}) do
      if
        own.path == file.value.path
        and data.equal(significant_lines(own.content), significant_lines(file.value.content))
      then
        machine.reading:implied(placed.key(file, "content"))
        file.value.content = own.content
        if mode_of(file.value.permissions) == mode_of(own.permissions) then
          machine.reading:implied(placed.key(file, "permissions"))
          file.value.permissions = own.permissions
        end
      end
    end
  end
end

---@param built any
---@param keys (string|integer)[] in which a number stands for any item
---@param value any
---@param depth integer
---@return boolean
local function has(built, keys, value, depth)
  local key = keys[depth]
  if key == nil then
    return data.equal(built, value)
      or data.truth(value) ~= nil and data.truth(built) == data.truth(value)
  elseif type(key) == "string" then
    return has(data.as_map(built)[key], keys, value, depth + 1)
  end
  for _, item in ipairs(data.as_list(built)) do
    if has(item, keys, value, depth + 1) then
      return true
    end
  end
  return false
end

---Each value counts as carried over only if the node's built patch, or `gen config`, has it.
---@param machine Machine
---@param stock table[]
local function expect(machine, stock)
  for _, document in ipairs(placed.items(machine.config)) do
    local like, own = data.with(document.value, {}), counterpart(stock, document.value)
    placed.leaves(document, function(leaf, keys)
      if leaf.value == "" or has(own, keys, leaf.value, 1) then
        return machine.reading:implied(leaf)
      end
      machine.reading:expect(leaf, function(state, names)
        local built = counterpart(state.facts.configuration.nodes[names[machine.name]], like)
        if has(built, keys, leaf.value, 1) then
          return leaf.value
        end
      end)
    end)
  end
end

---@param map table
---@return table? # without the maps that hold nothing, which only in a list's item may mean something
local function without_empty(map)
  local rest = {}
  for key, value in next, map do
    if data.is_map(value) then
      value = without_empty(value)
    end
    rest[key] = value
  end
  return data.unless_empty(rest)
end

---@param document table
---@param stock table?
---@param ours table?
---@return table?
local function rest_of(document, stock, ours)
  local policy = data.get(document, "cluster.apiServer.auditPolicy")
  local rest = subtract(
    merged.pruned(document),
    stock and data.with(stock, { apiVersion = document.apiVersion })
  )
  -- A patch's audit policy takes the place of the stock one.
  if data.get(rest, "cluster.apiServer.auditPolicy") then
    rest.cluster.apiServer.auditPolicy = policy
  end
  rest = subtract(rest, ours)
  if not document.kind then
    return rest and without_empty(rest)
  end
  for _, key in ipairs(rest and IDENTITY or {}) do
    rest[key] = document[key]
  end
  -- `network.dns` and `network.ntp` may have taken all that these had.
  local is_of_servers = document.kind == "ResolverConfig" or document.kind == "TimeSyncConfig"
  local is_spent = is_of_servers and rest and #data.keys(without_empty(rest) or {}) == 2
  return not is_spent and rest or nil
end

---Takes out two settings that only say what Talos does by itself. KubeSpan needs discovery, though.
---@param machine Machine
---@param ours table the main document that cozyc derives
local function settle_defaults(machine, ours)
  local ranges = machine:get("cluster.controllerManager.extraArgs.cluster-cidr")
  if ranges.value == ours.cluster.network.podSubnets[1] then
    machine.reading:implied(machine:take("cluster.controllerManager.extraArgs.cluster-cidr"))
  end
  local discovery = machine:get("cluster.discovery.enabled")
  if
    data.truth(machine:get("machine.network.kubespan.enabled").value)
    or machine:documents("KubeSpanConfig")[1]
  then
    machine:lay("cluster.discovery.enabled", { value = true, at = discovery.at })
  elseif machine:is_whole() and discovery.value == true then
    machine.reading:implied(machine:take("cluster.discovery.enabled"))
  end
end

---@param machine Machine
---@param ours table
---@param added table<string, true> gathers the settings that cozyc writes and the machine lacks
local function note_additions(machine, ours, added)
  for _, path in ipairs(WRITTEN) do
    local own, theirs = data.get(ours, path), machine:get(path).value
    local counts = machine.role == "control-plane" or path:find("^machine")
    if counts and (theirs == nil or type(own) == "table") then
      local lacking = subtract(own, theirs)
      added[path] = added[path] or lacking ~= nil or nil
    end
  end
end

---@param machine Machine
---@param ours table[] the documents that cozyc derives for it
---@param added table<string, true>
---@return table[]
local function documents_of(machine, ours, added)
  local stock = split.GENERATED.stock
  respell_files(machine, ours[1])
  settle_defaults(machine, ours[1])
  omissions.take(machine, ours[1])
  note_additions(machine, ours[1], added)
  expect(machine, stock)
  return data.map(machine.config.value, function(document)
    return rest_of(document, counterpart(stock, document), counterpart(ours, document))
  end)
end

---@param reading Reading
---@param spec table changed in place
---@param derived Facts
---@param names table<string, string>
function remainder.add(reading, spec, derived, names)
  local added, configs = {}, {}
  for _, machine in ipairs(reading.machines) do
    local name = names[machine.name]
    configs[name] = documents_of(machine, derived.configuration.nodes[name], added)
  end
  sharing.write(spec, configs)
  reading:caution_of_additions(added)
end

return remainder
