-- Address pools and BGP, of MetalLB or of Cilium, as `network.loadBalancer` and `network.bgp`.
local Given = require("core.given")
local address_pools = require("model.address_pools")
local common = require("cozystack.balancers.common")
local data = require("core.data")
local kinds = require("readers.kinds")
local native = require("native")
local net = require("core.net")
local pools = require("cozystack.pools")
local syntax = require("core.syntax")
local variants = require("cozystack.variants")

local balancers = {}

-- From the range that RFC 2544 keeps for tests, above the stand-ins of nodes.
local FIRST_STAND_IN = native.block("198.19.0.0")

---@class ReadPeer
---@field given Given the object that names it
---@field own Given the cluster's AS number
---@field fields table as in `network.bgp.peers`
---@field at string
---@field name? string that cozyc gives its object

---What differs between the two. Each has a module in readers/balancers/.
---@class BalancerReader
---@field ANNOUNCERS table<string, "l2"|"bgp"> by kind
---@field use fun(pool: table): string[]?, boolean the namespaces that it is for, and whether it assigns unasked
---@field narrowed fun(announcer: table, pool: table): table? a copy for that pool alone, if it covers it
---@field peers fun(reading: Reading, objects: Given[]): ReadPeer[]
---@field renamed fun(object: table, peers: ReadPeer[]): table under the name that cozyc gives it

---@param namespaces string[]?
---@return string[]? # the top-most tenants, if all are those of tenants
local function tenants_of(namespaces)
  local listed, paths = data.set(namespaces), data.list()
  for _, namespace in ipairs(namespaces or {}) do
    local path = (namespace:match("^tenant%-(.+)") or ""):gsub("%-", "/")
    if syntax.problem("tenant-path", path) then
      return nil
    elseif not listed[namespace:match("^(.*)%-")] then
      table.insert(paths, path)
    end
  end
  return data.unless_empty(paths)
end

---Both balancers drop the host bits of a CIDR.
---@param reading Reading
---@param range Given
---@return Given
local function as_served(reading, range)
  local _, _, prefix, is_aligned = native.block(range.value)
  if not prefix or is_aligned then
    return range
  end
  local network = net.network(range.value)
  local message = ("`%s` has host bits set, and the pool is all of %s"):format(range.value, network)
  reading:caution(range, message)
  reading.report.warning({
    code = "ineffective-value",
    message = message,
    at = range.at,
    help = ("write `%s`, or a range from the first address to the last"):format(network),
  })
  return { value = network, at = range.at }
end

---@param reading Reading
---@param given Given a pool
---@return Given[] ranges of IPv4
---@return boolean is_open a template or a variable gives some
local function ranges_of(reading, given)
  local kind, ranges, is_open = pools.KINDS[given.value.kind], {}, false
  -- Before Cilium 1.15, `blocks` was `cidrs`.
  local list = data.get(given.value, "spec.cidrs") and "spec.cidrs" or kind.list
  for _, item in ipairs(Given.items(Given.below(given, list))) do
    local text = kind.text(item.value) or ""
    local range = as_served(reading, { value = text, at = item.at })
    if reading:is_unknowable("network.loadBalancer", range) then
      is_open = true
    elseif not text:find(":") and reading:text_of("network.loadBalancer", range, "pool") then
      table.insert(ranges, range)
    end
  end
  return ranges, is_open
end

---@class ReadPool
---@field name string
---@field given Given
---@field ranges Given[] none if they are not knowable
---@field fields table as in `network.loadBalancer`

---@param reading Reading
---@param given Given
---@param family BalancerReader
---@return ReadPool? # nothing if no field can say it
local function pool_of(reading, given, family)
  local name = data.text(data.get(given.value, "metadata.name"))
  local ranges, is_open = ranges_of(reading, given)
  if not name or syntax.problem("dns-label", name) or not (ranges[1] or is_open) then
    return nil
  end
  local namespaces, assigns = family.use(given.value)
  local fields = { addresses = data.pluck(ranges, "value"), tenants = tenants_of(namespaces) }
  if not assigns then
    fields.autoAssign = false
  end
  if is_open then
    fields.addresses, ranges = nil, {}
  end
  return { name = name, given = given, ranges = ranges, fields = fields }
end

