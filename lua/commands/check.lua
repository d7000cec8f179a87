-- `cozyc check`: findings only.
local compile = require("compile")

local check = {}

---@param request table
---@return table
function check.run(request)
  return compile.any(request).findings:respond()
end

return check
