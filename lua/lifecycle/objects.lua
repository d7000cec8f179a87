-- Which parts of the desired state, other than the nodes, a transition must deliver.
local data = require("core.data")
local packages = require("cozystack.packages")
local rebuilt = require("lifecycle.rebuilt")
local storage = require("lifecycle.storage")

local objects = {}

---@alias PendingObject "host"|"installer"|"platform"|"post-install"|"replication"|"tenant"

---@param transition Transition
---@return boolean # whether the machines that stay lack something that the distro does not bring
local function needs_preparing(transition)
  local node = transition.distro and transition.staying[1]
  if not node then
    return false
  end
  for _, file in ipairs(transition.new.desired.host) do
    if transition.rebuilt[file.output] then
      return true
    end
  end
  ---@param state State
  local function preparation(state)
    local task = { old = state, new = state, node = node, members = {} }
    return data.pluck(transition.distro.lifecycle.prepare(task), "script")
  end
  return not data.equal(preparation(transition.old), preparation(transition.new))
end

---@param transition Transition
---@return boolean # whether platform/ differs by more than the list of control planes
local function platform_differs(transition)
  local old, new = transition.old, transition.new
  local before = packages.groups_with(old.cluster, old.facts, new.facts.control_planes)
  return not data.equal(before, new.desired.platform) or rebuilt.has(transition, "platform/")
end

---@param transition Transition
---@return table<PendingObject, true>
function objects.pending(transition)
  local old, new, pending = transition.old.desired, transition.new.desired, {}
  local groups = storage.split_post_install(transition.new)
  local differs = {
    host = needs_preparing(transition),
    installer = old.installer.version ~= new.installer.version
      or not data.equal(old.installer.values, new.installer.values)
      or rebuilt.has(transition, "installer/"),
    platform = platform_differs(transition),
    ["post-install"] = #groups > 0 and (not data.equal(
      storage.split_post_install(transition.old),
      groups
    ) or rebuilt.has(transition, "post-install/")),
    replication = storage.is_link_pending(transition),
    tenant = new.tenant_patch ~= nil and new.tenant_patch ~= old.tenant_patch,
  }
  for name, is_pending in next, differs do
    pending[name] = is_pending or nil
  end
  return pending
end

return objects
