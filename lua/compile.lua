-- The passes in order: from a spec, as C has merged and checked it, to a cluster, its facts and its
-- findings. Each pass returns its results, and facts cannot be assigned to.
local Findings = require("core.findings")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local defaults = require("model.defaults")
local distros = require("distros.registry")
local model = require("model.facts")
local nodes = require("model.nodes")
local platform = require("cozystack.platform")
local rules = require("rules.all")
local schema = require("model.schema")
local secrets = require("rules.secrets")
local variants = require("cozystack.variants")
local version = require("core.version")

local compile = {}

local FORMATS = schema.marked(schema.CLUSTER, "format")

---@class Input
---@field spec table
---@field unknown table<string, boolean> the paths of faulty fields, which C has reported and removed
---@field attachments table<string, any> the contents of the files that fields name
---@field faulty? boolean
---@field written? table<string, string> of a lock, the digest of each file that was built with it
---@field is_history? boolean it is the old side of a plan

---@param cluster Cluster as it was written
---@param input Input
---@return Facts # those that the defaults depend on
local function first_facts(cluster, input)
  local unknown, distro = model.covering(input.unknown), distros.get(cluster.kubernetes.distro)
  local variant = variants.get(cluster.cozystack.variant)
  if distro and not variant and not unknown("cozystack.variant") then
    variant = variants.fitting(distro.host)
  end
  return model.facts({
    is_spec = true,
    is_history = input.is_history,
    uses_cozystack = true,
    unknown = unknown,
    unknown_within = model.touching(input.unknown),
    all_nodes = nodes.are_all_known(cluster, input.unknown),
    attachments = data.copy(input.attachments),
    distro = distro,
    variant = variant and variants.on_host(variant, distro and distro.host),
    supplied = {},
    disabled_at = {},
  })
end

---Gives each version and package one spelling.
---@param cluster Cluster
---@param distro Distro?
---@param report Report
local function respell(cluster, distro, report)
  local cozystack, kubernetes = cluster.cozystack, cluster.kubernetes
  cozystack.enable = cozystack.enable and data.map(cozystack.enable, catalog.short)
  cozystack.disable = cozystack.disable and data.map(cozystack.disable, catalog.short)
  if distro and kubernetes.version then
    kubernetes.version = distros.full_version(distro, kubernetes.version, report)
  end
  for path, format in next, FORMATS do
    if format == "release" or format == "minor" then
      data.put(cluster, path, version.bare(data.get(cluster, path)))
    end
  end
end

---An entry of `postInstall` that holds its objects becomes one that names a file of them.
---@param cluster Cluster
---@param attachments table<string, any>
---@param origins table<string, Origin>
local function attach_inline_objects(cluster, attachments, origins)
  local entries = cluster.postInstall or {} ---@type any[]
  for position, entry in ipairs(entries) do
    local field = "postInstall." .. position
    if type(entry) == "table" then
      entries[position] = (entry.name or "objects") .. ".yaml"
      attachments[field] = entry.objects
      origins["/attachments." .. field] = { from = field .. ".objects" }
    end
  end
end

---The only pass that changes anything, and that is its own copy of the spec.
---@param input Input
---@param findings Findings
---@return Cluster, Facts
local function make_explicit(input, findings)
  local cluster = model.cluster(input.spec)
  local facts = first_facts(cluster, input)
  if cluster.rules then
    require("rules.severities").apply(cluster, findings)
  end
  attach_inline_objects(cluster, facts.attachments, findings.origins)
  respell(cluster, facts.distro, findings.report)
  defaults.apply(cluster, facts, findings.origins)
  return cluster,
    model.with(facts, { withheld = secrets.withhold(cluster, facts.attachments, findings) })
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Release?
local function find_release(cluster, facts, report)
  if cluster.cozystack.catalog then
    local documents = facts.attachments["cozystack.catalog"]
    return require("cozystack.user_catalog").read(documents, cluster.cozystack.version, report)
  elseif facts.unknown("cozystack.catalog") then
    return nil
  end
  return catalog.release(cluster.cozystack.version, cluster.cozystack.like)
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Configuration?
local function configure_distro(cluster, facts, report)
  if facts.distro and facts.distro.manages_nodes and facts.variant then
    return facts.distro.config.configure(cluster, facts, report)
  end
  return nil
end

---@param cluster Cluster
---@param facts Facts
---@param report Report
---@return Tenancy?
local function find_tenants(cluster, facts, report)
  if not (cluster.tenants or cluster.postInstall or data.get(cluster.rootTenant, "apps")) then
    return nil
  end
  local written = require("cozystack.tenants.sources").of_spec(cluster, facts, report)
  return written[1] and require("cozystack.tenants.tree").of(written, cluster, facts)
end

---The first passes alone: the cluster with its defaults and its nodes.
---@param input Input
---@param root? string the input's path in the request
---@return Compilation
function compile.outline(input, root)
  local findings = Findings.new(root)
  findings.failed = input.faulty or false
  local cluster, facts = make_explicit(input, findings)
  facts = model.with(facts, nodes.of(cluster, facts))
  return { cluster = cluster, facts = facts, findings = findings }
end

---@param input Input
---@param root? string the input's path in the request
---@return Compilation
function compile.spec(input, root)
  local outline = compile.outline(input, root)
  local cluster, facts, findings = outline.cluster, outline.facts, outline.findings
  local report = findings.report
  if cluster.abstract then
    findings.list = data.filter(findings.list, function(finding)
      return finding.severity == "error"
    end)
    return outline
  end
  facts = model.with(facts, { release = find_release(cluster, facts, report) })
  facts = model.with(facts, platform.resolve(cluster, facts, findings))
  facts = model.with(facts, { configuration = configure_distro(cluster, facts, report) })
  facts = model.with(facts, { tenancy = find_tenants(cluster, facts, report) })
  rules.run(cluster, report, facts)
  if cluster.policy and not input.faulty and not input.is_history then
    require("rules.policy").run(cluster, findings, facts)
  end
  return { cluster = cluster, facts = facts, findings = findings }
end

---@param request table for a spec, or for other tools' files
---@return Compilation
function compile.any(request)
  if request.spec then
    return compile.spec(request)
  end
  local compilation = require("readers.gather").read(request)
  rules.run(compilation.cluster, compilation.findings.report, compilation.facts)
  return compilation
end

return compile
