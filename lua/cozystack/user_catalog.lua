-- The file that `cozyc catalog` writes and `cozystack.catalog` names.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local version = require("core.version")

-- The format that added each part. A file is written in the earliest one that can hold it.
local user_catalog = { FORMATS = { charts = 2, apps = 3 }, FORMAT = 3 }

local SECTIONS = { "packages", "values", "installer", "defaults", "presets" }
local CHART_SECTIONS = { "chartKeys", "chartRules" }

-- A shape is a Lua type name, a list of one shape, or a map of shapes in which "*" is any key.
local NAMES = { "string" }
local VARIANT = {
  needs = NAMES,
  installs = NAMES,
  charts = NAMES,
  creates = NAMES,
  serves = NAMES,
  usesNamespaces = NAMES,
  usesApis = NAMES,
}
local SOURCE = data.with(VARIANT, {
  bundle = "string",
  when = "string",
  follows = "string",
  unknown = NAMES,
  variants = { ["*"] = VARIANT },
})
local REQUIRED = {
  formatVersion = "number",
  release = "string",
  like = "string",
  packages = { ["*"] = SOURCE },
  values = { ["*"] = "string" },
  installer = { ["*"] = "string" },
  defaults = { ["*"] = "any" },
  presets = { ["*"] = { ["*"] = "any" } },
}
local APP = { package = "string", plural = "string", prefix = "string", schema = "any" }
local SHAPE = data.with(REQUIRED, {
  chartKeys = { ["*"] = "any" },
  chartRules = { ["*"] = "any" },
  apps = { ["*"] = APP },
})

---@param value any
---@param shape any
---@param path string
---@return string? # the path of the first value that does not fit
local function misfit(value, shape, path)
  if type(shape) ~= "table" then
    return shape ~= "any" and type(value) ~= shape and path or nil
  elseif not (shape[1] and data.is_list or data.is_map)(value) then
    return path
  end
  for key, item in pairs(value) do
    local found = misfit(item, shape[1] or shape[key] or shape["*"], path .. "." .. key)
    if found then
      return found
    end
  end
  return nil
end

---@param file table of the right shape
---@param at string
---@return string? path of the first schema that the validator would not take
---@return string? why
local function faulty_schema(file, at)
  for _, section in ipairs(CHART_SECTIONS) do
    for name, schema in pairs(file[section] or {}) do
      local why = "a chart's schema must be a map"
      if data.is_map(schema) then
        why = require("core.schema").faults(schema)[1]
      end
      if why then
        return ("%s.%s.%s"):format(at, section, name), why
      end
    end
  end
  for kind, app in pairs(file.apps or {}) do
    local why = "a kind needs its package, plural, prefix and schema"
    if app.package and app.plural and app.prefix and data.is_map(app.schema) then
      why = require("core.schema").faults(app.schema)[1]
    end
    if why then
      return ("%s.apps.%s"):format(at, kind), why
    end
  end
  return nil
end

---@param documents any[] the file's contents
---@param wanted string? the spec's release
---@param report Report
---@return Release?
function user_catalog.read(documents, wanted, report)
  local file, at = data.as_map(data.as_list(documents)[1]), "/attachments.cozystack.catalog.1"
  if math.type(file.formatVersion) == "integer" and file.formatVersion > user_catalog.FORMAT then
    report.error({
      code = "newer-format",
      message = ("this catalog has format %d, and this cozyc reads up to format %d"):format(
        file.formatVersion,
        user_catalog.FORMAT
      ),
      at = at .. ".formatVersion",
      help = "upgrade cozyc, or make the catalog again with this one",
    })
    return nil
  end
  local base = catalog.release(data.text(file.like))
  local fault = misfit(file, SHAPE, at)
  for key in pairs(REQUIRED) do
    fault = fault or (file[key] == nil or not base) and at or nil
  end
  local why
  if not fault then
    fault, why = faulty_schema(file, at)
  end
  if fault or not base then
    report.error({
      code = "bad-catalog",
      message = "this is not a catalog as `cozyc catalog` writes it",
      at = fault,
      note = why,
      help = "make it again with `cozyc catalog CHART_DIR --like RELEASE`",
    })
    return nil
  end
  local release = data.with(
    base,
    { version = wanted or version.bare(file.release), like = file.like, known = "catalog" }
  )
  for _, section in ipairs(data.concat(SECTIONS, CHART_SECTIONS)) do
    release[section] = file[section]
  end
  release.apps = file.apps
  return release
end

return user_catalog
