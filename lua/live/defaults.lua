-- What an API server fills in when it stores or serves an object.
local data = require("core.data")
local kinds = require("live.kinds")
local native = require("native")

local defaults = {}

---@param holder any changed in place
---@param path string
---@param default any
local function fill_path(holder, path, default)
  local key, rest = path:match("^([^.]*)%.(.*)$")
  if key == "*" then
    for _, item in ipairs(data.as_list(holder)) do
      fill_path(item, rest, default)
    end
  elseif key then
    fill_path(data.as_map(holder)[key], rest, default)
  elseif data.is_map(holder) and holder[path] == nil then
    holder[path] = default
  end
end

---As pkg/registry/apps/application/rest_defaulting.go does. Unlike Helm, it reaches into lists and
---into maps of free keys.
---@param value any changed in place
---@param field AppField
local function fill_app(value, field)
  if data.is_list(value) then
    for _, item in ipairs(value) do
      fill_app(item, data.as_map(field.items))
    end
  elseif data.is_map(value) then
    local properties = data.as_map(field.properties)
    for name, property in next, properties do
      if value[name] == nil or value[name] == native.null then
        value[name] = data.copy(data.as_map(property).default)
      end
    end
    for name, item in next, value do
      fill_app(item, data.as_map(properties[name] or field.additionalProperties))
    end
  end
end

---@param object table
---@param release Release
---@return table # a copy as the server gives it back, less its metadata and status
function defaults.filled(object, release)
  local kind, copy = kinds.of(object) or "", data.with(object, {})
  copy.apiVersion, copy.kind, copy.metadata, copy.status = nil, nil, nil, nil
  copy = data.copy(copy)
  if kinds.group(kind) == kinds.APPS then
    local definition = require("cozystack.tenants.kinds").get(release, tostring(object.kind))
    copy.spec = data.as_map(copy.spec)
    fill_app(copy.spec, definition and definition.schema or {})
  elseif kind == kinds.PACKAGE then
    copy.spec = data.as_map(copy.spec)
  end
  for path, default in next, (kinds.WRITTEN[kind] or {}).defaults or {} do
    fill_path(copy, path, default)
  end
  return copy
end

return defaults
