-- Compares each object that the spec builds with the live one.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local defaults = require("live.defaults")
local kinds = require("live.kinds")
local linstor = require("cozystack.linstor")
local origins = require("drift.origins")
local post_install = require("cozystack.post_install")
local schema = require("model.schema")
local values = require("drift.values")
local words = require("core.words")

local objects = {}

local PLATFORM_VALUES = "^spec%.components%.platform%.values%.(.*)"
local EFFECTS = schema.marked(schema.CLUSTER, "x-effect")
local LONGEST_QUOTED = 60
-- What the API server lets people change in a StorageClass.
local EDITABLE = data.set({ "metadata", "allowVolumeExpansion", "mountOptions" })

---@param wanted WantedObject
---@return string
local function applying(wanted)
  return ("run `kubectl apply --server-side --force-conflicts -k %s`"):format(wanted.folder)
end

---@param comparison Comparison
---@param at string
---@return string # the field that a platform value is derived from, or else the same one
local function source_of(comparison, at)
  local origin = at:find("^cozystack%.values%.") and comparison.state.findings.origins[at]
  return origin and origin.from or at
end

---@param comparison Comparison
---@param wanted WantedObject
---@param difference Difference
---@return string
local function change_cluster(comparison, wanted, difference)
  local field = source_of(comparison, difference.at)
  if EFFECTS[field] == "recreate" then
    return ("`%s` is fixed when a cluster is made, so only if this is a later edit, %s"):format(
      field,
      applying(wanted)
    )
  elseif kinds.of(wanted.value) == kinds.CLASS and not EDITABLE[difference.path:match("^%a*")] then
    return "delete the class, which keeps its volumes, and " .. applying(wanted)
  elseif difference.is_unset then
    -- An apply leaves what another manager has set.
    return (difference.spec == nil and "remove it" or "set it back") .. " with `kubectl edit`"
  end
  return applying(wanted)
end

---@param comparison Comparison
---@param wanted WantedObject
---@param difference Difference
---@param how "copy"|"follows"|nil how its field gives the value
---@return string
local function change_spec(comparison, wanted, difference, how)
  local source, live = source_of(comparison, difference.at), words.show(difference.live)
  local field = source:find("^/") and difference.path or source
  if how == "follows" or source ~= difference.at then
    return ("change `%s`, from which it follows"):format(field)
  elseif how and difference.live == nil then
    return ("remove `%s`"):format(field)
  elseif how then
    local is_quotable = #live <= LONGEST_QUOTED and not live:find("<")
    return ("set `%s` to %s"):format(field, is_quotable and "`" .. live .. "`" or "the live value")
  elseif wanted.folder == "post-install" then
    return "list the live object in `postInstall`, where it replaces this one"
  end
  return ("change `%s`, if it can say that"):format(field)
end

---A platform value that one side leaves out has the chart's default.
---@param chart Chart
---@param difference Difference
---@return boolean
local function is_chart_default(chart, difference)
  local key = difference.path:match(PLATFORM_VALUES)
  local default = key and chart:default(key)
  if default == nil then
    return false
  elseif difference.spec == nil then
    return not values.differences(default, difference.live, { by_leaf = true })[1]
  end
  return difference.live == nil and not values.differences(difference.spec, default, {})[1]
end

