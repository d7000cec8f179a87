-- `cozyc explain` of a kind of application, or of one of its fields.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local native = require("native")
local sources = require("cozystack.tenants.sources")
local words = require("core.words")

local explain = {}

local LONGEST_DEFAULT, MOST_CHOICES = 60, 8

---@param field AppField
---@param is_whole boolean even a long list of choices is wanted
---@return string
local function type_of(field, is_whole)
  if field.enum and (is_whole or #field.enum <= MOST_CHOICES) then
    return words.wrap(table.concat(data.map(field.enum, data.text), ", "), 88, "  ")
  elseif field.enum then
    return ("one of %d"):format(#field.enum)
  elseif field["x-kubernetes-int-or-string"] then
    return field.pattern and "quantity" or field.format or "number or text"
  elseif field.items and words.TYPES[field.items.type] and field.items.type ~= "object" then
    return "list of " .. words.TYPES[field.items.type]
  end
  return words.TYPES[field.type] or "any"
end

---@param field AppField
---@param path string
---@param definition AppKind
---@return string
local function remarks_of(field, path, definition)
  local default = data.unless_empty(field.default) ~= nil and words.show(field.default)
  if default and #default > LONGEST_DEFAULT then
    default = default:sub(1, LONGEST_DEFAULT) .. "..."
  end
  return table.concat(
    data.union(
      default and "default " .. default or nil,
      data.find(definition.fixed, path) and "fixed at creation" or nil,
      field["x-unchecked"] and "not checked" or nil
    ),
    "; "
  )
end

---@param path string in which `*` is any key
---@return string
local function bare(path)
  return (path:gsub("%.%*", ""):gsub("%.NAME", ""))
end

---@param release Release
---@return string
function explain.list(release)
  return words.columns(data.map(kinds.names(release), function(kind)
    local definition = assert(kinds.definition(release, kind))
    return { kind, definition.plural .. "." .. sources.GROUP, definition.package }
  end))
end

---@param asked string `Kind` or `Kind.field`
---@param release Release
---@return { stdout: string?, misuse: string? }? # nothing if it names no kind
function explain.kind(asked, release)
  local kind, wanted = asked:match("^([^.]*)%.?(.*)$")
  local definition, _, last = kinds.get(release, kind), kinds.span(kind)
  if not definition and last then
    local first = kinds.span(kind)
    local text = "Cozystack %s has no kind %s; it is in %s to %s, so pass `--cozystack %s`"
    return { misuse = text:format(release.version, kind, first, last, last) }
  elseif not definition then
    return nil
  end
  local rows, paths, own = {}, {}, nil
  wanted = bare(wanted)
  kinds.each_field(definition.schema, function(path, field)
    local is_entry = path:find("%*$")
    paths[#paths + 1] = not is_entry and bare(path) or nil
    if bare(path) == wanted and not is_entry then
      own = {
        path = wanted,
        type = type_of(field, true),
        remarks = remarks_of(field, path, definition):match(".+"),
      }
    elseif not is_entry and (wanted == "" or bare(path):sub(1, #wanted + 1) == wanted .. ".") then
      table.insert(
        rows,
        { "  " .. path, type_of(field, false), remarks_of(field, path, definition) }
      )
    end
  end)
  if wanted ~= "" and not own then
    local advice = words.did_you_mean(wanted, paths)
      or ("`cozyc explain %s` lists them"):format(kind)
    return { misuse = ("%s has no field `%s`; %s"):format(kind, wanted, advice) }
  end
  local text = native.template("docs/kind.txt", {
    kind = kind,
    release = release.version,
    in_part = release.known ~= "rendered",
    resource = definition.plural .. "." .. sources.GROUP,
    prefix = definition.prefix,
    package = catalog.short(definition.package),
    field = own,
    rows = rows[1] and (words.columns(rows):gsub(" +\n", "\n")),
  })
  return { stdout = text }
end

return explain
