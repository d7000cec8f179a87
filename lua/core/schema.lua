-- Checks passthrough against the table of the program that will read it. C finds the problems
-- (docs/schemas.md); this gives them their words and severity.
local Findings = require("core.findings")
local data = require("core.data")
local native = require("native")
local secrets = require("core.secrets")
local syntax = require("core.syntax")
local version = require("core.version")
local words = require("core.words")

local schema = {}

---@class SchemaCheck: Validation
---@field at string the value's path
---@field consumer string the program that reads it, such as "Talos 1.13"
---@field refuses_unknown? boolean it refuses a key that it does not know; most ignore one
---@field severity? string of a wrong type or value; by default "error"
---@field noun? string what it calls a key, such as "flag"
---@field subject? string
---@field locate? fun(problem: Problem): string? its path, if the value was not written as it is given
---@field revise? fun(finding: Finding, problem: Problem): Finding?

local MOST_CHOICES_LISTED = 7

local TYPE_NOUNS = {
  array = "a list",
  boolean = "true or false",
  integer = "a whole number",
  null = "null",
  number = "a number",
  object = "a map",
  string = "text",
}

-- What a keyword asks for. `%s` is its value.
local DEMANDS = {
  const = "must be `%s`",
  contains = "lacks an item that it needs",
  exclusiveMaximum = "must be less than %s",
  exclusiveMinimum = "must be more than %s",
  ["false"] = "cannot be set",
  maxItems = "must have no more than %s items",
  maxLength = "must have no more than %s characters",
  maxProperties = "must have no more than %s entries",
  maximum = "must be at most %s",
  minItems = "must have %s or more items",
  minLength = "must have %s or more characters",
  minProperties = "must have %s or more entries",
  minimum = "must be at least %s",
  multipleOf = "must be a multiple of %s",
  ["not"] = "has a value that is refused",
  pattern = "must match `%s`",
  uniqueItems = "repeats an earlier one",
}

---@param path string
---@param rest string?
---@return string
local function below(path, rest)
  if not rest or rest == "" then
    return path
  end
  return path:find("[^/]$") and path .. "." .. rest or path .. rest
end

---@param problem Problem
---@param options SchemaCheck
---@return string
local function path_of(problem, options)
  return options.locate and options.locate(problem) or below(options.at, problem.path)
end

