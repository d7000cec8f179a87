-- The formats of values in upstream's files, each as the program that reads it has it. The spec's
-- own are in core/syntax.lua, through which both kinds are reached.
local data = require("core.data")
local native = require("native")
local net = require("core.net")

local formats = {}

local LONGEST_LABEL, LONGEST_DOMAIN, LAST_PORT = 63, 253, 65535

local DURATION_UNITS = data.set({ "ns", "us", "µs", "μs", "ms", "s", "m", "h" })

---@param text string
---@return boolean
local function is_decimal(text)
  return text:find("^%d*%.?%d*$") ~= nil and text:find("%d") ~= nil
end

---As Go's time.ParseDuration.
---@param text string
---@return boolean
local function is_duration(text)
  local body = text:gsub("^[+-]", "")
  local rest = body:gsub("([%d.]+)([^%d.]+)", function(number, unit)
    return is_decimal(number) and DURATION_UNITS[unit] and ""
  end)
  return body == "0" or (body ~= "" and rest == "")
end

---As Kubernetes's resource.ParseQuantity.
---@param text string
---@return boolean
local function is_quantity(text)
  local number, suffix = text:match("^[+-]?([%d.]+)(.*)$")
  if not number or not is_decimal(number) then
    return false
  end
  local known = suffix:find("^[numkMGTPE]?$") or suffix:find("^[KMGTPE]i$")
  return (known or suffix:find("^[eE][+-]?%d+$")) ~= nil
end

---@param text string
---@return boolean
local function is_ipv4(text)
  return #(native.ip(text) or "") == 4
end

---@param text string
---@return boolean
local function is_ipv6(text)
  return #(native.ip(text) or "") == 16
end

---@param text string
---@return boolean
local function is_cidr(text)
  local address, prefix = text:match("^(.*)/(%d+)$")
  local bytes = address and native.ip(address)
  return bytes ~= nil and tonumber(prefix) <= 8 * #bytes
end

---@param text string
---@return boolean
local function is_subdomain(text)
  for label in (text .. "."):gmatch("([^.]*)%.") do
    if not label:find("^[%l%d][%l%d-]*$") or label:find("%-$") then
      return false
    end
  end
  return #text <= LONGEST_DOMAIN
end

---@param text string
---@return boolean
local function is_hostname(text)
  local name = text:lower():gsub("%.$", "")
  return is_subdomain(name)
    and not name:find(("[^.]"):rep(LONGEST_LABEL + 1))
    and not name:find("^[%d.]+$")
end

---@param text string
---@return boolean
local function is_host(text)
  return native.ip(text) ~= nil or is_hostname(text)
end

---@param text string
---@return boolean
local function is_port(text)
  return text:find("^%d+$") ~= nil and tonumber(text) <= LAST_PORT
end

---@param text string
---@return boolean
local function is_host_port(text)
  local host, port = text:match("^(.*):([^:]*)$")
  if not host or not is_port(port) then
    return false
  elseif host:find("^%[.*%]$") then
    return is_ipv6((host:sub(2, -2):gsub("%%.*", "")))
  end
  return host == "" or is_ipv4(host) or is_hostname((host:gsub("_", "x")))
end

---@param text string
---@return boolean
local function is_port_range(text)
  local first, last = net.port_range(text)
  if not first then
    return is_port(text)
  end
  return first <= last and last <= LAST_PORT
end

---As Go's url.Parse.
---@param text string
---@return string? scheme empty if there is none; nil if the text is refused
---@return string host
local function split_url(text)
  local scheme, rest = text:gsub("[?#].*", ""):match("^(%a[%w+.-]*):(.*)$")
  rest = rest or text:gsub("[?#].*", "")
  local colon_in_first_segment = not scheme and rest:find("^[^/]*:")
  if text:find("%c") or colon_in_first_segment or rest:gsub("%%%x%x", ""):find("%%") then
    return nil, ""
  end
  local authority = (rest:match("^//([^/]*)") or ""):gsub("^.*@", "")
  local host = authority:gsub(":%d*$", "")
  if not host:find("^%[.*%]$") and host:find("[ :\\^`{|}[]") then
    return nil, ""
  end
  return (scheme or ""):lower(), host
