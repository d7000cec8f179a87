-- Recognises Talos's files: machine configs and patches, and the projects of talm and talhelper.
-- Every run asks here what its files are, so the reading itself is in read/, and loads only for them.
local common = require("distros.common")
local data = require("core.data")
local native = require("native")
local overlay = require("core.overlay")

local talos = { title = "Talos's machine configs and patches, talm projects and talconfig.yaml" }

---@alias TalosKind "config"|"node"|"chart"|"values"|"library"|"talconfig"|"talenv"|"secrets"|"encrypted"

local LIKENESS = require("distros.interface").LIKENESS
local MAIN_KEYS = data.set({ "cluster", "debug", "machine", "persist", "sops", "version" })
local TALM_PROJECT = { "Chart.yaml", "values.yaml", "nodes/" }
local TYPES = "schemas/distros/talos/types.schema.yaml"

---@param file InputFile
---@return string? # what follows `# talm: ` among the comments that start it
function talos.modeline(file)
  return ("\n" .. (file.header or "")):match("\n%s*# talm: ([^\n]*)")
end

---@param document table
---@param section string
---@return boolean # whether that section has a key of Talos's
local function has_known_key(document, section)
  for key in next, data.as_map(document[section]) do
    local pointer = "/$defs/v1alpha1/properties/%s/properties/%s"
    if native.data(TYPES, nil, pointer:format(section, data.pointer_key(key))) then
      return true
    end
  end
  return false
end

---Other tools have a `cluster` or a `machine` too, among keys of their own. One stray key may be a slip.
---@param document table
---@return boolean
local function is_main(document)
  if document.kind or not (document.machine or document.cluster) then
    return false
  elseif document.version == "v1alpha1" then
    return true
  end
  local strays = #data.filter(data.keys(document), function(key)
    return not MAIN_KEYS[key]
  end)
  if strays == 0 then
    return data.is_map(document.machine) or has_known_key(document, "cluster")
  end
  return strays == 1 and has_known_key(document, "machine")
end

---@param list any[]
---@return boolean
local function is_json_patch(list)
  local first = data.as_map(list[1])
  local section = (data.text(first.path) or ""):match("^/?(%l+)")
  return first.op ~= nil and (section == "machine" or section == "cluster")
end

---@param document any
---@return boolean
local function is_talm_values(document)
  return data.is_map(document)
    and document.endpoint ~= nil
    and (document.podSubnets or document.advertisedSubnets or document.floatingIP) ~= nil
end

---@param document table
---@return boolean
local function is_talconfig(document)
  local first = data.as_map(data.is_list(document.nodes) and document.nodes[1] or nil)
  if document.kind or document.apiVersion then
    return false
  end
  return first.ipAddress ~= nil and (first.hostname or document.clusterName) ~= nil
    or document.clusterName ~= nil
      and document.endpoint ~= nil
      and (document.talosVersion or first.hostname) ~= nil
end

---@param value any
---@return boolean # whether SOPS or talm has encrypted it
function talos.is_encrypted(value)
  return type(value) == "string" and value:find("^ENC%[") ~= nil
end

---@param document table
---@param file InputFile
---@return TalosKind?
local function project_kind(document, file)
  local name = file.path:match("[^/]*$")
  if is_talconfig(document) then
    return talos.is_encrypted(document.endpoint) and "encrypted" or "talconfig"
  elseif is_talm_values(document) then
    return "values"
  elseif document.trustdinfo or document.contexts and (document.context or document.users) then
    return "secrets"
  elseif name:find("^talenv%.") or name:find("^values%-secret%.") then
    local is_plain = name:find("^talenv") and not document.sops and file.beside("talconfig.yaml")
    return is_plain and "talenv" or "secrets"
  elseif document.type == "library" and document.name == "talm" then
    return "library"
  end
  local values = name == "Chart.yaml" and file.beside("values.yaml")
  local is_chart = document.templateOptions
    or values and is_talm_values(data.as_list(values.documents)[1])
  return is_chart and document.apiVersion == "v2" and "chart" or nil
