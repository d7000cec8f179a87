-- Decides which packages a spec's cluster gets. The platform pulls in nothing by itself, and some
-- of its presets leave packages waiting for ever, so this closes the graph.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local words = require("core.words")

local selection = {}

---A child Package that cozyc emits itself.
---@class Supplied
---@field variant string
---@field at string the field that asks for it
---@field components? table what fields of the spec ask of it, with the overrides applied

local ENABLED, DISABLED = "bundles.enabledPackages", "bundles.disabledPackages"

---@class Selecting
---@field chart Chart
---@field variant Variant
---@field packages table<string, Source> those of the release
---@field supplied table<string, Supplied>
---@field disabled_at table<string, string>
---@field report Report
---@field given table<string, any> the two lists as the raw values have them
---@field enabled table<string, true>
---@field disabled table<string, true>
---@field wanted table<string, string> each package that was asked for, or that one such needs, and where

---@param cluster Cluster
---@param release Release
---@param variant Variant
---@return table<string, string>
local function wanted_packages(cluster, release, variant)
  local wanted = {}
  for _, service in ipairs(release.services) do
    if service.field and data.get(cluster, service.field) then
      for _, name in ipairs(service.packages) do
        wanted[name] = release.packages[name] and service.field
      end
    end
  end
  wanted.linstor = cluster.storage and variant.storage and "storage" or nil
  if variant.loadBalancer == "metallb" then
    wanted.metallb = data.unless_empty(cluster.network.loadBalancer) and "network.loadBalancer"
      or cluster.network.bgp and "network.bgp"
  end
  wanted.networking = variant.manual and data.unless_empty(cluster.packages) and "packages" or nil
  for position, name in ipairs(cluster.cozystack.enable or {}) do
    wanted[name] = release.packages[name] and "cozystack.enable." .. position or nil
  end
  return wanted
end

---@param self Selecting
---@param name string
---@param at string
local function supply(self, name, at)
  self.supplied[name] = { variant = self.chart:child_variant(name, self.variant), at = at }
end

---@param self Selecting
local function write_lists(self)
  local chart = self.chart
  for key, names in pairs({ [ENABLED] = self.enabled, [DISABLED] = self.disabled }) do
    local added = data.map(data.keys(names), catalog.full)
    if #added > 0 then
      data.put(chart.values, key, data.union(chart:default(key), self.given[key], added))
    end
  end
end

---@param self Selecting
---@param name string
---@return boolean # whether the package will now be there
local function obtain(self, name)
  local source = self.packages[name]
  local by_default, if_enabled = self.chart:emits(source)
  if if_enabled then
    self.enabled[name] = not by_default or nil
  elseif self.variant.manual or not source.bundle then
    supply(self, name, self.wanted[name] or "cozystack")
  end
  return if_enabled or self.supplied[name] ~= nil
end

---@param self Selecting
---@param name string
---@param at string
local function ask_for(self, name, at)
  local source = self.packages[name]
  if self.disabled_at[name] then
    self.report.error({
      code = "package-unavailable",
      message = ("%s is both needed and disabled"):format(name),
      at = self.disabled_at[name],
      related = { { at = at, label = ("`%s` needs it"):format((at:gsub("%.%d+$", ""))) } },
      help = "remove one of the two",
    })
  elseif not obtain(self, name) and not self.chart:children()[name] then
    local bundle_off = not self.chart:has_bundle(source.bundle)
    self.report.error({
      code = "package-unavailable",
      message = ("the platform would not install %s"):format(name),
      at = at,
      label = bundle_off and ("its bundle, %s, is off"):format(source.bundle)
        or ("%s does not emit it"):format(self.variant.name),
      help = self.chart:how_to_get(source),
    })
  end
end

---Gets a missing dependency, or else does without the package that needs it.
---@param self Selecting
---@param name string
---@param needed string
---@return boolean # whether anything changed
local function mend(self, name, needed)
  local source, asked = self.packages[needed], self.wanted[name]
  if not source or self.disabled_at[needed] or self.enabled[needed] or self.disabled[name] then
    return false
  end
  self.wanted[needed] = self.wanted[needed] or asked
  if not self.disabled[needed] and obtain(self, needed) then
    return self.enabled[needed] or self.supplied[needed] ~= nil
  elseif source.bundle == "system" and not self.disabled[needed] then
    return false
  elseif asked then
    supply(self, needed, asked)
  else
    self.disabled[name] = true
  end
  self.report.note({
    code = "workaround-applied",
    message = (
      asked and "cozyc emits %s itself, which %s needs"
      or "cozyc disables %s, which would wait for ever for %s"
    ):format(asked and needed or name, asked and name or needed),
    at = asked or ("cozystack.values.bundles.%s.enabled"):format(source.bundle),
    related = { { at = "cozystack.variant" } },
    note = ("%s is in the %s bundle, which is off"):format(needed, source.bundle),
    deferrable = true,
  })
  return true
end

