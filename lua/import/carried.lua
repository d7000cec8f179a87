-- Finds which values of an import's input the spec carries. One is carried if what the spec builds
-- has it. That is found by comparing, and takes no reader's word but for `implied` and `lose`.
local comparison = require("import.comparison")
local data = require("core.data")
local kinds = require("readers.kinds")
local schema = require("model.schema")
local words = require("core.words")

local carried = {}

-- What says which kind of document this is, and what an API server or its clients keep on an object.
local BOOKKEEPING = {
  "apiVersion",
  "kind",
  "status",
  "metadata.creationTimestamp",
  "metadata.finalizers",
  "metadata.generation",
  "metadata.managedFields",
  "metadata.ownerReferences",
  "metadata.resourceVersion",
  "metadata.uid",
  "metadata.annotations.kubectl.kubernetes.io/last-applied-configuration",
}

---All paths here are from the root of the request, with a leading "/".
---@class Books
---@field reading Reading
---@field settled table<string, true> with all below them
---@field carried table<string, true> scalars that are accounted for, and the paths above all that is
---@field missed table<string, string|true> scalars of which a part is not, with the text of that part

---@param books Books
---@param at string?
local function carry(books, at)
  while at and not books.carried[at] do
    books.carried[at] = true
    at = at:match("^(.*)%.")
  end
end

---@param books Books
---@param path string in the cluster, or in the request
---@return string at, string? why, string? text
local function trace(books, path)
  local at, why, text = books.reading.findings:trace(path)
  return "/" .. at, why, text
end

---@param books Books
---@param place Mention
function carried.settle(books, place)
  local at, why, text = trace(books, place.at or "/")
  if not why then
    carry(books, at)
    if not (place.text or text or place.alone) then
      books.settled[at] = true
    elseif books.missed[at] == (place.text or text) then
      books.missed[at] = nil
    end
  end
end

---Compares a part of the cluster that was read with the same part of the one that the spec gives.
---@param books Books
---@param path string
---@param read any
---@param built any
---@param is_whole? boolean nothing else carries what this one misses
local function compare_read(books, path, read, built, is_whole)
  comparison.walk(read, built, path, function(leaf, is_there)
    local at, why, text = trace(books, leaf)
    if is_there and not why then
      carry(books, at)
    elseif is_whole and not why then
      books.missed[at] = text or true
    end
  end)
end

---@param books Books
---@param spec table
---@param built Compilation
---@param names table<string, string>
local function compare_fields(books, spec, built, names)
  local read = books.reading.cluster
  for section, value in next, read do
    if section ~= "nodes" then
      compare_read(books, section, value, spec[section])
      compare_read(books, section, value, built.cluster[section])
    end
  end
  compare_read(books, "name", read.name, read.name) -- `--name` may take its place.
  local chart = built.facts.chart
  compare_read(books, "cozystack.values", read.cozystack.values, chart and chart.values)
  compare_read(books, "cozystack.installer", read.cozystack.installer, built.facts.installer)
  for name, node in next, read.nodes do
    local ours = built.cluster.nodes[names[name]] or {}
    local ssh = { host = ours.managementAddress or ours.address, port = 22 }
    ours = data.with(ours, { ssh = data.with(ssh, ours.ssh or {}) })
    carry(books, (trace(books, "nodes." .. name)))
    for field in next, schema.NODE.properties do
      compare_read(books, ("nodes.%s.%s"):format(name, field), node[field], ours[field])
    end
  end
end

---@param books Books
---@param built Configuration?
---@param names table<string, string>
local function compare_settings(books, built, names)
  local facts = books.reading.facts
  if not facts.configuration or not built or facts.distro.reader.passthrough then
    return
  end
  compare_read(books, "kubernetes.config", facts.configuration.shared, built.shared, true)
  for name, config in next, facts.configuration.nodes do
    compare_read(books, ("nodes.%s.config"):format(name), config, built.nodes[names[name]], true)
  end
end

---@param books Books
---@param given Given
---@param built any
local function compare_given(books, given, built)
  comparison.walk(given.value, built, given.at, function(leaf, is_there)
    if is_there then
      carry(books, leaf)
    end
  end)
