-- Lays passthrough over what cozyc derived. A plain derived value is a preference, and gives way.
-- A value wrapped by `need` is one that the cluster needs: contradicting it is a finding, and if
-- `rules` lowers that, the passthrough wins. Lists gain items, and replace those of the same name.
local data = require("core.data")
local native = require("native")
local words = require("core.words")

local overlay = {}

---@class Need
---@field value any
---@field why string
---@field from? string the field that it comes from
local Need = {}

---@param value any nil while unknown, which needs nothing
---@param why string completes "..., but"
---@param from? string
---@return Need?
function overlay.need(value, why, from)
  if value == nil then
    return nil
  end
  return setmetatable({ value = value, why = why, from = from }, Need)
end

---@param value any
---@return boolean
function overlay.is_need(value)
  return getmetatable(value) == Need
end

---Unwraps every need, in place.
---@param tree any
---@return any
function overlay.plain(tree)
  if getmetatable(tree) == Need then
    return tree.value
  elseif type(tree) == "table" then
    for key, value in next, tree do
      if type(value) == "table" then
        tree[key] = overlay.plain(value)
      end
    end
  end
  return tree
end

---What makes two items of a list the same setting: `name=` in a flag, or a map's naming key.
---@param item any
---@return string
function overlay.identity(item)
  item = getmetatable(item) == Need and item.value or item
  if type(item) == "table" then
    return data.text(item.name or item.interface or item.vlanId or item.path) or words.show(item)
  end
  local text = data.text(item) or ""
  local name, effect = text:match("^%-*([^=]+)=[^:]*(:%a*No%a+)$")
  return name and name .. effect or text:match("^%-*([^=]+)=") or text
end

---@class Overlaying
---@field report Report
---@field subject? string
---@field disputed? table<string, boolean> gathers the paths of contradicted needs

---@param need Need
---@param given any
---@param path string
---@param context Overlaying
---@param name? string of the setting, if the path does not end in it
function overlay.dispute(need, given, path, context, name)
  name = name or path:gsub("%.%d+$", ""):match("[^.]*$")
  local wanted = words.show(need.value)
  context.report.error({
    code = "passthrough-conflict",
    message = ("`%s` is set to `%s`, but the cluster needs `%s`"):format(
      name,
      words.show(given),
      wanted
    ),
    at = path,
    label = need.why,
    related = { need.from and { at = need.from, label = ("`%s` comes from here"):format(wanted) } },
    help = need.from and ("remove it, and set `%s` if that should change"):format(need.from)
      or "remove it",
    subject = context.subject,
  })
  if context.disputed then
    context.disputed[path] = true
  end
end

---@param base any[]
---@param given any[]
---@param path string
---@param context Overlaying
---@return any[]
local function merge_lists(base, given, path, context)
  local merged, positions = data.list(), {}
  for position, item in ipairs(base) do
    merged[position], positions[overlay.identity(item)] = item, position
  end
  for number, item in ipairs(given) do
    local identity = overlay.identity(item)
    local position = positions[identity] or #merged + 1
    positions[identity] = nil
    local result = overlay.apply(merged[position], item, path .. "." .. number, context)
    merged[position] = result == nil and merged[position] or result
  end
  return merged
end

---Returns the result, with the needs that still stand, so that more layers can follow. Neither
---argument changes.
---@param base any
---@param given any
---@param path string where `given` stands in the spec
---@param context Overlaying
---@return any
function overlay.apply(base, given, path, context)
  if given == nil then
    return base
  elseif getmetatable(base) == Need then
    local one_item = data.is_list(given) and #given == 1 and data.equal(base.value, given[1])
    if one_item or data.equal(base.value, given) then
      return base
    end
    overlay.dispute(base, given, path, context)
  elseif data.is_map(base) and (data.is_map(given) or given == native.null) then
    local merged = data.with(base, {})
    for key in pairs(given == native.null and base or given) do
      local removing = given == native.null
      merged[key] =
        overlay.apply(base[key], removing and given or given[key], path .. "." .. key, context)
    end
    return given ~= native.null and merged or nil
  elseif data.is_list(base) and given ~= native.null and not data.is_map(given) then
    return merge_lists(base, data.as_list(given), path, context)
  elseif type(base) == "table" and given ~= native.null then
    context.report.error({
      code = "wrong-type",
      message = ("`%s` must be a %s"):format(
        path:match("[^.]*$"),
        data.is_list(base) and "list" or "map"
      ),
      at = path,
      subject = context.subject,
    })
    return base
  elseif data.is_list(base) then
    for _, item in ipairs(base) do
      overlay.apply(getmetatable(item) == Need and item or nil, given, path, context)
    end
  end
  if given == native.null and base ~= nil then
    return nil
  end
  return data.copy(given)
end

return overlay
