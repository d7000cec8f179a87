-- Finds the keys that a chart's templates read, by running every branch of them on stand-ins.
-- An expression evaluates to the list of all that it may stand for. A key that reaches the output
-- is used whole, so nothing below it can be misspelt. Where the flow is lost, the same is assumed.
local data = require("core.data")

local reads = {}

---A key of the chart's values.
---@class ChartKey
---@field children table<string, ChartKey> by name; "*" is any key or item
---@field kinds table<string, true> the types of its defaults
---@field is_read? boolean
---@field whole? boolean
---@field tested? boolean a template asks for its type, so it may have several

---A dict or a list that a template builds, or the context that Helm gives it.
---@class Built
---@field members table<string, Meaning[]> a list's are "0", "1"...
---@field merged Meaning[] what was merged into it
---@field is_context? boolean

---@alias Meaning ChartKey|Built|Operand

---@class Scope
---@field variables table<string, Meaning[]> with the dot
---@field outer? Scope

---@class Tracing
---@field defined table<string, TemplateAction[]>
---@field active table<string, boolean> false for a named template that has returned
---@field steps integer

reads.ANY = "*"

-- Several times what the largest of Cozystack's charts takes. Named templates can multiply for ever.
local MOST_STEPS = 200 * 1000

-- The result of a function that is not followed. As a key, it may be any.
local OPAQUE = {}

---@return ChartKey
function reads.key()
  return { children = {}, kinds = {} }
end

---@param key ChartKey
---@param name string
---@return ChartKey
function reads.child(key, name)
  key.children[name] = key.children[name] or reads.key()
  return key.children[name]
end

---@param key ChartKey
---@param name string
---@return ChartKey # the child, which now counts as read
function reads.read(key, name)
  local child = reads.child(key, name)
  child.is_read = true
  return child
end

---@param members table<string, Meaning[]>
---@return Built
function reads.context(members)
  return { members = members, merged = {}, is_context = true }
end

---@param lists Meaning[][]
---@return Meaning[]
local function union(lists)
  return data.union(table.unpack(lists))
end

