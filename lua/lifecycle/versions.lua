-- What an upgrade of Kubernetes means for the nodes' files. Each spec is compiled at the other's
-- version too, which tells whether that version would take its settings, and gives the files for a
-- node that is between the two states.
local data = require("core.data")
local desired = require("desired")
local version = require("core.version")

local versions = {}

---@class Upgrade
---@field from string
---@field to string
---@field is_minor boolean
---@field by "node"|"tool"
---@field old_at_new? State the old spec at the new version, unless that refuses its settings
---@field new_at_old? State and the reverse

---@param compilation Compilation
---@return table<string, true> # the places of its errors in the distro's settings
local function refused_settings(compilation)
  local places = {}
  for _, finding in ipairs(compilation.findings.list) do
    if finding.severity == "error" and (finding.at or ""):find("%.config%f[%W]") then
      places[finding.at] = true
    end
  end
  return places
end

---@param state State
---@param moved Compilation the same spec at another version
---@return State?
local function if_readable(state, moved)
  local known = refused_settings(state)
  for place in next, refused_settings(moved) do
    if not known[place] then
      return nil
    end
  end
  return desired.of(moved)
end

---@alias Recompile fun(side: "old"|"new", kubernetes: string): Compilation

---@param transition Transition
---@param recompile Recompile
---@return Upgrade?
function versions.upgrade(transition, recompile)
  local old, new = transition.old, transition.new
  local from, to = old.cluster.kubernetes.version, new.cluster.kubernetes.version
  if not transition.distro or not from or not to or from == to then
    return nil
  end
  ---@type Upgrade
  local upgrade = {
    from = from,
    to = to,
    is_minor = version.minor(from) ~= version.minor(to),
    by = transition.distro.lifecycle.upgrades_by(old, new),
    old_at_new = if_readable(old, recompile("old", to)),
  }
  if not upgrade.old_at_new then
    return data.with(upgrade, { new_at_old = if_readable(new, recompile("new", from)) })
  end
  return upgrade
end

return versions
