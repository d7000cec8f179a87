-- The config.yaml of k3s or RKE2 with its drop-ins, and what a node's settings say of the cluster.
local Given = require("core.given")
local Keys = require("distros.rancher.keys")
local Settings = require("distros.rancher.settings")
local data = require("core.data")
local interface = require("distros.interface")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local layers = require("distros.rancher.layers")
local ranges = require("distros.ranges")
local words = require("core.words")

local rancher = {}

local WORKER_WORDS, SERVER_WORDS = { "agent", "worker" }, { "server", "master", "control" }
-- Settings that fields carry in another form, a placeholder of a reading, and the path of the file.
local MODELLED = { "node-name", "node-label", "node-taint", "cluster-init", "server", "config" }
-- Each item of these is split at commas.
local COMMA_LISTS = { "disable", "tls-san" }

---@param text string
---@param hints string[]
---@return boolean
local function mentions(text, hints)
  return data.any(hints, function(hint)
    return text:lower():find(hint, 1, true)
  end)
end

---A config does not say whose it is. Without a sure sign the role stays unknown.
---@param config table
---@param name string of the file, or of its folder
---@param keys Keys
---@return string?
local function role_of(config, name, keys)
  if mentions(name, WORKER_WORDS) and not config["cluster-init"] then
    return "worker"
  end
  for key in next, config do
    if keys.role[key] == "server" then
      return "control-plane"
    end
  end
  return mentions(name, SERVER_WORDS) and "control-plane"
    or config["disable-apiserver-lb"] ~= nil and "worker"
    or nil
end

---What describes a node, beside its settings.
---@class NodeSource
---@field path string of its file
---@field given Given
---@field role? Role
---@field hostname? Given

---An inventory may have set up the same node.
---@param reading Reading
---@param settings Settings
---@param list SettingsLayer[]
local function apply_all(reading, settings, list)
  local before = {}
  for key, value in next, settings.config do
    local at, why, text = reading.findings:trace(settings.path .. "." .. key)
    before[key] = { value = value, at = "/" .. at, why = why, text = text }
  end
  for _, layer in ipairs(list) do
    settings:apply(layer)
  end
  for key, earlier in pairs(before) do
    local given = layers.last(list, key)
    local value = settings.config[key]
    -- `server: true` only says that playbooks let the node join.
    local is_vague = keytable.is_unknowable(earlier.value)
      or key == "server" and earlier.value == true
    if
      not given
      or key == "token"
      or data.equal(data.as_list(earlier.value), data.as_list(value))
    then
      reading:implied(earlier)
    elseif not is_vague then
      reading:disagree(
        key,
        data.with(given, { value = words.show(value) }),
        data.with(earlier, { value = words.show(earlier.value) })
      )
    end
  end
end

---@param reading Reading
---@param distro string
---@param list SettingsLayer[] in the order that they take effect
---@param source NodeSource
---@return string # the node's name
function rancher.read_node(reading, distro, list, source)
  local hostname = source.hostname and reading:node_name(source.hostname) and source.hostname
  local named = layers.last(list, "node-name") or hostname
  named = named and reading:text_of("node-name", named) and named or nil
  local name = named and tostring(named.value):lower() or source.path
  local earlier = reading.cluster.nodes[name]
  if earlier and earlier.file and named then
    reading.report.error({
      code = "duplicate-node",
      message = ("two configs name their node %s"):format(name),
      at = named.at,
      related = { { at = "nodes." .. name, label = "also here" } },
      help = "give each its own: one Node would replace the other",
    })
    return name
  end
  local settings = Settings.of(reading, distro, name, named or source.given)
  local node = settings.node
  node.role = node.role or source.role
  apply_all(reading, settings, list)
  reading:place(settings.path, source.given, true)
  local stem = source.path:gsub("/?config%.ya?ml$", ""):gsub("%.ya?ml$", ""):match("[^/]*$")
  node.file, node.unnamed = source.path, not named
  node.role = node.role or role_of(settings.config, stem, settings.keys)
  return name
end