end

---@param text string
---@return boolean
local function is_uri(text)
  return (split_url(text) or "") ~= ""
end

---@param schemes string a pattern
---@return fun(text: string): boolean
local function url_with(schemes)
  return function(text)
    local scheme, host = split_url(text)
    return scheme ~= nil and scheme:find(schemes) ~= nil and host ~= ""
  end
end

---As Go's net.ParseMAC.
---@param text string
---@return boolean
local function is_mac(text)
  local shape = text:gsub("%x", "x")
  for _, words in ipairs({ 3, 4, 10 }) do
    local bytes = 2 * words
    if
      data.find({ ("xx"):rep(bytes, ":"), ("xx"):rep(bytes, "-"), ("xxxx"):rep(words, ".") }, shape)
    then
      return true
    end
  end
  return false
end

---@param text string
---@return boolean
local function is_base64(text)
  local joined = text:gsub("[\r\n]", "")
  return #joined % 4 == 0 and joined:find("^[%w+/]*=?=?$") ~= nil
end

---@param text string
---@return boolean
local function is_date_time(text)
  local zone = text:match("^%d%d%d%d%-[01]%d%-[0-3]%d[Tt][0-2]%d:[0-5]%d:[0-6]%d(.*)$") or ""
  zone = zone:gsub("^%.%d+", "")
  return (zone:find("^[Zz]$") or zone:find("^[+-][0-2]%d:[0-5]%d$")) ~= nil
end

---@param bits integer
---@return fun(text: string): boolean
local function integer_of(bits)
  return function(text)
    -- The schema's type has judged the spellings that Lua cannot read.
    local number = tonumber(text) or 0
    return number >= -(2 ^ (bits - 1)) and number < 2 ^ (bits - 1)
  end
end

---@class CronField
---@field name string
---@field least integer
---@field most integer
---@field words? string[] for the numbers from `least` on

---@type CronField[]
local CRON_FIELDS = {
  { name = "minute", least = 0, most = 59 },
  { name = "hour", least = 0, most = 23 },
  { name = "day of the month", least = 1, most = 31 },
  {
    name = "month",
    least = 1,
    most = 12,
    words = data.split("jan feb mar apr may jun jul aug sep oct nov dec"),
  },
  {
    name = "day of the week",
    least = 0,
    most = 6,
    words = data.split("sun mon tue wed thu fri sat"),
  },
}
local CRON_WORDS = data.split("@yearly @annually @monthly @weekly @daily @midnight @hourly")

---@param field CronField
---@param text string
---@return number?
local function cron_number(field, text)
  local position = data.find(field.words, text:lower())
  if position then
    return field.least + position - 1
  end
  return tonumber(text:match("^%+?%d+$") or "")
end

---@param field CronField
---@param text string `*`, `5` or `1-5`, perhaps with `/step`
---@return boolean
local function is_cron_range(field, text)
  local range, step = text:match("^(.*)/%+?(%d+)$")
  range = range or text
  if tonumber(step or "1") == 0 then
    return false
  elseif range == "*" or range == "?" then
    return true
  end
  local low, high = range:match("^(.-)%-(.*)$")
  local first, last = cron_number(field, low or range), cron_number(field, high or range)
  return first ~= nil
    and last ~= nil
    and field.least <= first
    and first <= last
    and last <= field.most
end

