-- Checks a document that passthrough was merged into, and places each finding at what was written.
-- A check sees only the merged document, whose path is `merged.ROOT`. It runs once for each distinct
-- set of layers, however many nodes have that set.
local data = require("core.data")
local native = require("native")
local overlay = require("core.overlay")
local words = require("core.words")

local merged = { ROOT = "document" }

---@class Configuration
---@field layers? table<string, Passed[]> what was merged into each node's documents, in order
---@field shared_layers? Passed[] those of them that every node has

local CHANNELS = { "error", "warning", "note", "unchecked" }

---Go's programs take null, empty text and an empty list for a field that is not set. A key that is
---no field's name, such as a label, stays.
---@param value any
---@return any # a copy without those
function merged.pruned(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = setmetatable({}, getmetatable(value))
  for key, item in next, value do
    local is_empty = item == native.null or item == ""
    if type(item) == "table" then
      item = merged.pruned(item)
      is_empty = next(item) == nil and data.is_list(item)
    end
    if not is_empty or type(key) == "number" or not key:find("^%a%w*$") then
      copy[key] = item
    end
  end
  return copy
end

---@class Match
---@field path string
---@field value any

---@param root any
---@param pattern string keys joined by dots, of which `*` is any key or item
---@param at string the root's path
---@return Match[]
function merged.matches(root, pattern, at)
  local matches = { { path = at, value = root } }
  for step in pattern:gmatch("[^.]+") do
    local deeper = {}
    for _, match in ipairs(matches) do
      local value = match.value
      if type(value) == "table" and step == "*" then
        for key, item in pairs(value) do
          deeper[#deeper + 1] = { path = match.path .. "." .. key, value = item }
        end
      elseif type(value) == "table" and value[step] ~= nil then
        deeper[#deeper + 1] = { path = match.path .. "." .. step, value = value[step] }
      end
    end
    matches = deeper
  end
  return matches
end

---A key may hold dots itself, so the container says where the first one of a path ends.
---@param container table
---@param path string
---@return string|integer|nil key, string rest
local function first_key(container, path)
  for stop in (path .. "."):gmatch("()%.") do
    local key = path:sub(1, stop - 1) ---@type string|integer|nil
    if data.is_list(container) then
      key = math.tointeger(tonumber(key))
    end
    if container[key] ~= nil then
      return key, path:sub(stop + 1)
    end
  end
  return nil, path
end

---Layers add to the end of a list, so items of one identity are paired from the end.
---@param list any[] merged
---@param position integer
---@param written any[]
---@return integer? # where that item stands in what was written
local function written_position(list, position, written)
  local identity, later = overlay.identity(merged.pruned(list[position])), 0
  for other = position + 1, #list do
    if overlay.identity(merged.pruned(list[other])) == identity then
      later = later + 1
    end
  end
  for other = #written, 1, -1 do
    if overlay.identity(merged.pruned(written[other])) == identity then
      if later == 0 then
        return other
      end
      later = later - 1
    end
  end
  return nil
end

---@param document any
---@param path string
---@param passed Passed
---@return string at, string rest # how far the layer has the path, and what is left of it
local function follow(document, path, passed)
  local written, at = passed.document, passed.at
  while path ~= "" and type(document) == "table" and type(written) == "table" do
    local key, rest = first_key(document, path)
    local own = key
    if math.type(key) then
      own = written_position(document, key --[[@as integer]], written)
    end
    if written[own] == nil then
      break
    end
    document, written, at, path = document[key], written[own], at .. "." .. own, rest
  end
  return at, path
end

---@param document table
---@param layers Passed[]
---@param path string from `merged.ROOT`
---@return string at, boolean is_written # if it is not, `at` is the nearest place above it
function merged.place(document, layers, path)
  local within = path:sub(#merged.ROOT + 2)
  local nearest, least = "", math.huge
  for _, passed in ipairs(layers) do
    local at, rest = follow(document, within, passed)
    if #rest <= least then
      nearest, least = at, #rest
    end
  end
  return nearest, least == 0
end

---Takes its place from each flag that cozyc derived, so that no finding is about it.
---@param flags Flag[]
---@param document table
---@param layers Passed[]
function merged.keep_written(flags, document, layers)
  for _, flag in ipairs(flags) do
    local _, is_written = merged.place(document, layers, flag.at or merged.ROOT)
    if not is_written then
      flag.at = nil
    end
  end
end

---Merging takes one item for a list of cozyc's, and itself reports a shape that it cannot take.
---@param written table
---@param result table what it was merged into
---@param problem Problem of what was written
---@return boolean # whether the problem is with a shape that the result does not have
function merged.is_reshaped(written, result, problem)
  local before, after = data.get(written, problem.path), data.get(result, problem.path)
  local is_same = data.is_list(before) == data.is_list(after)
    and data.is_map(before) == data.is_map(after)
  return problem.kind == "type" and after ~= nil and not is_same
end

---@param nodes Node[]
---@param part_of fun(node: Node): string
---@return Node[] # those with passthrough of their own, and of the rest the first of each part
function merged.distinct_nodes(nodes, part_of)
  local distinct, seen = {}, {}
  -- A faulty role is reported already, and without it nobody knows what the node gets.
  local with_roles = data.filter(nodes, function(node)
    return node.role ~= nil
  end)
  for _, node in ipairs(with_roles) do
    if node.config ~= nil then
      distinct[#distinct + 1] = node
    elseif not seen[part_of(node)] then
      distinct[#distinct + 1] = node
      seen[part_of(node)] = true
    end
  end
  return distinct
end

---@class Outcome
---@field document table
---@field entries { channel: string, finding: table }[]

---@alias MergedCheck fun(report: Report): table it returns the document that its paths lead into

---@class Checker
---@field report Report
---@field outcomes table<string, Outcome>
---@field texts table<table, string> the documents of nodes, as JSON
---@field faulty table<string, boolean> the places of findings so far
---@field above_faulty table<string, boolean> the maps and lists that hold those
local Checker = {}
Checker.__index = Checker

---@param report Report
---@return Checker
function merged.checker(report)
  return setmetatable(
    { report = report, outcomes = {}, texts = {}, faulty = {}, above_faulty = {} },
    Checker
  )
end

---Of the errors at one path, the first is kept.
---@param check MergedCheck
---@return Outcome
local function record(check)
  local entries, recorder, refused = {}, {}, {}
  for _, channel in ipairs(CHANNELS) do
    recorder[channel] = function(finding)
      if not refused[finding.at] then
        entries[#entries + 1] = { channel = channel, finding = finding }
        refused[finding.at] = channel == "error"
      end
    end
  end
  return { document = check(recorder), entries = entries }
end

---Of a finding's sides, those that were written stay, and the first of them is the place to mend.
---@param finding table
---@param document table
---@param layers Passed[]
---@return table finding, boolean is_written
local function placed(finding, document, layers)
  local at, is_written = merged.place(document, layers, finding.at)
  local result = data.with(finding, { at = at, related = {} })
  result.key = finding.key and is_written
  for _, other in ipairs(finding.related or {}) do
    local is_inside = other.at:find(merged.ROOT, 1, true) == 1
    local other_at, other_is_written = merged.place(document, layers, other.at)
    if not is_inside then
      table.insert(result.related, other)
    elseif other_is_written and is_written then
      table.insert(result.related, data.with(other, { at = other_at }))
    elseif other_is_written then
      result.at, is_written = other_at, true
    elseif other.value ~= nil then
      result.note = ("this is merged with a config that has `%s` already"):format(
        words.show(other.value)
      )
    end
  end
  return result, is_written
end

---A finding repeats or follows from an earlier one if it lies within that one's value, or is about
---the map that holds it, as when a misspelt key leaves a required one missing.
---@param at string
---@return boolean
function Checker:follows_on(at)
  if self.above_faulty[at] then
    return true
  end
  for stop in (at .. "."):gmatch("()%.") do
    if self.faulty[at:sub(1, stop - 1)] then
      return true
    end
  end
  return false
end

---@param at string the place of a finding
function Checker:blame(at)
  self.faulty[at] = true
  self.above_faulty[at:match("^(.*)%.")] = true
end

---Reports an error that has its place already.
---@param finding Finding
function Checker:add(finding)
  if not self.faulty[finding.at] then
    self.report.error(finding)
    self:blame(finding.at)
  end
end

---@param topic string with the layers, all that the check depends on
---@param layers Passed[] what was written, from first to last
---@param check MergedCheck
---@return table # the document that the check returned
function Checker:run(topic, layers, check)
  local key, is_shared = topic, true
  for _, passed in ipairs(layers) do
    if passed.at:find("^nodes%.") then
      self.texts[passed.document] = self.texts[passed.document] or native.json(passed.document)
      key, is_shared = key .. " " .. self.texts[passed.document], false
    else
      key = key .. " " .. passed.at
    end
  end
  local outcome = self.outcomes[key]
  if outcome and is_shared then
    return outcome.document
  end
  outcome = outcome or record(check)
  self.outcomes[key] = outcome
  local places = {}
  for _, entry in ipairs(outcome.entries) do
    local finding, is_written = placed(entry.finding, outcome.document, layers)
    if entry.channel == "unchecked" then
      if is_written then
        self.report.unchecked(finding)
      end
    elseif not self:follows_on(finding.at) then
      self.report[entry.channel](finding)
      places[#places + 1] = finding.at
    end
  end
  for _, at in ipairs(places) do
    self:blame(at)
  end
  return outcome.document
end

return merged
