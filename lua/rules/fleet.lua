-- What no two clusters can both have: a name, an API endpoint, a root domain, a public address.
local address_pools = require("model.address_pools")
local claims = require("model.claims")
local data = require("core.data")
local native = require("native")
local net = require("core.net")

---@alias StakeKind { code: string, noun?: string, fix?: string }

---Something that a cluster takes for itself: a `key`, or the addresses from `first` to `last`.
---@class Stake
---@field kind StakeKind
---@field at string
---@field text string
---@field key? string
---@field first? integer
---@field last? integer
---@field is_local? boolean each site may have its own
---@field owner? integer its spec's position

---@class Clash
---@field other integer the position of the other spec
---@field own Stake
---@field theirs Stake

local fleet = {}

local NAME = { code = "duplicate-cluster" }
local ENDPOINT = { code = "shared-endpoint", noun = "API endpoint", fix = "endpoint" }
local DOMAIN = { code = "shared-domain", noun = "root domain", fix = "`publishing.host`" }
local ADDRESS = { code = "shared-address", noun = "public address", fix = "addresses" }

-- RFC 1918, carrier-grade NAT, link-local, and the range for benchmarks.
local PRIVATE = {
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "100.64.0.0/10",
  "169.254.0.0/16",
  "198.18.0.0/15",
}
local LOCAL_DOMAINS = data.set({ "local", "internal", "lan", "home", "arpa", "svc" })

---@param block string
---@return boolean
local function is_private(block)
  for _, range in ipairs(PRIVATE) do
    if net.contains(range, block) then
      return true
    end
  end
  return false
end

---@param host string
---@return boolean
local function is_local(host)
  local top = host:match("%.([^.]+)$")
  return not top or LOCAL_DOMAINS[top] or is_private(host)
end

---@param kind StakeKind
---@param at string
---@param host string
---@param port? integer
---@return Stake
local function host_stake(kind, at, host, port)
  host = host:lower():gsub("%.$", "")
  local text = port and host .. ":" .. port or host
  return { kind = kind, at = at, text = text, key = text, is_local = is_local(host) }
end

---@param cluster Cluster
---@return Stake[]
local function endpoints(cluster)
  return data.map({ "kubernetes.api", "publishing.apiEndpoint" }, function(at)
    local host, port = net.split_endpoint(data.get(cluster, at))
    return host and not net.is_loopback(host) and host_stake(ENDPOINT, at, host, port or 443)
  end)
end

---@param cluster Cluster
---@param facts Facts
---@return Stake[]
local function public_addresses(cluster, facts)
  local stakes = {}
  ---@param text string?
  ---@param at string
  local function add(text, at)
    local first, last = native.block(text)
    if text and first and not is_private(text) and not net.is_loopback(text) then
      table.insert(stakes, { kind = ADDRESS, at = at, text = text, first = first, last = last })
    end
  end
  for _, pool in ipairs(address_pools.of(cluster)) do
    for _, range in ipairs(pool.ranges) do
      add(range.text, range.at)
    end
  end
  for position, address in ipairs(cluster.publishing.externalIPs or {}) do
    add(address, "publishing.externalIPs." .. position)
  end
  add(cluster.kubernetes.vip, "kubernetes.vip")
  for _, node in ipairs(facts.nodes) do
    add(node.address, node.at .. ".address")
  end
  for _, claim in ipairs(claims.of(facts)) do
    add(claim.address, claim.at)
  end
  return stakes
end

---@param name string?
---@return Stake?
function fleet.name(name)
  return name and { kind = NAME, at = "name", text = name, key = name } or nil
end

---@param compiled Compilation
---@return Stake[] # all but its name, less those that its `rules` let others share
function fleet.stakes(compiled)
  local cluster, stakes = compiled.cluster, {}
  if cluster.publishing.host then
    table.insert(stakes, host_stake(DOMAIN, "publishing.host", cluster.publishing.host))
  end
  data.extend(stakes, endpoints(cluster))
  data.extend(stakes, public_addresses(cluster, compiled.facts))
  return data.filter(stakes, function(stake)
    return compiled.findings.severities[stake.kind.code] ~= "ignore"
  end)