---@param comparison Comparison
---@param wanted WantedObject
---@param live LiveObject
function objects.compare_pair(comparison, wanted, live)
  local facts = comparison.state.facts
  local is_app = kinds.group(live.kind) == kinds.APPS
  local ours, theirs =
    defaults.filled(wanted.value, facts.release), defaults.filled(live.value, facts.release)
  local strictness = {
    by_leaf = not is_app,
    has_quantities = is_app,
    one_way = not is_app and not kinds.WRITTEN[live.kind],
  }
  local found = values.differences(ours, theirs, strictness)
  if not found[1] then
    return
  end
  ours, theirs = values.without_secrets(ours), values.without_secrets(theirs)
  for _, keys in ipairs(found) do
    local difference = {
      object = live.title,
      path = table.concat(keys, "."),
      spec = values.at(ours, keys),
      live = values.at(theirs, keys),
      is_unset = values.at(wanted.value, keys) == nil,
    }
    if values.are_withheld(difference.spec, difference.live) then
      comparison:pass(("%s of %s"):format(difference.path, live.title), "it is a secret")
    elseif live.name ~= catalog.PLATFORM or not is_chart_default(facts.chart, difference) then
      local at, how = origins.field(wanted, difference.path)
      difference.at = at
      difference.change_cluster = change_cluster(comparison, wanted, difference)
      difference.change_spec = change_spec(comparison, wanted, difference, how)
      comparison:differ(difference)
    end
  end
end

---@param wanted WantedObject
---@return string
local function removal(wanted)
  if wanted.value.metadata.name == catalog.PLATFORM then
    return "none: every spec has it"
  end
  return wanted.at:find("^/") and "take it out of its file" or ("remove `%s`"):format(wanted.at)
end

---@param object table
---@return string
local function fingerprint(object)
  return words.show({ object.kind, defaults.filled(object), data.get(object, "metadata.namespace") })
end

---A cluster that cozyc did not install has the same announcements and peers under other names.
---@param dump Dump
---@return table<string, LiveObject> # by fingerprint
local function nameless_in(dump)
  local found = {}
  for kind, written in next, kinds.WRITTEN do
    for _, live in ipairs(written.is_nameless and dump:all(kind) or {}) do
      found[fingerprint(live.value)] = live
    end
  end
  return found
end

---@param comparison Comparison
---@return table<LiveObject, true> # those that the spec builds
function objects.compare(comparison)
  local built, nameless = {}, nameless_in(comparison.dump)
  for _, wanted in ipairs(origins.objects(comparison.state)) do
    local kind, metadata = assert(kinds.of(wanted.value)), wanted.value.metadata
    local title = assert(post_install.identity(wanted.value))
    if kind == "Secret" then
      comparison:pass(title, "it is a secret")
    else
      local name, namespace = tostring(metadata.name), data.text(metadata.namespace)
      if
        (kinds.WRITTEN[kind] or {}).is_nameless and not comparison.dump:find(kind, name, namespace)
      then
        name = (nameless[fingerprint(wanted.value)] or { name = name }).name
      end
      local live = comparison:expect(kind, name, namespace, {
        object = title,
        at = wanted.at,
        change_cluster = metadata.name == catalog.PLATFORM and "run scripts/install.sh"
          or applying(wanted),
        change_spec = removal(wanted),
      })
      if live then
        built[live] = true
        objects.compare_pair(comparison, wanted, live)
      end
    end
  end
  return built
end

---@param live LiveObject
---@return string
function objects.deletion(live)
  local namespace = live.namespace and " -n " .. live.namespace or ""
  return ("run `kubectl delete %s %s%s`"):format(live.kind:lower(), live.name, namespace)
end

---Pools, peers and classes beside the spec's. Without such a section, they are made some other way.
---@param comparison Comparison
---@param built table<LiveObject, true>
function objects.find_extra(comparison, built)
  for kind, written in pairs(kinds.WRITTEN) do
    local section = written.section
    for _, live in ipairs(section ~= "packages" and comparison.dump:all(kind) or {}) do
      local is_foreign = kinds.is_managed(live.value)
        or kind == kinds.CLASS and live.value.provisioner ~= linstor.DRIVER
      if not built[live] and not is_foreign then
        if data.get(comparison.state.cluster, section) then
          local advice = ("add it to `%s`, or list it in `postInstall`"):format(section)
          comparison:extra(live, section, objects.deletion(live), advice)
        else
          comparison:pass(live.title, ("the spec has no `%s`"):format(section))
        end
      end
    end
  end
end

return objects
