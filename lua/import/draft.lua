-- The fields that a reading gives a spec, and questions for those that it does not. What no field
-- covers becomes passthrough later.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local fields = require("readers.fields")
local gather = require("readers.gather")
local net = require("core.net")
local nodes = require("import.nodes")
local own = require("import.packages")
local schema = require("model.schema")
local syntax = require("core.syntax")
local words = require("core.words")

local draft = {}

-- The chart's own value for a root domain that nobody has set.
local UNSET_HOST = "example.org"
local STAND_IN_HOST = "stand-in.invalid"

-- A reading holds these as the files have them, so import/passthrough.lua works them out.
draft.PASSTHROUGH = { "cozystack.values", "cozystack.installer", "kubernetes.config" }

---@param reading Reading
---@return Distro # the one of the files, or else the usual one for their variant
local function distro_of(reading)
  if reading.facts.distro then
    return reading.facts.distro
  end
  local variant = reading.facts.variant
  local host = variant and not variant.manual and variant.installer or nil
  local fitting = distros.select(function(distro)
    return not host or distro.host == host
  end)
  if #fitting > 1 then
    local choices = words.choices(data.pluck(fitting, "name"))
    reading:doubt("kubernetes.distro", ("is it %s?"):format(choices))
  end
  return fitting[1]
end

---@param cluster Cluster
---@return string? # the API's endpoint for users, unless that leads through the platform's ingress
local function published_endpoint(cluster)
  local endpoint, root = cluster.publishing.apiEndpoint, cluster.publishing.host
  return not (root and net.split_endpoint(endpoint) == "api." .. root) and endpoint or nil
end

---@param reading Reading
---@param sans string[]
---@return string?
local function api_of(reading, sans)
  local given, facts = reading.cluster.kubernetes, reading.facts
  local api = given.api
    or (given.vip or facts.by_address[sans[1]]) and sans[1]
    or given.vip
    or published_endpoint(reading.cluster)
  local port = facts.configuration and facts.configuration.api_port
  if not api and port and #facts.control_planes == 1 then
    api = facts.control_planes[1].address
  end
  if api and port and not select(2, net.split_endpoint(api)) then
    api = api .. ":" .. port
  end
  return api and (api:gsub("^https://", ""):gsub(":6443$", ""))
end

---@param spec table
---@param reading Reading
---@param distro Distro
local function ask_about_machines(spec, reading, distro)
  reading:ask(
    "kubernetes.version",
    "which Kubernetes do the nodes run? See `kubectl get nodes`",
    distros.USUAL_VERSION
  )
  for name, value in
    pairs(distro.starter and distro.starter(reading.facts.release).kubernetes or {})
  do
    local title = (distro.versions or {})["kubernetes." .. name] or ("`%s`"):format(name)
    reading:ask("kubernetes." .. name, ("which %s do the nodes run?"):format(title), value)
  end
  local control_planes = data.filter(data.keys(spec.nodes), function(name)
    return spec.nodes[name].role == "control-plane"
  end)
  if #control_planes ~= 1 then
    reading:ask("kubernetes.api", "at which name or address do nodes reach the API?", STAND_IN_HOST)
  end
  if not next(spec.nodes) then
    spec.nodes = nil
    reading:ask(
      "nodes",
      "which are the nodes? Write them as in `{cp1: {role: control-plane, address: 10.0.0.10}}`",
      nodes.stand_in()
    )
  elseif
    #control_planes == 0 and #data.pluck(reading.facts.nodes, "role") == #reading.facts.nodes
  then
    nodes.add_control_plane(spec.nodes, reading)
  end
end

---@param spec table
---@param reading Reading
---@param names table<string, string>
local function draft_kubernetes(spec, reading, names)
  local kubernetes, facts, distro = spec.kubernetes, reading.facts, distro_of(reading)
  local has_draft = facts.configuration and distro.reader.draft
  local drafted = has_draft and distro.reader.draft(reading) or {}
  local sans = data.filter(data.split(drafted.sans or kubernetes.sans), function(name)
    return not syntax.problem("san", name)
  end)
  kubernetes.sans, kubernetes.maxPods =
    data.unless_empty(sans), drafted.max_pods or kubernetes.maxPods
  kubernetes.distro = distro.name
  kubernetes.init = names[drafted.founder or kubernetes.init]
  if distro.manages_nodes then
    kubernetes.api = api_of(reading, sans)
    ask_about_machines(spec, reading, distro)
  end
end