end

---@param object table
---@return string
local function identity(object)
  local metadata = data.as_map(object.metadata)
  return words.show({ kinds.group_of(object), object.kind, metadata.name or "", metadata.namespace })
end

---@param books Books
---@param groups ObjectGroup[] that the spec builds
local function compare_objects(books, groups)
  local built = {}
  for _, group in ipairs(groups) do
    for _, given in ipairs(require("cozystack.post_install").objects_in(group.objects, "")) do
      built[identity(given.value)] = given.value
    end
  end
  for _, given in ipairs(data.concat(books.reading.ledger.documents, books.reading.objects)) do
    local object = data.as_map(given.value)
    if object.apiVersion and object.kind then
      compare_given(books, given, built[identity(object)])
      for _, path in ipairs(BOOKKEEPING) do
        books.settled[given.at .. "." .. path] = true
      end
    end
  end
end

---@param built State|Compilation which has no desired state if the spec has errors
---@return ObjectGroup[]
local function objects_of(built)
  local desired = built.desired
  if not desired then
    local has_platform = built.facts.chart and built.facts.graph
    return has_platform and require("cozystack.packages").groups(built.cluster, built.facts) or {}
  end
  local groups = data.extend(data.concat(desired.platform, desired.post_install), desired.gitops)
  for _, tenant in ipairs(desired.tenants) do
    data.extend(groups, tenant.groups)
  end
  return groups
end

---@param books Books
---@param built State|Compilation
---@param names table<string, string>
local function compare_expected(books, built, names)
  for _, each in ipairs(books.reading.ledger.expected) do
    if built.desired then
      compare_given(books, each.given, each.counterpart(built --[[@as State]], names))
    else
      carried.settle(books, { at = each.given.at })
    end
  end
end

---@param state State
---@return table<string, true> # the SHA-256 of each file that it builds
local function digests_of(state)
  local bootstrap = state.facts.distro.manages_nodes
    and require("lifecycle.bootstrap").script(state)
  local digests = {}
  for _, digest in next, require("outputs.folder").of(state, bootstrap or nil).digests do
    digests[digest] = true
  end
  return digests
end

---A file that cozyc wrote is accounted for as a whole if the spec builds it again.
---@param books Books
---@param built State|Compilation
local function compare_files(books, built)
  local ledger = books.reading.ledger
  local ours = data.filter(ledger.files, function(file)
    return file.head:find("Generated by cozyc", 1, true)
  end)
  if #ours == 0 then
    return
  end
  local digests = built.desired and digests_of(built --[[@as State]]) or {}
  for _, file in ipairs(ledger.files) do
    ledger.rebuilt[file] = digests[file.digest]
    books.settled[file.at] = digests[file.digest]
  end
  local changed = data.map(ours, function(file)
    return file.generated
      and not ledger.rebuilt[file]
      and not file.path:find("cozyc%.lock$")
      and file
  end)
  for _, file in ipairs(changed) do
    books.settled[file.at], ledger.passed_over[file.at] = true, nil
  end
  if #changed > 0 and built.desired then
    books.reading:caution(
      { at = "/" },
      "the spec does not build these as they are: "
        .. table.concat(data.pluck(changed, "path"), ", "),
      "build it, and compare; a field that only scripts use, such as `downloads`, is not read back"
    )
  end
end

---@param reading Reading
---@param spec table with every node by itself
---@param built State|Compilation of that spec, with no desired state if it cannot be built
---@param names table<string, string> the spec's name for each node of the files
---@return Books
function carried.by(reading, spec, built, names)
  local books = { reading = reading, settled = {}, carried = {}, missed = {} } ---@type Books
  compare_fields(books, spec, built, names)
  compare_settings(books, built.facts.configuration, names)
  compare_objects(books, objects_of(built))
  compare_expected(books, built, names)
  compare_files(books, built)
  for _, place in ipairs(reading.named) do
    carried.settle(books, place)
  end
  return books
end

return carried
