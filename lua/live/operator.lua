-- What the operator's Deployment says of the installer chart that made it.
local data = require("core.data")

local operator = {}

-- These tags of Cozystack name the image of the release before, in packages/core/installer.
operator.IMAGE_OF = { ["1.4.6"] = "1.4.5", ["1.5.3"] = "1.5.2" }

---@class Operator
---@field release? Given
---@field host? Given of the API, as the operator dials it
---@field port? Given

---@param given Given the Deployment
---@return Operator
function operator.of(given)
  local path = "spec.template.spec.containers"
  local container = data.as_map(data.as_list(data.get(given.value, path))[1])
  local at, variables = ("%s.%s.1"):format(given.at, path), {}
  for position, variable in ipairs(data.as_list(container.env)) do
    local name, value = data.text(data.get(variable, "name")), data.get(variable, "value")
    if name and data.text(value) then
      variables[name] = { value = tostring(value), at = ("%s.env.%d.value"):format(at, position) }
    end
  end
  -- A release is promoted with the image of its last candidate, so the chart states the version.
  local stated = variables.COZYSTACK_VERSION
    or { value = (data.text(container.image) or ""):match(":(v[^@]*)"), at = at .. ".image" }
  local release = (stated.value or ""):match("^v?(%d+%.%d+%.%d+)")
  return {
    release = release and { value = release, at = stated.at },
    host = variables.KUBERNETES_SERVICE_HOST,
    port = variables.KUBERNETES_SERVICE_PORT,
  }
end

return operator
