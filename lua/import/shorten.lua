-- Makes a spec as short as it can be while it means the same.
local catalog = require("cozystack.catalog")
local compile = require("compile")
local data = require("core.data")
local fields = require("readers.fields")
local native = require("native")
local net = require("core.net")
local schema = require("model.schema")
local words = require("core.words")

local shorten = {}

-- Each is dropped if the output stays the same. `network.pods` follows what defaults to it.
local OPTIONAL = {
  "cozystack.variant",
  "cozystack.releaseName",
  "cozystack.oidc",
  "cozystack.enable",
  "cozystack.disable",
  "kubernetes.sans",
  "publishing.apiEndpoint",
  "kubernetes.api",
  "kubernetes.init",
  "kubernetes.maxPods",
  "network.clusterCIDR",
  "network.pods",
  "network.services",
  "network.join",
  "network.domain",
  "storage.type",
  "storage.replicas",
  "gitops.path",
  "gitops.source.kind",
  "gitops.source.name",
  "gitops.source.namespace",
  "gitops.source.revision",
}
local SHARED_FIELDS = {
  "ssh.user",
  "ssh.port",
  "ssh.keyPath",
  "ssh.bastion",
  "interface",
  "installDisk",
  "dataDisks",
  "links",
  "labels",
  "taints",
  "config",
}
local MOST_ITEMS_TRIED = 40

---@param spec table with every node by itself
---@return Compilation
function shorten.compiled(spec)
  return compile.spec({ spec = spec, unknown = {}, attachments = {} })
end

---@param compiled Compilation
---@return table # what a spec's output is made from
local function meaning_of(compiled)
  local cluster, facts = compiled.cluster, compiled.facts
  return {
    variant = facts.variant and facts.variant.name,
    release_name = cluster.cozystack.releaseName,
    values = facts.chart and facts.chart.values,
    founder = cluster.kubernetes.init,
    api = cluster.kubernetes.api,
    gitops = cluster.gitops,
    storage = cluster.storage,
    supplied = data.keys(facts.supplied),
    installer = facts.installer,
    configuration = facts.configuration,
  }
end

---@param compiled Compilation
---@return table<string, string[]> # what each own package waits for
local function edges_of(compiled)
  local edges, graph = {}, compiled.facts.graph
  for name in next, compiled.cluster.packages do
    edges[name] = graph and graph.by_name[name] and graph.by_name[name].dependsOn
  end
  return edges
end

---Drops the `dependsOn` that cozyc would infer. All packages are tried at once, so that the number
---of compilations does not grow with theirs.
---@param spec table changed in place
---@param wanted table<string, string[]> the edges of each own package
local function drop_inferred_edges(spec, wanted)
  local listed = {}
  for name, package in next, spec.packages do
    listed[name], package.dependsOn = package.dependsOn, nil
  end
  local inferred = edges_of(shorten.compiled(spec))
  for name, package in next, spec.packages do
    local known = data.set(data.map(inferred[name], catalog.short))
    package.dependsOn = data.unless_empty(data.filter(listed[name], function(needed)
      return not known[needed]
    end))
  end
  -- An inferred edge goes when another implies it, so it must be listed after all.
  local edges = edges_of(shorten.compiled(spec))
  for name, package in next, spec.packages do
    if not data.equal(edges[name], wanted[name]) then
      package.dependsOn = listed[name]
    end
  end
end