---@param problem Problem
---@param options SchemaCheck
---@return string # such as "an item of `routes`"
local function name_of(problem, options)
  local key = problem.key or options.at:gsub("[.%d]*$", ""):match("[^./]*$")
  local is_item = problem.path ~= "" and (not problem.key or problem.path:sub(-#key) ~= key)
  if problem.in_key then
    return ("the key `%s`"):format(key)
  end
  return (is_item and "an item of `%s`" or "`%s`"):format(key)
end

---@param problem Problem
---@return string # the value, fit to stand in a message
local function quoted(problem)
  local text = data.text(problem.value)
  -- What is meant to be base64 is mostly a key.
  local is_private = problem.expected == "byte" or secrets.is_secret(problem.key or "", text)
  if not text or #text > 80 or is_private then
    return "this"
  end
  return "`" .. text .. "`"
end

---@param problem Problem
---@param options SchemaCheck
---@return string?
local function versions_advice(problem, options)
  local since, last = problem.since, problem["until"]
  if since and version.older(options.version or "0.0", since) then
    return ("it came with %s: upgrade first, or remove it"):format(since)
  elseif last then
    return ("it was removed after %s"):format(last)
  end
  return since and "only other versions have it"
end

---@param problem Problem
---@return string?
local function choice_advice(problem)
  if problem.meant then
    return ("did you mean `%s`?"):format(problem.meant)
  elseif #problem.expected > 0 and #problem.expected <= MOST_CHOICES_LISTED then
    return "use " .. words.choices(problem.expected)
  end
  return nil
end

---A key that is right elsewhere is a surer hint than one that is nearly right here, unless only
---its letter case or separators differ.
---@param problem Problem
---@return string?
local function place_advice(problem)
  local key = problem.key or ""
  local meant = (problem.meant or ""):lower():gsub("[_-]", "")
  if meant == key:lower():gsub("[_-]", "") then
    return nil
  elseif problem.unwrap and (problem.belongs or not problem.meant) then
    return ("leave out `%s`, and move its keys up one level"):format(key)
  elseif problem.belongs then
    return ("it belongs at `%s`"):format(problem.belongs)
  elseif data.find(problem.expected, key:match("^([^.]+)%.")) then
    return "a dot does not nest keys: write each on a level of its own"
  end
  return nil
end

---@param problem Problem
---@param word any
---@return Fix?
local function respelling(problem, word)
  return problem.replacement and { old = tostring(word), new = problem.replacement }
end

---@param value any a scalar
---@param spelling string with `%s` for its text
---@return Fix? # if that text needs no escapes
local function rewriting(value, spelling)
  local text = tostring(value)
  return text:find("^[%w._/=:-]+$") and { old = text, new = spelling:format(text), whole = true }
end

---@param problem Problem
---@return string?, Fix?
local function type_advice(problem)
  local wanted, value = data.set(problem.expected), problem.value
  local is_text = type(value) == "string"
  if is_text and wanted.boolean and data.truth(value) ~= nil then
    return "remove the quotes", rewriting(value, "%s")
  elseif is_text and (wanted.integer or wanted.number) and value:find("^%-?%d+$") then
    return "remove the quotes", rewriting(value, "%s")
  elseif data.text(value) and wanted.string then
    local format = problem.format or ""
    local fault = syntax.is_format(format) and syntax.problem(format, tostring(value))
    if fault then
      return fault.help
    end
    return "put it in quotes", rewriting(value, '"%s"')
  elseif data.text(value) and wanted.array then
    return "put it in brackets, even if it is the only item", rewriting(value, "[%s]")
  end
  return nil
end

---@param branches any[] of an anyOf or a oneOf
---@return string? # the keys, if each branch only asks for some
local function alternative_keys(branches)
  local keys = {}
  for _, branch in ipairs(branches) do
    local required = data.as_map(branch).required
    if type(data.as_list(required)[1]) ~= "string" then
      return nil
    end
    keys[#keys + 1] = table.concat(required, "` with `")
  end
  return words.choices(keys)
end

---@type table<string, fun(problem: Problem, options: SchemaCheck): table>
local WORDINGS = {}

WORDINGS["unknown-key"] = function(problem, options)
  local severity = "warning"
  if options.refuses_unknown then
    severity = "error"
  elseif problem.is_required then
    severity = options.severity or "error"
  end
  local advice = versions_advice(problem, options) or place_advice(problem)
  return {
    code = "unknown-setting",
    severity = severity,
    message = ("%s has no %s `%s`"):format(options.consumer, options.noun or "key", problem.key),
    key = true,
    help = advice or choice_advice(problem),
    fix = not advice and respelling(problem, problem.key) or nil,
  }
end

function WORDINGS.type(problem, options)
  local nouns = {}
  for _, name in ipairs(problem.expected) do
    if name ~= "null" or #problem.expected == 1 then
      nouns[#nouns + 1] = TYPE_NOUNS[name]
    end
  end
  local help, fix = type_advice(problem)
  return {
    code = "wrong-type",
    message = ("%s must be %s"):format(name_of(problem, options), words.series(nouns, "or")),
    help = help,
    fix = fix,
  }
end

function WORDINGS.enum(problem, options)
  local message = ("%s cannot be %s"):format(name_of(problem, options), quoted(problem))
  if problem.in_key then
    message = ("%s takes no key `%s` here"):format(options.consumer, problem.key)
  end
  local advice = versions_advice(problem, options)
  return {
    message = message,
    help = advice or choice_advice(problem) or ("use " .. words.choices(problem.expected)),
    fix = not advice and respelling(problem, problem.value) or nil,
  }
end

function WORDINGS.format(problem, options)
  local fault = assert(syntax.problem(problem.expected, tostring(problem.value)))
  if quoted(problem) == "this" then
    return { message = name_of(problem, options) .. fault.message:match(" is not a valid [^`]*$") }
  end
  return { message = fault.message, help = fault.help, fix = fault.fix }
end

function WORDINGS.required(problem, options)
  return { message = ("%s needs `%s` here"):format(options.consumer, problem.key), help = "add it" }
end

function WORDINGS.dependentRequired(problem)
  return { message = ("`%s` needs `%s` too"):format(problem.expected, problem.key), help = "add it" }
end

function WORDINGS.anyOf(problem, options)
  local keys = alternative_keys(problem.expected)
  local name = name_of(problem, options)
  if keys then
    return { message = ("%s needs %s"):format(name, keys) }
  end
  return { message = ("%s has none of the forms that %s takes"):format(name, options.consumer) }
end

function WORDINGS.oneOf(problem, options)
  local choices = alternative_keys(problem.expected) or "its forms"
  return { message = ("%s can have only one of %s"):format(name_of(problem, options), choices) }
end

function WORDINGS.refused(problem, options)
  local rule = problem.expected
  return {
    code = rule.code,
    severity = rule.severity,
    message = rule.message,
    at = below(path_of(problem, options), data.text(rule.at)),
    help = rule.help,
    note = rule.note,
  }
end

---@param problem Problem
---@param options SchemaCheck
---@return Finding
local function finding_of(problem, options)
  local wording
  if WORDINGS[problem.kind] then
    wording = WORDINGS[problem.kind](problem, options)
  else
    local demand = DEMANDS[problem.kind]:format(words.show(problem.expected))
    wording = { message = name_of(problem, options) .. " " .. demand }
  end
  return data.with({
    code = "bad-setting",
    severity = options.severity or "error",
    at = path_of(problem, options),
    key = problem.in_key,
    subject = options.subject,
  }, wording)
end

---@param format string
---@param text string
---@return boolean
local function has_format(format, text)
  return not syntax.is_format(format) or syntax.problem(format, text) == nil
end

---A required key is not missing too if it is only misspelt.
---@param value any
---@param options Validation
---@return Problem[]
function schema.problems(value, options)
  local problems = native.validate(value, options, has_format)
  local misspelt = {}
  for _, problem in ipairs(problems) do
    if problem.kind == "unknown-key" and problem.meant then
      misspelt[problem.path:sub(1, -#problem.key - 1) .. problem.meant] = problem
    end
  end
  return data.filter(problems, function(problem)
    local slip = problem.kind == "required" and misspelt[problem.path]
    if slip then
      slip.is_required = true
    end
    return not slip
  end)
end

---@param problem Problem
---@return string?
local function reason_unchecked(problem)
  if problem.kind == "unknowable" then
    return Findings.UNKNOWABLE
  elseif problem.kind == "unchecked" then
    return data.text(problem.expected) or "its schema takes too long to apply"
  end
  return nil
end

---A fix goes with the advice that it carries out.
---@param finding Finding
---@param problem Problem
---@param options SchemaCheck
---@return Finding?
local function revised(finding, problem, options)
  local help = finding.help
  local result = options.revise(finding, problem)
  if result and result.help ~= help then
    result.fix = nil
  end
  return result
end

---@param report Report
---@param value any
---@param options SchemaCheck
---@return boolean fits no error was reported
---@return Problem[] problems
function schema.check(report, value, options)
  local fits, problems = true, schema.problems(value, options)
  for _, problem in ipairs(problems) do
    local reason = reason_unchecked(problem)
    if reason then
      report.unchecked({ at = path_of(problem, options), reason = reason })
    elseif problem.kind ~= "x-load" then
      local finding = finding_of(problem, options) ---@type Finding?
      if options.revise then
        finding = revised(finding --[[@as Finding]], problem, options)
      end
      if finding then
        fits = fits and finding.severity ~= "error"
        report[finding.severity](finding)
      end
    end
  end
  return fits, problems
end

---@param definition table a schema from a user's file
---@return string[] # what is wrong with it
function schema.faults(definition)
  return (native.audit(definition))
end

return schema
