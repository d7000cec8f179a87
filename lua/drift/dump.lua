-- The objects of a cluster's dumps, and the kinds of which they hold all.
local data = require("core.data")
local kinds = require("live.kinds")
local post_install = require("cozystack.post_install")

---@class LiveObject: Given
---@field kind string with its group
---@field name string
---@field namespace? string
---@field title string such as `Postgres tenant-acme/db`

---@class Dump
---@field package by_kind table<string, table<string, LiveObject>> and then by `namespace/name`
---@field package whole table<string, true> kinds and groups
local Dump = {}
Dump.__index = Dump

---@param self Dump
---@param object table
---@param at string
---@param is_alone boolean it is all that its file holds, as after `kubectl get KIND NAME`
---@return boolean # whether it is an object
local function add_object(self, object, at, is_alone)
  local kind, name = kinds.of(object), data.text(data.get(object, "metadata.name"))
  if not kind or not name then
    return false
  end
  local namespace, named = data.text(object.metadata.namespace), self.by_kind[kind] or {}
  local key = (namespace or "") .. "/" .. name
  if not is_alone or next(named) and not named[key] then
    self.whole[kind] = true
  end
  named[key] = {
    value = object,
    at = at,
    kind = kind,
    name = name,
    namespace = namespace,
    title = assert(post_install.identity(object)),
  }
  self.by_kind[kind] = named
  return true
end

---@param self Dump
---@param document any
---@param at string
---@param is_alone boolean
---@return boolean # whether it is an object or a list of them
local function add_document(self, document, at, is_alone)
  local of_items = (kinds.of(document) and tostring(document.kind) or ""):match("^(.*)List$")
  if not of_items or data.get(document, "metadata.name") then
    return add_object(self, document, at, is_alone)
  end
  local asked = data.as_map(data.get(document, "metadata.annotations"))[kinds.DUMPED]
  for _, kind in ipairs(data.split(asked)) do
    self.whole[kind] = true
  end
  -- The API's own lists, such as a NodeList, state the kind once.
  local implied = of_items ~= "" and { apiVersion = document.apiVersion, kind = of_items }
  if implied then
    self.whole[kinds.of(implied)] = true
  end
  for position, item in ipairs(data.as_list(document.items)) do
    item = implied and data.with(implied, data.as_map(item)) or item
    add_document(self, item, at .. ".items." .. position, false)
  end
  return true
end

---@param files table[] of the request. Of an object that two hold, the later one counts
---@param report Report
---@return Dump
function Dump.of(files, report)
  local self = setmetatable({ by_kind = {}, whole = {} }, Dump)
  for number, file in ipairs(files) do
    local at, documents, is_dump = "/files." .. number, file.documents or {}, false
    for position, document in ipairs(documents) do
      local place = at .. ".documents." .. position
      is_dump = add_document(self, document, place, #documents == 1) or is_dump
    end
    if not is_dump and not file.found then
      report.error({
        code = "unknown-file",
        message = "this file holds no Kubernetes object, so it is no dump",
        at = at,
        help = "give the output of scripts/dump.sh, or of `kubectl get -o yaml` or `-o json`",
      })
    end
  end
  return self
end

---@param kind string
---@return boolean # whether an object of it that the dump lacks does not exist
function Dump:has_all(kind)
  return self.whole[kind] or self.whole[kinds.group(kind)] or false
end

---@param kind string
---@return boolean
function Dump:has_any(kind)
  return self.by_kind[kind] ~= nil
end

---@param kind string
---@param name string
---@param namespace? string
---@return LiveObject?
function Dump:find(kind, name, namespace)
  local named = self.by_kind[kind] or {}
  -- The server drops the namespace of a kind that has none, and supplies one that is left out.
  return named[(namespace or "default") .. "/" .. name] or named["/" .. name]
end

---@param kind string
---@return LiveObject[] # in order of namespace and name
function Dump:all(kind)
  local found = {}
  for _, object in pairs(self.by_kind[kind] or {}) do
    table.insert(found, object)
  end
  return found
end

---@return string[]
function Dump:kinds()
  return data.keys(self.by_kind)
end

return Dump