end

---@param stakes Stake[]
---@param meet fun(earlier: Stake, later: Stake)
local function find_equal(stakes, meet)
  local holders = {}
  for _, stake in ipairs(stakes) do
    if stake.key then
      local key = stake.kind.code .. " " .. stake.key
      holders[key] = holders[key] or stake
      meet(holders[key], stake)
    end
  end
end

---In order of address, a block overlaps an earlier one only if it overlaps the one that ends last.
---@param stakes Stake[]
---@param meet fun(earlier: Stake, later: Stake)
local function find_overlapping(stakes, meet)
  local blocks = data.filter(stakes, function(stake)
    return stake.first ~= nil
  end)
  table.sort(blocks, function(left, right)
    if left.first ~= right.first then
      return left.first < right.first
    elseif left.owner ~= right.owner then
      return left.owner < right.owner
    end
    return left.at < right.at
  end)
  local furthest = blocks[1]
  for _, block in ipairs(blocks) do
    if block.first <= furthest.last and block.owner < furthest.owner then
      meet(block, furthest)
    elseif block.first <= furthest.last then
      meet(furthest, block)
    end
    furthest = block.last > furthest.last and block or furthest
  end
end

---A clash is the later spec's fault, and a pair has one of each kind. Two of one name are both at
---fault, and being one cluster, have no other clash.
---@param members { name?: string, stakes?: Stake[] }[]
---@return Clash[][] # for each member
function fleet.clashes(members)
  local stakes, clashes, seen = {}, {}, {}
  for position, member in ipairs(members) do
    clashes[position] = data.list()
    for _, stake in ipairs(member.stakes or {}) do
      stake.owner = position
      table.insert(stakes, stake)
    end
  end
  ---@param own Stake
  ---@param theirs Stake
  local function blame(own, theirs)
    local code = own.kind.code
    local pair = ("%d %s %d"):format(own.owner, code, code == NAME.code and 0 or theirs.owner)
    if not seen[pair] then
      seen[pair] = true
      table.insert(clashes[own.owner], { other = theirs.owner, own = own, theirs = theirs })
    end
  end
  ---@param earlier Stake
  ---@param later Stake
  local function meet(earlier, later)
    if members[earlier.owner].name ~= members[later.owner].name then
      blame(later, earlier)
    elseif earlier.kind.code == NAME.code and earlier ~= later then
      blame(later, earlier)
      blame(earlier, later)
    end
  end
  find_equal(stakes, meet)
  find_overlapping(stakes, meet)
  return clashes
end

---@param clash Clash
---@param path string of the spec at fault
---@param other_path string
---@return Finding # with its severity, and without its places
function fleet.finding(clash, path, other_path)
  local own, kind = clash.own, clash.own.kind
  if kind.code == NAME.code then
    return {
      severity = "error",
      code = kind.code,
      message = ("%s is also named `%s`"):format(other_path, own.text),
      help = "give each cluster its own `name`; mark a base with `abstract: true`",
    }
  elseif own.is_local then
    return {
      severity = "note",
      once = true,
      code = kind.code,
      message = ("clusters share the private %s `%s`"):format(kind.noun, own.text),
      note = ("among them are %s and %s"):format(other_path, path),
      help = ("if they are on separate networks, say so with `rules: {%s: ignore}`"):format(
        kind.code
      ),
    }
  end
  local shared = own.first and math.max(own.first, clash.theirs.first or 0)
  local text = shared and native.address(shared) or own.text
  return {
    severity = "warning",
    code = kind.code,
    message = ("%s and %s both have the %s `%s`"):format(other_path, path, kind.noun, text),
    help = "give each cluster its own " .. kind.fix,
  }
end

return fleet
