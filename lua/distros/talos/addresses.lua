-- The addresses that Talos passthrough gives a node, for the rules on overlaps and duplicates.
local data = require("core.data")
local merged = require("distros.merged")
local native = require("native")
local net = require("core.net")

local addresses = {}

local LINK_LOCAL = "169.254.0.0/16"
local LINK_KINDS =
  data.set({ "BondConfig", "BridgeConfig", "LinkConfig", "VLANConfig", "WireguardConfig" })
local VIP_KINDS = data.set({ "HCloudVIPConfig", "Layer2VIPConfig" })

---Nodes may well repeat an address that never leaves them, as for anycast or a private bridge.
---@param link table a document, or an item of `machine.network.interfaces`
---@return boolean
local function stays_on_node(link)
  local is_bridge = link.kind == "BridgeConfig" or link.bridge ~= nil
  local ports = data.as_list(link.links or data.get(link, "bridge.interfaces"))
  return (link.name or link.interface) == "lo"
    or data.truth(link.dummy) == true
    or data.truth(link.ignore) == true
    or is_bridge and #ports == 0
end

---@param passed Passed
---@param node { name: string? }
---@param claims Claim[] gathers them
function addresses.gather(passed, node, claims)
  ---@param root any
  ---@param at string
  ---@param pattern string
  ---@param floating? boolean
  local function claim(root, at, pattern, floating)
    for _, match in ipairs(merged.matches(root, pattern, at)) do
      local address = (data.text(match.value) or ""):match("^[^/]*")
      if net.number(address) and not net.overlap(address, LINK_LOCAL) then
        claims[#claims + 1] =
          { address = address, at = match.path, node = node.name, floating = floating }
      end
    end
  end
  local document = passed.document
  if VIP_KINDS[document.kind] then
    claim(document, passed.at, "name", true)
  elseif LINK_KINDS[document.kind] and not stays_on_node(document) then
    claim(document, passed.at, "addresses.*.address")
  end
  for _, link in ipairs(merged.matches(document, "machine.network.interfaces.*", passed.at)) do
    if data.is_map(link.value) and not stays_on_node(link.value) then
      for _, start in ipairs({ "", "vlans.*." }) do
        claim(link.value, link.path, start .. "addresses.*")
        claim(link.value, link.path, start .. "cidr")
        claim(link.value, link.path, start .. "vip.ip", true)
      end
    end
  end
end

---@param subnets any[] of which those that start with `!` are excluded
---@param address string
---@return boolean # whether Talos may take the address from them
function addresses.may_choose(subnets, address)
  local is_inside = false
  for _, subnet in ipairs(subnets) do
    local mark, range = (data.text(subnet) or ""):match("^(!?)(.*)$")
    if mark == "!" then
      is_inside = not net.overlap(range, address) and (is_inside or subnet == subnets[1])
    elseif net.overlap(range, address) or not native.block(range) then
      is_inside = true
    end
  end
  return is_inside
end

return addresses