end

---@param document table or the lines of a text
---@param file InputFile
---@return TalosKind?
function talos.kind_of(document, file)
  if document == file.lines then
    return talos.modeline(file) and "node" or "secrets"
  elseif talos.modeline(file) then
    return "node"
  elseif data.is_list(document) then
    return is_json_patch(document) and "config" or nil
  end
  local is_other_document = document.apiVersion == "v1alpha1"
    and not (document.metadata or document.spec)
  if is_other_document or is_main(document) then
    return talos.is_encrypted(data.get(document, "machine.type")) and "encrypted" or "config"
  end
  return project_kind(document, file)
end

---@param document table
---@param file InputFile
---@return integer
function talos.recognise(document, file)
  return talos.kind_of(document, file) and LIKENESS.certain or LIKENESS.none
end

talos.recognise_list = talos.recognise

---A node's file of talm may have only its modeline. A file of secrets is not parsed, so that not even
---a syntax error quotes it.
---@param file InputFile
---@return boolean
function talos.recognise_text(file)
  local head, name = "\n" .. file.head, file.path:match("([^/.]*)[^/]*$")
  if talos.modeline(file) then
    return not head:find("\n%s*[^%s#-]")
  end
  return name == "talosconfig"
    or name == "kubeconfig"
    or head:find("\ntrustdinfo:") ~= nil
    or head:find("\nAGE%-SECRET%-KEY%-") ~= nil
end

---Talos takes a patch for a file's name if it has no space, and talhelper after `@` too.
---@param patch any
---@return string? # the file that it names
function talos.patch_path(patch)
  return type(patch) == "string" and (patch:match("^@(.+)") or patch:match("^[^%s{[]+$")) or nil
end

---@param value any
---@param key any
---@param paths string[] gathers the files that a talconfig.yaml names
local function gather_patches(value, key, paths)
  for inner, item in pairs(type(value) == "table" and value or {}) do
    local path = (key == "patches" or key == "extraManifests") and talos.patch_path(item)
    if path and not path:find("/$") then
      table.insert(paths, (path:gsub("^%./", "")))
    else
      gather_patches(item, inner, paths)
    end
  end
end

---@param path string
---@param document table
---@return string[]
function talos.companion(path, document)
  local folder, paths = path:match("^.*/") or "", {}
  if data.is_map(document) and is_talconfig(document) then
    paths = { "talenv.yaml" }
    gather_patches(document, nil, paths)
  elseif is_talm_values(document) or document.templateOptions then
    paths = TALM_PROJECT
  elseif folder:find("%f[^/%z]nodes/$") then
    folder, paths = folder:gsub("nodes/$", ""), { "values.yaml" }
  end
  return data.map(paths, function(name)
    return name:find("^/") and name or folder .. name
  end)
end

---@param reading Reading
---@param documents Given[]
function talos.read(reading, documents)
  require("distros.talos.read.project").read(reading, documents)
end

---@param reading Reading
function talos.conclude(reading)
  if reading.importing and reading.machines then
    require("distros.talos.read.cluster").conclude(reading, reading.machines)
  end
end

---@param node Node?
---@return table # nothing of a patch, since another may have it
function talos.demands(node)
  if not (node and node.is_control_plane and node.is_complete) then
    return {}
  end
  return {
    cluster = {
      network = { cni = { name = overlay.need("none", common.OWN_CNI) } },
      proxy = { disabled = overlay.need(true, common.NO_PROXY) },
    },
  }
end

---@param reading Reading
---@param spec table
---@param derived Facts
---@param names table<string, string>
function talos.passthrough(reading, spec, derived, names)
  if reading.machines and reading.machines[1] and derived.configuration then
    require("distros.talos.read.remainder").add(reading, spec, derived, names)
  end
end

return talos
