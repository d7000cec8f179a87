-- Command-line flags, in the forms in which distros pass them. Their text is given the types of their
-- program's table, so that the one validator can check them.
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local schema = require("core.schema")

local arguments = {}

---@class Flag
---@field name string
---@field value any a scalar
---@field at? string where it was written; nil if cozyc derived it
---@field text? string the part of the scalar there that gives it
---@field key? boolean its name is the key of that place

---@class FlagCheck
---@field table string the generated table
---@field pointer string
---@field rules string the hand-made table
---@field rules_pointer string
---@field coverage Coverage
---@field program string
---@field subject? string
---@field is_partial? boolean more flags may come from where cozyc cannot see
---@field advise? fun(name: string): string? help for a name that the program lacks

-- What Go's strconv.ParseBool takes.
local TRUE_WORDS = data.set({ "1", "t", "T", "true", "True", "TRUE" })
local FALSE_WORDS = data.set({ "0", "f", "F", "false", "False", "FALSE" })

-- Empty text sets no flag of text, so these problems with it are none.
local EMPTY_FAILS = data.set({ "enum", "format", "refused" })

---k3s drops the dashes, takes a bare name as true, and adds to its own value for `name+=` or `name-=`.
---@param item any
---@param at string?
---@return Flag
local function read_item(item, at)
  local name, equals, value = tostring(item):match("^([^=]*)(=?)(.*)$")
  if keytable.is_unknowable(item) and not keytable.is_unknowable(value) then
    return { name = tostring(item), value = item, at = at }
  end
  name = name:gsub("^%-%-", ""):gsub("[+-]$", "")
  return { name = name, value = equals == "" and "true" or value, at = at }
end

