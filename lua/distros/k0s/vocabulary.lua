-- What an editor offers in the ClusterConfig's `spec`, and among a host's fields.
local Coverage = require("distros.coverage")
local common = require("distros.vocabulary")
local native = require("native")
local shapes = require("core.shapes")
local tables = require("distros.k0s.tables")

local vocabulary = {}

---@param versions Versions
---@return Shape
function vocabulary.of_cluster(versions)
  local coverage = Coverage.of(tables.CONFIG, versions.version)
  local source = { table = tables.CONFIG, pointer = "/$defs/spec", version = coverage.selection }
  local parts = {
    shapes.of(source, coverage:name("k0s")),
    shapes.at("workerProfiles.*.values", common.config_file("KubeletConfiguration", versions)),
    shapes.at("featureGates.*.name", function()
      return { enum = shapes.keys(shapes.forms(common.gates(versions))) }
    end),
  }
  for path, program in pairs(native.data(tables.RULES, nil, "/x-data/programs")) do
    table.insert(parts, shapes.at(path .. ".extraArgs", common.flags(program, versions)))
  end
  return { allOf = parts }
end

---@param versions Versions
---@param _ Distro
---@param role? Cluster.node.role
---@return Shape
function vocabulary.of_node(versions, _, role)
  local coverage = Coverage.of(tables.CONFIG, versions.version)
  local pointer = ("/$defs/%s/properties"):format(role == "worker" and "worker" or "controller")
  local flags = {}
  for name in pairs(native.data(tables.CONFIG, coverage.selection, pointer)) do
    table.insert(flags, "--" .. name)
  end
  return {
    allOf = {
      shapes.of({ table = tables.K0SCTL, pointer = "/$defs/host" }, "k0sctl"),
      shapes.at("installFlags.*", { enum = flags }),
    },
  }
end

return vocabulary
