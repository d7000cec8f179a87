-- `cozyc catalog`: the catalog of a checkout that this binary does not know. The generator of the
-- built-in catalog runs it too. compiler/cli/catalog.c calls the functions here in their order.
local apps = require("cozystack.extract.apps")
local catalog = require("cozystack.catalog")
local chart = require("cozystack.extract.chart")
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local native = require("native")
local platform = require("cozystack.extract.platform")
local reads = require("cozystack.extract.reads")
local schema = require("core.schema")
local user_catalog = require("cozystack.user_catalog")
local version = require("core.version")
local words = require("core.words")

local command = {}

---@class CatalogRequest
---@field folder string
---@field paths string[] the files in the folders that have been listed
---@field files ChartFiles those that have been read
---@field options table

-- Where the platform chart is, if the folder is a checkout, its packages/, core/, or the chart.
local PLACES = { "/packages/core/platform", "/core/platform", "/platform", "" }

-- The operator gives each chart these, and a library that is not in the chart's folder reads them too.
local INJECTED = { "_cluster", "_namespace" }

-- For `--like none`.
local NOTHING = { packages = {}, values = {}, installer = {} }

---@param request CatalogRequest
---@return string # the platform chart's folder
local function platform_folder(request)
  local folder, paths = request.folder:gsub("/+$", ""), data.set(request.paths)
  for _, place in ipairs(PLACES) do
    if paths[folder .. place .. "/values.yaml"] then
      return folder .. place
    end
  end
  return folder
end

---@param request CatalogRequest
---@return table<string, string> # the folder of each component that is installed, by "package/component"
local function component_folders(request)
  local folder, folders = platform_folder(request), {}
  for package, document in next, platform.documents(chart.files_below(request.files, folder)) do
    for _, variant in ipairs(data.as_list(data.get(document, "spec.variants"))) do
      for _, component in ipairs(data.as_list(data.get(variant, "components"))) do
        local name, path =
          data.text(data.get(component, "name")), data.text(data.get(component, "path"))
        if name and path and component.install then
          folders[package .. "/" .. name] = folder .. "/../../" .. path:gsub("/+$", "")
        end
      end
    end
  end
  return folders
end

---@param request CatalogRequest
---@return table
function command.source_files(request)
  local sources, documents = platform_folder(request) .. "/sources", data.list()
  for _, path in ipairs(request.paths) do
    if (chart.within(sources, path) or ""):find("^[^/]*%.yaml$") then
      documents[#documents + 1] = path
    end
  end
  return { documents = documents }
end

---@param request CatalogRequest
---@return { folders: string[] }
function command.chart_folders(request)
  local folders = { platform_folder(request) .. "/../installer" }
  for _, folder in pairs(component_folders(request)) do
    folders[#folders + 1] = folder
  end
  return { folders = data.union(folders) }
end

---@param request CatalogRequest
---@return table
function command.chart_files(request)
  local wanted = { document = data.list(), text = data.list() }
  for _, folder in
    ipairs(data.union(platform_folder(request), command.chart_folders(request).folders))
  do
    for _, path in ipairs(request.paths) do
      local use = chart.use_of(chart.within(folder, path) or "")
      if use then
        table.insert(wanted[use], path)
      end
    end
  end
  return { documents = wanted.document, texts = wanted.text }
end

---@param like Release?
---@param section ChartSection
---@param component string
---@return table # empty if it has none
local function known_schema(like, section, component)
  local known = like and catalog.chart_table(like, section, component)
  return known and native.data(known.table --[[@as string]], known.version, known.pointer) or {}
end

---@param files ChartFiles
---@return table<ChartSection, table>
local function schemas_of(files)
  local read = chart.read(files)
  for _, injected in ipairs(INJECTED) do
    if read.root.children[injected] then
      reads.read(read.root, injected).whole = true
    end
  end
  -- Go's patterns and types are not all PCRE2's and ours. Without its rules, a chart still has its keys.
  local is_sound = read.rules and not schema.faults(read.rules)[1]
  return { chartKeys = chart.keys(read), chartRules = is_sound and read.rules or {} }
end

---Adds the charts that differ from the other release's, which keeps the file and the lock short.
---@param file table
---@param request CatalogRequest
---@param like Release?
local function add_charts(file, request, like)
  for component, folder in pairs(component_folders(request)) do
    local files = chart.files_below(request.files, folder)
    local schemas = next(files) and schemas_of(files) or {}
    for section, found in next, schemas do
      if not data.equal(found, known_schema(like, section, component)) then
        file[section] = data.with(file[section] or {}, { [component] = found })
        file.formatVersion = user_catalog.FORMATS.charts
      end
    end
  end
end

---Adds the kinds of application that differ from the other release's.
---@param file table
---@param request CatalogRequest
---@param like Release?
local function add_apps(file, request, like)
  for kind, found in pairs(apps.of(request.files, component_folders(request))) do
    local known = like and kinds.definition(like, kind)
    if not known or not data.equal(found, data.replacing(known, "names", nil)) then
      file.apps = data.with(file.apps or {}, { [kind] = found })
      file.formatVersion = user_catalog.FORMATS.apps
    end
  end
end

---@param packages table<string, Source>
---@param like string
---@return Finding[]
local function notes_on(packages, like)
  local unplaced = {}
  for name, source in pairs(packages) do
    if data.find(source.unknown, "bundle") then
      unplaced[#unplaced + 1] = name
    end
  end
  if #unplaced == 0 then
    return data.list()
  end
  return {
    {
      code = "known-from-source",
      severity = "note",
      message = ("no bundle is known for what %s does not have: %s"):format(
        like,
        words.series(unplaced)
      ),
      help = "give each a `bundle` in the catalog; without one, it is installed only by `cozystack.enable`",
    },
  }
end

---@param request CatalogRequest
---@return table
function command.run(request)
  local like_name = version.bare(request.options.like)
  local like = catalog.release(like_name)
  if not like_name or not like and like_name ~= "none" then
    return {
      misuse = ("--like takes the nearest release that cozyc knows, from %s to %s"):format(
        catalog.releases[1],
        catalog.newest
      ),
    }
  end
  local folder, base = platform_folder(request), like or NOTHING
  local files = chart.files_below(request.files, folder)
  local packages = platform.packages(files, base.packages)
  if not files["values.yaml"] or not next(packages) then
    return {
      misuse = ("%s is not the platform chart (packages/core/platform): it needs values.yaml and sources/"):format(
        request.folder
      ),
    }
  end
  local installer = chart.files_below(request.files, folder .. "/../installer")
  local file = {
    formatVersion = 1,
    release = data.text(chart.document(files, "Chart.yaml").version) or like_name,
    like = like_name,
    packages = packages,
    values = platform.types(files, base.values),
    installer = platform.types(installer, base.installer),
    defaults = platform.defaults(files),
    presets = platform.presets(files),
  }
  add_charts(file, request, like)
  add_apps(file, request, like)
  local header = ("# Generated by cozyc. What the charts do not show is as in %s.\n"):format(
    like_name
  )
  return {
    stdout = header .. native.yaml({ file }, { "formatVersion", "release", "like" }),
    findings = notes_on(packages, like_name),
  }
end

return command
