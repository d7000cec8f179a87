-- What an editor offers in the config of k3s or RKE2.
local Coverage = require("distros.coverage")
local Keys = require("distros.rancher.keys")
local common = require("distros.vocabulary")
local data = require("core.data")
local native = require("native")
local shapes = require("core.shapes")

local vocabulary = {}

local ROLES =
  { ["control-plane"] = { "server" }, worker = { "agent" }, any = { "server", "agent" } }

---@param keys Keys
---@param name string
---@param versions Versions
---@return Shape
local function value_of(keys, name, versions)
  local program = data.get(keys:declaration(name), "x-data.program")
  local declared = shapes.of({ table = Keys.VALUES, pointer = "/properties/" .. name })
  if program then
    return { allOf = { declared }, items = common.flag_names(program, versions, "%s=") }
  elseif name == "disable" then
    return { allOf = { declared }, items = { enum = keys.components } }
  end
  return declared
end

---@param versions Versions
---@param distro Distro
---@param role? Cluster.node.role
---@return Shape
function vocabulary.of_node(versions, distro, role)
  local keys = Keys.of(distro.name)
  local coverage, properties = Coverage.of(keys.path, versions.version), {}
  for _, command in ipairs(ROLES[role or "any"]) do
    local pointer = ("/$defs/%s/properties"):format(command)
    for name in next, native.data(keys.path, coverage.selection, pointer) do
      properties[name] = value_of(keys, name, versions)
    end
  end
  return { properties = properties, reader = coverage:name(distro.title) }
end

---@param versions Versions
---@param distro Distro
---@return Shape
function vocabulary.of_cluster(versions, distro)
  return vocabulary.of_node(versions, distro, "control-plane")
end

return vocabulary
