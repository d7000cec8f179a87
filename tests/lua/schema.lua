-- The words, severities and places that core/schema.lua gives to the validator's problems.
local Findings = require("core.findings")
local data = require("core.data")
local schema = require("core.schema")

local TABLE = {
  type = "object",
  properties = {
    count = { type = "integer", minimum = 1 },
    mode = { enum = { "fast", "safe", { is = "eco", since = "2.0" } } },
    old = { is = "boolean", ["until"] = "1.2" },
    password = { enum = { "a" } },
    peers = { type = "array", items = { type = "string", format = "ip" }, uniqueItems = true },
    raw = { ["x-unchecked"] = "it has no schema" },
    route = { type = "object", required = { "gateway" }, properties = { gateway = "string" } },
    source = { oneOf = { { required = { "git" } }, { required = { "oci" } } } },
  },
  dependentRequired = { raw = { "count" } },
  ["x-refuses"] = {
    {
      when = { required = { "mode", "peers" } },
      at = "peers",
      severity = "warning",
      message = "no",
    },
  },
}

local function finds(value, wanted, options)
  local findings = Findings.new()
  local common = { table = TABLE, version = "1.5", closed = true, at = "x", consumer = "Tool" }
  local fits = schema.check(findings.report, value, data.with(common, options or {}))
  local lines = data.map(findings.list, function(finding)
    local parts = { finding.severity, finding.code, finding.at, finding.message, finding.help }
    return table.concat(parts, " | ")
  end)
  local said = table.concat(lines, "\n")
  assert(said == wanted, said)
  assert(fits == not findings.failed)
end

local tests = {}

function tests.an_unknown_key_is_a_warning_unless_it_is_refused_or_leaves_a_gap()
  local text = " | unknown-setting | x.cuont | Tool has no key `cuont` | did you mean `count`?"
  finds({ cuont = 1 }, "warning" .. text)
  finds({ cuont = 1 }, "error" .. text, { refuses_unknown = true })
  finds(
    { route = { gatway = "a" } },
    "error | unknown-setting | x.route.gatway | Tool has no key `gatway` | did you mean `gateway`?"
  )
end

function tests.an_unknown_key_is_told_where_and_when_it_is_right()
  for key, case in pairs({
    gateway = { "a", "it belongs at `route.gateway`" },
    old = { true, "it was removed after 1.2" },
    ["route.gateway"] = { "a", "a dot does not nest keys: write each on a level of its own" },
    tool = { { count = 1 }, "leave out `tool`, and move its keys up one level" },
  }) do
    local wanted = "warning | unknown-setting | x.%s | Tool has no key `%s` | %s"
    finds({ [key] = case[1] }, wanted:format(key, key, case[2]))
  end
end

function tests.each_wrong_value_has_its_words()
  for _, case in ipairs({
    {
      { count = "2" },
      "wrong-type | x.count | `count` must be a whole number | remove the quotes",
    },
    { { count = 0 }, "bad-setting | x.count | `count` must be at least 1" },
    {
      { mode = "eco" },
      "bad-setting | x.mode | `mode` cannot be `eco` | it came with 2.0: upgrade first, or remove it",
    },
    { { password = "hunter2" }, "bad-setting | x.password | `password` cannot be this | use `a`" },
    {
      { peers = { "::", "::" } },
      "bad-setting | x.peers.2 | an item of `peers` repeats an earlier one",
    },
    {
      { peers = { "a" } },
      "bad-setting | x.peers.1 | `a` is not a valid IP address | write it as in `10.0.0.10`, with no prefix or port",
    },
    {
      { peers = { 10 } },
      "wrong-type | x.peers.1 | an item of `peers` must be text | write it as in `10.0.0.10`, with no prefix or port",
    },
    { { route = {} }, "bad-setting | x.route.gateway | Tool needs `gateway` here | add it" },
    { { raw = {} }, "bad-setting | x.count | `raw` needs `count` too | add it" },
    { { source = {} }, "bad-setting | x.source | `source` needs `git` or `oci`" },
    {
      { source = { git = 1, oci = 1 } },
      "bad-setting | x.source | `source` can have only one of `git` or `oci`",
    },
    { "text", "wrong-type | x | `x` must be a map" },
  }) do
    finds(case[1], "error | " .. case[2])
  end
end

function tests.a_table_words_its_own_refusals()
  finds({ mode = "fast", peers = data.list() }, "warning | bad-setting | x.peers | no")
end

function tests.what_is_passed_over_is_said_to_be()
  finds(
    { count = "{{ n }}", raw = { a = 1 } },
    "note | unchecked | x.count | this is not checked: its value is not knowable offline\n"
      .. "note | unchecked | x.raw | this is not checked: it has no schema"
  )
end

function tests.the_caller_can_move_and_drop_findings()
  finds({ count = 0, zzz = 1 }, "error | bad-setting | flags.count | `count` must be at least 1", {
    locate = function(problem)
      return "flags." .. problem.key
    end,
    revise = function(finding)
      return finding.severity == "error" and finding or nil
    end,
  })
end

function tests.a_schema_from_a_file_is_audited()
  assert(#schema.faults(TABLE) == 0)
  assert(schema.faults({ typ = "string" })[1] == "#/typ: this keyword is not implemented")
end

return tests