---@param path string
---@return string? # the config.yaml in whose folder of drop-ins it lies
function rancher.drop_in_of(path)
  return path:match("^(.*%.ya?ml)%.d/")
end

---@param path string of a drop-in
---@return boolean # whether it is read, as pkg/configfilearg/parser.go of k3s has it
function rancher.is_merged(path)
  return path:lower():find("%.d/[^/]*%.ya?ml$") ~= nil
end

---@param file table
---@param distro string
---@return string? # the version in the comment that cozyc puts at its top
local function remarked_version(file, distro)
  return (file.firstLine or ""):match("For " .. distro .. " (v%S+)%.$")
end

---@param reading Reading
---@param documents Given[]
---@param distro string
function rancher.read(reading, documents, distro)
  local by_node = {} ---@type table<string, table<string, Given>>
  for _, given in ipairs(documents) do
    local path = given.file.path
    local main, release = rancher.drop_in_of(path), remarked_version(given.file, distro)
    reading:claim("kubernetes.distro", { value = distro, at = given.at })
    reading:claim("kubernetes.version", { value = release, at = given.at }, "any-version")
    if main and not rancher.is_merged(path) then
      reading.report.warning({
        code = "ineffective-value",
        message = "only the `.yaml` and `.yml` files right in this folder are read",
        at = given.at,
        help = "rename it, or take it out",
      })
    elseif given.value.mirrors or given.value.configs then
      require("distros.rancher.registries").read(reading, given)
    elseif data.as_map(by_node[main or path])[path] then
      reading.report.warning({
        code = "ineffective-value",
        message = "only the first YAML document of a config is read",
        at = given.at,
        help = "remove the `---` above this, or give each node a file of its own",
      })
    else
      by_node[main or path] = data.with(by_node[main or path] or {}, { [path] = given })
    end
  end
  for path, files in pairs(by_node) do
    -- By name, config.yaml comes before its drop-ins.
    local ordered = data.map(data.keys(files), function(name)
      return files[name]
    end)
    rancher.read_node(
      reading,
      distro,
      data.map(ordered, layers.of_map),
      { path = path, given = ordered[1] }
    )
  end
end

---@param reading Reading
---@param name string
---@param key string
---@return Given
local function setting(reading, name, key)
  local path = ("nodes.%s.config.%s"):format(name, key)
  local at, why, text = reading.findings:trace(path)
  return {
    value = Given.below({ value = reading.cluster.nodes[name].config, at = "" }, key).value,
    at = "/" .. at,
    why = why,
    text = text,
  }
end

---@param reading Reading
---@param server string? whose ranges they are
---@param traits Traits
local function claim_ranges(reading, server, traits)
  ---@param key string
  ---@param default any
  ---@return Given
  local function range(key, default)
    local given = server and setting(reading, server, key) or { at = "/" }
    if not server or reading.is_unknown(("nodes.%s.config.%s"):format(server, key)) then
      return given
    end
    return Given.or_default(given, default, traits.title .. "'s default")
  end
  ranges.claim(reading, {
    pods = range("cluster-cidr", traits.pods),
    services = range("service-cidr", traits.services),
    domain = range("cluster-domain", "cluster.local"),
  })
end

---An inventory's host may register under another name.
---@param reading Reading
---@param name string
---@param taken table<string, string> the hosts so far, by the names that they register under
local function read_node_name(reading, name, taken)
  local node, given = reading.cluster.nodes[name], setting(reading, name, "node-name")
  local own = not node.file and not keytable.is_unknowable(given.value) and data.text(given.value)
  if own and taken[own] then
    reading.report.error({
      code = "duplicate-node",
      message = ("%s and %s both name their node %s"):format(taken[own], name, own),
      at = given.at,
      text = given.text,
      help = "give each its own: one Node would replace the other",
    })
  elseif own then
    taken[own], node.registers_as, node.unnamed = name, own, false
  end
end

