-- The steps that make, grow and take away storage pools, and that move replication.
local Output = require("outputs.output")
local Step = require("lifecycle.step")
local data = require("core.data")
local linstor = require("cozystack.linstor")
local ops = require("model.ops")
local scripts = require("outputs.scripts")
local words = require("core.words")

local steps = {}

---@param node Node
---@param pool Pool
---@return Step
function steps.make_pool(node, pool)
  local make = { tag = "pool", arguments = scripts.pool_arguments(node.name, pool) }
  local description = ("Make the storage pool %s on %s"):format(pool.name, node.name)
  local deltas = Step.each("pool", { node }, { pool = pool })
  return Step.new("create-pool", { node }, description, { make }, deltas)
end

---@param node Node
---@param pool Pool what it has afterwards
---@param added string[]
---@return Step
function steps.grow_pool(node, pool, added)
  local grow = ops.call(data.extend({ "grow_pool", node.name, pool.name, pool.kind }, added))
  local description = ("Add %s to the storage pool %s on %s"):format(
    words.series(added),
    pool.name,
    node.name
  )
  local deltas = Step.each("pool", { node }, { pool = pool })
  return Step.new("change-pool", { node }, description, { grow }, deltas)
end

---No pool can give a disk back, so it goes whole. Which volumes to save is the operator's choice.
---@param node Node
---@param pool Pool as it is
---@param is_remade boolean
---@return Step
function steps.drop_pool(node, pool, is_remade)
  local list = {
    ops.manual(
      "In the LINSTOR controller, list the volumes with `linstor volume list --nodes %s --storage-pools %s`. Give those that you need a replica elsewhere, and delete each from the node with `linstor resource delete`, which destroys that copy. Then run `linstor storage-pool delete %s %s`.",
      node.name,
      pool.name,
      node.name,
      pool.name
    ),
    is_remade and ops.manual(
      "Empty the disks that stay, for the next step: cozyc never wipes one."
    ) or nil,
  }
  local deltas =
    data.concat(Step.deleting({ pool.name }), Step.each("unpool", { node }, { pool = pool }))
  local description = ("Delete the storage pool %s on %s, with its volumes"):format(
    pool.name,
    node.name
  )
  return Step.new("change-pool", { node }, description, list, deltas)
end

---@param node Node
---@param pools Pool[] that it has
---@return Step
function steps.evacuate(node, pools)
  local description = ("Move the volumes of %s to other nodes"):format(node.name)
  local deltas = data.map(pools, function(pool)
    return { tag = "evacuate", node = node, pool = pool }
  end)
  local made = Step.new(
    "evacuate",
    { node },
    description,
    { { tag = "evacuate", node = node } },
    deltas
  )
  made.gate_before = true
  return Step.gated(made)
end

---@param names string[]
---@return Step
function steps.drop_classes(names)
  local description = ("Delete the class%s %s, whose parameters cannot change; volumes stay as they are"):format(
    #names > 1 and "es" or "",
    words.series(names)
  )
  local arguments =
    data.extend(data.concat({ "delete", "storageclass" }, names), { "--ignore-not-found" })
  return Step.new("apply", {}, description, { ops.kubectl(arguments) })
end

---@return Step
function steps.leave_link()
  local arguments =
    { "delete", "linstornodeconnections.piraeus.io", linstor.INTERFACE, "--ignore-not-found" }
  local description = "Let volumes replicate over the nodes' own addresses"
  return Step.gated(Step.new("apply", {}, description, { ops.kubectl(arguments) }))
end

---@param state State
---@param nodes Node[]
---@return Op[]
local function addressing(state, nodes)
  return data.map(nodes, function(node)
    local address = state.desired.nodes[node.name].replication
    return address and ops.call({ "set_replication", node.name, address })
  end)
end

---@param state State
---@param nodes Node[] that have joined, of which one at least is on the link
---@return Step
function steps.address_replicas(state, nodes)
  local description = ("Give LINSTOR the replication address of %s"):format(Step.names_of(nodes))
  return Step.new("apply", {}, description, addressing(state, nodes))
end

---@param state State with `storage.link`
---@param nodes Node[] whose addresses on it LINSTOR lacks
---@param groups ObjectGroup[] of the connection
---@return Step
function steps.use_link(state, nodes, groups)
  local list = addressing(state, nodes)
  list[#list + 1] = groups[1] and { tag = "apply", input = Output.stream(groups) }
  local description = ("Let volumes replicate over the link %s"):format(state.cluster.storage.link)
  return Step.new("apply", {}, description, list, { { tag = "deliver", object = "replication" } })
end

return steps
