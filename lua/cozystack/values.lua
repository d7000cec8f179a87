-- Checks raw chart values against a release's keys and types. The charts have no schema, so they
-- pass over a misspelt key in silence, and take the text "false" for true.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local keytable = require("core.keytable")
local native = require("native")
local words = require("core.words")

local values = {}

---@class Typing
---@field release Release
---@field section string
---@field report Report

---@param keys table<string, string>
---@param prefix string empty, or ending in a dot
---@return string[]
local function keys_below(keys, prefix)
  local names = {}
  for key in next, keys do
    if key:sub(1, #prefix) == prefix then
      names[key:match("[^.]+", #prefix + 1)] = true
    end
  end
  return data.keys(names)
end

---@param self Typing
---@param prefix string
---@param name string
---@return string, Fix?
local function advice(self, prefix, name)
  local keys, key = self.release[self.section], prefix .. name
  local elsewhere = catalog.releases_with(self.section, key)
  if name:find(".", 1, true) then
    return "write each part of the name as a map of its own"
  elseif elsewhere then
    return ("it is a value of %s"):format(elsewhere)
  end
  for known in pairs(keys) do
    if
      known:sub(-#name - 1) == "." .. name and not native.suggest(name, keys_below(keys, prefix))
    then
      return ("did you mean `%s`?"):format(known)
    end
  end
  local siblings = keys_below(keys, prefix)
  return words.did_you_mean(name, siblings) or ("the keys here are %s"):format(
    words.choices(siblings)
  ),
    words.respelling(name, siblings)
end

---@param self Typing
---@param tree table
---@param prefix string
---@param at string
---@param open boolean whether keys that the table lacks are passed on
---@return table
local function check_map(self, tree, prefix, at, open)
  local keys, typed = self.release[self.section], {}
  for name, value in pairs(tree) do
    local key, place = prefix .. name, at .. "." .. name
    local dotted = name:find(".", 1, true)
    local wanted = not dotted and (keys[key] or keys_below(keys, key .. ".")[1] and "section")
      or nil
    local fits = true
    if not wanted and not open then
      local help, fix = advice(self, prefix, name)
      self.report.error({
        code = "unknown-chart-value",
        message = ("Cozystack %s has no value `%s`, and would ignore it"):format(
          self.release.version,
          key
        ),
        at = place,
        key = true,
        help = help,
        fix = fix,
      })
    elseif wanted and data.is_map(value) and (wanted == "map" or wanted == "section") then
      value = check_map(self, value, key .. ".", place, open or wanted == "map")
    elseif wanted == "section" then
      fits = keytable.is_unknowable(value)
    elseif
      wanted
      and wanted ~= "any"
      and value ~= native.null
      and not keytable.is_unknowable(value)
    then
      value, fits = keytable.coerce(value, wanted)
    end
    if fits then
      typed[name] = value
    else
      self.report.error(
        keytable.mistyped(
          value,
          wanted == "section" and "map" or wanted --[[@as string]],
          key,
          place
        )
      )
    end
  end
  return typed
end

---@param tree table
---@param release Release
---@param section string values or installer
---@param at string
---@param report Report
---@return table # a copy with each scalar of its key's type, and without the mistyped values
function values.typed(tree, release, section, at, report)
  return check_map({ release = release, section = section, report = report }, tree, "", at, false)
end

return values
