-- A cluster's nodes, in the form that rules and outputs read.
local data = require("core.data")
local syntax = require("core.syntax")

---@alias Role Cluster.node.role

---What readers of other tools' files know of a node, beside its fields.
---@class ReadNode: Cluster.node
---@field native_role? string in the words of the file that it was read from
---@field role_caveat? string what a spec makes of that role; `%s` is the node
---@field unnamed? boolean the files do not give its Node name
---@field registers_as? string its Node name, where the files know it by another
---@field guessed? boolean the address is only where SSH reaches it
---@field file? string the config that describes it

---@class Node: ReadNode
---@field name string
---@field at string its path in the cluster
---@field is_control_plane boolean
---@field taints Taint[]
---@field management? string where its API or its SSH server is dialled
---@field network? NodeNetwork if the cluster has links
---@field vip_interface? string where it would hold the VIP

---@class Topology
---@field nodes Node[] in order of name
---@field control_planes Node[]
---@field by_name table<string, Node>
---@field by_address table<string, Node>

local nodes = {}

local NO_TAINTS = data.list()

---@param cluster Cluster
---@param facts? Facts of a spec
---@return Topology
function nodes.of(cluster, facts)
  local topology = { nodes = {}, control_planes = {}, by_name = {}, by_address = {} }
  for name, fields in pairs(cluster.nodes) do
    ---@type Node
    local node = data.with(fields, {
      name = name,
      at = "nodes." .. name,
      is_control_plane = fields.role == "control-plane",
      taints = fields.taints and data.map(fields.taints, syntax.taint) or NO_TAINTS,
      management = fields.managementAddress or fields.address,
      vip_interface = fields.interface,
    })
    table.insert(topology.nodes, node)
    topology.by_name[name] = node
    if node.is_control_plane then
      table.insert(topology.control_planes, node)
    end
    if node.address and not topology.by_address[node.address] then
      topology.by_address[node.address] = node
    end
  end
  if cluster.network.links and facts and facts.distro and facts.distro.manages_nodes then
    require("model.links").resolve(cluster, topology.nodes, facts)
  end
  return topology
end

---@param spec Cluster
---@param faulty table<string, boolean> the paths that C has reported and removed
---@return boolean # whether every node and its role is known
function nodes.are_all_known(spec, faulty)
  for path in next, faulty do
    local name = path:match("^nodes%.(.*)$")
    local of_role = name and (name:match("^(.*)%.role$") or name:match("^(.*)%.groups$"))
    local is_dropped = name and not name:find(".", 1, true) and not spec.nodes[name]
    if path == "nodes" or path == "defaults" or is_dropped or spec.nodes[name or ""] then
      return false
    elseif of_role and spec.nodes[of_role] then
      return false
    end
  end
  return true
end

return nodes
