-- Tells what a file is from its content, and from the files beside it. Nothing is taken for a kind
-- because no other fits.
local data = require("core.data")
local distros = require("distros.registry")
local schema = require("model.schema")

---A file, as compiler/cli/inputs.c hands it over.
---@class InputFile
---@field path string
---@field found boolean it lay in a folder, and was not named by itself
---@field firstLine string
---@field head? string its start, while it is asked whether it is text
---@field documents? any[] if it is YAML or JSON
---@field ini? table[] see compiler/read/ini.h
---@field text? string if it is neither
---@field lines? string[] of that text, each with its place
---@field template? boolean it is no YAML until it is rendered
---@field skipped? boolean its suffix is none of data, and no reader wants it
---@field at string its path in the request
---@field beside fun(path: string): InputFile? another of this run, by its path from this one's folder

---A kind of file that no one distro owns.
---@class Kind
---@field reader string its module in this folder, which is loaded if there is such a file
---@field title? string for the list of what cozyc reads
---@field recognise? fun(document: table, file: InputFile): any of a map
---@field recognise_text? fun(file: InputFile): any of a file that is no YAML, by its path and `head`

---@class Reader
---@field read? fun(reading: Reading, documents: Given[])
---@field contents? fun(reading: Reading, given: Given): Given[] the files that one holds, each with its `file`
---@field conclude? fun(reading: Reading) once every file is read
---@field finish? fun(reading: Reading, spec: table, names: table<string, string>) edits an import's draft

local kinds = {}

local LIKENESS = require("distros.interface").LIKENESS
local GROUP_KEYS = data.set({ "hosts", "children", "vars" })
local SPEC_SECTIONS = { "cozystack", "kubernetes", "nodes", "publishing" }

---@param document table
---@return string # the API group of a Kubernetes object, which is "" for the core one
function kinds.group_of(document)
  return (data.text(document.apiVersion) or ""):match("^([^/]*)/") or ""
end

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

---A spec with a slip is still a spec, so most of its keys must be fields, and not all.
---@param document table
---@return boolean
local function is_spec(document)
  local fields, others = 0, 0
  for key in next, document do
    if schema.CLUSTER.properties[key:gsub("%+$", "")] then
      fields = fields + 1
    else
      others = others + 1
    end
  end
  local has_section = document.extends ~= nil or document.abstract ~= nil
  for _, key in ipairs(SPEC_SECTIONS) do
    has_section = has_section or data.is_map(document[key])
  end
  return has_section and fields >= others and not document.kind
end

---In the order that they are read, since an earlier file's word on the API endpoint is the surer.
---@type Kind[]
kinds.GENERAL = {
  {
    reader = "installer",
    title = "the installer's values",
    recognise = function(document)
      return document.cozystackOperator
    end,
  },
  { reader = "inventory", title = "Ansible inventories", recognise = is_inventory },
  { reader = "distro" },
  {
    reader = "packages",
    title = "Packages and PackageSources",
    recognise = function(document)
      return kinds.group_of(document) == "cozystack.io"
        and (document.kind == "Package" or document.kind == "PackageSource")
    end,
  },
  {
    reader = "apps",
    title = "tenants and applications",
    recognise = function(document)
      return kinds.group_of(document) == "apps.cozystack.io" and document.kind
    end,
  },
}

---@return Distro[] # those whose files can be read
function kinds.readable()
  return distros.select(function(distro)
    return distro.has_reader
  end)
end

---@return string # what cozyc reads, for a message
function kinds.titles()
  local files = ("the files of %s"):format(
    table.concat(data.pluck(kinds.readable(), "title"), ", ")
  )
  return table.concat(data.extend({ "specs", files }, data.pluck(kinds.GENERAL, "title")), "; ")
end

---@param reader DistroReader
---@param document table
---@param file InputFile
---@return integer
local function likeness_to(reader, document, file)
  if document == file.lines then
    return reader.recognise_text and reader.recognise_text(file) and LIKENESS.certain
      or LIKENESS.none
  elseif data.is_list(document) then
    return reader.recognise_list and reader.recognise_list(document, file) or LIKENESS.none
  end
  return reader.recognise(document, file)
