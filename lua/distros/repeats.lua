-- The nodes of a large cluster mostly have the same settings. What passes on one passes on the next.
local native = require("native")

local repeats = {}

---Runs a check on each node that has settings of its own, but for those whose role and settings are
---those of a node of which it had nothing to say.
---@param nodes Node[]
---@param report Report
---@param check fun(node: Node, report: Report)
function repeats.check_each(nodes, report, check)
  local said = 0
  local watched = {}
  for channel, add in next, report do
    watched[channel] = function(entry)
      said = said + 1
      add(entry)
    end
  end
  local passed = {}
  for _, node in ipairs(nodes) do
    local likeness = node.config and native.json({ role = node.role, config = node.config })
    if likeness and not passed[likeness] then
      local said_before = said
      check(node, watched)
      passed[likeness] = said == said_before
    end
  end
end

return repeats
