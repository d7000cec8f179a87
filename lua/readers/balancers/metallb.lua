-- MetalLB's part of readers/balancers.lua.
local Given = require("core.given")
local data = require("core.data")

local metallb = { ANNOUNCERS = { L2Advertisement = "l2", BGPAdvertisement = "bgp" } }

---@param pool table
---@return string[]? namespaces, boolean assigns
function metallb.use(pool)
  local namespaces = data.as_list(data.get(pool, "spec.serviceAllocation.namespaces"))
  return data.map(namespaces, data.text), data.truth(data.get(pool, "spec.autoAssign")) ~= false
end

---@param selector any
---@param pool table
---@return boolean # of a selector with expressions, always true
local function selects(selector, pool)
  local labels = data.as_map(data.get(pool, "metadata.labels"))
  for key, value in next, data.as_map(data.get(selector, "matchLabels")) do
    if not data.equal(labels[key], value) then
      return false
    end
  end
  return true
end

---An advertisement that names no pool, and selects none, covers them all.
---@param announcer table
---@param pool table
---@return table?
function metallb.narrowed(announcer, pool)
  local spec, name = data.with(data.as_map(announcer.spec), {}), tostring(pool.metadata.name)
  local named = data.map(data.as_list(spec.ipAddressPools), data.text)
  local selectors = data.as_list(spec.ipAddressPoolSelectors)
  local covers = data.find(named, name) or not named[1] and not selectors[1]
  for _, selector in ipairs(selectors) do
    covers = covers or selects(selector, pool)
  end
  spec.ipAddressPools, spec.ipAddressPoolSelectors = { name }, nil
  return covers and data.with(announcer, { spec = spec }) or nil
end

---@param reading Reading
---@param objects Given[]
---@return ReadPeer[]
function metallb.peers(reading, objects)
  local peers = {}
  for _, given in ipairs(objects) do
    local spec, password = data.as_map(given.value.spec), Given.below(given, "spec.password")
    if given.value.kind == "BGPPeer" then
      local fields = {
        address = data.text(spec.peerAddress),
        asn = math.tointeger(tonumber(data.text(spec.peerASN) or "")),
        multihop = data.truth(spec.ebgpMultiHop) or nil,
        passwordSecret = data.text(data.get(spec, "passwordSecret.name")),
      }
      local own, at = Given.below(given, "spec.myASN"), given.at .. ".spec.peerAddress"
      table.insert(peers, { given = given, own = own, fields = fields, at = at })
    end
    if password.value then
      reading:lose(
        password,
        "this password is not copied, and the peer refuses a session without it",
        "put it in a Secret, and name that in the peer's `passwordSecret`"
      )
    end
  end
  return peers
end

---@param object table
---@param peers ReadPeer[]
---@return table
function metallb.renamed(object, peers)
  local names, spec = {}, data.with(data.as_map(object.spec), {})
  for _, peer in ipairs(peers) do
    names[data.get(peer.given.value, "metadata.name") or ""] = peer.name
  end
  spec.password = nil
  spec.peers = spec.peers
    and data.map(data.as_list(spec.peers), function(name)
      return names[name] or name
    end)
  local name = object.kind == "BGPPeer" and names[data.get(object, "metadata.name")]
  object = data.with(object, { spec = spec })
  return name and data.replacing(object, "metadata.name", name) or object
end

return metallb
