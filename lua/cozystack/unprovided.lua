-- The finding for an API or a namespace that nothing installed provides.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local resources = require("cozystack.resources")
local words = require("core.words")

local unprovided = {}

---@param release Release
---@param kind string "API" or "namespace"
---@param installed table<string, string> packages, which in their present variant do not provide it
---@return table<string, string> # for each, the short name of a package that would provide it
local function on_offer(release, kind, installed)
  local offers = {}
  if kind == "API" then
    offers = data.with(resources.RUN_TIME_APIS, {})
  end
  for name, source in pairs(release.packages) do
    for _, variant in pairs(catalog.variants(source)) do
      local offered = variant.serves or {}
      if kind ~= "API" then
        offered = data.union(variant.creates, data.pluck(catalog.components(variant), "namespace"))
      end
      for _, what in ipairs(offered) do
        if not offers[what] or installed[offers[what]] then
          offers[what] = name
        end
      end
    end
  end
  return offers
end

---@param name string
---@param facts Facts
---@return string
local function how_to_install(name, facts)
  local source = facts.release.packages[name]
  local _, if_enabled = facts.chart:emits(source)
  if facts.disabled_at[name] then
    return "stop disabling it"
  elseif source.bundle and not facts.variant.manual and not if_enabled then
    return facts.chart:how_to_get(source)
  end
  return ("add `%s` to `cozystack.enable`"):format(name)
end

---@param user string
---@param use Use
---@param facts Facts
---@param more? table<string, string> other things that packages would provide
---@return Finding finding without a place; for an unknown name, with help only if another was meant
---@return boolean has_provider whether a package of the release would provide it
function unprovided.finding(user, use, facts, more)
  local installed = facts.chart:children()
  local offers = data.with(more or {}, on_offer(facts.release, use.kind, installed))
  local provider, what = offers[use.needs], ("%s uses the %s %s"):format(user, use.kind, use.needs)
  if not provider or not facts.release.packages[provider] then
    return {
      code = "provider-unknown",
      message = ("%s, which no package is known to provide"):format(what),
      help = words.did_you_mean(use.needs, data.keys(offers)),
    },
      false
  elseif installed[provider] then
    return {
      code = "provider-not-enabled",
      message = ("%s, which the variant %s of %s lacks"):format(
        what,
        installed[provider],
        provider
      ),
      related = {},
      help = "see `cozyc variants` for one that has it",
    },
      true
  end
  return {
    code = "provider-not-enabled",
    message = ("%s, but its provider %s is not installed"):format(what, provider),
    related = { facts.disabled_at[provider] and { at = facts.disabled_at[provider] } },
    help = how_to_install(provider, facts),
  },
    true
end

return unprovided
