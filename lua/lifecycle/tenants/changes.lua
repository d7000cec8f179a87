-- What differs between the tenants and applications of two states, and what that deletes.
local Check = require("rules.tenants.check")
local data = require("core.data")
local keeping = require("cozystack.keeping")
local kinds = require("cozystack.tenants.kinds")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local words = require("core.words")

local changes = {}

---A loss that `--allow-data-loss` can also name by a shorter name, if no other has it.
---@class TenantLoss: Loss
---@field names string[]
---@field app App the one that goes, or the Tenant whose service does
---@field service? string

---@class TenantChanges
---@field kept { old: App, new: App }[]
---@field losses TenantLoss[]
---@field abandoned App[] those that the new spec drops, and that stay in the cluster

---@param app App
---@return string
local function identity(app)
  return ("%s %s/%s"):format(app.kind, app.namespace, app.name)
end

---@param state State
---@return App[] list, table<string, App> by_identity
local function objects_of(state)
  if not state.facts.tenancy then
    return {}, {}
  end
  local list, found = {}, {}
  for _, app in ipairs(state.facts.tenancy.objects) do
    if app.home and not app.twin then
      table.insert(list, app)
      found[identity(app)] = app
    end
  end
  return list, found
end

---@param app App
---@return boolean # whether it is in tenants/; what is in post-install/ has rules of its own
local function is_in_folder(app)
  return not app.is_implied and (not app.object or app.home.is_late)
end

---@param tenant Tenant
---@param found? App[]
---@return App[] # what lives in it and below it, each before the Tenant that holds it
function changes.contents(tenant, found)
  found = found or {}
  for _, child in ipairs(tenant.children) do
    table.insert(changes.contents(child, found), child.app)
  end
  for _, goes_last in ipairs({ false, true }) do
    for _, app in ipairs(tenant.apps) do
      local is_referred = app.definition and app.definition.rules.first or false
      if not app.is_module and is_referred == goes_last then
        table.insert(found, app)
      end
    end
  end
  return found
end

---@param app App that the new spec drops
---@param old State
---@param newcomers table<string, App> by kind and name, those that only the new spec has
---@return TenantLoss
local function loss_of(app, old, newcomers)
  local own, what = tree.made_by(app, assert(old.facts.tenancy)), "its data"
  local inside = own
      and data.map(changes.contents(own), function(other)
        return other.id:sub(#app.id + 2)
      end)
    or {}
  if inside[1] then
    what = ("%s, and their data"):format(words.series(inside))
  end
  what = ("%s, with %s"):format(Check.title(app), what)
  local moved = newcomers[app.kind .. "/" .. app.name]
  if moved then
    what = ("%s: nothing moves, so %s starts empty"):format(what, moved.id)
  end
  return { name = app.id, names = tree.names_of(app), what = what, at = app.at, app = app }
end

---@param before App a Tenant
---@param after App
---@param found TenantLoss[]
local function add_services(before, after, found)
  for service, holds in pairs(keeping.SERVICES) do
    if data.truth(before.spec[service]) and not data.truth(after.spec[service]) then
      table.insert(found, {
        name = after.id .. "/" .. service,
        names = { after.id .. "/" .. service, after.name .. "/" .. service, service },
        what = ("the %s of the tenant %s, with %s"):format(service, after.id, holds),
        at = is_in_folder(after) and after.spec_at .. "." .. service or "postInstall",
        app = after,
        service = service,
      })
    end
  end
end

---Gives each loss the name that the user passed for it.
---@param found TenantLoss[]
---@param others Loss[]
---@param allowed table<string, true>
local function name_losses(found, others, allowed)
  local counts = {}
  for _, loss in ipairs(data.concat(found, others)) do
    for _, name in ipairs(data.union(loss.name, loss.names)) do
      counts[name] = (counts[name] or 0) + 1
    end
  end
  for _, loss in ipairs(found) do
    for _, name in ipairs(loss.names) do
      if not allowed[loss.name] and allowed[name] and counts[name] == 1 then
        loss.name = name
      end
    end
  end
end

---@param transition Transition
---@param before App?
---@param after App?
local function add_rows(transition, before, after)
  local app = assert(after or before)
  local at = app.object and app.id or app.at
  local count = #transition.changes
  local function add(path, old, new)
    table.insert(transition.changes, { path = path, old = old, new = new, effect = "apply" })
  end
  if before and after then
    data.differences(before.spec, after.spec, add, at)
  end
  -- An empty map has no leaf to differ by.
  if
    #transition.changes == count and not data.equal(before and before.spec, after and after.spec)
  then
    add(at, before and before.spec, after and after.spec)
  end
end

---@param transition Transition gains their rows and their losses
---@param allowed table<string, true> the names whose data may go
---@return TenantChanges
function changes.of(transition, allowed)
  local old, new = transition.old, transition.new
  local before, old_named = objects_of(old)
  local after, new_named = objects_of(new)
  ---@type TenantChanges
  local self, newcomers = { kept = {}, losses = {}, abandoned = {} }, {}
  for _, app in ipairs(after) do
    local earlier = old_named[identity(app)]
    if earlier then
      table.insert(self.kept, { old = earlier, new = app })
    else
      newcomers[app.kind .. "/" .. app.name] = app
    end
    if is_in_folder(app) then
      add_rows(transition, earlier, app)
    end
    if earlier and app.kind == sources.TENANT and (is_in_folder(app) or is_in_folder(earlier)) then
      add_services(earlier, app, self.losses)
    end
  end
  for _, app in ipairs(before) do
    local later = new_named[identity(app)]
    if is_in_folder(app) and (not later or later.is_implied) then
      add_rows(transition, app, nil)
      local has_home = not app.home.is_late or new_named[identity(app.home.app)]
      local is_retired = app.definition and not kinds.get(assert(new.facts.release), app.kind)
      if has_home and (later or is_retired) then
        table.insert(self.abandoned, app)
      elseif has_home and not app.is_module then
        table.insert(self.losses, loss_of(app, old, newcomers))
      end
    end
  end
  name_losses(self.losses, transition.losses, allowed)
  data.extend(transition.losses, self.losses)
  return self
end

return changes
