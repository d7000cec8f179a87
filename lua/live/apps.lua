-- The applications that nobody applies.
local app_kinds = require("cozystack.tenants.kinds")

local apps = {}

---@param object table
---@param release Release
---@return boolean # whether a tenant or a package makes it, so that its being there says nothing
function apps.is_implied(object, release)
  local kind, name = tostring(object.kind), object.metadata.name
  local definition = name == kind:lower() and app_kinds.get(release, kind)
  if not definition or definition.prefix ~= "" then
    return false
  end
  return definition.rules.always
    or app_kinds.modules(release)[name] == kind
    or release.packages[name] ~= nil
end

return apps
