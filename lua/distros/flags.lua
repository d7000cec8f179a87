-- The flags and feature gates that a distro hands to Kubernetes's own programs.
local Coverage = require("distros.coverage")
local arguments = require("distros.arguments")
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local net = require("core.net")
local schema = require("core.schema")
local words = require("core.words")

local flags = { read = arguments.read }

---@class FlagContext
---@field version? string of Kubernetes
---@field subject? string
---@field is_partial? boolean more flags may come from where cozyc cannot see
---@field ports? table<string, integer> what else listens on a control plane, by name

local FLAGS = "schemas/kubernetes/flags.schema.yaml"
local RULES = "schemas/kubernetes/flag-rules.schema.yaml"
local GATES = "schemas/kubernetes/gates.schema.yaml"
local PROGRAMS = { "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet" }

---@param program string
---@param version string?
---@return Validation # its flags
---@return string # its name, with that version
function flags.table_of(program, version)
  local coverage = Coverage.of(FLAGS, version)
  return { table = FLAGS, pointer = "/$defs/" .. program, version = coverage.selection },
    coverage:name(program)
end

---@param version string?
---@return Validation, string # likewise
function flags.table_of_gates(version)
  local coverage = Coverage.of(GATES, version, "/x-data/probed")
  return { table = GATES, version = coverage.selection }, coverage:name("Kubernetes")
end

---@param report Report
---@param gates table<string, any>
---@param context FlagContext
---@param place_of fun(name: string): Place
function flags.check_placed_gates(report, gates, context, place_of)
  local coverage = Coverage.of(GATES, context.version, "/x-data/probed")
  schema.check(report, gates, {
    table = GATES,
    version = coverage.selection,
    at = "",
    consumer = coverage:name("Kubernetes"),
    noun = "feature gate",
    subject = context.subject,
    locate = function(problem)
      return place_of(problem.path).at
    end,
    revise = function(finding, problem)
      local place = place_of(problem.path)
      finding.text, finding.key = place.text, finding.key and place.key
      if problem.kind == "const" then
        finding.message = ("%s has locked the feature gate `%s` to %s"):format(
          coverage:name("Kubernetes"),
          problem.key,
          problem.expected
        )
        finding.help = "remove it: no component starts with the other value"
      elseif problem["until"] then
        finding.help = finding.help .. "; no component starts with it, so remove it"
      elseif problem.kind == "unknown-key" then
        finding.help = finding.help or "remove it: no component starts with a gate that it lacks"
      end
      if problem.kind ~= "type" then
        return coverage:weigh(finding, problem)
      end
      return finding
    end,
  })
end

---@param report Report
---@param gates any a map, as in a KubeletConfiguration
---@param at string
---@param context FlagContext
function flags.check_gates(report, gates, at, context)
  flags.check_placed_gates(report, data.as_map(gates), context, function(name)
    return { at = at .. "." .. name, key = true }
  end)
end

---@param report Report
---@param flag Flag `A=true,B=false`, in which a gate may have the prefix `kube:`
---@param context FlagContext
local function check_gate_flag(report, flag, context)
  local gates = {}
  for item in tostring(flag.value):gmatch("[^,]+") do
    local name, value = item:gsub("^%s*kube:", ""):match("^%s*([^=]-)%s*=%s*(.-)%s*$")
    if name and arguments.truth(value) ~= nil then
      gates[name] = arguments.truth(value)
    elseif item:find("%S") then
      report.error({
        code = "wrong-type",
        message = ("`%s` does not set a feature gate to true or false"):format(item),
        at = flag.at,
        text = item,
        help = ("write `%s=true`, with commas between gates"):format(item:match("%w+") or "Name"),
        subject = context.subject,
      })
    end
  end
  flags.check_placed_gates(report, gates, context, function(name)
    return { at = flag.at, text = name }
  end)
end

