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
local secrets = require("core.secrets")
local version = require("core.version")
local words = require("core.words")

local gather = {}

---@param reading Reading
---@param file table
---@param given Given
---@return string? # its kind
local function sort_document(reading, file, given)
  local kind = kinds.of(given.value, file)
  if kind == "list" then
    for position, item in ipairs(given.value.items) do
      sort_document(reading, file, { value = item, at = given.at .. ".items." .. position })
    end
  elseif kind == "other" then
    local name = data.text(given.value.kind)
    local meant = name
      and tostring(given.value.apiVersion):find("^cozystack%.io/")
      and words.did_you_mean(name, { "Package", "PackageSource" })
    if meant then
      reading.report.error({
        code = "unknown-value",
        message = ("Cozystack has no kind `%s`"):format(name),
        at = given.at .. ".kind",
        help = meant,
      })
      return "misspelt"
    elseif name and name ~= "Kustomization" then
      reading:lose(
        { at = given.at .. ".kind" },
        ("this %s is not carried over"):format(name),
        "say it with `storage`, `network.loadBalancer` or `gitops`, or list its file in `postInstall`"
      )
    end
  elseif kind then
    if kind == "apps" then
      reading.uses_cozystack = true
      reading:lose(
        { at = given.at .. ".kind" },
        ("this %s is not carried over"):format(given.value.kind),
        "say it with `tenants`, or list its file in `postInstall`"
      )
    end
    reading.documents[kind] =
      data.extend(reading.documents[kind] or {}, { data.with(given, { file = file }) })
  end
  return kind
end

---@param reading Reading
---@param file table
---@param at string
local function sort_file(reading, file, at)
  secrets.hide(file.documents, at .. ".documents", reading.findings)
  local found, variables = {}, kinds.variables_of(file.path)
  if variables or file.ini then
    local kind, part = variables and "variables" or "inventory", file.ini and "ini" or "documents.1"
    local given =
      { value = file.ini or data.as_list(file.documents)[1], at = at .. "." .. part, file = file }
    reading.documents[kind] = data.extend(reading.documents[kind] or {}, { given })
    return
  end
  local passed_over = {}
  for position, document in ipairs(file.documents or {}) do
    local given = { value = document, at = at .. ".documents." .. position }
    local sort = sort_document(reading, file, given) or "unknown"
    found[sort] = true
    if sort == "other" or sort == "unknown" then
      table.insert(passed_over, given.at)
    end
  end
  local is_other = found.other or file.generated
  found.other, found.unknown = nil, nil
  if next(found) then
    for _, place in ipairs(passed_over) do
      reading.report.unchecked({ at = place, reason = "cozyc has no rules for this document" })
    end
  elseif not file.generated and not file.documents then
    return -- C has reported a file that it cannot read.
  elseif file.found then
    -- In a folder, other files are no surprise.
    reading.report.unchecked({ at = at, reason = "cozyc has no rules for this kind of file" })
  elseif is_other then
    reading.report.note({
      code = "unknown-file",
      message = "cozyc has no rules for this kind of file",
      at = at,
    })
  else
    reading.report.error({
      code = "unknown-file",
      message = #file.documents == 0 and "this file is empty"
        or "cozyc cannot tell what this file is",
      at = at,
      help = "it reads specs, Packages, PackageSources, k0sctl.yaml, k3s's config.yaml and Ansible inventories",
    })
  end
end

---@param reading Reading
---@param kind FileKind that is a module here too
local function read_kind(reading, kind)
  if reading.documents[kind] then
    require("readers." .. kind).read(reading, reading.documents[kind])
  end
end

---A document that several distros could have written goes with the others of its cluster.
---@param reading Reading
local function read_distros(reading)
  local documents, likenesses, totals, shares = reading.documents.distro or {}, {}, {}, {}
  for position, given in ipairs(documents) do
    likenesses[position] = kinds.likeness(given.value, given.file)
    for name, likeness in next, likenesses[position] do
      totals[name] = math.max(totals[name] or 0, likeness)
    end
  end
  for position, given in ipairs(documents) do
    local own, best = likenesses[position], nil
    for _, name in ipairs(data.pluck(kinds.readable(), "name")) do
      if
        not best
        or own[name] > own[best]
        or own[name] == own[best] and totals[name] > totals[best]
      then
        best = name
      end
    end
    shares[best] = data.extend(shares[best] or {}, { given })
  end
  for name, share in pairs(shares) do
    distros.get(name).reader.read(reading, share)
  end
end

---@param reading Reading
---@param asked string? from --cozystack
local function settle_release(reading, asked)
  local cozystack = reading.cluster.cozystack
  if asked or not cozystack.version then
    cozystack.version = version.bare(asked) or catalog.newest
    reading.findings.origins["cozystack.version"] = { from = "/options", whole = true }
    if not asked then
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
---@param for_cozystack? boolean even if the files do not show it
---@return Reading
function gather.read(request, for_cozystack)
  local reading = Reading.new()
  reading.uses_cozystack = for_cozystack or false
  for position, file in ipairs(request.files) do
    sort_file(reading, file, "/files." .. position)
  end
  -- In this order, since an earlier file's word on the API endpoint is the surer one.
  read_kind(reading, "installer")
  read_kind(reading, "inventory")
  read_distros(reading)
  read_kind(reading, "packages")
  if reading.documents.variables and not reading.documents.inventory then
    reading.report.note({
      code = "unknown-file",
      message = "these variables come with no inventory, so they are not checked",
      at = reading.documents.variables[1].at,
      help = "name the inventory itself; in a folder, only files with a suffix are read",
    })
  end
  local distro = distros.get(reading.cluster.kubernetes.distro)
  if distro and distro.reader.conclude then
    distro.reader.conclude(reading)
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
