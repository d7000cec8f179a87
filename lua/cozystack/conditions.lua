-- The conditions of schemas/catalog/overlay.yaml. Each is a path and what stands there: true for
-- anything that is on or not empty, false for the opposite, or a text. A path is a field of the
-- cluster, or starts with one of the names of SUBJECTS.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local native = require("native")

local conditions = {}

---@class Conditional
---@field when? table<string, boolean|string> all of which must hold
---@field unless? table<string, boolean|string> none of which may
---@field field? string short for a `when` that this field is on
---@field public package? string short for a `when` that this package is installed
---@field at? string where a finding points, if not at the field or the package

---@type table<string, fun(path: string, cluster: Cluster, facts: Facts): any>
local SUBJECTS = {}

function SUBJECTS.values(key, _, facts)
  return facts.chart:get(key)
end

function SUBJECTS.installer(path, _, facts)
  return data.get(facts.installer, path)
end

function SUBJECTS.variant(capability, _, facts)
  return facts.variant[capability]
end

---The path is a namespace, which some pool of `network.loadBalancer` serves.
function SUBJECTS.pools(namespace, cluster, facts)
  local address_pools = require("model.address_pools")
  for _, pool in ipairs(address_pools.of(cluster)) do
    if address_pools.serves(pool, namespace) then
      return true
    end
  end
  return facts.unknown_within("network.loadBalancer")
end

---The path is a package, and then as below a Package's `spec.components`.
function SUBJECTS.overrides(path, cluster, facts)
  local name, rest = path:match("^([^.]*)%.(.*)$")
  local overrides, package =
    cluster.cozystack.overrides or {}, facts.graph.by_name[catalog.full(name)]
  local written = data.get(package, "written.value.spec.components")
  return data.get(written or overrides[name] or overrides[catalog.full(name)], rest)
end

---@param value any
---@return boolean
local function is_on(value)
  if value == native.null or value == "" or data.truth(value) == false then
    return false
  end
  return data.unless_empty(value) ~= nil
end

---The path is a kind, and then a field that some tenant or application of that kind has on.
function SUBJECTS.objects(path, _, facts)
  if not facts.tenancy then
    return false
  end
  local kind, rest = path:match("^([^.]*)%.(.*)$")
  for _, app in ipairs(facts.tenancy.objects) do
    if app.kind == kind and is_on(data.get(app, rest)) then
      return true
    end
  end
  return false
end

---@param path string
---@param wanted boolean|string
---@param cluster Cluster
---@param facts Facts
---@return boolean? # nothing if the value is faulty, not knowable offline, or not among the files
local function matches(path, wanted, cluster, facts)
  local subject, rest = path:match("^([^.]*)%.?(.*)$")
  local value
  if facts.unknown(SUBJECTS[subject] and "cozystack." .. path or path) then
    return nil
  elseif subject == "installer" and not facts.installer then
    return nil
  elseif SUBJECTS[subject] then
    value = SUBJECTS[subject](rest, cluster, facts)
  else
    value = data.get(cluster, path)
  end
  if type(wanted) == "boolean" then
    return is_on(value) == wanted
  end
  return data.text(value) == wanted
end

---@param entry Conditional
---@param cluster Cluster
---@param facts Facts with a chart and a graph
---@return boolean # whether it surely holds
function conditions.hold(entry, cluster, facts)
  if entry.field and not data.get(cluster, entry.field) then
    return false
  elseif entry.package and not facts.graph.by_name[catalog.full(entry.package)] then
    return false
  end
  for path, wanted in next, entry.when or {} do
    if not matches(path, wanted, cluster, facts) then
      return false
    end
  end
  for path, wanted in next, entry.unless or {} do
    if matches(path, wanted, cluster, facts) ~= false then
      return false
    end
  end
  return true
end

---@param entry Conditional
---@param cluster Cluster
---@return string # what the user wrote to make it hold
function conditions.place(entry, cluster)
  local position = data.find(cluster.cozystack.enable, entry.package)
  return position and "cozystack.enable." .. position or entry.field or entry.at or "cozystack"
end

return conditions
