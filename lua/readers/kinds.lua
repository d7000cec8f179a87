-- Tells what a file is from its content.
local data = require("core.data")
local distros = require("distros.registry")

---`other` is known for what it is, and has no rules.
---@alias FileKind "spec"|"packages"|"installer"|"inventory"|"distro"|"apps"|"list"|"other"

local kinds = {}

local LIKENESS = require("distros.interface").LIKENESS
local GROUP_KEYS = data.set({ "hosts", "children", "vars" })
local SPEC_KEYS = { "cozystack", "kubernetes", "extends", "abstract", "nodes", "publishing" }

---@param document table
---@return boolean
local function is_inventory(document)
  local groups = 0
  for _, group in next, document do
    if data.text(group) or data.is_list(group) then
      return false
    end
    for key in next, data.as_map(group) do
      if not GROUP_KEYS[key] then
        return false
      end
      groups = groups + 1
    end
  end
  return groups > 0
end

---@return Distro[] # those whose files can be read
function kinds.readable()
  return distros.select(function(distro)
    return distro.has_reader
  end)
end

---@param document table
---@param file table
---@return table<string, integer> # its likeness to the files of each distro
---@return integer # the greatest
function kinds.likeness(document, file)
  local found, greatest = {}, LIKENESS.none
  for _, distro in ipairs(kinds.readable()) do
    found[distro.name] = distro.reader.recognise(document, file)
    greatest = math.max(greatest, found[distro.name])
  end
  return found, greatest
end

---@param document any
---@param file table that holds it
---@return FileKind?
function kinds.of(document, file)
  if not data.is_map(document) then
    return nil
  end
  local group, kind =
    (data.text(document.apiVersion) or ""):match("^[^/]*"), data.text(document.kind)
  local _, likeness = kinds.likeness(document, file)
  if group == "cozystack.io" and (kind == "Package" or kind == "PackageSource") then
    return "packages"
  elseif group == "apps.cozystack.io" and kind and not document.items then
    return "apps"
  elseif likeness == LIKENESS.certain then
    return "distro"
  elseif kind and kind:find("List$") and data.is_list(document.items) then
    return "list"
  elseif group ~= "cozyc" and (kind or document.machine or document.races) then
    return "other"
  elseif document.cozystackOperator then
    return "installer"
  elseif is_inventory(document) then
    return "inventory"
  end
  for _, key in ipairs(SPEC_KEYS) do
    if document[key] ~= nil or group == "cozyc" then
      return "spec"
    end
  end
  return likeness > LIKENESS.none and "distro" or nil
end

---@param path string
---@return string? kind, string? name the group or host whose variables the file holds
function kinds.variables_of(path)
  local kind, rest = ("/" .. path):match(".*/(%l+)_vars/(.+)$")
  if kind == "group" or kind == "host" then
    return kind, (rest:match("^(.-)/") or rest:gsub("%.ya?ml$", ""):gsub("%.json$", ""))
  end
  return nil
end

---Called by C.
---@param file table
---@return table
function kinds.is_spec(file)
  return {
    verdict = not kinds.variables_of(file.path)
      and kinds.of(data.as_list(file.documents)[1], file) == "spec",
  }
end

---Called by C: the folders that the files' own tools would read beside them.
---@param request { files: table[] }
---@return table
function kinds.companions(request)
  local folders = data.list()
  for _, file in ipairs(request.files) do
    local kind, folder =
      file.ini and "inventory" or kinds.of(data.as_list(file.documents)[1], file),
      file.path:match("^.*/") or ""
    if kind == "inventory" and file.path ~= "<stdin>" then
      data.extend(folders, { folder .. "group_vars", folder .. "host_vars" })
    elseif kind == "distro" then
      for name, likeness in pairs((kinds.likeness(file.documents[1], file))) do
        local companion = distros.get(name).reader.companion
        if companion and likeness > LIKENESS.none then
          table.insert(folders, companion(file.path))
        end
      end
    end
  end
  return { folders = data.union(folders) }
end

return kinds
