-- The config.yaml and registries.yaml of k3s or RKE2, and what a node's settings say of the cluster.
local Given = require("core.given")
local Keys = require("distros.rancher.keys")
local Settings = require("distros.rancher.settings")
local data = require("core.data")
local interface = require("distros.interface")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local schema = require("core.schema")
local secrets = require("core.secrets")
local words = require("core.words")

local rancher = {}

local WORKER_WORDS, SERVER_WORDS = { "agent", "worker" }, { "server", "master", "control" }
local MIRROR = { additionalProperties = false, properties = { endpoint = true, rewrite = true } }
-- Settings that fields carry in another form, or that a reading holds only as a placeholder.
local MODELLED = { "node-name", "node-label", "node-taint", "cluster-init", "server" }
-- Each item of these is split at commas.
local COMMA_LISTS = { "disable", "tls-san" }

---@param text string
---@param hints string[]
---@return boolean
local function mentions(text, hints)
  return #data.map(hints, function(hint)
    return text:lower():find(hint, 1, true)
  end) > 0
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

---@param reading Reading
---@param mirror Given
---@return string[] # its endpoints, less those with credentials
local function read_mirror(reading, mirror)
  local distro = reading.cluster.kubernetes.distro
  for _, problem in ipairs(schema.problems(mirror.value, { table = MIRROR })) do
    if problem.kind == "unknown-key" then
      reading.report.error({
        code = "unknown-setting",
        message = ("a mirror has no key `%s`, so %s ignores it"):format(problem.key, distro),
        at = mirror.at .. "." .. problem.path,
        key = true,
        help = problem.meant and ("did you mean `%s`?"):format(problem.meant) or "remove it",
      })
    end
  end
  if data.get(mirror.value, "rewrite") then
    reading:lose(
      Given.below(mirror, "rewrite"),
      "this mirror is left out: a spec cannot rewrite image names"
    )
    return {}
  end
  return data.map(data.as_list(data.get(mirror.value, "endpoint")), function(url, position)
    if not secrets.is_secret("endpoint", url) then
      return data.text(url)
    end
    reading:lose(
      { at = mirror.at .. ".endpoint." .. position },
      "this endpoint holds a secret, and is not copied"
    )
  end)
end

---@param reading Reading
---@param given Given?
function rancher.read_registries(reading, given)
  for registry, mirror in pairs(data.as_map(given and data.get(given.value, "mirrors"))) do
    local at = assert(given).at .. ".mirrors." .. registry
    local endpoints = data.unless_empty(read_mirror(reading, { value = mirror, at = at }))
    reading:set({ "registries", registry }, { value = endpoints, at = at .. ".endpoint" })
  end
  if given and data.get(given.value, "configs") then
    reading:lose(
      Given.below(given, "configs"),
      "the registries' credentials and TLS settings are not carried over"
    )
  end
end

---@param reading Reading
---@param layers Given[] a config.yaml and its drop-ins
---@param path string
---@param distro string
local function read_node(reading, layers, path, distro)
  local named, stem = nil, path:gsub("/?config%.ya?ml$", ""):gsub("%.ya?ml$", ""):match("[^/]*$")
  for _, given in ipairs(layers) do
    local name = Given.below(given, "node-name")
    named = reading:text_of("nodes", name) and name or named
  end
  local name = named and tostring(named.value):lower() or path
  local earlier = reading.cluster.nodes[name]
  if earlier and earlier.file and named then
    local related = { { at = "nodes." .. name .. ".config.node-name", label = "also here" } }
    return reading.report.error({
      code = "duplicate-node",
      message = ("two configs name their node %s"):format(name),
      at = named.at,
      related = related,
      help = "give each its own: one Node would replace the other",
    })
  end
  local settings, node =
    Settings.of(reading, distro, name, named or layers[1]), reading.cluster.nodes[name]
  for _, given in ipairs(layers) do
    for key, value in pairs(earlier and given.value or {}) do
      if
        settings.config[key] ~= nil
        and not data.equal(data.as_list(settings.config[key]), data.as_list(value))
        and key ~= "token"
      then
        reading:disagree(
          key,
          { value = words.show(value), at = given.at .. "." .. key },
          { value = words.show(settings.config[key]), at = settings.path .. "." .. key }
        )
      end
    end
    settings:layer(given)
  end
  reading:place(settings.path, layers[1], true)
  node.file, node.unnamed, node.role =
    path, not named, node.role or role_of(settings.config, stem, settings.keys)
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
  local layers = {}
  for _, given in ipairs(documents) do
    local main = given.file.path:match("^(.*)%.d/[^/]*$")
    local release = remarked_version(given.file, distro)
    reading:claim("kubernetes.distro", { value = distro, at = given.at })
    reading:claim("kubernetes.version", { value = release, at = given.at }, "any-version")
    if given.value.mirrors or given.value.configs then
      rancher.read_registries(reading, given)
    else
      local path = main or given.file.path
      layers[path] = layers[path] or {}
      table.insert(layers[path], main and #layers[path] + 1 or 1, given)
    end
  end
  for path, files in pairs(layers) do
    read_node(reading, files, path, distro)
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
---@param server string
---@param traits Traits
local function claim_ranges(reading, server, traits)
  local ranges = {
    {
      field = "network.clusterCIDR",
      key = "cluster-cidr",
      default = traits.pods,
      format = "block",
    },
    {
      field = "network.services",
      key = "service-cidr",
      default = traits.services,
      format = "block",
    },
    { field = "network.domain", key = "cluster-domain", default = "cluster.local" },
  }
  for _, range in ipairs(ranges) do
    local given = setting(reading, server, range.key)
    if given.value ~= nil or not reading.is_unknown("nodes." .. server .. ".config") then
      given = Given.or_default(given, range.default, traits.title .. "'s default")
      reading:claim(range.field, Given.ipv4(given), range.format)
    end
  end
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
  if first_server then
    claim_ranges(reading, first_server, traits)
  end
  reading.configuration = configuration
end

---@param document table
---@param file table
---@param distro string
---@return integer # one of `interface.LIKENESS`
function rancher.recognise(document, file, distro)
  local roles, known, all = Keys.of(distro).role, 0, 0
  for key in next, document do
    all = all + 1
    if roles[key:gsub("%+$", "")] then
      known = known + 1
    end
  end
  local is_registries = document.mirrors or data.is_map(document.configs) and all == 1
  if not is_registries and (known == 0 or known * 3 < all) then
    return interface.LIKENESS.none
  elseif remarked_version(file, distro) then
    return interface.LIKENESS.likely
  end
  return interface.LIKENESS.possible
end

---@param path string
---@return string # the folder of its drop-ins
function rancher.companion(path)
  return path .. ".d"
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
  local rest = Keys.of(distro):typed(config)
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
