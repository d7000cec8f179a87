-- Addresses, ranges and API endpoints.
local native = require("native")

local net = { API_PORT = 6443 }

---@param text any
---@return integer? # the address as a number, if the text is one plain IPv4 address
function net.number(text)
  local first = native.block(text)
  return first and not text:find("[/-]") and first or nil
end

---@param cidr any
---@return integer?
function net.prefix(cidr)
  return (select(3, native.block(cidr)))
end

---@param cidr any
---@return string? # without its host bits. A plain address is a /32.
function net.network(cidr)
  local first, _, prefix = native.block(cidr)
  return first and ("%s/%d"):format(native.address(first), prefix or 32)
end

---@param prefix integer
---@return integer # how many addresses a network of that prefix has
function net.size(prefix)
  return math.floor(2 ^ (32 - prefix))
end

---@param left any
---@param right any
---@return boolean
function net.overlap(left, right)
  local left_first, left_last = native.block(left)
  local right_first, right_last = native.block(right)
  return left_first ~= nil
    and right_first ~= nil
    and left_first <= right_last
    and right_first <= left_last
end

---@param outer any
---@param inner any
---@return boolean
function net.contains(outer, inner)
  local outer_first, outer_last = native.block(outer)
  local inner_first, inner_last = native.block(inner)
  return outer_first ~= nil
    and inner_first ~= nil
    and outer_first <= inner_first
    and inner_last <= outer_last
end

---@param cidr string
---@param address string one of its addresses
---@return boolean # false for those of the network and the broadcast, which a /31 and a /32 lack
function net.is_host_of(cidr, address)
  local first, last, prefix = native.block(cidr)
  local number = net.number(address)
  return prefix >= 31 or number ~= first and number ~= last
end

---@param cidr any
---@return string?
function net.gateway(cidr)
  local first = native.block(cidr)
  return first and native.address(first + 1)
end

---@param host string
---@return boolean
function net.is_loopback(host)
  return host == "localhost" or net.overlap(host, "127.0.0.0/8")
end

---@param text string? a host, `host:port` or an https URL
---@return string? host, integer? port
function net.split_endpoint(text)
  local rest = text and text:gsub("^https://", ""):gsub("/$", "") or ""
  local host, port = rest:match("^([^:/]+):(%d%d?%d?%d?%d?)$")
  return host or rest:match("^[^:/]+$"), port and math.tointeger(tonumber(port))
end

---As Kubernetes's net.ParsePortRange, but nil for a single port.
---@param text string `first-last` or `first+count`
---@return number? first, number? last
function net.port_range(text)
  local first, sign, second = text:match("^%s*(%d+)([+-])(%d+)%s*$")
  if not first then
    return nil
  end
  return tonumber(first), tonumber(second) + (sign == "+" and tonumber(first) or 0)
end

---@param text string?
---@return string? # `https://host:port`
function net.endpoint_url(text)
  local host, port = net.split_endpoint(text)
  return host and ("https://%s:%d"):format(host, port or net.API_PORT)
end

return net