---Once every layer is read.
---@param reading Reading
---@param traits Traits
---@param api_of fun(server: Given): Given the API's endpoint, given where nodes register
function rancher.conclude(reading, traits, api_of)
  local configuration, first_server, names = { nodes = {} }, nil, {}
  for name, node in pairs(reading.cluster.nodes) do
    local path, config = "nodes." .. name, node.config or {}
    configuration.nodes[name], node.config = config, config
    read_node_name(reading, name, names)
    if config["node-ip"] then
      node.address, node.guessed = nil, nil
      reading:claim(
        path .. ".address",
        Given.ipv4(setting(reading, name, "node-ip")),
        "address",
        node
      )
    end
    reading:register(node, "labels", setting(reading, name, "node-label"))
    reading:register(node, "taints", setting(reading, name, "node-taint"))
    reading:place(path .. ".taints", setting(reading, name, "node-taint"), true)
    if type(config.server) == "string" then
      reading:offer("kubernetes.api", api_of(setting(reading, name, "server")))
    end
    if node.role == "control-plane" then
      first_server = first_server or name
      configuration.api_port = configuration.api_port
        or math.tointeger(tonumber(data.text(config["https-listen-port"]) or ""))
      configuration.external_datastore = configuration.external_datastore
        or config["datastore-endpoint"] ~= nil
    end
  end
  -- rules.lua holds the other servers against the first.
  claim_ranges(reading, first_server, traits)
  reading.configuration = configuration
end

---Charts' values have words such as `server` and `profile` too, so without a hyphenated key it
---takes more signs.
---@param document table
---@param file InputFile
---@param keys string[] of the document
---@param known string[] those that the distro has
---@return boolean
local function is_config(document, file, keys, known)
  if not known[1] or #known * 3 < #keys then
    return false
  elseif table.concat(known):find("-", 1, true) then
    return true
  end
  local has_map = data.any(keys, function(key)
    return data.is_map(document[key])
  end)
  local is_expected = not file.found or ("/" .. file.path):find("/config[^/]*$")
  return not has_map and (#known > 1 or is_expected ~= nil)
end

---@param document table
---@param file table
---@param distro string
---@return integer # one of `interface.LIKENESS`
function rancher.recognise(document, file, distro)
  local roles, keys = Keys.of(distro).role, data.keys(document)
  local known = data.filter(keys, function(key)
    return roles[key:gsub("%+$", "")]
  end)
  local is_registries = document.mirrors or data.is_map(document.configs) and #keys == 1
  local is_drop_in = rancher.drop_in_of(file.path) and known[1]
  if not (is_registries or is_drop_in or is_config(document, file, keys, known)) then
    return interface.LIKENESS.none
  elseif remarked_version(file, distro) then
    return interface.LIKENESS.likely
  end
  return interface.LIKENESS.possible
end

---@param path string
---@return string[] # the files that are merged with it
function rancher.companion(path)
  local main = rancher.drop_in_of(path) or path
  return { main, main .. ".d/" }
end

---@param reading Reading
---@return Drafted
function rancher.draft(reading)
  local facts, drafted = reading.facts, {}
  for _, node in ipairs(facts.control_planes) do
    if not drafted.founder and data.truth(data.get(node.config, "cluster-init")) then
      drafted.founder = node.name
    end
  end
  local first = facts.control_planes[1]
  if first then
    local server = facts.configuration.nodes[first.name]
    drafted.sans, drafted.max_pods = server["tls-san"], kubelet.max_pods(server["kubelet-arg"])
  end
  return drafted
end

---@param config table
---@param distro string
---@return table
function rancher.unmodelled(config, distro)
  local keys = Keys.of(distro)
  local rest = keys:typed(config)
  for name, value in next, config do
    if keys:is_misspelt_secret(name, value) then
      rest[name] = nil
    end
  end
  for _, key in ipairs(MODELLED) do
    rest[key] = nil
  end
  for _, key in ipairs(COMMA_LISTS) do
    local joined = table.concat(data.map(data.as_list(rest[key]), data.text), ",")
    if joined:find(",") and not keytable.is_unknowable(joined) then
      rest[key] = data.split(joined)
    end
  end
  return rest
end

return rancher
