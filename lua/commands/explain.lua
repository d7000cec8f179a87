-- `cozyc explain`: a finding, a field, a kind of application, or the list of findings.
local data = require("core.data")
local native = require("native")
local words = require("core.words")

local explain = {}

local WIDTH = 88

---@param path string a field's, in which NAME stands for any key
---@param asked string
---@return boolean
local function names_field(path, asked)
  local bare = path:gsub("NAME%.", "")
  local pattern = path:gsub("%p", "%%%0"):gsub("NAME", ".+")
  return asked:find("^" .. pattern .. "$") ~= nil or ("." .. bare):sub(-#asked - 1) == "." .. asked
end

---@param asked string
---@param fields table[]
---@return string?
local function explain_fields(asked, fields)
  local exact = fields[data.find(data.pluck(fields, "path"), asked)]
  local texts = data.map(exact and { exact } or fields, function(field)
    local children = data.map(fields, function(other)
      return other.path:sub(1, #field.path + 1) == field.path .. "."
        and other.path:sub(#field.path + 2):gsub("NAME%.", ""):match("^[^.]*$")
    end)
    local shown = {
      description = words.wrap(field.description, WIDTH, "  "),
      children = #children > 0 and words.wrap(table.concat(children, ", "), WIDTH, "  "),
    }
    return names_field(field.path, asked)
      and native.template("docs/field.txt", data.with(field, shown))
  end)
  return #texts > 0 and table.concat(texts, "\n") or nil
end

---@param fields table[]
---@return string
local function top_fields(fields)
  return words.columns(data.map(fields, function(field)
    return not field.path:find(".", 1, true) and { field.path, field.description }
  end))
end

---@param asked string
---@param named string? a release
---@return table? response nothing if it asks for no kind
---@return string[] kinds
local function explain_kinds(asked, named)
  local catalog = require("cozystack.catalog")
  local release = catalog.release(require("core.version").bare(named) or catalog.newest)
  if not release then
    return {
      misuse = ("cozyc knows Cozystack %s to %s"):format(catalog.releases[1], catalog.newest),
    }, {}
  elseif asked == "apps" then
    return { stdout = require("docs.kinds").list(release) }, {}
  end
  return require("docs.kinds").kind(asked, release),
    require("cozystack.tenants.kinds").names(release)
end

---@param request { operands: string[], options: table }
---@return table
function explain.run(request)
  local asked, findings = request.operands[1], require("core.codes")
  if not asked then
    return {
      stdout = words.columns(data.map(data.keys(findings), function(code)
        return { code, findings[code].is }
      end)),
    }
  end
  local finding = findings[asked]
  if finding then
    local example = native.data("schemas/examples.yaml")[asked]
    local texts = {
      code = asked,
      example = example and ("  " .. example):gsub("\n", "\n  "),
      breaks = words.wrap(finding.breaks, WIDTH, "  "),
      mend = words.wrap(finding.mend, WIDTH, "  "),
    }
    return { stdout = native.template("docs/finding.txt", data.with(finding, texts)) }
  end
  local response, kinds = explain_kinds(asked, request.options.cozystack)
  if response then
    return response
  end
  local fields = require("docs.fields")
  local text = asked == "spec" and top_fields(fields) or explain_fields(asked, fields)
  local meant = not text
    and words.did_you_mean(
      asked,
      data.union(data.keys(findings), data.pluck(fields, "path"), kinds)
    )
  return {
    stdout = text,
    misuse = not text and ("`%s` is no finding and no field; %s"):format(
      asked,
      meant or "`cozyc explain` lists the findings"
    ) or nil,
  }
end

return explain
