-- `cozyc check`: findings only.
local compile = require("compile")
local native = require("native")

local check = {}

---Says so where a run checks less than it may seem to.
---@param reading Reading
---@param specs string[] those of the same run
---@return boolean # whether the files describe a cluster
local function report_reach(reading, specs)
  local has_read = #reading.ledger:used() > 0
  if has_read and specs[1] then
    reading.report.note({
      code = "not-compared",
      message = ("%s and the other files were each checked alone, and not compared"):format(
        require("core.words").series(specs)
      ),
      help = "`cozyc drift SPEC FILE...` compares a spec with a cluster's objects",
    })
  elseif
    not has_read
    and not specs[1]
    and not reading.findings.failed
    and not native.has_errors()
  then
    reading.report.warning({
      code = "nothing-checked",
      message = "nothing was checked: cozyc has rules for none of these files",
      help = "`cozyc check --help` lists what it reads",
    })
  end
  return has_read or not specs[1]
end

---@param request table
---@return table
function check.run(request)
  local compiled = compile.any(request)
  local is_cluster = request.spec ~= nil
    or report_reach(compiled --[[@as Reading]], request.specs or {})
  return compiled.findings:respond({ isCluster = is_cluster })
end

return check