---@param spec table
---@param reading Reading
local function draft_cozystack(spec, reading)
  local facts, cozystack, values = reading.facts, spec.cozystack, reading.cluster.cozystack.values
  cozystack.variant = facts.variant and facts.variant.name
  if reading.assumes_release then
    reading:doubt(
      "cozystack.version",
      "which Cozystack does it run? Best, import again with `--cozystack VERSION`"
    )
  end
  for _, bundle in ipairs(require("cozystack.emission").BUNDLES) do
    data.put(cozystack, "bundles." .. bundle, data.get(values, "bundles." .. bundle .. ".enabled"))
  end
  for field, key in next, { enable = "enabledPackages", disable = "disabledPackages" } do
    local listed = data.map(data.as_list(data.get(values, "bundles." .. key)), data.text)
    cozystack[field] =
      data.unless_empty(data.union(cozystack[field], data.map(listed, catalog.short)))
  end
  local oidc = data.get(values, "authentication.oidc.enabled")
  local has_flags = not facts.configuration or words.show(facts.configuration):find("oidc%-issuer")
  if oidc == false or oidc and has_flags then
    cozystack.oidc = oidc
  end
  if spec.publishing.host == UNSET_HOST and data.get(values, "publishing.host") then
    reading:confirm("publishing.host", "this is the chart's placeholder")
  elseif spec.publishing.host == UNSET_HOST then
    spec.publishing.host = nil
  end
  if not (facts.variant and facts.variant.manual) or cozystack.oidc then
    reading:ask("publishing.host", "what is the platform's root domain?", STAND_IN_HOST)
  end
end

---@param cluster table
---@return table # a copy of its fields, but for the nodes and passthrough
local function fields_of(cluster)
  local spec = data.copy(data.with(cluster, { nodes = {} }))
  for _, path in ipairs(draft.PASSTHROUGH) do
    fields.put(spec, path, nil)
  end
  return spec
end

---@param reading Reading
---@param name string? from --name
---@return string
local function name_of(reading, name)
  local written = reading.cluster.name
  name = name or written and written:lower():gsub("[^%w]+", "-"):match("^%-*(.-)%-*$")
  if name and not syntax.problem("dns-label", name) then
    return name
  end
  reading:confirm("name", "the files give none; `--name` sets it")
  return "imported"
end

---A value that is not knowable offline must not become the spec's default.
---@param reading Reading
local function ask_about_unknown(reading)
  for path in pairs(reading.unknown) do
    local field = fields.declaration(path)
    -- Without a platform Package, the question about the pods' range settles this one too.
    local is_settled = path == "network.clusterCIDR" and not reading.platform
    if field and (field.format or field.enum) and not path:find("^nodes%.") and not is_settled then
      reading:ask(path, "the files do not give it in a form that cozyc can read")
    end
  end
end

---@param reading Reading
---@param name string? from --name
---@return table spec, table<string, string> the spec's name for each node of the files
function draft.of(reading, name)
  local spec = fields_of(reading.cluster)
  local drafted, names = nodes.draft(reading)
  spec.name, spec.nodes = name_of(reading, name), drafted
  draft_cozystack(spec, reading)
  draft_kubernetes(spec, reading, names)
  spec.network.pods = spec.network.pods or spec.network.clusterCIDR
  ask_about_unknown(reading)
  own.add(spec, reading)
  if data.pluck(reading.facts.nodes, "interfaces")[1] then
    require("import.links").add(spec, reading, names)
  end
  for _, reader in ipairs(gather.readers(reading)) do
    if reader.finish then
      reader.finish(reading, spec, names)
    end
  end
  return fields.typed(spec, schema.CLUSTER), names
end

---Takes a value out, and with it each map or list below a section or a node that has nothing else.
---@param holder table
---@param keys (string|integer)[]
---@param depth? integer
function draft.remove(holder, keys, depth)
  depth = depth or 1
  local key = keys[depth]
  if holder[key] == nil then
    return
  elseif depth < #keys then
    draft.remove(holder[key], keys, depth + 1)
    if next(holder[key]) or depth <= (keys[1] == "nodes" and 2 or 1) then
      return
    end
  end
  data.remove(holder, key)
end

---@param keys (string|integer)[]
---@return boolean
local function leads_through_a_list(keys)
  return #data.filter(keys, function(key)
    return type(key) == "number"
  end) > 0
end

---Takes out each value that a spec cannot hold, and asks for each that it must, so that the draft
---can be compiled.
---@param spec table changed in place
---@param reading Reading
function draft.prune(spec, reading)
  local problems = fields.problems(spec)
  -- From the last, so that taking an item out moves none that is still to come.
  for position = #problems, 1, -1 do
    local problem = problems[position]
    local is_absent = problem.kind == "required"
    local path = is_absent and problem.path:sub(1, -#problem.key - 2) or problem.path
    local keys = problem.kind ~= "unknowable" and fields.find(spec, path)
    if keys and is_absent and not leads_through_a_list(keys) then
      reading:ask(data.concat(keys, { problem.key }), "the files do not give it")
    elseif keys then
      draft.remove(spec, keys)
      local what = ("a spec cannot hold this as `%s`, so it is left out"):format(path)
      reading:caution({ at = "/" }, what)
    end
  end
end

return draft
