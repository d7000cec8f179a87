-- What an API server fills in when it stores or serves an object.
local data = require("core.data")
local kinds = require("live.kinds")
local linstor = require("cozystack.linstor")
local native = require("native")
local pools = require("cozystack.pools")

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
---@return table? # the part of its metadata that has an effect
local function effective_metadata(object)
  local kind, metadata = kinds.of(object), data.as_map(object.metadata)
  if
    kind == kinds.CLASS and data.truth(data.as_map(metadata.annotations)[linstor.DEFAULT_CLASS])
  then
    return { annotations = { [linstor.DEFAULT_CLASS] = "true" } }
  elseif kind == "CiliumBGPAdvertisement.cilium.io" then
    -- A peer selects it by these. Labels with a domain are those of GitOps tools.
    local labels = {}
    for key, value in next, data.as_map(metadata.labels) do
      labels[key] = not key:find("%..*/") and value or nil
    end
    return { labels = labels }
  end
  return nil
end

---@param object table
---@param release? Release which an application needs
---@return table # a copy of all that has an effect, as the server gives it back
function defaults.filled(object, release)
  local kind, copy = kinds.of(object) or "", data.with(object, {})
  copy.apiVersion, copy.kind, copy.status, copy.sops = nil, nil, nil, nil
  copy.metadata = effective_metadata(object)
  copy = data.copy(copy)
  if release and kinds.group(kind) == kinds.APPS then
    local definition = require("cozystack.tenants.kinds").get(release, tostring(object.kind))
    copy.spec = data.as_map(copy.spec)
    fill_app(copy.spec, definition and definition.schema or {})
  elseif kind == kinds.PACKAGE then
    copy.spec = data.as_map(copy.spec)
  elseif data.is_list(data.get(copy, "spec.addresses")) and kind == "IPAddressPool.metallb.io" then
    copy.spec.addresses = data.map(copy.spec.addresses, pools.KINDS.IPAddressPool.text)
  end
  for path, default in next, (kinds.WRITTEN[kind] or {}).defaults or {} do
    fill_path(copy, path, default)
  end
  return copy
end

return defaults