end

---@param document table
---@param file InputFile
---@return table<string, integer> # its likeness to the files of each distro
---@return integer # the greatest
function kinds.likeness(document, file)
  local found, greatest = {}, LIKENESS.none
  for _, distro in ipairs(kinds.readable()) do
    found[distro.name] = likeness_to(distro.reader, document, file)
    greatest = math.max(greatest, found[distro.name])
  end
  return found, greatest
end

---@param file InputFile
---@return string?
local function kind_of_text(file)
  file.head = file.head or file.text
  for _, kind in ipairs(kinds.GENERAL) do
    if kind.recognise_text and kind.recognise_text(file) then
      return kind.reader
    end
  end
  for _, distro in ipairs(kinds.readable()) do
    if distro.reader.recognise_text and distro.reader.recognise_text(file) then
      return "distro"
    end
  end
  return nil
end

---@param document any or the lines of a text
---@param file InputFile that holds it
---@return string? # a `reader` of GENERAL, "spec", "list", or "object" for one that no reader takes
function kinds.of(document, file)
  if type(document) ~= "table" then
    return nil
  elseif document == file.lines then
    return kind_of_text(file)
  end
  local kind = data.text(document.kind)
  if kind and kind:find("List$") and data.is_list(document.items) then
    return "list"
  elseif kinds.group_of(document) == "cozyc" then
    return "spec"
  end
  local _, likeness = kinds.likeness(document, file)
  if likeness >= LIKENESS.likely then
    return "distro"
  elseif data.is_map(document) then
    for _, row in ipairs(kinds.GENERAL) do
      if row.recognise and row.recognise(document, file) then
        return row.reader
      end
    end
    if is_spec(document) then
      return "spec"
    elseif kind and document.apiVersion then
      return "object"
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

---@param path string
---@return string # without `.`, `..` and doubled slashes
local function plain_path(path)
  local parts = {}
  for part in path:gmatch("[^/]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      table.remove(parts)
    elseif part ~= "." then
      table.insert(parts, part)
    end
  end
  return path:match("^/?") .. table.concat(parts, "/")
end

---Gives each file its `at` and `beside`.
---@param files InputFile[]
function kinds.introduce(files)
  local by_path = {}
  for position, file in ipairs(files) do
    by_path[plain_path(file.path)] = file
    file.at = "/files." .. position
    function file.beside(path)
      local folder = not path:find("^/") and file.path:match("^.*/") or ""
      return by_path[plain_path(folder .. path)]
    end
  end
end

---Called by C, before it parses a file.
---@param file InputFile
---@return table
function kinds.is_text(file)
  kinds.introduce({ file })
  return { verdict = kind_of_text(file) ~= nil }
end

---Called by C.
---@param file InputFile
---@return table
function kinds.is_spec(file)
  kinds.introduce({ file })
  return {
    verdict = not kinds.variables_of(file.path)
      and kinds.of(data.as_list(file.documents)[1], file) == "spec",
  }
end

---Called by C: the files and folders that the files' own tools would read beside them.
---@param request { files: InputFile[] }
---@return table
function kinds.companions(request)
  kinds.introduce(request.files)
  local paths = data.list()
  for _, file in ipairs(request.files) do
    local document, folder = file.lines or data.as_list(file.documents)[1], file.path:match("^.*/")
    local kind = file.ini and "inventory" or kinds.of(document, file)
    if kind == "inventory" and file.path ~= "<stdin>" then
      data.extend(paths, { (folder or "") .. "group_vars", (folder or "") .. "host_vars" })
    elseif kind == "distro" then
      for name, likeness in pairs((kinds.likeness(document, file))) do
        local companion = distros.get(name).reader.companion
        if companion and likeness > LIKENESS.none then
          data.extend(paths, data.as_list(companion(file.path, document)))
        end
      end
    end
  end
  return { paths = data.union(paths) }
end

return kinds
