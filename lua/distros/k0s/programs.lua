-- What k0s hands on to other programs: the components' flags and gates, the kubelet's profiles, and
-- the flags of `k0s install`.
local Coverage = require("distros.coverage")
local arguments = require("distros.arguments")
local data = require("core.data")
local flags = require("distros.flags")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local native = require("native")
local tables = require("distros.k0s.tables")
local words = require("core.words")

local programs = {}

local AT = "kubernetes.config."
local ITEM_CHECKS = { labels = kubelet.check_label, taints = kubelet.check_taint }
local CARRIERS = {
  ["kube-controller-manager-extra-args"] = "kube-controller-manager",
  ["kubelet-extra-args"] = "kubelet",
}

---A word of a command line.
---@class Word
---@field value any
---@field at string

---@param text string
---@return string
local function unquoted(text)
  local _, inner = text:match("^([\"'])(.*)%1$")
  return inner or text
end

---A flag's value follows `=` or a space, or is the next word. Short flags are left out.
---@param line Word[]
---@return Flag[]
local function read_words(line)
  local found = {} ---@type Flag[]
  local open ---@type Flag?
  for _, word in ipairs(line) do
    local text = unquoted(tostring(word.value))
    local dashes, name, separator, value = text:match("^(%-*)([^= ]*)([= ]?)(.*)$")
    local is_unknowable = keytable.is_unknowable(word.value)
    if open and dashes == "" then
      open.value = is_unknowable and word.value or text
      open = nil
    elseif is_unknowable and dashes == "" then
      found[#found + 1] = { name = "${}", value = word.value, at = word.at }
    else
      local flag = { name = name, value = "true", at = word.at }
      if separator ~= "" then
        flag.value = is_unknowable and word.value or unquoted(value)
      end
      if dashes ~= "-" then
        found[#found + 1] = flag
      end
      open = separator == "" and flag or nil
    end
  end
  return found
end

---@param list any
---@param at string
---@return Flag[]
local function read_list(list, at)
  local line = {}
  for position, item in ipairs(data.as_list(list)) do
    if data.text(item) then
      line[#line + 1] = { value = item, at = at .. "." .. position }
    end
  end
  return read_words(line)
end

---@param carrier Flag whose value is a command line
---@return Flag[]
local function read_carried(carrier)
  local line = {}
  for text in tostring(carrier.value):gmatch("%S+") do
    line[#line + 1] = { value = text, at = carrier.at }
  end
  local carried = read_words(line)
  for _, flag in ipairs(carried) do
    flag.text, flag.value = flag.name, unquoted(tostring(flag.value))
  end
  return carried
end

---@param cluster Cluster
---@param node Node?
---@return FlagContext
local function context_of(cluster, node)
  return {
    version = cluster.kubernetes.version,
    subject = node and node.name,
    ports = native.data(tables.RULES, nil, "/x-data/ports"),
  }
end

---@param cluster Cluster
---@param report Report
local function check_gates(cluster, report)
  local gates, places = {}, {}
  for position, gate in ipairs(data.as_list(data.get(cluster.kubernetes.config, "featureGates"))) do
    local name = data.text(data.get(gate, "name"))
    if name and not keytable.is_unknowable(gate.name) then
      gates[name] = data.truth(gate.enabled) or false
      if keytable.is_unknowable(gate.enabled) then
        gates[name] = gate.enabled
      end
      places[name] = { at = ("%sfeatureGates.%d.name"):format(AT, position) }
    end
  end
  if next(gates) then
    flags.check_placed_gates(report, gates, context_of(cluster), function(name)
      return places[name]
    end)
  end
end

---@param cluster Cluster
---@param report Report
---@param facts Facts
local function check_profiles(cluster, report, facts)
  local spec = data.as_map(cluster.kubernetes.config)
  local has_blocks = not facts.uses_cozystack
    and (data.get(spec, "network.provider") or "kuberouter") == "kuberouter"
  for position, profile in ipairs(data.as_list(spec.workerProfiles)) do
    local values, at =
      data.get(profile, "values"), ("%sworkerProfiles.%d.values"):format(AT, position)
    require("distros.kubelet_config").check(values, at, cluster, report)
    if has_blocks then
      local manager_flags = data.get(spec, "controllerManager.extraArgs")
      kubelet.check_capacity(kubelet.max_pods(values), at .. ".maxPods", manager_flags, report)
    end
  end
end

---@param cluster Cluster
---@param report Report
---@param facts Facts
function programs.check_spec(cluster, report, facts)
  for path, program in pairs(native.data(tables.RULES, nil, "/x-data/programs")) do
    local written = data.get(cluster.kubernetes.config, path)
    if data.is_map(written) then
      local result = data.get(facts.configuration.shared, path .. ".extraArgs")
      local given = arguments.read(data.as_map(result))
      data.extend(given, arguments.read(data.as_map(written.extraArgs), AT .. path .. ".extraArgs"))
      data.extend(given, read_list(written.rawArgs, AT .. path .. ".rawArgs"))
      flags.check(report, program, given, context_of(cluster))
    end
  end
  check_gates(cluster, report)
  check_profiles(cluster, report, facts)
end

---@param name string
---@return string?
local function role_advice(name)
  local owner = flags.owner(name)
  if native.data(tables.CONFIG, nil, "/$defs/controller/properties")[name] then
    return "only a controller takes it"
  elseif owner == "kubelet" then
    return "it is a flag of kubelet: put it in `--kubelet-extra-args`"
  end
  return owner and "it is a flag of " .. owner
end

---@param node Node
---@param cluster Cluster
---@param report Report
function programs.check_host(node, cluster, report)
  local given = read_list(data.get(node.config, "installFlags"), node.at .. ".config.installFlags")
  if #given == 0 then
    return
  end
  -- k0sctl makes a controller of a host with either flag.
  local names = data.set(data.pluck(given, "name"))
  local is_worker = node.role == "worker" and not names["enable-worker"] and not names.single
  local role = is_worker and "worker" or "controller"
  arguments.check(report, given, {
    table = tables.CONFIG,
    pointer = "/$defs/" .. role,
    rules = tables.RULES,
    rules_pointer = "/$defs/install",
    coverage = Coverage.of(tables.CONFIG, cluster.kubernetes.version),
    program = "a " .. role .. " of k0s",
    subject = node.name,
    advise = role_advice,
  })
  for _, flag in ipairs(given) do
    local is_known = not keytable.is_unknowable(flag.value)
    if is_known and ITEM_CHECKS[flag.name] then
      for item in flag.value:gmatch("[^,\"' ]+") do
        ITEM_CHECKS[flag.name](item, flag.at, report)
      end
    elseif is_known and CARRIERS[flag.name] then
      flags.check(report, CARRIERS[flag.name], read_carried(flag), context_of(cluster, node))
    end
  end
end

---@param node Node
---@param host table
---@return Flag # the one that names its worker profile, with no place if none was written
local function profile_of(node, host)
  local chosen = { name = "profile", value = "default" } ---@type Flag
  for _, flag in ipairs(read_list(host.installFlags, "")) do
    if flag.name == "profile" then
      chosen.value = flag.value
    end
  end
  local at = node.at .. ".config.installFlags"
  for _, flag in ipairs(read_list(data.get(node.config, "installFlags"), at)) do
    if flag.name == "profile" then
      chosen.at = flag.at
    end
  end
  return chosen
end

---A profile takes effect only on the hosts that name it, and a host waits for the one that it names.
---@param cluster Cluster
---@param report Report
---@param facts Facts
function programs.check_profile_names(cluster, report, facts)
  local defined = { default = true, ["default-windows"] = true }
  local is_knowable = facts.all_nodes and not facts.unknown(AT .. "workerProfiles")
  for _, profile in ipairs(data.as_list(data.get(facts.configuration.shared, "workerProfiles"))) do
    defined[tostring(data.get(profile, "name"))] = true
  end
  local used = {}
  for _, node in ipairs(facts.nodes) do
    local flag = profile_of(node, facts.configuration.nodes[node.name] or {})
    is_knowable = is_knowable and not facts.unknown(node.at .. ".config.installFlags")
    used[tostring(flag.value)] = true
    if is_knowable and flag.at and not defined[tostring(flag.value)] then
      report.warning({
        code = "ineffective-value",
        message = ("there is no worker profile `%s`, so the kubelet would not start"):format(
          flag.value
        ),
        at = flag.at,
        help = words.did_you_mean(tostring(flag.value), data.keys(defined))
          or "add it to `workerProfiles`",
        subject = node.name,
      })
    end
  end
  for position, profile in
    ipairs(data.as_list(data.get(cluster.kubernetes.config, "workerProfiles")))
  do
    local name = data.text(data.get(profile, "name"))
    if is_knowable and name and not used[name] then
      report.warning({
        code = "ineffective-value",
        message = ("no host uses the worker profile `%s`"):format(name),
        at = ("%sworkerProfiles.%d.name"):format(AT, position),
        help = facts.is_spec and "name it `cozystack`, which is the profile of every node"
          or ("add `--profile=%s` to a host's `installFlags`"):format(name),
      })
    end
  end
end

return programs
