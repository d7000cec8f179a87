-- The nodes of a draft, each by itself and under the name that the spec gives it.
local data = require("core.data")
local labels = require("model.labels")
local native = require("native")
local net = require("core.net")
local schema = require("model.schema")
local syntax = require("core.syntax")
local words = require("core.words")

local nodes = {}

-- Stand-ins come from the range that RFC 2544 keeps for tests, so they meet no real address.
local FIRST_STAND_IN = net.number("198.18.0.0")

---@param reading Reading
---@return Node[] # the control planes that the platform lists
local function listed_by_platform(reading)
  local chart, listed = reading.facts.chart, {}
  local text = data.text(chart and chart:get("networking.kubeovn.MASTER_NODES")) or ""
  if text == "" then
    text = data.text(reading.dropped["kube-ovn.MASTER_NODES"]) or ""
  end
  for _, address in ipairs(data.filter(data.union(data.split(text)), net.number)) do
    table.insert(listed, {
      name = address,
      address = address,
      unnamed = true,
      role = "control-plane",
      is_control_plane = true,
    })
  end
  return listed
end

---@param reading Reading
---@return Node[] # in order of address
local function ordered(reading)
  local list = data.extend({}, reading.facts.nodes)
  if #list == 0 then
    -- The order of that list is kept, since the Package is built from it again.
    return listed_by_platform(reading)
  end
  local numbers = {}
  for _, node in ipairs(list) do
    numbers[node] = net.number(node.address) or 0
  end
  table.sort(list, function(left, right)
    local one, other = numbers[left], numbers[right]
    return one < other or one == other and left.name < right.name
  end)
  return list
end

---An SSH host or a folder is a fair guess at a name. An address or a file is none.
---@param node Node
---@return string?
local function own_name(node)
  local name = (node.registers_as or node.name):lower()
  local is_name = not node.unnamed or not (name:find("^[%d.]+$") or name:find("%.ya?ml$"))
  return is_name and not syntax.problem("node-name", name) and name or nil
end

---@param connection table? changed in place
local function drop_usual_port(connection)
  if data.is_map(connection) then
    ---@cast connection table
    connection.port = connection.port ~= 22 and connection.port or nil
    drop_usual_port(connection.bastion)
  end
end

---@param node Node
---@return table # its fields, but for passthrough
local function fields_of(node)
  local fields = {}
  for name in next, schema.NODE.properties do
    fields[name] = name ~= "config" and data.copy(node[name]) or nil
  end
  fields.taints = data.unless_empty(data.pluck(node.taints, "text"))
  if fields.labels then
    fields.labels[labels.CONTROL_PLANE] = nil
    fields.labels = data.unless_empty(fields.labels)
  end
  if fields.ssh then
    drop_usual_port(fields.ssh)
    if fields.ssh.host == (node.managementAddress or node.address) then
      fields.ssh.host = nil
    end
    fields.ssh = data.unless_empty(fields.ssh)
  end
  return fields
end

---@param reading Reading
---@param node Node
---@param position integer
local function ask_about(reading, node, position)
  if node.unnamed or not own_name(node) then
    reading:confirm(
      { "nodes", node.name },
      "the files give no Node name; use that of `kubectl get nodes`"
    )
  end
  if not node.address then
    reading:ask(
      { "nodes", node.name, "address" },
      "what is its internal address? See `kubectl get nodes -o wide`",
      native.address(FIRST_STAND_IN + position)
    )
  elseif node.guessed then
    reading:confirm(
      { "nodes", node.name, "address" },
      "the files give only where it is reached, which may not be its internal address"
    )
  end
  -- Beside known control planes, a node that shows nothing of one is a worker.
  if not node.role and #reading.facts.control_planes == 0 then
    reading:ask({ "nodes", node.name, "role" }, "is it a `control-plane` or a `worker`?")
  elseif node.role_caveat then
    reading:caution({ at = node.at }, node.role_caveat:format(node.name))
  end
end

---@param reading Reading
local function confirm_unlisted(reading)
  local absent = data.filter(data.pluck(listed_by_platform(reading), "address"), function(address)
    return not reading.facts.by_address[address]
  end)
  local known = reading.facts.nodes
  if #absent > 0 and #known > 0 and #data.pluck(known, "address") == #known then
    local text = "the platform also lists %s among the control planes, and no file has such a node"
    reading:confirm("nodes", text:format(words.series(absent)))
  end
end

---@param reading Reading
---@return table nodes, table<string, string> the spec's name for each node of the files
function nodes.draft(reading)
  local drafted, names, counts = {}, {}, { cp = 0, w = 0 }
  for position, node in ipairs(ordered(reading)) do
    local name, prefix = own_name(node), node.is_control_plane and "cp" or "w"
    while not name or drafted[name] or name ~= own_name(node) and reading.cluster.nodes[name] do
      counts[prefix] = counts[prefix] + 1
      name = prefix .. counts[prefix]
    end
    drafted[name], names[node.name] = fields_of(node), name
    ask_about(reading, node, position)
  end
  confirm_unlisted(reading)
  return drafted, names
end

---For files that show only workers.
---@param drafted table gains the node
---@param reading Reading
function nodes.add_control_plane(drafted, reading)
  local name = "cp1"
  while drafted[name] do
    name = name .. "a"
  end
  drafted[name] = { role = "control-plane" }
  reading:confirm({ "nodes", name }, "the files show no control plane; give each, by its Node name")
  ask_about(reading, data.with(drafted[name], { name = name }), #reading.facts.nodes + 1)
end

---@return table # nodes for a cluster whose files name none
function nodes.stand_in()
  return { cp1 = { role = "control-plane", address = native.address(FIRST_STAND_IN + 1) } }
end

return nodes
