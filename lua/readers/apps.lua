-- Tenants and applications. They are checked once the release is known.
local apps = {}

---@param reading Reading
function apps.read(reading)
  reading.uses_cozystack = true
end

return apps
