-- The data that a transition deletes, and the objects that the new spec drops.
local data = require("core.data")
local keeping = require("cozystack.keeping")
local post_install = require("cozystack.post_install")
local sources = require("cozystack.tenants.sources")

local losses = {}

---@class Loss
---@field name string as `--allow-data-loss` takes it
---@field what string
---@field at string the field that causes it

---@param groups ObjectGroup[]
---@return table<string, table> # by identity
local function objects_in(groups)
  local found = {}
  for _, group in ipairs(groups) do
    for _, document in ipairs(group.objects) do
      for _, object in
        ipairs(data.is_list(data.get(document, "items")) and document.items or { document })
      do
        found[post_install.identity(object) or ""] = object
      end
    end
  end
  found[""] = nil
  return found
end

---@param state State
---@return ObjectGroup[] # all that is applied after the platform
function losses.applied(state)
  local groups = data.concat(state.desired.post_install, {})
  for _, folder in ipairs(state.desired.tenants) do
    data.extend(groups, folder.groups)
  end
  return groups
end

---@param transition Transition
---@return table<string, table> # the objects that leave post-install/, by identity
function losses.dropped(transition)
  local dropped = objects_in(transition.old.desired.post_install)
  for _, folder in ipairs(transition.old.desired.tenants) do
    for identity, object in next, objects_in(folder.groups) do
      -- lifecycle/tenants/ has the tenants and applications.
      dropped[identity] = not sources.is_app(object) and object or nil
    end
  end
  for identity in next, objects_in(losses.applied(transition.new)) do
    dropped[identity] = nil
  end
  return dropped
end

---Applying a Tenant without a service that it was applied with turns that off.
---@param transition Transition
---@param found Loss[]
local function add_tenants(transition, found)
  local after = objects_in(transition.new.desired.post_install)
  for identity, old in pairs(objects_in(transition.old.desired.post_install)) do
    if old.kind == "Tenant" and after[identity] then
      for service, holds in pairs(keeping.SERVICES) do
        local path = "spec." .. service
        if data.truth(data.get(old, path)) and not data.truth(data.get(after[identity], path)) then
          table.insert(found, {
            name = ("%s/%s"):format(old.metadata.name, service),
            what = ("the %s of the tenant %s, with %s"):format(service, old.metadata.name, holds),
            at = "postInstall",
          })
        end
      end
    end
  end
end

---@param transition Transition
---@return Loss[]
function losses.of(transition)
  local found, old, new = {}, transition.old.cluster, transition.new.cluster
  for service, holds in pairs(keeping.SERVICES) do
    if data.get(old.rootTenant, service) and data.get(new.rootTenant, service) == false then
      table.insert(found, {
        name = service,
        what = ("the root tenant's %s, with %s"):format(service, holds),
        at = "rootTenant." .. service,
      })
    end
  end
  add_tenants(transition, found)
  data.extend(found, transition.distro and require("lifecycle.storage").losses(transition))
  return found
end

return losses
