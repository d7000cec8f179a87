-- `cozyc schema`.
local names = require("editor.names")
local native = require("native")

local FIRST_KEYS = { "$schema", "title", "description", "type" }

return {
  ---@return table
  run = function()
    return { stdout = native.json(names.schema(names.all_packages()), FIRST_KEYS) }
  end,
}
