-- What an editor offers in Talos's patches and documents.
local common = require("distros.vocabulary")
local data = require("core.data")
local documents = require("distros.talos.documents")
local native = require("native")
local shapes = require("core.shapes")
local upstream = require("distros.upstream")

local vocabulary = {}

---@param talos Consumer
---@param versions Versions
---@return Shape
local function main_document(talos, versions)
  local parts = {
    common.document(talos, documents.MAIN),
    shapes.at("machine.kubelet.extraConfig", common.config_file("KubeletConfiguration", versions)),
  }
  for _, program in ipairs(native.data(documents.FACTS, nil, "/programs")) do
    table.insert(
      parts,
      shapes.at(program.path .. ".extraArgs", common.flags(program.name, versions))
    )
  end
  for _, file in ipairs(native.data(documents.FACTS, nil, "/embedded")) do
    table.insert(parts, shapes.at(file.path, common.config_file(file.kind, versions)))
  end
  return { allOf = parts }
end

---@param versions Versions
---@return Shape
function vocabulary.of_cluster(versions)
  local talos = upstream.consumer(documents.FORMAT, "Talos", versions.talosVersion or common.LATEST)
  local kinds = data.filter(data.keys(upstream.types_at(talos, "/$defs")), function(kind)
    return kind:find("^%u")
  end)
  return common.documents(kinds, function(kind)
    return kind and common.document(talos, kind) or main_document(talos, versions)
  end)
end

vocabulary.of_node = vocabulary.of_cluster

return vocabulary
