-- A ClusterConfig and a k0sctl.yaml against their tables: what was written against the keys and types,
-- and the merged result against what k0s and k0sctl refuse.
local Coverage = require("distros.coverage")
local data = require("core.data")
local merged = require("distros.merged")
local native = require("native")
local schema = require("core.schema")

local tables = {
  CONFIG = "schemas/distros/k0s/config.schema.yaml",
  K0SCTL = "schemas/distros/k0s/k0sctl.schema.yaml",
  RULES = "schemas/distros/k0s/rules.schema.yaml",
}

local K0SCTL = tables.K0SCTL
local REFUSED = "remove it: an unknown key stops the install"

---@param path string
---@param pointer string to a map's schema
---@param key string
---@return boolean
local function has_key(path, pointer, key)
  return key:find("^%w+$") ~= nil
    and native.data(path, nil, pointer .. "/properties/" .. key) ~= nil
end

---@param key string
---@param is_spec boolean
---@return string? # in which other file a key belongs
local function home_of(key, is_spec)
  local of_k0sctl = "/properties/spec"
  if key == "spec" and is_spec then
    return "leave this level out: `kubernetes.config` is what stands under `spec`"
  elseif
    has_key(K0SCTL, of_k0sctl, key) or has_key(K0SCTL, of_k0sctl .. "/properties/k0s", key)
  then
    return "it belongs to k0sctl.yaml itself, not to the ClusterConfig"
      .. (is_spec and "; cozyc writes that from `nodes`" or "")
  elseif has_key(K0SCTL, "/$defs/host", key) then
    return "it is a host's field in k0sctl.yaml"
      .. (is_spec and ": move it to a node's `config`" or "")
  elseif has_key(tables.CONFIG, "/$defs/spec", key) then
    return "it belongs to the ClusterConfig's `spec`"
      .. (is_spec and ", which is `kubernetes.config`" or "")
  end
  return nil
end

---@param path string
---@param list string the name of some patterns in the rules
---@return boolean
local function matches(path, list)
  for _, pattern in ipairs(native.data(tables.RULES, nil, "/x-data/" .. list)) do
    if path:find(pattern) then
      return true
    end
  end
  return false
end

---@param finding Finding
---@param problem Problem
---@param coverage Coverage
---@param is_spec boolean
---@return Finding?
local function revise_unknown(finding, problem, coverage, is_spec)
  local is_dated = problem.since or problem["until"]
  local hint = problem.meant or problem.belongs
  -- Go takes a key in either case. Outside lists cozyc reads and writes keys too, and in one case.
  local is_recased = (problem.meant or ""):lower() == problem.key:lower()
  if is_recased and problem.path:find("%.%d+%.") then
    return nil
  elseif is_recased and not is_spec then
    return data.with(
      finding,
      { label = "k0s takes it in this case too, but cozyc does not read it" }
    )
  elseif not hint and not is_dated then
    hint = home_of(problem.key, is_spec)
    finding.help = hint or finding.help or "remove it"
  end
  local is_skipped = matches(problem.path, "skipped")
  local is_detail = is_skipped and matches(problem.path, "details")
  if not is_dated and not is_detail and (hint or is_spec) then
    return data.with(finding, { severity = "error" })
  elseif not is_skipped then
    return coverage:weigh(finding, problem)
  end
  return data.with(finding, { label = "k0s would skip it" })
end

---Go cannot tell an empty text or a zero from a field that is not set.
---@param problem Problem
---@return boolean
local function is_unset(problem)
  return (problem.value == "" or problem.value == 0) and problem.kind ~= "type"
end

---@class Merging
---@field result table
---@field passed Passed what was written of it
---@field pointer string to its rules
---@field subject? string

