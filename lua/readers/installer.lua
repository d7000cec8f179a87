-- The values of the installer chart.
local Given = require("core.given")

local installer = {}

---@param reading Reading
---@param documents Given[]
function installer.read(reading, documents)
  local given = documents[#documents]
  reading.uses_cozystack, reading.cluster.cozystack.installer = true, given.value
  reading:place("cozystack.installer", given)
  reading:expect(given, function(state)
    return state.desired.installer.values
  end)
  reading:offer_api(
    Given.below(given, "cozystack.apiServerHost"),
    Given.below(given, "cozystack.apiServerPort")
  )
end

return installer
