-- A Linux node's files that are no YAML: keepalived.conf gives the VIP, containerd's hosts.toml a
-- registry's mirrors, and systemd's drop-ins the name and time servers. Each file is then held
-- against the one that the spec builds.
local Given = require("core.given")
local data = require("core.data")
local net = require("core.net")

local host_files = {}

---@param given Given a file's lines
---@param pattern string
---@param from? integer the line to start at
---@return Given? found, integer? line # the capture of the first line that matches
local function find_line(given, pattern, from)
  for number = from or 1, #given.value do
    local capture = given.value[number]:match(pattern)
    if capture then
      return { value = capture, at = given.at .. "." .. number, text = capture }, number
    end
  end
  return nil
end

---@param reading Reading
---@param given Given
local function read_keepalived(reading, given)
  for _, line in ipairs(Given.items(given)) do
    local password = line.value:match("auth_pass%s+([^%s}]+)")
    if password then
      reading:secret({ value = password, at = line.at, text = password })
    end
  end
  local _, instance = find_line(given, "^%s*vrrp_instance")
  local _, block = find_line(given, "^%s*virtual_ipaddress%f[%s{]", instance)
  local vip = block and find_line(given, "^[^#!]-(%d+%.%d+%.%d+%.%d+)", block)
  if not vip or not net.number(vip.value) then
    return reading:pass_over(given, "it has no IPv4 address in a `virtual_ipaddress`")
  end
  reading:set("kubernetes.vip", vip)
  local interface = find_line(given, "^%s*interface%s+(%S+)", instance)
  local own = require("readers.netplan").node_by_path(reading, assert(given.file).path)
  for name, node in pairs(own and { [own] = reading.cluster.nodes[own] } or reading.cluster.nodes) do
    if
      interface
      and node.role == "control-plane"
      and not node.interfaces
      and not node.interface
    then
      reading:set({ "nodes", name, "interface" }, interface)
    end
  end
end

---@param reading Reading
---@param given Given
local function read_mirrors(reading, given)
  local folder = assert(given.file).path:match("([^/]*)/[^/]*$")
  if not folder then
    return reading:pass_over(given, "its folder names its registry, so give it with that folder")
  end
  local registry = folder == "_default" and "*" or folder:gsub("_(%d+)_$", ":%1")
  local urls = data.list()
  for _, line in ipairs(Given.items(given)) do
    local url = line.value:match("^%s*%[host%.[\"']([^\"']+)[\"']%]")
    if url and url:find("@") or line.value:lower():find("authorization") then
      reading:secret(line)
    else
      urls[#urls + 1] = url
    end
  end
  reading:set({ "registries", registry }, { value = urls, at = given.at })
end

---@param reading Reading
---@param given Given a drop-in of systemd's, or any other file
local function read_servers(reading, given)
  for key, field in pairs({ DNS = "network.dns", NTP = "network.ntp" }) do
    local line = find_line(given, "^" .. key .. "=(.+)$")
    if line then
      reading:set(field, { value = data.split(line.value), at = line.at, text = line.text })
    end
  end
end

---@param state State
---@param path string of a file that was read
---@return string[]? # the lines of the one that is built in its place
local function built_lines(state, path)
  local wanted = state.desired
  local own = wanted.nodes[path:match("([^/]+)/etc/")]
    or wanted.nodes[state.cluster.kubernetes.init]
  for _, file in ipairs(data.extend(data.concat(wanted.host, wanted.servers), own and own.files)) do
    if file.text and file.path and ("/" .. path):sub(-#file.path - 1) == "/" .. file.path then
      local lines = data.list()
      for line in file.text:gmatch("[^\n]+") do
        lines[#lines + 1] = line
      end
      return lines
    end
  end
  return nil
end

---@param reading Reading
---@param documents Given[]
function host_files.read(reading, documents)
  for _, given in ipairs(documents) do
    local file = assert(given.file)
    if file.path:find("hosts%.toml$") then
      read_mirrors(reading, given)
    elseif file.text:find("vrrp_instance", 1, true) then
      read_keepalived(reading, given)
    else
      read_servers(reading, given)
    end
    reading:expect(given, function(state)
      return built_lines(state, file.path)
    end)
  end
end

return host_files