---@param value any a map, a list of `{name, value}`, or a list of `name=value`
---@param at string? its path, if people wrote it
---@return Flag[]
function arguments.read(value, at)
  local flags = {}
  for name, values in pairs(data.as_map(value)) do
    for _, item in ipairs(data.as_list(values)) do
      flags[#flags + 1] = { name = name, value = item, at = at and at .. "." .. name, key = true }
    end
  end
  for position, item in ipairs(data.as_list(value)) do
    local place = at
    if at and data.is_list(value) then
      place = at .. "." .. position
    end
    if data.text(item) then
      flags[#flags + 1] = read_item(item, place)
    elseif data.text(data.get(item, "name")) then
      flags[#flags + 1] = { name = tostring(item.name), value = item.value or "", at = place }
    end
  end
  return flags
end

---@param text string
---@return boolean?
function arguments.truth(text)
  if TRUE_WORDS[text] then
    return true
  elseif FALSE_WORDS[text] then
    return false
  end
  return nil
end

---@param text string such as `cpu=1,memory=1Gi`
---@param form { separator: string?, bare: boolean? }
---@return table<string, string>? # nil if an item is no pair
local function read_pairs(text, form)
  local map = {}
  for item in text:gmatch("[^,]+") do
    local key, value = item:match("^%s*(.-)%s*" .. (form.separator or "=") .. "%s*(.-)%s*$")
    if not key and not form.bare then
      return nil
    end
    map[key or item] = value or ""
  end
  return map
end

---@param path string
---@param selection string?
---@param pointer string
---@param name string
---@return any
local function property(path, selection, pointer, name)
  return native.data(path, selection, pointer .. "/properties/" .. data.pointer_key(name))
end

---@param flag Flag
---@param options FlagCheck
---@return { separator: string?, bare: boolean? }
local function form_of(flag, options)
  local rules = property(options.rules, options.coverage.version, options.rules_pointer, flag.name)
  return data.get(rules, "x-data") or {}
end

---@param flag Flag
---@param options FlagCheck
---@return any # its value, or its text if that is not of its type
local function typed(flag, options)
  local text = data.text(flag.value)
  if not text or keytable.is_unknowable(flag.value) then
    return flag.value
  end
  local declared = property(options.table, options.coverage.selection, options.pointer, flag.name)
  local wanted = data.get(declared, "type") or declared
  if wanted == "boolean" and arguments.truth(text) ~= nil then
    return arguments.truth(text)
  elseif wanted == "integer" and not text:find("^[+-]?%d+$") and not text:find("^0[xX]%x+$") then
    return text
  elseif wanted == "integer" or wanted == "number" then
    return tonumber(text) or text
  elseif wanted == "array" then
    local items = data.list()
    for item in text:gmatch("[^,]+") do
      items[#items + 1] = item
    end
    return items
  elseif wanted == "object" then
    return read_pairs(text, form_of(flag, options)) or text
  end
  return text
end

---@param name string
---@return string?
local function spelling_advice(name)
  if name:find("^%-") then
    return "leave out the dashes: the distro adds them"
  elseif name:find("[%s:]") then
    return "write `name=value`, with nothing else between the two"
  end
  return nil
end

---@param finding Finding changed in place
---@param problem Problem
---@param flag Flag
---@param options FlagCheck
local function reword(finding, problem, flag, options)
  finding.at, finding.text, finding.key = flag.at, flag.text, nil
  if problem.kind == "unknown-key" then
    finding.key = flag.key
    finding.help = spelling_advice(flag.name)
      or not problem.since and not problem["until"] and options.advise and options.advise(flag.name)
      or finding.help
      or "remove it: a flag that the program lacks stops it"
  elseif problem.kind == "type" and data.find(problem.expected, "object") then
    local separator = form_of(flag, options).separator or "="
    finding.message = ("`%s` takes pairs such as `name%svalue`"):format(flag.name, separator)
    finding.help = "write them with commas between"
  elseif problem.kind == "type" then
    finding.help = nil
  end
end

---A config file may set what the flags leave at its default, so then a clash is only a warning.
---@param report Report
---@param values table<string, any> those without a fault
---@param last table<string, Flag>
---@param options FlagCheck
local function check_relations(report, values, last, options)
  local relations = native.data(options.rules, nil, options.rules_pointer .. "/x-data")
  if not relations then
    return
  end
  ---@param finding Finding
  local function place(finding)
    local one, other = last[finding.at:sub(2)], last[finding.related[1].at:sub(2)]
    local flag = one and one.at and one or other
    if flag and flag.at then
      local placed = { at = flag.at, text = flag.text, related = {}, subject = options.subject }
      report[one and other and "error" or "warning"](data.with(finding, placed))
    end
  end
  require("distros.relations").check(data.with(report, { error = place }), values, "", relations)
end

---Of the flags of one name, the last counts. Each flag gets at most one finding.
---@param report Report
---@param given Flag[]
---@param options FlagCheck
function arguments.check(report, given, options)
  local values, last, is_complete = {}, {}, not options.is_partial
  for _, flag in ipairs(given) do
    if keytable.is_unknowable(flag.name) then
      is_complete = false
    else
      values[flag.name], last[flag.name] = typed(flag, options), flag
    end
  end

  ---@param problem Problem
  ---@return Flag?
  local function flag_of(problem)
    local path = problem.path
    if problem.kind == "refused" and path == "" then
      path = problem.expected.at
    end
    return last[path] or last[path:match("^[^.]*")]
  end

  local faulty = {}
  ---@param path string
  ---@param pointer string
  ---@param selection string?
  local function check_against(path, pointer, selection)
    schema.check(report, values, {
      table = path,
      pointer = pointer,
      version = selection,
      at = "",
      consumer = options.coverage:name(options.program),
      noun = "flag",
      subject = options.subject,
      locate = function(problem)
        return (flag_of(problem) or {}).at
      end,
      revise = function(finding, problem)
        local flag = flag_of(problem)
        local is_combination = problem.kind == "refused" and problem.path == ""
        local is_unset = problem.value == "" and EMPTY_FAILS[problem.kind]
        if not flag or not flag.at or faulty[flag] or is_unset then
          return nil
        elseif is_combination and not is_complete then
          return nil
        end
        faulty[flag] = true
        reword(finding, problem, flag, options)
        if path == options.table and (problem.kind == "unknown-key" or problem.kind == "enum") then
          return options.coverage:weigh(finding, problem)
        end
        return finding
      end,
    })
  end
  check_against(options.table, options.pointer, options.coverage.selection)
  check_against(options.rules, options.rules_pointer, options.coverage.version)
  if is_complete and not next(faulty) then
    check_relations(report, values, last, options)
  end
end

return arguments
