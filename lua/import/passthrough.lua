-- Gives a draft the passthrough for what its fields do not cover.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local platform = require("cozystack.platform")
local secrets = require("core.secrets")
local subtract = require("core.subtract")
local words = require("core.words")

local passthrough = {}

---Takes out what must not, or cannot, stand in a spec.
---@param tree any
---@param at string
---@param reading Reading
---@return any
local function cleaned(tree, at, reading)
  if type(tree) ~= "table" then
    return tree
  end
  secrets.extract(tree, at, reading.findings, function(path, name)
    reading:lose(
      { at = path },
      ("`%s` is a secret, and is not copied"):format(name),
      "deliver it to the nodes as a file"
    )
  end)
  local kept = setmetatable({}, getmetatable(tree))
  for key, value in pairs(tree) do
    local place = { at = at .. "." .. key }
    if key == "authPass" then
      table.insert(reading.findings.secrets, place)
      reading:lose(
        place,
        "`authPass` is a password, and is not copied",
        "cozyc derives one; on a live cluster, add yours to `kubernetes.config`"
      )
    elseif keytable.is_unknowable(value) and reading.facts.unknown(place.at) then
      reading:lose(
        place,
        ("`%s` is not knowable offline, and is left out"):format(
          place.at:gsub("%.%d+$", ""):match("[^.]*$")
        ),
        "write its value into the spec"
      )
    else
      kept[type(key) == "number" and #kept + 1 or key] = cleaned(value, place.at, reading)
    end
  end
  return (next(kept) or not next(tree)) and kept or nil
end

---Chart values replace lists whole.
---@param actual any
---@param derived any
---@return any
local function other_values(actual, derived)
  if data.equal(actual, derived) or actual == "" and derived ~= nil then
    return nil
  elseif not data.is_map(actual) or not next(actual) and derived == nil then
    return actual
  end
  local rest = {}
  for key, value in next, actual do
    rest[key] = other_values(value, data.as_map(derived)[key])
  end
  return data.unless_empty(rest)
end

---@param config table
---@param reader DistroReader
---@return table
local function without_modelled(config, reader)
  local rest = reader.unmodelled and reader.unmodelled(config) or data.copy(config)
  for key, value in next, rest do
    if value == native.null then
      rest[key] = nil
    end
  end
  return rest
end

---Moves what every server has to `kubernetes.config`.
---@param spec table
local function share_among_servers(spec)
  local servers = data.map(data.keys(spec.nodes), function(name)
    return spec.nodes[name].role == "control-plane" and spec.nodes[name]
  end)
  for key, value in pairs(servers[1] and data.copy(servers[1].config) or {}) do
    local alike = data.map(servers, function(server)
      return data.equal((server.config or {})[key], value) and server
    end)
    if #alike == #servers and not key:find("^node%-") then
      spec.kubernetes.config = data.with(spec.kubernetes.config or {}, { [key] = value })
      for _, server in ipairs(servers) do
        server.config[key] = nil
        server.config = data.unless_empty(server.config)
      end
    end
  end
end

---@param added table<string, true>
---@param actual any
---@param derived any
local function note_additions(added, actual, derived)
  data.differences(actual, derived, function(path, old)
    added[path] = added[path] or old == nil or nil
  end)
end

---@param spec table
---@param reading Reading
---@param names table<string, string>
---@param derived Configuration
local function add_distro(spec, reading, names, derived)
  local actual, reader, added = assert(reading.facts.configuration), reading.facts.distro.reader, {}
  for name, config in pairs(actual.nodes) do
    local ours = names[name] and derived.nodes[names[name]]
    if ours then
      local rest = subtract(without_modelled(config, reader), ours)
      local node = spec.nodes[names[name]]
      rest = cleaned(rest, "nodes." .. name .. ".config", reading)
      node.config = data.unless_empty(data.with(node.config or {}, rest or {}))
      note_additions(added, without_modelled(config, reader), without_modelled(ours, reader))
    end
  end
  if reader.shares_among_servers then
    share_among_servers(spec)
  else
    spec.kubernetes.config =
      cleaned(subtract(actual.shared, derived.shared), "kubernetes.config", reading)
    note_additions(added, actual.shared, derived.shared)
  end
  reading:caution_of_additions(added)
end

---The files may lean on a default of the chart's that cozyc would not leave as it is.
---@param spec table
---@param reading Reading
---@param ours Chart?
local function keep_defaults(spec, reading, ours)
  local theirs, doubtful = reading.facts.chart, {}
  if not theirs or not ours then
    return
  end
  for _, copy in ipairs(platform.COPIES) do
    if copy.starts_off and theirs:is_on(copy.key) and not ours:is_on(copy.key) then
      -- Another release may not have the value, and would refuse it.
      if reading.assumes_release and not data.get(theirs.values, copy.key) then
        table.insert(doubtful, "`" .. copy.key .. "`")
      else
        data.put(spec.cozystack, "values." .. copy.key, true)
      end
    end
  end
  if #doubtful > 0 then
    reading:caution(
      { at = "/" },
      ("cozyc turns off %s, which newer releases have on"):format(words.series(doubtful)),
      "to keep what your release has, import again with `--cozystack VERSION`"
    )
  end
end

---@param spec table changed in place
---@param reading Reading
---@param names table<string, string> the spec's name for each node of the files
---@param derived Facts of the draft
function passthrough.add(spec, reading, names, derived)
  local given = reading.cluster.cozystack
  -- The nodes give this list, and one that differs from them is a fault.
  local values = data.copy(given.values)
  data.as_map(data.get(values, "networking.kubeovn")).MASTER_NODES = nil
  spec.cozystack.values = cleaned(
    other_values(values, derived.chart and derived.chart.values),
    "cozystack.values",
    reading
  )
  keep_defaults(spec, reading, derived.chart)
  spec.cozystack.installer = cleaned(
    other_values(reading.facts.installer, derived.installer),
    "cozystack.installer",
    reading
  )
  spec.cozystack.overrides, spec.packages =
    cleaned(spec.cozystack.overrides, "/", reading), cleaned(spec.packages, "/", reading)
  local reader = reading.facts.distro and reading.facts.distro.reader or {}
  if reader.passthrough and not reading.lacks_configs then
    reader.passthrough(reading, spec, derived, names)
    spec.kubernetes.config = cleaned(spec.kubernetes.config, "/", reading)
    for _, node in pairs(spec.nodes) do
      node.config = cleaned(node.config, "/", reading)
    end
  elseif reading.facts.configuration and derived.configuration then
    add_distro(spec, reading, names, derived.configuration)
  end
  for _, section in ipairs({ "tenants", "rootTenant", "postInstall" }) do
    spec[section] = cleaned(spec[section], section, reading)
  end
end

return passthrough
