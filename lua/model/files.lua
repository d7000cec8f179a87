-- A file of the desired state. One record says where `build` writes it, where a rollout copies it,
-- and what `plan` compares, so that a distro is mapped once.
local data = require("core.data")
local native = require("native")

---@class File
---@field documents? table[] its content, as YAML
---@field first_keys? string[] of those
---@field text? string or else its content
---@field with_logins? string what a script delivers in its place: the same, with marks for registries' logins
---@field output? string its path in the built folder
---@field remark? string for the comment at its top there
---@field path? string its path on a node, without the leading slash
---@field source? string without an `output`, the file of the built folder that it is made from
---@field then_run? string shell that makes it take effect
---@field when_dropped? string shell that ends its effect
---@field settings? table what a node that has it runs with; by default its first document

---What a distro asks for on one node.
---@class NodeState
---@field files File[]
---@field inherited? table settings that reach it from the cluster
---@field ssh? Connection if the distro's own settings say how it is reached

local files = {}

files.FIRST_KEYS = { "apiVersion", "kind", "metadata", "name" }

-- The folder, the inventory and the bootstrap each hold a node's file.
local texts_of_documents = data.cache() ---@type table<File, string>

---@param file File
---@return string
function files.text(file)
  if file.text then
    return file.text
  end
  texts_of_documents[file] = texts_of_documents[file]
    or native.yaml(file.documents, file.first_keys or files.FIRST_KEYS)
  return texts_of_documents[file]
end

---@param file File
---@return string
function files.delivered(file)
  return file.with_logins or files.text(file)
end

---@param list File[]
---@return table<string, string> # the text at each path on a node
function files.by_path(list)
  local texts = {}
  for _, file in ipairs(list) do
    if file.path then
      texts[file.path] = files.text(file)
    end
  end
  return texts
end

return files
