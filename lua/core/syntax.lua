-- The string formats that the schema names. Readers of other tools' files use them too.
local data = require("core.data")
local native = require("native")
local net = require("core.net")

local syntax = {}

local LONGEST_LABEL, LONGEST_DOMAIN = 63, 253
local EFFECTS = { "NoSchedule", "PreferNoSchedule", "NoExecute" }
local RESERVED_BY_ZFS = { mirror = true, raidz = true, draid = true, spare = true }

---@param text string
---@param inner string a character class
---@return boolean
local function is_word(text, inner)
  return #text <= LONGEST_LABEL
    and text:find("^%w") ~= nil
    and text:find("%w$") ~= nil
    and not text:find("[^" .. inner .. "]")
end

---@param text string
---@return boolean
local function is_domain(text)
  for part in (text .. "."):gmatch("([^.]*)%.") do
    if not is_word(part, "a-z0-9-") then
      return false
    end
  end
  return #text <= LONGEST_DOMAIN
end

---@param text string
---@return boolean
local function is_host(text)
  return net.number(text) ~= nil or (is_domain(text) and not text:find("^[%d.]+$"))
end

---@param text string
---@return boolean
local function is_interface(text)
  return #text <= 15 and text:find("^%w[%w._-]*$") ~= nil
end

---@param text string
---@return boolean
local function is_label_key(text)
  local prefix, name = text:match("^([^/]*)/(.*)$")
  return (not prefix or is_domain(prefix)) and is_word(name or text, "%w._-")
end

---@param text string
---@return boolean
local function is_label_value(text)
  return text == "" or is_word(text, "%w._-")
end

---@param text string
---@param accepts fun(text: string): any
---@return string? advice, string? repaired if a small repair makes the text acceptable
local function respelling(text, accepts)
  local repaired =
    text:lower():gsub("^%a+://", ""):gsub("[_ ]", "-"):gsub("/v%d%w*$", ""):gsub("[./]$", "")
  if accepts(repaired) then
    return ("write `%s`"):format(repaired), repaired
  end
  return nil
end

---@param text string
---@return string?
local function address_advice(text)
  if text:find("^%[?%x*:%x*:") then
    return "Cozystack's networking is IPv4 only"
  end
  return text:find("^[%d./:-]+$")
      and text:find("%f[%d]0%d")
      and "drop the leading zeros: some tools read them as octal"
    or nil
end

---@param text string
---@return string?
local function single_advice(text)
  local address = text:match("^(.*)/%d+$")
  if net.number(address) then
    return ("write `%s`, with no prefix; a subnet is the `cidr` of a link"):format(address)
  end
  return address_advice(text)
end

---@param text string
---@return string?
local function block_advice(text)
  if net.prefix(text) then
    return ("it has host bits set; the network is `%s`"):format(net.network(text))
  end
  return address_advice(text)
end

---@alias TaintEffect "NoSchedule"|"PreferNoSchedule"|"NoExecute"

---@class Taint
---@field key string
---@field value string
---@field effect TaintEffect
---@field text string as it was written

---@param text string
---@return Taint?
function syntax.taint(text)
  local key, value, effect = text:match("^([^=:]*)=?([^:]*):(%a+)$")
  local valid = key and is_label_key(key) and is_label_value(value) and data.find(EFFECTS, effect)
  return valid and { key = key, value = value, effect = effect, text = text } or nil
end

---@class Format
---@field code string
---@field noun string
---@field help string
---@field accepts (fun(text: string): any)|string a test, or a pattern
---@field advise? fun(text: string, accepts: fun(text: string): any): string?, string? the help, and any text that is right

---@param code string
---@param noun string
---@param help string
---@param accepts (fun(text: string): any)|string
---@param advise? fun(text: string, accepts: fun(text: string): any): string?, string? the help, and any text that is right
---@return Format
local function format(code, noun, help, accepts, advise)
  return { code = code, noun = noun, help = help, accepts = accepts, advise = advise }
end

local DNS_HELP = "use lower-case letters, digits and inner hyphens, at most 63 between dots"
local LABEL_HELP = "use at most 63 letters, digits and `._-`, with a letter or digit at each end"

