-- The ranges and the domain that a distro's files give a cluster.
local Given = require("core.given")
local keytable = require("core.keytable")

local ranges = {}

---@class ReadRanges each value is nil if the files do not show it
---@field pods Given
---@field services Given
---@field domain Given

local FIELDS = {
  { key = "pods", path = "network.clusterCIDR", format = "block", noun = "range of pods" },
  { key = "services", path = "network.services", format = "block", noun = "range of services" },
  { key = "domain", path = "network.domain", noun = "DNS domain" },
}

---These are fixed at creation, so one that the files hide is asked for, and takes no default.
---@param reading Reading
---@param read ReadRanges
function ranges.claim(reading, read)
  for _, field in ipairs(FIELDS) do
    local given = Given.ipv4(read[field.key])
    reading:claim(field.path, given, field.format)
    if given.value == nil or keytable.is_unknowable(given.value) then
      -- Without a platform Package, the one range of pods serves both fields.
      local path = field.key == "pods" and not reading.platform and "network.pods" or field.path
      reading:ask(path, ("which %s was the cluster created with?"):format(field.noun))
    end
  end
end

---@param reading Reading whose files show none of them
function ranges.ask(reading)
  local absent = { at = "/" }
  ranges.claim(reading, { pods = absent, services = absent, domain = absent })
end

return ranges