---@param spec table changed in place
---@param compiled Compilation of it
---@param unanswered table<string, true>
function shorten.drop_defaults(spec, compiled, unanswered)
  -- The defaults of the network and the variant are those of the distro and of the variant.
  local is_sure = not unanswered["kubernetes.distro"] and not unanswered["cozystack.variant"]
  -- No optional field bears on these, and they can be large.
  local core = data.with(spec, {})
  core.packages, core.tenants, core.postInstall = nil, nil, nil
  local meaning = meaning_of(shorten.compiled(core))
  ---@param holder table
  ---@param key string
  ---@param value any
  ---@return boolean
  local function try(holder, key, value)
    local before = holder[key]
    holder[key] = value
    if not data.equal(meaning_of(shorten.compiled(core)), meaning) then
      holder[key] = before
    end
    return holder[key] == value
  end
  ---@param holder table
  ---@param key string
  local function reduce(holder, key)
    if holder[key] == nil or try(holder, key, nil) or not data.is_list(holder[key]) then
      return
    end
    for position = math.min(#holder[key], MOST_ITEMS_TRIED), 1, -1 do
      local fewer = data.copy(holder[key])
      table.remove(fewer, position)
      try(holder, key, fewer)
    end
  end
  for _, path in ipairs(OPTIONAL) do
    if is_sure or not path:find("^network") and path ~= "cozystack.variant" then
      reduce(data.as_map(data.get(spec, path:match("^(.*)%."))), path:match("[^.]*$"))
    end
  end
  if spec.packages then
    drop_inferred_edges(spec, edges_of(compiled))
  end
  for _, package in next, spec.packages or {} do
    package.source = package.source or {}
    package.source.namespace = package.source.namespace ~= "cozy-system"
        and package.source.namespace
      or nil
  end
end

---Moves a field that all of these nodes have alike to their defaults.
---@param spec table
---@param scope string all, or a role
---@param nodes table[]
local function hoist(spec, scope, nodes)
  for _, path in ipairs(#nodes > 1 and SHARED_FIELDS or {}) do
    local value = data.get(nodes[1], path)
    value = value ~= native.placeholder and value or nil
    for _, node in ipairs(nodes) do
      value = data.equal(data.get(node, path), value) and value or nil
    end
    data.put(spec, "defaults." .. scope .. "." .. path, value)
    for _, node in ipairs(value and nodes or {}) do
      (path:find("^ssh") and node.ssh or node)[path:match("[^.]*$")] = nil
      node.ssh = data.unless_empty(node.ssh)
    end
  end
end

---@param text string an address, or a name that ends in a number
---@param steps integer
---@return string?
local function counted_on(text, steps)
  if net.number(text) then
    return native.address(net.number(text) + steps)
  end
  local prefix, digits = text:match("^(.*%D)(%d%d?%d?%d?%d?%d?)$")
  return prefix and prefix .. ("%0" .. #digits .. "d"):format(tonumber(digits) + steps)
end

---@param texts string[]
---@return string|string[] # a range if they count up
local function counted(texts)
  local first, last = texts[1], texts[#texts]
  for position, text in ipairs(texts) do
    if text ~= counted_on(first, position - 1) then
      return texts
    end
  end
  local same_prefix = first:match("^.*%D") == last:match("^.*%D")
  return first .. ".." .. (same_prefix and last:match("%d+$") or last)
end

---Calls `visit` for each field of a node that takes a series in a range.
---@param holder table
---@param field Declaration
---@param visit fun(keys: string[])
---@param above? string[]
local function each_series(holder, field, visit, above)
  for key, value in next, holder do
    local below, keys = schema.below(field, key), data.concat(above or {}, { key })
    if below and data.is_map(value) then
      each_series(value, below, visit, keys)
    elseif below and below["x-series"] then
      visit(keys)
    end
  end
end

---@param node table
---@return table? # without the values that differ within a range; nil if it has a blank to fill in
local function outline(node)
  local copy = data.copy(node)
  each_series(node, schema.NODE, function(keys)
    fields.put(copy, keys, true)
  end)
  return not words.show(node):find(native.placeholder, 1, true) and copy or nil
end

---@param nodes table
---@param name string
---@return string[] # the run of like nodes that starts here
local function run_from(nodes, name)
  local run, shape = { name }, outline(nodes[name])
  local following = shape and not net.number(name) and counted_on(name, 1) or nil
  while nodes[following] and data.equal(outline(nodes[following]), shape) do
    run[#run + 1] = following
    following = counted_on(name, #run)
  end
  return run
end

---@param members table[] of a run
---@return table # the one entry for them
local function range_of(members)
  local entry = data.copy(members[1])
  each_series(members[1], schema.NODE, function(keys)
    local series = data.map(members, function(member)
      return fields.get(member, keys)
    end)
    fields.put(entry, keys, counted(series))
  end)
  return entry
end

---@param spec table changed in place
function shorten.fold_nodes(spec)
  if not data.is_map(spec.nodes) then
    return
  end
  local names, nodes, folded = data.keys(spec.nodes), spec.nodes, {}
  table.sort(names, function(left, right)
    return #left < #right or #left == #right and left < right
  end)
  for _, scope in ipairs({ "all", "control-plane", "worker" }) do
    hoist(
      spec,
      scope,
      data.map(names, function(name)
        return (scope == "all" or (nodes[name].role or "worker") == scope) and nodes[name]
      end)
    )
  end
  for _, node in next, nodes do
    node.role = node.role ~= "worker" and node.role or nil
  end
  for _, name in ipairs(names) do
    local run = nodes[name] and run_from(nodes, name) or {}
    local members = data.map(run, function(member)
      return nodes[member]
    end)
    if #run > 1 then
      folded[counted(run)] = range_of(members)
    else
      folded[name] = members[1]
    end
    for _, member in ipairs(run) do
      nodes[member] = nil
    end
  end
  spec.nodes = folded
end

return shorten