---@param self Selecting
local function close(self)
  repeat
    write_lists(self)
    local present, changed = self.chart:children(), false
    for name, supplied in next, self.supplied do
      present[name] = supplied.variant
    end
    for name, variant in pairs(present) do
      for _, needed in ipairs((catalog.variant(self.packages[name], variant) or {}).needs or {}) do
        changed = not present[needed] and not self.supplied[needed] and mend(self, name, needed)
          or changed
      end
    end
  until not changed
end

---The platform would undo edits to a child, so cozyc takes the child over.
---@param self Selecting
---@param places table<string, string> by package, the field that overrides it
local function take_over(self, places)
  local children, repeated = self.chart:children(), {}
  for name, at in pairs(places) do
    if children[name] then
      self.supplied[name], self.disabled[name] = { variant = children[name], at = at }, true
      local _, gap = require("cozystack.child_values").of(name, self.chart, self.variant)
      if gap then
        self.report.warning({
          code = "override-incomplete",
          message = ("cozyc supplies the Package %s in place of the platform, but %s"):format(
            name,
            gap
          ),
          at = at,
          help = "compare the emitted Package with the live one, and add what it lacks here",
          deferrable = true,
        })
      else
        repeated[#repeated + 1] = name
      end
    end
  end
  if #repeated > 0 then
    local at = self.supplied[repeated[1]].at
    self.report.note({
      code = "workaround-applied",
      message = ("cozyc supplies the Package%s %s in place of the platform, with the same values"):format(
        #repeated > 1 and "s" or "",
        words.series(repeated)
      ),
      at = at,
      note = not at:find("^cozystack%.overrides")
          and "this field needs a setting of that Package which no platform value reaches"
        or nil,
      deferrable = true,
    })
  end
end

---@param self Selecting
---@param cluster Cluster
---@param facts Facts
local function apply_overrides(self, cluster, facts)
  local places, components = {}, nil
  if cluster.network.links or cluster.network.bgp or cluster.kubernetes.vip then
    components, places.networking =
      require("cozystack.networking").components(cluster, facts, self.report)
  end
  for written in pairs(cluster.cozystack.overrides or {}) do
    places[catalog.short(written)] = "cozystack.overrides." .. written
  end
  if next(places) then
    take_over(self, places)
  end
  if self.supplied.networking then
    self.supplied.networking.components = components
  end
end

---@param chart Chart
---@param places table<string, string> gains the place of each package that the values disable
---@param values table?
function selection.note_disabled(chart, places, values)
  local listed = chart:listed(DISABLED)
  for position, name in ipairs(data.as_list(data.get(values, DISABLED))) do
    if type(name) == "string" and name:find(".", 1, true) and listed[catalog.short(name)] then
      places[catalog.short(name)] = ("cozystack.values.%s.%d"):format(DISABLED, position)
    end
  end
end

---@param cluster Cluster
---@param chart Chart whose lists of packages are completed
---@param facts Facts
---@param report Report
---@return table<string, Supplied> supplied, table<string, string> disabled_at
function selection.settle(cluster, chart, facts, report)
  local cozystack, variant = cluster.cozystack, assert(facts.variant)
  if
    not variant.manual
    and not chart:default("bundles.system.enabled")
    and data.get(chart.values, "bundles.system.enabled") == nil
  then
    data.put(chart.values, "bundles.system.enabled", true)
    report.note({
      code = "workaround-applied",
      message = ("cozyc turns on the system bundle, without which %s installs nothing on %s"):format(
        variant.name,
        chart.release.version
      ),
      at = "cozystack.variant",
      deferrable = true,
    })
  end
  ---@type Selecting
  local self = {
    chart = chart,
    variant = variant,
    packages = chart.release.packages,
    supplied = {},
    disabled_at = {},
    report = report,
    given = { [ENABLED] = chart:get(ENABLED), [DISABLED] = chart:get(DISABLED) },
    enabled = data.get(chart.values, ENABLED) and chart:listed(ENABLED) or {},
    disabled = {},
    wanted = wanted_packages(cluster, chart.release, variant),
  }
  selection.note_disabled(chart, self.disabled_at, cozystack.values)
  for position, name in ipairs(cozystack.disable or {}) do
    self.disabled_at[name], self.disabled[name] = "cozystack.disable." .. position, true
  end
  local asked = data.with(self.wanted, {})
  for name, at in pairs(asked) do
    if not (self.packages[name].follows and asked[self.packages[name].follows]) then
      ask_for(self, name, at)
    end
  end
  close(self)
  local pulled_in = data.map(data.keys(data.with(self.enabled, self.supplied)), function(name)
    return self.wanted[name] and not asked[name] and name
  end)
  if #pulled_in > 0 then
    report.note({
      code = "dependencies-added",
      message = ("cozyc also enables %s"):format(words.series(pulled_in)),
      at = self.wanted[pulled_in[1]],
      help = "`cozyc graph --why PACKAGE` shows what needs each one",
      deferrable = true,
    })
  end
  apply_overrides(self, cluster, facts)
  write_lists(self)
  return self.supplied, self.disabled_at
end

return selection
