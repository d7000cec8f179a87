-- Hands each distro's reader its files.
local data = require("core.data")
local distros = require("distros.registry")
local kinds = require("readers.kinds")

local distro = {}

---A document that several distros could have written goes with the others of its cluster.
---@param reading Reading
---@param documents Given[]
function distro.read(reading, documents)
  local names, likenesses, totals, shares = data.pluck(kinds.readable(), "name"), {}, {}, {}
  for position, given in ipairs(documents) do
    likenesses[position] = kinds.likeness(given.value, given.file)
    for name, likeness in next, likenesses[position] do
      totals[name] = math.max(totals[name] or 0, likeness)
    end
  end
  for position, given in ipairs(documents) do
    local own, best = likenesses[position], names[1]
    for _, name in ipairs(names) do
      if own[name] > own[best] or own[name] == own[best] and totals[name] > totals[best] then
        best = name
      end
    end
    shares[best] = data.extend(shares[best] or {}, { given })
  end
  for name, share in pairs(shares) do
    distros.get(name).reader.read(reading, share)
  end
end

return distro