---@param meanings Meaning[]
---@return Meaning[] # with all that was merged into them
local function with_merged(meanings)
  local all, seen = data.union(meanings), data.set(meanings)
  for _, meaning in ipairs(all) do
    for _, other in ipairs(meaning.merged or {}) do
      if not seen[other] then
        seen[other] = true
        all[#all + 1] = other
      end
    end
  end
  return all
end

---@param meanings Meaning[]
---@param name string
---@return Meaning[]
local function member(meanings, name)
  local found = {}
  for _, meaning in ipairs(with_merged(meanings)) do
    if meaning.children then
      found[#found + 1] =
        reads.read(meaning --[[@as ChartKey]], name:find("%D") and name or reads.ANY)
    elseif not meaning.members then
      found[#found + 1] = OPAQUE
    elseif name ~= reads.ANY then
      data.extend(data.extend(found, meaning.members[name]), meaning.members[reads.ANY])
    elseif not meaning.is_context then
      for _, held in pairs(meaning.members) do
        data.extend(found, held)
      end
    end
  end
  return data.union(found)
end

---@param meanings Meaning[] of an expression that is used as a key
---@return string[]
local function names_in(meanings)
  local names = {}
  for position, meaning in ipairs(meanings) do
    names[position] = meaning.literal or reads.ANY
  end
  return #names > 0 and data.union(names) or { reads.ANY }
end

---@param meanings Meaning[]
---@param keys Meaning[][] one for each level
---@return Meaning[]
local function index(meanings, keys)
  for _, key in ipairs(keys) do
    local found = {}
    for position, name in ipairs(names_in(key)) do
      found[position] = member(meanings, name)
    end
    meanings = union(found)
  end
  return meanings
end

---@param meanings Meaning[]
---@param seen? table<Meaning, true>
local function use_whole(meanings, seen)
  seen = seen or {}
  for _, meaning in ipairs(with_merged(meanings)) do
    if meaning.children then
      meaning.whole = true
    elseif meaning.members and not seen[meaning] then
      seen[meaning] = true
      use_whole(member({ meaning }, reads.ANY), seen)
    end
  end
end

---@param arguments Meaning[][]
---@param first integer
---@param last? integer
---@return Meaning[][]
local function slice(arguments, first, last)
  return table.move(arguments, first, last or #arguments, 1, {})
end

---The functions whose effect matters. Any other gives back its arguments, as text made of them.
---@type table<string, fun(arguments: Meaning[][]): Meaning[]>
local FUNCTIONS = {}

---@param names string
---@param behaviour fun(arguments: Meaning[][]): Meaning[]
local function define(names, behaviour)
  for name in names:gmatch("%S+") do
    FUNCTIONS[name] = behaviour
  end
end

define("not eq ne lt le gt ge empty len has contains fail sha256sum semverCompare", function()
  return { OPAQUE }
end)

define("default coalesce and or required deepCopy mustDeepCopy concat", union)

define("ternary", function(arguments)
  return union(slice(arguments, 1, 2))
end)

define("omit unset tpl", function(arguments)
  return arguments[1] or {}
end)

define("index get", function(arguments)
  return index(arguments[1] or {}, slice(arguments, 2))
end)

define("hasKey", function(arguments)
  index(arguments[1] or {}, slice(arguments, 2))
  return { OPAQUE }
end)

define("keys", function(arguments)
  member(union(arguments), reads.ANY)
  return { OPAQUE }
end)

define("first last mustFirst mustLast", function(arguments)
  return member(union(arguments), reads.ANY)
end)

define("dig", function(arguments)
  local found = index(arguments[#arguments] or {}, slice(arguments, 1, #arguments - 2))
  return data.union(found, arguments[#arguments - 1])
end)

define("kindIs kindOf typeIs typeOf", function(arguments)
  for _, meaning in ipairs(arguments[#arguments] or {}) do
    if meaning.children then
      meaning.tested = true
    end
  end
  return { OPAQUE }
end)

define("list tuple", function(arguments)
  local members = {}
  for position, argument in ipairs(arguments) do
    members[tostring(position - 1)] = argument
  end
  return { { members = members, merged = {} } }
end)

define("append mustAppend prepend mustPrepend", function(arguments)
  return data.union(arguments[1], { { members = { [reads.ANY] = arguments[2] }, merged = {} } })
end)

define("pluck", function(arguments)
  return FUNCTIONS.list({ index(union(slice(arguments, 2)), slice(arguments, 1, 1)) })
end)

define("set", function(arguments)
  local targets, value = arguments[1] or {}, arguments[3] or {}
  for _, target in ipairs(targets) do
    if target.members then
      for _, name in ipairs(names_in(arguments[2] or {})) do
        target.members[name] = data.union(target.members[name], value)
      end
    else
      use_whole(value)
    end
  end
  return targets
end)

define("dict", function(arguments)
  local built = { { members = {}, merged = {} } }
  for position = 2, #arguments, 2 do
    FUNCTIONS.set({ built, arguments[position - 1], arguments[position] })
  end
  return built
end)

define("merge mergeOverwrite mustMerge mustMergeOverwrite", function(arguments)
  local all = union(arguments)
  for _, target in ipairs(arguments[1] or {}) do
    if target.members and not target.is_context then
      target.merged = data.union(target.merged, all)
    end
  end
  return all
end)

---@param name string
---@param arguments Meaning[][]
---@param tracing Tracing
---@return Meaning[]
local function call(name, arguments, tracing)
  if FUNCTIONS[name] then
    return FUNCTIONS[name](arguments)
  elseif name == "include" or name == "template" then
    for _, template in ipairs(names_in(arguments[1] or {})) do
      reads.include(template, arguments[2] or {}, tracing)
    end
    return { OPAQUE }
  end
  local passed = { OPAQUE }
  for _, meaning in ipairs(union(arguments)) do
    if meaning.children or meaning.members then
      passed[#passed + 1] = meaning
    end
  end
  return passed
end

---@param scope Scope
---@param name string
---@return Scope # the one that declares the variable, or else the outermost
local function scope_of(scope, name)
  if scope.variables[name] or not scope.outer then
    return scope
  end
  return scope_of(scope.outer, name)
end

local evaluate

---@param operand Operand
---@param scope Scope
---@param tracing Tracing
---@return Meaning[]
local function evaluate_operand(operand, scope, tracing)
  local meanings = { operand }
  if operand.call then
    meanings = call(operand.call, {}, tracing)
  elseif operand.pipeline then
    meanings = evaluate(operand.pipeline, scope, tracing)
  elseif operand.variable then
    meanings = scope_of(scope, operand.variable).variables[operand.variable] or {}
  end
  for _, field in ipairs(operand.fields or {}) do
    meanings = member(meanings, field)
  end
  return meanings
end

---@param pipeline Pipeline
---@param scope Scope
---@param tracing Tracing
---@return Meaning[]
function evaluate(pipeline, scope, tracing)
  local result
  for _, command in ipairs(pipeline) do
    local name, arguments = command[1] and command[1].call, {}
    for position = name and 2 or 1, #command do
      arguments[#arguments + 1] = evaluate_operand(command[position], scope, tracing)
    end
    arguments[#arguments + 1] = result
    result = name and call(name, arguments, tracing) or union(arguments)
  end
  return result
end

---@param action TemplateAction
---@param meanings Meaning[] of the last variable; the one before it is a range's key
---@param scope Scope
local function bind(action, meanings, scope)
  for position, name in ipairs(action.variables) do
    local value = position == #action.variables and meanings or { OPAQUE }
    if action.declares then
      scope.variables[name] = value
    else
      local variables = scope_of(scope, name).variables
      variables[name] = data.union(variables[name], value)
    end
  end
end

---@param actions TemplateAction[]
---@param scope Scope
---@param tracing Tracing
local function run(actions, scope, tracing)
  tracing.steps = tracing.steps + #actions
  for _, action in ipairs(actions) do
    local meanings = evaluate(action.pipeline, scope, tracing)
    if action.keyword == "range" then
      meanings = member(meanings, reads.ANY)
    end
    if not action.keyword then
      bind(action, meanings, scope)
      if #action.variables == 0 then
        use_whole(meanings)
      end
    elseif action.keyword ~= "define" then
      local block = { variables = {}, outer = scope }
      bind(action, meanings, block)
      local dotted = action.keyword == "if" and {} or { ["."] = meanings }
      run(action.body, { variables = dotted, outer = block }, tracing)
      run(action.otherwise or {}, { variables = {}, outer = block }, tracing)
    end
  end
end

---@param actions TemplateAction[]
---@param dot Meaning[]
---@param tracing Tracing
local function run_template(actions, dot, tracing)
  run(actions, { variables = { ["."] = dot, ["$"] = dot } }, tracing)
end

---@param name string
---@param dot Meaning[]
---@param tracing Tracing
function reads.include(name, dot, tracing)
  if not tracing.defined[name] or tracing.active[name] or tracing.steps > MOST_STEPS then
    use_whole(dot)
    return
  end
  tracing.active[name] = true
  run_template(tracing.defined[name], dot, tracing)
  tracing.active[name] = false
end

---@class ChartTemplate
---@field actions? TemplateAction[] absent if it could not be parsed
---@field context Built that of its own chart

---Adds what the templates read to the keys that their contexts hold.
---@param templates ChartTemplate[] a chart's, with its subcharts', which share their names
---@return boolean # whether they could be followed to the end
function reads.trace(templates)
  local tracing, contexts = { defined = {}, active = {}, steps = 0 }, {}
  for _, template in ipairs(templates) do
    if not template.actions then
      return false
    end
    for _, action in ipairs(template.actions) do
      local name = action.keyword == "define" and (action.pipeline[1][1] or {}).literal
      -- Which of two definitions wins depends on Helm's order of files, so both are followed.
      if name then
        tracing.defined[name] = data.concat(tracing.defined[name] or {}, action.body)
        contexts[name] = data.extend(contexts[name] or {}, { template.context })
      end
    end
  end
  for _, template in ipairs(templates) do
    run_template(template.actions, { template.context }, tracing)
  end
  -- The rest may be included by a name that is computed.
  for name, dot in pairs(contexts) do
    if tracing.active[name] == nil then
      reads.include(name, dot, tracing)
    end
  end
  return tracing.steps <= MOST_STEPS
end

return reads