---@param merging Merging
---@param faulty Problem[] of what was written, and reported already
---@param coverage Coverage
---@param report Report
local function check_rules(merging, faulty, coverage, report)
  local result, reported = merged.pruned(merging.result), {}
  for _, problem in ipairs(faulty) do
    local at = merging.passed.at .. "." .. problem.path
    reported[at] = true
    if problem.kind == "unknown-key" and problem.meant then
      reported[at:sub(1, -#problem.key - 2)] = true
    end
  end
  ---@param path string
  ---@return string
  local function place(path)
    return (merged.place(result, { merging.passed }, path))
  end
  schema.check(
    {
      error = report.error,
      warning = report.warning,
      note = report.note,
      unchecked = function(entry)
        report.unchecked({ at = place(entry.at), reason = entry.reason })
      end,
    },
    result,
    {
      table = tables.RULES,
      pointer = merging.pointer,
      version = coverage.version,
      at = merged.ROOT,
      consumer = merging.subject and "k0sctl" or "k0s",
      subject = merging.subject,
      revise = function(finding, problem)
        finding.at = place(finding.at)
        if reported[finding.at] or is_unset(problem) then
          return nil
        end
        return finding
      end,
    }
  )
end

---@param cluster Cluster
---@param report Report
---@param facts Facts
function tables.check_spec(cluster, report, facts)
  local written, result = cluster.kubernetes.config, facts.configuration.shared
  if not data.is_map(written) or not result then
    return
  end
  local coverage = Coverage.of(tables.CONFIG, cluster.kubernetes.version)
  local _, problems = schema.check(report, written, {
    table = tables.CONFIG,
    pointer = "/$defs/spec",
    version = coverage.selection,
    at = "kubernetes.config",
    consumer = "k0s's ClusterConfig",
    revise = function(finding, problem)
      if problem.kind == "unknown-key" then
        return revise_unknown(finding, problem, coverage, facts.is_spec)
      elseif is_unset(problem) or merged.is_reshaped(written, result, problem) then
        return nil
      end
      return finding
    end,
  })
  local passed = { document = written, at = "kubernetes.config" }
  check_rules(
    { result = result, passed = passed, pointer = "/$defs/spec" },
    problems,
    coverage,
    report
  )
end

---@param node Node
---@param cluster Cluster
---@param report Report
---@param facts Facts
function tables.check_host(node, cluster, report, facts)
  local written, result = node.config, facts.configuration.nodes[node.name]
  if not data.is_map(written) then
    return
  end
  local _, problems = schema.check(report, written, {
    table = K0SCTL,
    pointer = "/$defs/host",
    at = node.at .. ".config",
    consumer = "a k0sctl host",
    closed = true,
    scalars = "text",
    refuses_unknown = true,
    subject = node.name,
    revise = function(finding, problem)
      if merged.is_reshaped(written, result, problem) or matches(problem.path, "former") then
        return nil
      elseif problem.kind == "unknown-key" and not problem.meant and not problem.belongs then
        local home = home_of(problem.key, facts.is_spec)
        finding.help = home or finding.help or REFUSED
        -- People's files may be for a newer k0sctl than the table.
        finding.severity = (home or facts.is_spec) and "error" or "warning"
      end
      return finding
    end,
  })
  local passed = { document = written, at = node.at .. ".config" }
  local merging = { result = result, passed = passed, pointer = "/$defs/host", subject = node.name }
  check_rules(merging, problems, Coverage.of(tables.CONFIG, cluster.kubernetes.version), report)
end

---The levels of a ClusterConfig above its `spec`.
---@param given Given
---@param report Report
function tables.check_envelope(given, report)
  schema.check(report, given.value, {
    table = tables.RULES,
    pointer = "/$defs/envelope",
    at = given.at,
    consumer = "k0s's ClusterConfig",
    refuses_unknown = true,
    revise = function(finding, problem)
      if problem.kind == "unknown-key" and not problem.meant then
        finding.help = home_of(problem.key, false) or REFUSED
      end
      return finding
    end,
  })
end

---All of a k0sctl.yaml but its hosts and its ClusterConfig, which are checked as a spec's are.
---@param given Given
---@param report Report
function tables.check_k0sctl(given, report)
  local options = { table = K0SCTL, at = given.at, consumer = "k0sctl", scalars = "text" }
  local fits = schema.check(
    report,
    given.value,
    data.with(options, {
      closed = true,
      refuses_unknown = true,
      revise = function(finding, problem)
        return not problem.path:find("^spec%.hosts%.") and finding or nil
      end,
    })
  )
  if fits then
    local rules = { table = tables.RULES, pointer = "/$defs/k0sctl" }
    schema.check(report, given.value, data.with(options, rules))
  end
end

return tables
