-- What the schema must declare of each field, and what the passes may not do.
local data = require("core.data")
local model = require("model.facts")
local schema = require("model.schema")

local tests = {}

local function without_effect(field, path, found)
  if field["x-effect"] then
    found[#found + 1] = not schema.EFFECTS[field["x-effect"]] and path or nil
    return found
  end
  local keys = data.keys(field.properties or {})
  keys[#keys + 1] = type(field.additionalProperties) == "table" and "NAME" or nil
  found[#found + 1] = #keys == 0 and path or nil
  for _, key in ipairs(keys) do
    without_effect(schema.below(field, key), path .. "." .. key, found)
  end
  return found
end

function tests.each_field_declares_its_effect()
  local found = without_effect(schema.CLUSTER, "spec", {})
  assert(#found == 0, "no known x-effect on " .. table.concat(found, ", "))
end

function tests.a_field_with_no_effect_is_caught()
  local node = data.copy(schema.NODE)
  node.properties.rack = { type = "string" }
  node.properties.ssh.properties.port["x-effect"] = "reboot"
  assert(data.equal(without_effect(node, "node", {}), { "node.rack", "node.ssh.port" }))
  local compares, problem = pcall(schema.differences, node, {}, { rack = "a" }, error)
  assert(not compares and problem:find("`rack` has no x-effect", 1, true))
end

function tests.a_pass_cannot_set_a_fact()
  local first = model.facts({ is_spec = true })
  local second = model.with(first, { all_nodes = true })
  assert(second.is_spec and second.all_nodes and first.all_nodes == nil)
  assert(not pcall(function()
    second.is_spec = false
  end))
end

return tests
