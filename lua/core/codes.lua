-- Every finding's code, with its explanation from schemas/findings/.
local native = require("native")

---@class Explanation
---@field is string what is wrong
---@field breaks string what happens on a real cluster
---@field mend string
---@field fixed? boolean `rules` cannot lower it, since no sound output exists while it holds

local codes = {} ---@type table<string, Explanation>

for _, area in ipairs({ "input", "cluster", "platform", "distros", "plan", "tenants" }) do
  for code, explanation in next, native.data("schemas/findings/" .. area .. ".yaml") do
    codes[code] = explanation
  end
end

return codes
