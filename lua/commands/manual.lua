-- `cozyc manual`: the man page and the reference pages of docs/.
local data = require("core.data")
local native = require("native")
local words = require("core.words")

local manual = {}

local PAGES = {
  man = "docs/cozyc.roff",
  commands = "docs/commands.md",
  fields = "docs/fields.md",
  findings = "docs/findings.md",
}

---@param request { operands: string[] }
---@return table
function manual.run(request)
  local page = PAGES[request.operands[1]]
  if not page then
    return { misuse = "the pages are " .. words.series(data.keys(PAGES)) }
  end
  local known, examples = require("core.codes"), native.data("schemas/examples.yaml")
  local findings = data.map(data.keys(known), function(code)
    return data.with(known[code], { code = code, example = examples[code] })
  end)
  return {
    stdout = native.template(page, {
      version = native.version,
      commands = require("docs.commands"),
      fields = require("docs.fields"),
      findings = findings,
    }),
  }
end

return manual
