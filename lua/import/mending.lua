-- Brings a draft to where it builds. Passthrough that gives an error is left out, and a field that
-- is missing is asked for; both are listed at the top of the spec.
local data = require("core.data")
local draft = require("import.draft")
local fields = require("readers.fields")
local model = require("model.facts")
local questions = require("import.questions")
local shorten = require("import.shorten")

local mending = {}

-- Leaving one value out can show the error of another.
local MOST_ROUNDS = 4
local LOOSE = { "cozystack.enable", "cozystack.disable", "cozystack.overrides" }

---@param built Compilation
---@param open Question[]
---@return Finding[] # its errors, but for those about a field that is still to be answered
local function faults_of(built, open)
  local unanswered = questions.unanswered(open)
  local is_asked, lacks_roles = model.covering(unanswered), false
  for path in next, unanswered do
    lacks_roles = lacks_roles or path:find("^nodes%..*%.role$") ~= nil
  end
  return data.filter(built.findings.list, function(finding)
    for _, place in ipairs(data.extend({ finding }, finding.related)) do
      if is_asked(place.at or "") then
        return false
      end
    end
    return finding.severity == "error" and not (lacks_roles and finding.code == "no-control-plane")
  end)
end

---@param keys (string|integer)[]
---@return boolean # whether the spec describes the same cluster without it, as far as cozyc models one
local function is_passthrough(keys)
  if keys[1] == "nodes" then
    return keys[3] == "config" and #keys > 3
  end
  local field = table.concat(keys, ".", 1, math.min(#keys, 2))
  return #keys > 2 and (data.find(draft.PASSTHROUGH, field) or data.find(LOOSE, field)) ~= nil
end

---@param spec table
---@param built Compilation
---@param fault Finding
---@return (string|integer)[]? # the passthrough that it is about
local function culprit(spec, built, fault)
  local path = built.findings:trace(fault.at or "/"):match("^spec%.(.*)")
  local keys = path and fields.find(spec, path)
  return keys and is_passthrough(keys) and keys or nil
end

---@param left (string|integer)[]
---@param right (string|integer)[]
---@return boolean # whether taking `left` out first leaves `right` where it is
local function goes_first(left, right)
  for depth, key in ipairs(left) do
    local other = right[depth]
    if key ~= other then
      if other == nil then
        return true
      elseif type(key) ~= type(other) then
        return type(key) == "number"
      end
      return key > other
    end
  end
  return false
end

---@param spec table changed in place
---@param reading Reading
---@param built Compilation
---@param open Question[]
---@param left_out Remark[] gains a line for each value
---@return boolean # whether the spec has changed
local function mend_once(spec, reading, built, open, left_out)
  local culprits, seen = {}, {}
  -- A stand-in for the version says nothing of the settings that the real one has.
  local knows_version = not questions.unanswered(open)["kubernetes.version"]
  for _, fault in ipairs(faults_of(built, open)) do
    local keys = (knows_version or fault.code ~= "unknown-setting") and culprit(spec, built, fault)
    local field = fault.code == "missing-field" and fault.at and fields.declaration(fault.at)
    if keys and not seen[table.concat(keys, ".")] then
      seen[table.concat(keys, ".")] = true
      table.insert(culprits, keys)
      local line = ("%s [%s]"):format(fault.message, fault.code)
      table.insert(left_out, { path = table.concat(keys, "."), text = line })
    elseif field and field.format then
      reading:ask(fault.at, fault.message)
    end
  end
  table.sort(culprits, goes_first)
  for _, keys in ipairs(culprits) do
    draft.remove(spec, keys)
  end
  return #culprits > 0
end

---What is listed as left out needs no second warning at its place in the files.
---@param reading Reading
---@param names table<string, string>
---@param path string in the spec
local function mention_in_files(reading, names, path)
  local places, shared = { path }, path:match("^kubernetes(%.config%..*)")
  for name, in_spec in next, names do
    local prefix = "nodes." .. in_spec
    local own = path:sub(1, #prefix + 1) == prefix .. "." and path:sub(#prefix + 1)
    places[#places + 1] = (shared or own) and "nodes." .. name .. (shared or own) or nil
  end
  local key = path:match("%.%a[^.]*$")
  for _, place in ipairs(key and places or {}) do
    local at, _, text = reading.findings:trace(place)
    if text or at:sub(-#key) == key then
      table.insert(reading.named, { at = place })
    end
  end
end

---@class Mended
---@field built Compilation of the spec as it is now
---@field left_out Remark[]
---@field faults Finding[] the errors that remain, whatever the answers

---@param spec table changed in place
---@param reading Reading
---@param names table<string, string>
---@param open Question[] gains those that come up
---@return Mended
function mending.mend(spec, reading, names, open)
  local built, left_out = shorten.compiled(spec), {}
  for _ = 1, MOST_ROUNDS do
    local has_changed = mend_once(spec, reading, built, open, left_out)
    data.extend(open, questions.stand_in(reading, spec, names, open))
    if not has_changed then
      break
    end
    built = shorten.compiled(spec)
  end
  for _, remark in ipairs(left_out) do
    mention_in_files(reading, names, remark.path)
  end
  return { built = built, left_out = left_out, faults = faults_of(built, open) }
end

return mending