---A Service that is given such a port takes its traffic, on every node.
---@param report Report
---@param flag Flag `first-last` or `first+count`
---@param context FlagContext
function flags.check_node_ports(report, flag, context)
  local first, last = net.port_range(tostring(flag.value))
  if not first then
    return
  end
  local covered = {}
  for name, port in pairs(data.with(native.data(RULES, nil, "/x-data/ports"), context.ports or {})) do
    if first <= port and port <= last then
      covered[#covered + 1] = ("%s (%d)"):format(name, port)
    end
  end
  if #covered > 0 then
    report.warning({
      code = "risky-setting",
      message = ("a Service could be given the port of %s"):format(words.series(covered, "or")),
      at = flag.at,
      text = flag.text,
      note = "it would take that port's traffic on every node",
      help = "use a range without them, such as the default, `30000-32767`",
      subject = context.subject,
    })
  end
end

---@param name string
---@param selection? string a version
---@return string? # the first program that has the flag
function flags.owner(name, selection)
  for _, program in ipairs(PROGRAMS) do
    local pointer = ("/$defs/%s/properties/%s"):format(program, name)
    if name:find("^[%w-]+$") and native.data(FLAGS, selection, pointer) then
      return program
    end
  end
  return nil
end

---@param report Report
---@param given Flag[] of the API server
---@param context FlagContext
local function check_plugins(report, given, context)
  local enabled = {}
  for _, flag in ipairs(given) do
    if flag.name == "enable-admission-plugins" then
      data.extend(enabled, data.split(flag.value))
    end
  end
  for _, flag in ipairs(given) do
    if
      flag.name == "disable-admission-plugins"
      and flag.at
      and not keytable.is_unknowable(flag.value)
    then
      for _, plugin in ipairs(data.split(flag.value)) do
        if data.find(enabled, plugin) then
          report.error({
            code = "bad-setting",
            message = ("the API server refuses to both enable and disable %s"):format(plugin),
            at = flag.at,
            text = plugin,
            help = "leave it in one of the two flags",
            subject = context.subject,
          })
        end
      end
    end
  end
end

---The checks that look into a flag's text.
---@param report Report
---@param program string
---@param flag Flag
---@param context FlagContext
local function check_contents(report, program, flag, context)
  if flag.name == "feature-gates" then
    check_gate_flag(report, flag, context)
  elseif flag.name == "service-node-port-range" and program == "kube-apiserver" then
    flags.check_node_ports(report, flag, context)
  elseif flag.name == "node-labels" and program == "kubelet" then
    for label in tostring(flag.value):gmatch("[^,%s]+") do
      require("distros.kubelet").check_label(label, flag.at, report)
    end
  end
end

---@param report Report
---@param program string
---@param given Flag[] all that it is passed: what cozyc derived, and then each layer that people wrote
---@param context FlagContext
function flags.check(report, program, given, context)
  local written = data.filter(given, function(flag)
    return flag.at ~= nil
  end)
  if #written == 0 then
    return
  elseif not data.find(PROGRAMS, program) then
    for _, flag in ipairs(written) do
      report.unchecked({
        at = flag.at,
        reason = ("cozyc has no table of %s's flags"):format(program),
      })
    end
    return
  end

  -- These programs take an underscore for a dash.
  local spelt = {}
  for position, flag in ipairs(given) do
    spelt[position] = data.with(flag, { name = flag.name:gsub("_", "-") })
  end
  local coverage = Coverage.of(FLAGS, context.version)
  arguments.check(report, spelt, {
    table = FLAGS,
    pointer = "/$defs/" .. program,
    rules = RULES,
    rules_pointer = "/$defs/" .. program,
    coverage = coverage,
    program = program,
    subject = context.subject,
    is_partial = context.is_partial,
    advise = function(name)
      local owner = flags.owner(name, coverage.selection)
      return owner and "it is a flag of " .. owner
    end,
  })
  for _, flag in ipairs(spelt) do
    if flag.at and data.text(flag.value) and not keytable.is_unknowable(flag.value) then
      check_contents(report, program, flag, context)
    end
  end
  check_plugins(report, spelt, context)
end

return flags
