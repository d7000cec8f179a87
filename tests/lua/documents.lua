-- The hand-made tables of Talos, kubeadm and the config files, against the generated ones.
local data = require("core.data")
local documents = require("distros.talos.documents")
local native = require("native")

local tests = {}

local TALOS = documents.FORMAT

---@param schema any
---@param path string
---@return boolean
local function has_path(schema, path)
  for key in path:gmatch("[^.]+") do
    schema = data.as_map(schema)
    if key == "*" then
      schema = schema.items or schema.additionalProperties
    else
      schema = data.as_map(schema.properties)[key]
    end
  end
  return schema ~= nil
end

function tests.each_kind_of_a_new_release_needs_its_rules()
  for _, format in ipairs({
    TALOS,
    {
      types = "schemas/distros/kubeadm/types.schema.yaml",
      rules = "schemas/distros/kubeadm/rules.schema.yaml",
      rules_of = "/$defs",
    },
    {
      types = "schemas/kubernetes/config-types.schema.yaml",
      rules = "schemas/kubernetes/config-rules.schema.yaml",
      rules_of = "/$defs",
    },
  }) do
    local rules = native.data(format.rules, nil, format.rules_of)
    for kind in pairs(native.data(format.types, nil, "/$defs")) do
      assert(rules[kind], kind)
    end
  end
end

function tests.the_facts_name_kinds_and_fields_that_talos_has()
  local versions = native.data(TALOS.types, nil, "/versions")
  local kinds, facts =
    native.data(TALOS.types, versions[#versions], "/$defs"), native.data(documents.FACTS)
  local paths = data.concat(facts.controlPlaneOnly, data.pluck(facts.embedded, "path"))
  data.extend(paths, data.pluck(facts.programs, "path"))
  for kind, rules in pairs(facts.supersedes) do
    assert(kinds[kind], kind)
    data.extend(paths, data.pluck(rules, "field"))
  end
  for kind in pairs(facts.namespaces) do
    assert(kinds[kind], kind)
  end
  for _, path in ipairs(paths) do
    assert(has_path(kinds.v1alpha1, path), path)
  end
  assert(not has_path(kinds.v1alpha1, "machine.etcd"))
end

return tests