---As robfig/cron's ParseStandard.
---@param text string
---@return string? # what is wrong
local function cron_fault(text)
  local line = text:gsub("^CRON_TZ=", "TZ="):gsub("^TZ=%S* %s*", "")
  if line:find("^@every ") then
    return not is_duration(line:sub(#"@every " + 1)) and "write a duration, as in `@every 6h`"
      or nil
  elseif line:find("^@") then
    return not data.find(CRON_WORDS, line) and "use " .. table.concat(CRON_WORDS, ", ") or nil
  end
  local parts = {}
  for part in line:gmatch("%S+") do
    parts[#parts + 1] = part
  end
  if #parts ~= #CRON_FIELDS then
    return ("write 5 fields, not %d: minute, hour, day, month and day of the week"):format(#parts)
  end
  for position, field in ipairs(CRON_FIELDS) do
    for range in parts[position]:gmatch("[^,]+") do
      if not is_cron_range(field, range) then
        return ("`%s` is no %s: use %d to %d, `*`, a range or a step"):format(
          range,
          field.name,
          field.least,
          field.most
        )
      end
    end
  end
  return nil
end

---@param noun string
---@param help string
---@param accepts (fun(text: string): any)|string
---@param advise? fun(text: string): string?
---@return Format
local function entry(noun, help, accepts, advise)
  return { code = "bad-setting", noun = noun, help = help, accepts = accepts, advise = advise }
end

local NAME_HELP = "use letters, digits, inner hyphens and dots, with no scheme or port"

---@type table<string, Format>
formats.BY_NAME = {
  cron = entry("cron line", "write it as in `0 */6 * * *`", function(text)
    return not cron_fault(text)
  end, cron_fault),
  ["go-duration"] = entry(
    "duration",
    "give each number a unit, as in `90s` or `1h30m`; the largest is `h`",
    is_duration
  ),
  quantity = entry(
    "quantity",
    "write it as in `500m`, `2`, `512Mi` or `10Gi`, with no space and no `B`",
    is_quantity
  ),
  uri = entry("URL", "write `scheme://host[:port][/path]`", is_uri),
  ["uri-reference"] = entry("URL", "write `scheme://host[:port][/path]`", split_url),
  ["http-url"] = entry("URL", "start it with `https://` or `http://`", url_with("^https?$")),
  ["https-url"] = entry("HTTPS URL", "write `https://host[:port][/path]`", url_with("^https$")),
  hostname = entry("DNS name", NAME_HELP, is_hostname),
  ["dns-subdomain"] = entry(
    "DNS name",
    "use lower-case letters, digits, inner hyphens and dots",
    is_subdomain
  ),
  host = entry("address or DNS name", NAME_HELP, is_host),
  ["host-port"] = entry("host and port", "write `host:port`, or `[::1]:port`", is_host_port),
  ip = entry("IP address", "write it as in `10.0.0.10`, with no prefix or port", native.ip),
  ipv4 = entry("IPv4 address", "write four numbers up to 255, such as `10.0.0.10`", is_ipv4),
  ipv6 = entry("IPv6 address", "write it as in `fd00::10`", is_ipv6),
  ["ip-cidr"] = entry("CIDR", "write an address and its prefix, such as `10.0.0.0/24`", is_cidr),
  ["ip-or-cidr"] = entry("address or CIDR", "write `10.0.0.10` or `10.0.0.0/24`", function(text)
    return native.ip(text) or is_cidr(text)
  end),
  port = entry("port", "use a number up to 65535", is_port),
  ["port-range"] = entry("port range", "write it as in `30000-32767`", is_port_range),
  mac = entry("MAC address", "write it as in `02:00:5e:10:00:01`", is_mac),
  byte = entry("base64 text", "encode it with `base64 -w0`", is_base64),
  ["date-time"] = entry("time", "write it as in `2030-01-31T12:00:00Z`", is_date_time),
  ["absolute-path"] = entry("absolute path", "start it with `/`", "^/"),
  int32 = entry("32-bit number", "use a number up to 2147483647", integer_of(32)),
  int64 = entry("64-bit number", "use a smaller number", integer_of(64)),
}

return formats
