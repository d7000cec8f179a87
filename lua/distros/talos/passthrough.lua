-- Checks Talos passthrough: each document as written, then as each node gets it, then a node's
-- documents together.
local common = require("distros.common")
local contract = require("distros.talos.contract")
local data = require("core.data")
local documents = require("distros.talos.documents")
local merged = require("distros.merged")
local native = require("native")
local network = require("distros.talos.network")
local programs = require("distros.talos.programs")
local upstream = require("distros.upstream")
local version = require("core.version")

local passthrough = {}

local ROOT = merged.ROOT
local NOT_ON_WORKERS = "this works on control planes only, and here a worker gets it"

---What every node's check shares.
---@class TalosCheck
---@field cluster Cluster
---@field facts Facts
---@field report Report
---@field checker Checker
---@field talos Consumer
---@field contract? string of the stock config under the documents; none if they are whole
---@field is_mixed? boolean as in WrittenMachine
---@field kinds table<string, KindFacts> those met so far

---@class KindFacts
---@field is_readable boolean by the nodes' Talos, as a document beside the main one
---@field supersedes { field: string, with: string?, name: string? }[]
---@field namespace? string

---One document of a node.
---@class Layered
---@field document table merged
---@field kind string
---@field facts KindFacts
---@field layers Passed[] none if it is all cozyc's

---@param kind string
---@param check TalosCheck
---@return KindFacts
local function facts_of(kind, check)
  if not check.kinds[kind] then
    local facts = { is_readable = false, supersedes = {} }
    if kind ~= documents.MAIN and documents.is_kind(kind, check.talos) then
      facts.is_readable = true
      facts.supersedes = native.data(documents.FACTS, nil, "/supersedes/" .. kind) or {}
      facts.namespace = documents.namespace_of(kind)
    end
    check.kinds[kind] = facts
  end
  return check.kinds[kind]
end

