-- A desired state beside a dump, and what comparing them has found so far.
local data = require("core.data")
local native = require("native")

---@class Difference
---@field object string
---@field path string within it; empty if only one side has the object
---@field spec any nothing where that side has no value
---@field live any
---@field at string the field of the spec
---@field change_cluster string
---@field change_spec string
---@field is_unset? boolean the built object has no value there
---@field file? string
---@field line? integer

---@class Comparison
---@field state State
---@field dump Dump
---@field differences Difference[]
---@field passed table<string, string[]> what was not compared, by the reason
---@field compared integer objects
local Comparison = { PRESENT = "present" }
Comparison.__index = Comparison

---@param state State
---@param dump Dump
---@return Comparison
function Comparison.new(state, dump)
  local self = { state = state, dump = dump, differences = data.list(), passed = {}, compared = 0 }
  return setmetatable(self, Comparison)
end

---@param at string a path in the cluster
---@return string? file, integer? line of the nearest thing that the user wrote
function Comparison:locate(at)
  local findings = self.state.findings
  local path = findings:trace(at) ---@type string?
  while path and path:find(".", #findings.root + 1, true) do
    local file, line = native.locate(path)
    if file then
      return file, line
    end
    path = path:match("^(.*)%.")
  end
  local file, line = native.locate((findings:trace("name")))
  return file, line
end

---@param difference Difference
function Comparison:differ(difference)
  difference.file, difference.line = self:locate(difference.at)
  table.insert(self.differences, difference)
end

---@param what string
---@param reason string
function Comparison:pass(what, reason)
  self.passed[reason] = self.passed[reason] or {}
  table.insert(self.passed[reason], what)
end

---Finds an object of the spec, and accounts for one that is not there.
---@param kind string
---@param name string
---@param namespace string?
---@param missing { object: string, at: string, change_cluster: string, change_spec: string }
---@return LiveObject?
function Comparison:expect(kind, name, namespace, missing)
  local live = self.dump:find(kind, name, namespace)
  if not live and not self.dump:has_all(kind) then
    if self.dump:has_any(kind) then
      self:pass(missing.object, "the dump has one object of that kind, and no list")
    else
      self:pass(kind:match("^[^.]*"), "the dump lacks that kind")
    end
    return nil
  elseif not live then
    self:differ(data.with(missing, { path = "", spec = Comparison.PRESENT }))
  end
  self.compared = self.compared + 1
  return live
end

---@param live LiveObject
---@return boolean # whether people have marked it as none of the spec's business
function Comparison.is_ignored(live)
  return data.as_map(live.value.metadata.annotations)["cozyc/drift"] == "ignore"
end

---Accounts for an object that the spec does not have.
---@param live LiveObject
---@param at string
---@param change_cluster string
---@param change_spec string
function Comparison:extra(live, at, change_cluster, change_spec)
  if not Comparison.is_ignored(live) then
    self.compared = self.compared + 1
    self:differ({
      object = live.title,
      path = "",
      live = Comparison.PRESENT,
      at = at,
      change_cluster = change_cluster,
      change_spec = change_spec,
    })
  end
end

---A plan needs two specs, and only the new one is at hand.
---@param edit string what makes a copy of the spec describe the cluster
---@return string
function Comparison.by_plan(edit)
  return ("%s in a copy of the spec, and run `cozyc plan COPY SPEC`"):format(edit)
end

return Comparison
