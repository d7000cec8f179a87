-- Reads other tools' files, together, as one cluster.
local Reading = require("readers.reading")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local kinds = require("readers.kinds")
local model = require("model.facts")
local native = require("native")
local net = require("core.net")
local nodes = require("model.nodes")
local sorting = require("readers.sorting")
local version = require("core.version")

local gather = {}

---@param reading Reading
---@return Reader[] # those that have files, in order, and then the distro's
function gather.readers(reading)
  local readers = {}
  for _, kind in ipairs(kinds.GENERAL) do
    if reading.documents[kind.reader] then
      table.insert(readers, (require("readers." .. kind.reader)))
    end
  end
  local distro = distros.get(reading.cluster.kubernetes.distro)
  if distro and distro.has_reader and not reading.lacks_configs then
    table.insert(readers, distro.reader)
  end
  return readers
end

---@param reading Reading
---@param asked string? from --cozystack
local function settle_release(reading, asked)
  local cozystack = reading.cluster.cozystack
  if asked or not cozystack.version then
    cozystack.version = version.bare(asked) or catalog.newest
    reading.findings.origins["cozystack.version"] = { from = "/options", whole = true }
    if not asked then
      reading.assumes_release = true
      reading.report.note({
        code = "release-assumed",
        message = ("the files name no Cozystack release, so they are read as %s"):format(
          catalog.newest
        ),
        help = "pass `--cozystack VERSION`",
      })
    end
  end
end

---@param reading Reading with every file read
---@param asked string? from --cozystack
---@return Facts
local function facts_of(reading, asked)
  local cluster = reading.cluster
  local facts = model.facts({
    is_spec = false,
    uses_cozystack = reading.uses_cozystack or asked ~= nil,
    unknown = reading.is_unknown,
    unknown_within = model.touching(reading.unknown),
    all_nodes = reading.all_nodes,
    attachments = {},
    distro = distros.get(cluster.kubernetes.distro),
    configuration = reading.configuration,
    supplied = {},
    disabled_at = {},
  })
  facts = model.with(facts, nodes.of(cluster))
  if not facts.uses_cozystack then
    return facts
  end
  settle_release(reading, asked)
  facts = model.with(facts, { release = catalog.release(cluster.cozystack.version) })
  facts = model.with(facts, require("readers.platform").resolve(reading, facts))
  if not reading.documents.apps then
    return facts
  end
  local written =
    require("cozystack.tenants.sources").of_objects(reading.documents.apps, reading.report)
  return model.with(
    facts,
    { tenancy = require("cozystack.tenants.tree").of(written, cluster, facts) }
  )
end

---@param request { files: table[], options: table }
---@param importing? boolean they are then read for Cozystack, even if they do not show it
---@return Reading
function gather.read(request, importing)
  local reading = Reading.new()
  reading.uses_cozystack, reading.importing = importing or false, importing
  sorting.sort(reading, request.files)
  for _, kind in ipairs(kinds.GENERAL) do
    local documents = reading.documents[kind.reader]
    local read = documents and require("readers." .. kind.reader).read
    if read then
      read(reading, documents)
    end
  end
  if reading.documents.variables and not reading.documents.inventory then
    reading.report.note({
      code = "unknown-file",
      message = "these variables come with no inventory, so they are not checked",
      at = reading.documents.variables[1].at,
      help = "name the inventory itself; in a folder, only files with a suffix are read",
    })
    for _, given in ipairs(reading.documents.variables) do
      reading.ledger.passed_over[given.file.at] = "it comes with no inventory"
    end
  end
  for _, reader in ipairs(gather.readers(reading)) do
    if reader.conclude then
      reader.conclude(reading)
    end
  end
  if #data.keys(reading.cluster.nodes) > native.most_nodes then
    reading.report.error({
      code = "limit-exceeded",
      message = ("the files are past the limit of %d nodes"):format(native.most_nodes),
    })
    reading.cluster.nodes, reading.all_nodes = {}, false
  end
  reading.cluster.kubernetes.api = net.endpoint_url(reading.cluster.kubernetes.api)
  reading.facts = facts_of(reading, request.options.cozystack)
  return reading
end

---Reads for `cozyc graph`, which reports only what bears on the graph.
---@param request table
---@return Reading
function gather.read_graph(request)
  local reading = gather.read(request)
  for _, topic in ipairs({ "versions", "variant", "packages" }) do
    require("rules.all").run_topic(topic, reading.cluster, reading.report, reading.facts)
  end
  return reading
end

return gather
