-- `cozyc lsp`: what compiler/lsp/ asks of Lua. Each question loads only its own modules.
local lsp = {}

---@param request Query
---@return table
function lsp.complete(request)
  return { offers = require("editor.completion").offers(request) }
end

---@param request Query
---@return table
function lsp.hover(request)
  return { text = require("editor.hover").text(request) }
end

---@param request Query
---@return table
function lsp.find_origin(request)
  return require("editor.origin").find(request)
end

return lsp
