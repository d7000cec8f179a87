-- Which nodes may be changed together.
local data = require("core.data")

local LARGEST, WORKERS_FOR_EACH_PLACE = 5, 10

---Control planes go alone and first, and nodes with replicas of volumes go alone too.
---@param nodes Node[]
---@param all? integer the size of the cluster; without it, batches are as large as they get
---@param kind_of? fun(node: Node): string? only nodes of one kind share a batch, and none without
---@return Node[][]
return function(nodes, all, kind_of)
  local size = all and math.floor(all / WORKERS_FOR_EACH_PLACE) or LARGEST
  size = math.max(1, math.min(LARGEST, size))
  local first, rest, open = {}, {}, {}
  for _, node in ipairs(nodes) do
    local kind = "" ---@type string?
    if kind_of then
      kind = kind_of(node)
    end
    if node.is_control_plane then
      table.insert(first, { node })
    elseif not kind or data.unless_empty(node.dataDisks) then
      table.insert(rest, { node })
    elseif open[kind] and #open[kind] < size then
      table.insert(open[kind], node)
    else
      open[kind] = { node }
      table.insert(rest, open[kind])
    end
  end
  return data.extend(first, rest)
end