---cozyc gives each pool one announcement, with the pool's name. That one must be as narrow as the
---files' own, so theirs takes that name.
---@param reading Reading
---@param pool ReadPool gains its `announce`
---@param announcers Given[]
---@param family BalancerReader
---@param copies table<Given, table[]> gains what stands for each announcer
local function match_announcers(reading, pool, announcers, family, copies)
  local matches = {}
  for _, given in ipairs(announcers) do
    local copy = family.narrowed(given.value, pool.given.value)
    if copy then
      local is_namesake = data.get(copy, "metadata.name") == pool.name
      table.insert(matches, is_namesake and 1 or #matches + 1, { given = given, copy = copy })
    end
  end
  for position, match in ipairs(matches) do
    local own = data.text(data.get(match.copy, "metadata.name")) or ""
    local name = position == 1 and pool.name or pool.name .. "-" .. own
    local copy = data.replacing(match.copy, "metadata.name", name)
    copies[match.given] = data.extend(copies[match.given] or {}, { copy })
  end
  if not matches[1] then
    reading:caution(
      { at = pool.given.at .. ".kind" },
      "no file announces this pool, and the spec does, by ARP"
    )
  elseif family.ANNOUNCERS[matches[1].copy.kind] == "bgp" then
    pool.fields.announce = "bgp"
  end
end

---@param reading Reading
---@param found ReadPool[]
local function set_pools(reading, found)
  local is_usual = #found == 1
    and found[1].name == address_pools.USUAL
    and data.equal(data.keys(found[1].fields), { "addresses" })
  for number, pool in ipairs(found) do
    local path = "network.loadBalancer" .. (is_usual and "" or "." .. pool.name)
    local place = Given.below(pool.given, "metadata.name")
    data.put(reading.cluster, path, is_usual and pool.fields.addresses or pool.fields)
    reading:place(path, place, true)
    if not pool.ranges[1] then
      local stand_in = native.address(FIRST_STAND_IN + number)
      reading:ask(path .. ".addresses", "which addresses has it? Write a list", { stand_in })
    end
    for position, range in ipairs(pool.ranges) do
      reading:place(path .. (is_usual and "." or ".addresses.") .. position, range, true)
    end
  end
end

---@param reading Reading
---@param peers ReadPeer[]
---@param is_needed boolean a pool is announced by BGP
local function set_peers(reading, peers, is_needed)
  if peers[1] then
    reading:set("network.bgp.asn", peers[1].own)
    data.put(reading.cluster, "network.bgp.peers", data.pluck(peers, "fields"))
    reading:place("network.bgp.peers", { at = peers[1].at }, true)
    for position, peer in ipairs(peers) do
      reading:place("network.bgp.peers." .. position, { at = peer.at }, true)
    end
  elseif is_needed then
    reading.unknown["network.bgp.peers"] = true
    reading:ask(
      "network.bgp",
      "which routers are told? Write it as in `{asn: 65001, peers: [{address: 10.0.0.1, asn: 65000}]}`",
      { asn = 65001, peers = { { address = "198.18.255.254", asn = 65000 } } }
    )
  end
end

---@param peer ReadPeer
---@return boolean # whether `network.bgp.peers` can hold it
local function is_plain_peer(peer)
  return peer.fields.asn ~= nil
    and tonumber(data.text(peer.own.value) or "") ~= nil
    and native.block(peer.fields.address) ~= nil
    and not syntax.problem("address", peer.fields.address)
end

---@param reading Reading
---@param name string of the balancer
---@param objects Given[]
local function read_family(reading, name, objects)
  local family = require("readers.balancers." .. name) ---@type BalancerReader
  local balancer = require("cozystack.balancers." .. name) ---@type Balancer
  local found, copies = {}, {}
  local announcers = data.filter(objects, function(given)
    return family.ANNOUNCERS[given.value.kind]
  end)
  for _, given in ipairs(objects) do
    found[#found + 1] = pools.KINDS[given.value.kind] and pool_of(reading, given, family) or nil
  end
  local is_routed = false
  for _, pool in ipairs(found) do
    match_announcers(reading, pool, announcers, family, copies)
    is_routed = is_routed or pool.fields.announce == "bgp"
  end
  local peers = data.filter(family.peers(reading, objects), is_plain_peer)
  for _, peer in ipairs(peers) do
    peer.name = common.peer_name(peer.fields)
  end
  set_pools(reading, found)
  set_peers(reading, peers, is_routed)
  for _, pool in ipairs(found) do
    if not pool.ranges[1] then
      copies[pool.given] = {}
      reading:caution(
        { at = pool.given.at .. ".kind" },
        "only the name and the use of this pool are carried over"
      )
    end
  end
  for _, given in ipairs(objects) do
    local wanted = data.map(copies[given] or { given.value }, function(object)
      return data.replacing(family.renamed(object, peers), "metadata.namespace", balancer.NAMESPACE)
    end)
    reading:want(given, wanted, name)
  end
end

---@param reading Reading
---@param documents Given[]
function balancers.read(reading, documents)
  local variant, by_family = variants.get(reading.cluster.cozystack.variant), {}
  for _, given in ipairs(reading:unmanaged(documents)) do
    local family = kinds.group_of(given.value):match("^%l+")
    by_family[family] = data.extend(by_family[family] or {}, { given })
  end
  -- The fields are for the variant's own balancer. The objects of another stay as they are.
  local own = by_family.metallb and "metallb" or "cilium"
  if variant then
    own = variant.loadBalancer
  end
  for name, objects in pairs(by_family) do
    if name == own then
      read_family(reading, name, objects)
    else
      for _, given in ipairs(objects) do
        reading:want(given, { given.value })
      end
    end
  end
end

return balancers