---@param all table[] a node's documents
---@param layers Passed[]
---@param check TalosCheck
---@return Layered[] # the main one first
local function with_layers(all, layers, check)
  local list = {}
  for position, document in ipairs(all) do
    local own = {}
    for _, passed in ipairs(layers) do
      local given = passed.document
      if given.kind == document.kind and data.equal(given.name, document.name) then
        own[#own + 1] = passed
      end
    end
    local kind = documents.kind_of(document)
    list[position] =
      { document = document, kind = kind, facts = facts_of(kind, check), layers = own }
  end
  return list
end

---@param passed Passed
---@param results table[] the main documents of the nodes that get it
---@param check TalosCheck
local function check_written(passed, results, check)
  ---@param problem Problem
  ---@return boolean
  local function is_mended(problem)
    for _, result in ipairs(results) do
      if not merged.is_reshaped(passed.document, result, problem) then
        return false
      end
    end
    return passed.document.kind == nil and #results > 0
  end
  check.checker:run("types", { passed }, function(report)
    return documents.check_written(passed.document, check.talos, is_mended, report)
  end)
end

---@param setting string that a worker may not have
---@param is_spec boolean
---@return string
local function role_advice(setting, is_spec)
  if setting == "machine.nodeTaints" then
    return is_spec and "use the node's `taints`" or "use the kubelet's `registerWithTaints`"
  end
  return is_spec and "move it to `defaults.control-plane.config`"
    or "give it to control planes only"
end

---@param document table the main one, whole
---@param node Node
---@param is_spec boolean in other files, `type` gives the role
---@param report Report
local function check_main_role(document, node, is_spec, report)
  local given, role = data.text(data.get(document, "machine.type")), node.role:gsub("%-", "")
  if given and given ~= role and is_spec then
    report.error({
      code = "passthrough-conflict",
      message = ("`type` is set to `%s`, but this node's is `%s`"):format(given, role),
      at = ROOT .. ".machine.type",
      help = "remove it, and set the node's `role`",
    })
  end
  if node.is_control_plane then
    return
  end
  for _, pattern in ipairs(native.data(documents.FACTS, nil, "/controlPlaneOnly")) do
    for _, match in ipairs(merged.matches(document, pattern, ROOT)) do
      if data.truth(match.value) ~= false then
        report.error({
          code = "wrong-role",
          message = NOT_ON_WORKERS,
          at = match.path,
          help = role_advice(pattern, is_spec),
        })
      end
    end
  end
end

---@param main Layered
---@param node Node
---@param check TalosCheck
---@return table # the document, with the stock config under it
local function check_main(main, node, check)
  return check.checker:run("main " .. node.role, main.layers, function(report)
    local whole = check.contract
        and documents.with_stock(main, node.is_control_plane, check.contract)
      or merged.pruned(main.document)
    if #main.layers > 0 then
      check_main_role(whole, node, check.facts.is_spec, report)
      documents.check_whole(whole, check.talos, report)
      local section =
        { document = whole, layers = main.layers, is_control_plane = node.is_control_plane }
      programs.check(section, check.cluster, report)
    end
    return whole
  end)
end

---@param other Layered
---@param node Node
---@param check TalosCheck
local function check_other(other, node, check)
  check.checker:run("other " .. node.role, other.layers, function(report)
    local whole, pointer = merged.pruned(other.document), "/$defs/" .. other.kind
    local needs_control_plane = other.kind == "Layer2VIPConfig"
      or upstream.types_at(check.talos, pointer .. "/x-data/controlPlaneOnly")
    if needs_control_plane and not node.is_control_plane then
      report.error({
        code = "wrong-role",
        message = NOT_ON_WORKERS,
        at = ROOT .. ".kind",
        help = role_advice(other.kind, check.facts.is_spec),
      })
    end
    documents.check_whole(whole, check.talos, report)
    return whole
  end)
end

---@param field string of the main document
---@param other Layered
---@param main Layered with its whole document
---@param check TalosCheck
local function report_superseded(field, other, main, check)
  local at, is_written = merged.place(main.document, main.layers, ROOT .. "." .. field)
  local last = other.layers[#other.layers]
  local finding = {
    code = "version-mismatch",
    message = ("Talos refuses a %s beside `%s`"):format(other.kind, field),
    at = at,
  }
  if is_written and last then
    finding.related = { { at = last.at .. ".kind", label = "this takes its place" } }
    finding.help = "keep one of the two"
  elseif is_written then
    finding.help = ("remove it: cozyc writes a %s for each node"):format(other.kind)
  elseif last then
    finding.at = last.at .. ".kind"
    finding.note = ("a config of the contract %s has that field"):format(check.contract)
    finding.help = ("remove the document, and put its settings in `%s`"):format(field)
  else
    return
  end
  check.checker:add(finding)
end

---@param others Layered[]
---@param main Layered with its whole document
---@param check TalosCheck
local function check_together(others, main, check)
  local holders = {} ---@type table<string, Layered>
  for _, other in ipairs(others) do
    local name = data.text(other.document.name)
    for _, rule in ipairs(other.facts.supersedes) do
      local applies = (not rule.with or other.document[rule.with]) and (rule.name or name) == name
      if applies and data.get(main.document, rule.field) then
        report_superseded(rule.field, other, main, check)
      end
    end
    local namespace = name and other.facts.namespace
    local key = namespace and ("%s `%s`"):format(namespace, name)
    if key and holders[key] and other.layers[1] then
      local first = holders[key].layers[1]
      check.checker:add({
        code = "bad-setting",
        message = ("the %s is in both a %s and a %s"):format(key, holders[key].kind, other.kind),
        at = other.layers[1].at .. ".name",
        related = { first and { at = first.at .. ".name", label = "also here" } },
        help = "keep one of the two",
      })
    elseif key then
      holders[key] = other
    end
  end
end

---@param node Node
---@param all Layered[]
---@param check TalosCheck
local function check_node(node, all, check)
  local main = data.with(all[1], { document = check_main(all[1], node, check) })
  local others = {}
  for position = 2, #all do
    local other = all[position]
    if other.facts.is_readable and not documents.is_deletion(other.document) then
      others[#others + 1] = other
    end
  end
  if not check.is_mixed then
    check_together(others, main, check)
  end
  for _, other in ipairs(others) do
    if #other.layers > 0 then
      check_other(other, node, check)
    end
  end
  network.check(node, data.concat({ main }, others), check)
end

---@type Rule
function passthrough.check(cluster, report, facts)
  local running = cluster.kubernetes.talosVersion
  if not running then
    return
  end
  ---@type TalosCheck
  local check = {
    cluster = cluster,
    facts = facts,
    kinds = {},
    report = report,
    checker = merged.checker(report),
    talos = upstream.consumer(documents.FORMAT, "Talos", running),
    contract = cluster.kubernetes.talosContract or contract.usual(running),
  }
  local nodes = merged.distinct_nodes(facts.nodes, function(node)
    return node.role
  end)
  local mains = {}
  for position, node in ipairs(nodes) do
    mains[position] = facts.configuration.nodes[node.name][1]
    for _, passed in ipairs(common.config_documents(node.config, node.at .. ".config")) do
      check_written(passed, { mains[position] }, check)
    end
  end
  for _, passed in ipairs(common.config_documents(cluster.kubernetes.config, "kubernetes.config")) do
    check_written(passed, mains, check)
  end
  for _, node in ipairs(nodes) do
    local layers = facts.configuration.layers[node.name]
    check_node(node, with_layers(facts.configuration.nodes[node.name], layers, check), check)
  end
end

---Without a version, the nodes may run any, so what the newest lacks is only a warning.
---@param running string?
---@return Consumer
local function consumer_of_files(running)
  if running then
    return upstream.consumer(documents.FORMAT, "Talos", running)
  end
  local versions = native.data(documents.FORMAT.types, nil, "/versions")
  local newest = upstream.consumer(documents.FORMAT, "Talos", versions[#versions])
  return data.with(newest, { name = "Talos", is_known = false })
end

---The same checks, of configs and patches that people wrote.
---@type Rule
function passthrough.check_files(cluster, report, facts)
  local checker, oldest = merged.checker(report), cluster.kubernetes.talosVersion
  for _, machine in ipairs(facts.configuration.written) do
    local is_ahead = oldest and machine.talos and version.older(oldest, machine.talos)
    ---@type TalosCheck
    local check = {
      cluster = cluster,
      facts = facts,
      kinds = {},
      report = report,
      checker = checker,
      talos = consumer_of_files(is_ahead and machine.talos or oldest),
      contract = machine.contract,
      is_mixed = machine.is_mixed,
    }
    for _, passed in ipairs(machine.documents) do
      check_written(passed, {}, check)
    end
    local all = with_layers(data.pluck(machine.documents, "document"), machine.documents, check)
    check_node(machine.node, all, check)
  end
end

return passthrough