---@type table<string, Format>
local FORMATS = {
  ["dns-label"] = format(
    "bad-name",
    "name",
    "use at most 63 lower-case letters, digits and inner hyphens",
    function(text)
      return is_word(text, "a-z0-9-")
    end,
    respelling
  ),
  ["node-name"] = format(
    "bad-name",
    "node name",
    "use at most 63 lower-case letters, digits, inner hyphens and dots",
    function(text)
      return #text <= LONGEST_LABEL and is_domain(text)
    end,
    respelling
  ),
  domain = format("bad-name", "DNS name", DNS_HELP, is_domain, respelling),
  package = format("bad-name", "package name", DNS_HELP, is_domain, respelling),
  code = format(
    "bad-name",
    "finding code",
    "codes look like `even-control-plane`",
    "^%w[%w._/-]*$"
  ),
  user = format("bad-name", "user name", "use letters, digits and `._@-`", "^[%w_][%w._@-]*$"),
  ["ssh-host"] = format(
    "bad-name",
    "SSH host",
    "use an address, a host name or an alias",
    "^%w[%w._-]*$"
  ),
  interface = format(
    "bad-name",
    "interface name",
    "use at most 15 letters, digits and `._-`",
    is_interface
  ),
  device = format(
    "bad-name",
    "network card",
    "give its name, such as `eno1`, or its MAC address, such as `02:00:5e:10:00:01`",
    function(text)
      return is_interface(text) or text:find("^" .. ("%x%x:"):rep(5) .. "%x%x$")
    end
  ),
  -- LINSTOR sets the length, and ZFS keeps the words for its own use.
  ["pool-name"] = format(
    "bad-name",
    "pool name",
    "use 3 to 48 lower-case letters, digits and `_-`, from a letter on; ZFS reserves `log`, `mirror`, `raidz`, `draid` and `spare`",
    function(text)
      local is_reserved = text == "log" or RESERVED_BY_ZFS[text:match("^mirror") or text:sub(1, 5)]
      return #text <= 48 and text:find("^%l[%l%d_-][%l%d_-]+$") and not is_reserved
    end,
    respelling
  ),
  ["tenant-path"] = format(
    "bad-name",
    "tenant",
    "write `acme`, or `acme/dev` for a child",
    function(text)
      return is_word(text, "a-z0-9/.-") and not text:find("%W%W")
    end
  ),
  variable = format(
    "bad-name",
    "variable name",
    "give the name of an environment variable, such as `REGISTRY_LOGIN`, and not its value",
    "^[%a_][%w_]*$"
  ),
  san = format(
    "bad-name",
    "certificate name",
    "use an address or a DNS name, with no port",
    function(text)
      return is_host((text:gsub("^%*%.", "")))
    end,
    respelling
  ),
  registry = format(
    "bad-name",
    "registry",
    "use `host` or `host:port`, such as `docker.io`",
    function(text)
      return text == "*" or is_host((text:gsub(":%d+$", "")))
    end,
    respelling
  ),
  address = format(
    "bad-address",
    "IPv4 address",
    "write four numbers up to 255, such as `10.0.0.10`",
    net.number,
    single_advice
  ),
  cidr = format(
    "bad-address",
    "CIDR",
    "write a network and its prefix, such as `10.42.0.0/16`",
    function(text)
      return select(4, native.block(text))
    end,
    block_advice
  ),
  block = format(
    "bad-address",
    "CIDR",
    "write a network and its prefix, such as `10.42.0.0/16`",
    net.prefix,
    address_advice
  ),
  pool = format(
    "bad-address",
    "address pool",
    "write `10.0.0.192/27`, `10.0.0.200-10.0.0.220` or one address",
    function(text)
      local first, _, _, aligned = native.block(text)
      return first and aligned ~= false
    end,
    block_advice
  ),
  endpoint = format(
    "bad-address",
    "API endpoint",
    "write an IPv4 address or DNS name, `host:port`, or `https://host:port`",
    function(text)
      local host, port = net.split_endpoint(text)
      return host and is_host(host) and (not port or port >= 1 and port <= 65535)
    end,
    function(text)
      return address_advice((text:gsub("^https://", "")))
    end
  ),
  url = format(
    "bad-address",
    "mirror URL",
    "write `https://host[:port][/path]`, with no credentials",
    "^https?://%w[%w.:-]*/?[%w._/-]*$"
  ),
  repository = format(
    "bad-address",
    "repository URL",
    "write an `https://`, `ssh://git@` or `oci://` URL, with no password",
    function(text)
      return text:gsub("^ssh://[%w._-]+@", "ssh://"):find("^%l+://%w[%w._:/~%%+-]*$")
    end
  ),
  release = format(
    "bad-version",
    "version",
    "give all three numbers, such as `1.7.0`",
    function(text)
      return text:gsub("%-[%w.]+$", ""):find("^[vV]?%d%d?%.%d%d?%.%d%d?%d?$")
    end
  ),
  minor = format(
    "bad-version",
    "minor version",
    "give two numbers, such as `1.13`",
    "^[vV]?1%.%d%d?$"
  ),
  ["kubernetes-version"] = format(
    "bad-version",
    "Kubernetes version",
    "give all three numbers, such as `1.34.3`",
    function(text)
      return text:gsub("%+[%w.]+$", ""):gsub("%-rc%.?%d+$", ""):find("^[vV]?1%.%d%d?%.%d%d?%d?$")
    end,
    function(text)
      local number = text:match("^[vV]?(1%.%d+%.%d+)[+-]")
      return number and ("write `%s`: cozyc adds the distro's suffix"):format(number), number
    end
  ),
  ["any-version"] = format(
    "bad-version",
    "version",
    "give all three numbers, such as `v1.34.3+k3s1`",
    "^[vV]?%d%d?%.%d%d?%.%d%d?%d?%f[%D]"
  ),
  ["label-key"] = format(
    "bad-label",
    "label key",
    LABEL_HELP .. ", after an optional `dns.prefix/`",
    is_label_key
  ),
  ["label-value"] = format("bad-label", "label value", LABEL_HELP, is_label_value),
  taint = format(
    "bad-taint",
    "taint",
    "write `key[=value]:Effect`, with NoSchedule, PreferNoSchedule or NoExecute",
    syntax.taint,
    function(text)
      local effect = text:match(":(%a+)$")
      local meant = effect and native.suggest(effect, EFFECTS)
      if meant and meant ~= effect then
        return ("did you mean `%s`?"):format(meant), text:sub(1, -#effect - 1) .. meant
      end
      return nil
    end
  ),
  disk = format("bad-text", "disk", "give a device path, such as `/dev/sdb`", function(text)
    return text:find("^/dev/%w[%w._:/+-]*$") and not text:find("..", 1, true)
  end),
  line = format(
    "bad-text",
    "value",
    "use one line of text that does not start with a dash",
    function(text)
      return text:find("^[^-]") and not text:find("%c")
    end
  ),
}

---@param name string
---@return Format?
local function named(name)
  return FORMATS[name] or require("core.formats").BY_NAME[name]
end

---@param name string
---@return boolean
function syntax.is_format(name)
  return named((name:gsub("%-list$", ""))) ~= nil
end

---@param name string a format; `NAME-list` is several of NAME, with commas between them
---@param text string
---@return Finding? # what is wrong with the text, still without a place
function syntax.problem(name, text)
  local of_items = not FORMATS[name] and name:match("^(.*)%-list$")
  if of_items then
    for item in text:gmatch("[^,%s][^,]*") do
      local problem = syntax.problem(of_items, (item:gsub("%s+$", "")))
      if problem then
        return problem
      end
    end
    return nil
  end
  local known = named(name) --[[@as Format]]
  local accepts = known.accepts
  if
    type(accepts) == "string" and text:find(accepts)
    or type(accepts) ~= "string" and accepts(text)
  then
    return nil
  end
  if name == "variable" then
    text = text:gsub(":.*", ":***") -- Someone has written the login itself.
  end
  local shown = #text > 80 and text:sub(1, utf8.offset(text, 0, 60) - 1) .. "..." or text
  local advice, repaired
  if known.advise then
    advice, repaired = known.advise(text, accepts --[[@as function]])
  end
  return {
    code = known.code,
    message = ("`%s` is not a valid %s"):format(shown:gsub("://[^/]*@", "://***@"), known.noun),
    help = advice or known.help,
    fix = repaired and { old = text, new = repaired },
  }
end

---Called by the schema check in C.
---@param request { format: string, text: string }
---@return table
function syntax.check(request)
  local problem = syntax.problem(request.format, request.text)
  if not problem then
    return {}
  end
  problem.at, problem.severity = "text", "error"
  problem.fix = problem.fix and data.with(problem.fix, { at = "text" })
  local credentials = request.text:match(request.format == "variable" and ":(.+)" or "://([^/]*)@")
  return {
    findings = { problem },
    secrets = { credentials and { at = "text", text = credentials } },
  }
end

---@param name string of a format
---@param value any
---@return boolean # whether it is text of that format
function syntax.fits(name, value)
  return type(value) == "string" and not syntax.problem(name, value)
end

return syntax
