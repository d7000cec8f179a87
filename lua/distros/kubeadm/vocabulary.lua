-- What an editor offers in kubeadm's documents.
local common = require("distros.vocabulary")
local config = require("distros.kubeadm.config")
local native = require("native")
local passthrough = require("distros.kubeadm.passthrough")
local shapes = require("core.shapes")
local upstream = require("distros.upstream")
local version = require("core.version")

local vocabulary = {}

---@param kind string
---@param versions Versions
---@return Shape
local function shape_of(kind, versions)
  if kind == "KubeletConfiguration" then
    return common.config_file(kind, versions)
  end
  local minor = version.minor(versions.version or common.LATEST)
  local kubeadm = upstream.consumer(passthrough.FORMAT, "kubeadm", minor)
  local parts = {
    common.document(kubeadm, kind),
    shapes.at(
      "nodeRegistration.kubeletExtraArgs.*.name",
      common.flag_names("kubelet", versions, "%s")
    ),
  }
  for _, program in ipairs(native.data(passthrough.FORMAT.rules, nil, "/x-data/programs")) do
    local names = common.flag_names(program.name, versions, "%s")
    table.insert(parts, shapes.at(program.path .. ".extraArgs.*.name", names))
  end
  return { allOf = parts }
end

---@param versions Versions
---@return Shape
function vocabulary.of_cluster(versions)
  return common.documents(config.KINDS, function(kind)
    return kind and shape_of(kind, versions)
  end)
end

vocabulary.of_node = vocabulary.of_cluster

return vocabulary
