-- The registry, the interface, and the schema's list of distros.
local data = require("core.data")
local interface = require("distros.interface")
local registry = require("distros.registry")
local schema = require("model.schema")

local tests = {}

function tests.the_schema_and_the_registry_list_the_same_distros()
  local declared = data.map(schema.CLUSTER.properties.kubernetes.properties.distro.enum, data.text)
  assert(data.equal(data.set(declared), data.set(registry.names)))
end

function tests.each_distro_has_every_member_of_every_part()
  for _, name in ipairs(registry.names) do
    local distro = registry.get(name)
    for _, part in ipairs(registry.parts(distro)) do
      assert(type(distro[part]) == "table", name .. " " .. part)
    end
  end
end

function tests.a_part_that_lacks_a_member_is_refused()
  for _, part in ipairs({ "traits", "config", "effects", "rules", "lifecycle", "reader" }) do
    local module = require("distros.k0s." .. part)
    for member, declared in pairs(interface.MEMBERS[part]) do
      local kept = module[member]
      module[member] = nil
      local loads, problem = pcall(function()
        return registry.load("k0s")[part]
      end)
      module[member] = kept
      assert(loads == (declared:find("?", 1, true) ~= nil), part .. "." .. member)
      assert(
        loads or problem:find(("lua/distros/k0s/%s.lua lacks `%s`"):format(part, member), 1, true)
      )
    end
  end
end

function tests.a_distro_that_lacks_a_part_is_refused()
  local traits = require("distros.hosted.traits")
  local kept = data.with(traits, {})
  for member, value in pairs(require("distros.talos.traits")) do
    traits[member] = value
  end
  local loads, problem = pcall(registry.load, "hosted")
  for member in pairs(traits) do
    traits[member] = kept[member]
  end
  assert(not loads and problem:find("lacks lua/distros/hosted/config.lua", 1, true))
end

function tests.a_distro_reads_only_fields_that_the_schema_leaves_to_distros()
  local marked = data.with(
    schema.marked(schema.CLUSTER, "x-distro"),
    schema.marked(schema.NODE, "x-distro", "nodes.NAME.")
  )
  for _, name in ipairs(registry.names) do
    for path in pairs(registry.get(name).reads) do
      assert(marked[path], name .. " reads " .. path)
    end
  end
end

function tests.each_setting_has_a_known_effect()
  local known = data.set({
    "apply",
    "reconcile",
    "restart",
    "upgrade",
    "recreate",
    "drain",
    "together",
    "enforced",
  })
  for _, name in ipairs(registry.names) do
    local distro = registry.get(name)
    for key, effect in pairs(distro.manages_nodes and distro.effects.keys or {}) do
      assert(known[effect], name .. " " .. key)
      assert(effect ~= "upgrade" or distro.lifecycle.images.setting == key, name .. " " .. key)
    end
  end
end

return tests
