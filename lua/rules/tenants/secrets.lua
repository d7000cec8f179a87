-- How an application gets a password or a key that no spec may hold.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local post_install = require("cozystack.post_install")
local secrets = require("core.secrets")
local sources = require("cozystack.tenants.sources")

local rule = {}

local INLINE =
  "this kind takes it only inline, so encrypt the object with SOPS, and list its file in `postInstall`"

---@param kind string
---@param key string
---@return string
function rule.advice(kind, key)
  return (kinds.rules(kind).secrets or {})[key] or INLINE
end

---@param at string where a secret stands
---@param attachments table<string, any>
---@return string? # the advice, if that is in an application
function rule.advice_at(at, attachments)
  local kind, field =
    at:match("^%a.-%.apps%.(%u%w*)%."), at:match("^/attachments%.(postInstall%.%d+)")
  for _, given in
    ipairs(post_install.objects_in(attachments[field] or {}, "/attachments." .. (field or "")))
  do
    if at:sub(1, #given.at + 1) == given.at .. "." and sources.is_app(given.value) then
      kind = data.text(given.value.kind)
    end
  end
  return kind and rule.advice(kind, at:match("[^.]*$"))
end

---Existing files are not copied, so there it is only a warning.
---@type AppRule
function rule.in_files(check)
  secrets.walk(check.app.spec, "", function(at, name, holder, key)
    local path = at:sub(2)
    if holder[key] ~= data.get(check.app.definition.defaults, path) then
      check:say("warning", path, {
        code = "secret-in-spec",
        message = ("`%s` holds a secret"):format(name),
        help = rule.advice(check.app.kind, name),
      })
    end
  end)
end

return rule
