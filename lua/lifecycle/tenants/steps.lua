-- The steps that bring tenants/ to the cluster: parents first, and only what differs.
local Check = require("rules.tenants.check")
local Step = require("lifecycle.step")
local changes = require("lifecycle.tenants.changes")
local data = require("core.data")
local files = require("model.files")
local losses = require("lifecycle.losses")
local native = require("native")
local ops = require("model.ops")
local post_install = require("cozystack.post_install")
local rebuilt = require("lifecycle.rebuilt")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local words = require("core.words")

local steps = {}

---@param groups ObjectGroup[]
---@return table[]
local function objects_in(groups)
  local found = {}
  for _, group in ipairs(groups) do
    data.extend(found, data.pluck(post_install.objects_in(group.objects, ""), "value"))
  end
  return found
end

---@param state State
---@return table<string, table> # every object that is applied after the platform, by identity
local function applied_in(state)
  local found = {}
  for _, object in ipairs(objects_in(losses.applied(state))) do
    found[post_install.identity(object) or ""] = object
  end
  return found
end

---@param old table
---@param new table
---@return table? # the part of a merge patch that removes what only the first has
local function removals(old, new)
  local patch = {}
  for key, value in next, old do
    if new[key] == nil then
      patch[key] = native.null
    elseif data.is_map(value) and data.is_map(new[key]) then
      patch[key] = removals(value, new[key])
    end
  end
  return data.unless_empty(patch)
end

---@param kind string
---@param name string
---@param namespace string
---@return string # what names it to kubectl
local function reference(kind, name, namespace)
  local metadata = { name = name, namespace = namespace }
  return native.yaml({ { apiVersion = sources.API, kind = kind, metadata = metadata } })
end

---Cozystack's API does not record who set a field, so applying an object without one leaves it.
---@param before table?
---@param object table
---@return Op?
local function removal_of(before, object)
  local patch = before
    and sources.is_app(object)
    and removals(data.as_map(before.spec), data.as_map(object.spec))
  if not patch then
    return nil
  end
  local text = native.json({ spec = patch }):gsub("\n *", "")
  return ops.kubectl(
    { "patch", "-f", "-", "--type", "merge", "-p", text },
    reference(object.kind, object.metadata.name, object.metadata.namespace)
  )
end

---@param folder TenantFolder
---@param changed table[] its objects that differ
---@param before table<string, table>
---@param turned_off table<string, string> by `namespace name/service`, the name that allows it
---@return Step
local function applying(folder, changed, before, turned_off)
  local list = { ops.call(data.concat({ "await_tenant", folder.namespace }, folder.modules)) }
  local names, deleted, tenants = {}, {}, {}
  for _, object in ipairs(changed) do
    table.insert(names, ("%s/%s"):format(object.kind, object.metadata.name))
    if object.kind == sources.TENANT then
      tenants[tostring(object.metadata.name)] = true
    end
  end
  local kept = {}
  for _, service in ipairs(folder.off) do
    local name = turned_off[folder.namespace .. " " .. service]
    if name or tenants[service:match("^[^/]*")] then
      table.insert(name and deleted or kept, name or service)
    end
  end
  if kept[1] then
    table.insert(list, ops.call(data.concat({ "keep_services", folder.namespace }, kept)))
  end
  table.insert(list, { tag = "apply", input = native.yaml(changed, files.FIRST_KEYS) })
  for _, object in ipairs(changed) do
    list[#list + 1] = removal_of(before[post_install.identity(object)], object)
  end
  local description = ("Apply tenants/%s/: %s"):format(folder.namespace, words.series(names))
  if deleted[1] then
    description = description .. ", which deletes the data of " .. words.series(deleted)
  end
  return Step.new("apply", {}, description, list, Step.deleting(deleted))
end

---@param loss TenantLoss
---@param old State
---@return Step
local function deleting(loss, old)
  local own = tree.made_by(loss.app, assert(old.facts.tenancy))
  local list = data.map(
    data.concat(own and changes.contents(own) or {}, { loss.app }),
    function(app)
      local arguments = { "delete", "--ignore-not-found", "-f", "-" }
      return ops.kubectl(arguments, reference(app.kind, app.name, assert(app.namespace)))
    end
  )
  local description = ("Delete %s, with its data"):format(Check.title(loss.app))
  return Step.new("delete", {}, description, list, Step.deleting({ loss.name }))
end

---@param loss TenantLoss
---@return "before"|"with"|"after"|"last" # when it goes, as to the folders being applied
local function turn_of(loss)
  if loss.service then
    return "with"
  elseif loss.app.kind == sources.TENANT then
    return "before" -- Its quota is then free for those that come.
  end
  return loss.app.definition and loss.app.definition.rules.first and "last" or "after"
end

---@param transition Transition
---@param add fun(step: Step)
function steps.add(transition, add)
  local turns, turned_off = { before = {}, with = {}, after = {}, last = {} }, {}
  for _, loss in ipairs(assert(transition.tenants).losses) do
    table.insert(turns[turn_of(loss)], loss)
  end
  for _, loss in ipairs(turns.with) do
    turned_off[("%s %s/%s"):format(loss.app.namespace, loss.app.name, loss.service)] = loss.name
  end
  for _, loss in ipairs(turns.before) do
    add(deleting(loss, transition.old))
  end
  local before, is_rebuilt = applied_in(transition.old), rebuilt.has(transition, "tenants/")
  for _, folder in ipairs(transition.new.desired.tenants) do
    local changed = data.filter(objects_in(folder.groups), function(object)
      return is_rebuilt or not data.equal(before[post_install.identity(object)], object)
    end)
    if changed[1] then
      add(applying(folder, changed, before, turned_off))
    end
  end
  for _, loss in ipairs(data.concat(turns.after, turns.last)) do
    add(deleting(loss, transition.old))
  end
end

return steps
