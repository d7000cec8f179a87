-- Packages and PackageSources.
local Given = require("core.given")
local catalog = require("cozystack.catalog")
local child_values = require("cozystack.child_values")
local data = require("core.data")
local emitted = require("cozystack.packages")
local schema = require("core.schema")
local words = require("core.words")

local packages = {}

local COMPONENT = { additionalProperties = false, properties = { enabled = true, values = true } }
local SPEC = {
  additionalProperties = false,
  properties = {
    variant = true,
    ignoreDependencies = true,
    components = { additionalProperties = COMPONENT },
  },
}

---@param reading Reading
---@param name string
---@param given Given the component
local function report_dropped(reading, name, given)
  local related, moves = {}, {}
  data.differences(nil, data.get(given.value, "values"), function(path, _, value)
    local home = child_values.HOMES[path] or path:match("^backupStorage.*")
    local label = home and ("belongs in `%s`"):format(home)
      or child_values.HOMES[path] == false and "the variant sets this"
      or "no platform value sets this"
    related[#related + 1] = { at = given.at .. ".values." .. path, key = true, label = label }
    moves[#moves + 1] = home and ("`%s` to `%s`"):format(path, home)
      or ("drop `%s` (%s)"):format(path, label)
    reading.dropped[path] = value
  end)
  reading:implied(given) -- This finding names it.
  reading.report.error({
    code = "dropped-override",
    message = ("the operator drops the component `%s`: the platform Package has only `platform`"):format(
      name
    ),
    at = given.at,
    key = true,
    related = related,
    help = words.did_you_mean(name, { "platform" })
      or ("move its values under `spec.components.platform.values`: %s"):format(
        table.concat(moves, "; ", 1, math.min(#moves, 12))
      ),
  })
end

---@param reading Reading with the values that an inventory's role would write
---@param values table those of a Package
local function vouch_for_equal_values(reading, values)
  data.differences(nil, reading.platform.values, function(path, _, value)
    local at, why, text = reading.findings:trace("cozystack.values." .. path)
    if data.equal(value, data.get(values, path)) then
      reading:implied({ value = value, at = "/" .. at, why = why, text = text })
    end
  end)
end

---@param reading Reading
---@param given Given
local function read_platform(reading, given)
  local values, annotations =
    Given.below(given, "spec.components.platform.values"),
    data.as_map(data.get(given.value, "metadata.annotations"))
  if reading.platform and reading.platform.document then
    local related = { { at = reading.platform.at, label = "the other one" } }
    return reading.report.error({
      code = "duplicate-cluster",
      message = "the files hold two platform Packages",
      at = given.at .. ".metadata.name",
      related = related,
      help = "check one cluster's files at a time",
    })
  end
  local at = given.at .. ".metadata.annotations."
  reading:claim(
    "cozystack.version",
    { value = annotations[emitted.RELEASE], at = at .. emitted.RELEASE },
    "release"
  )
  reading:claim(
    "cozystack.variant",
    Given.or_default(Given.below(given, "spec.variant"), "default", "the operator's default")
  )
  if data.text(annotations[emitted.CLUSTER]) then
    reading.cluster.name = data.text(annotations[emitted.CLUSTER])
    if reading.claims.name and reading.claims.name.value == reading.cluster.name then
      reading:implied(reading.claims.name)
    end
    reading:place("name", { at = at .. emitted.CLUSTER })
  end
  if reading.platform then
    vouch_for_equal_values(reading, data.as_map(values.value))
  end
  -- A Package file takes the place of the one that the inventory's role would write.
  for path in next, data.with(reading.findings.origins, {}) do
    reading.findings.origins[path] = not path:find("^cozystack%.values")
        and reading.findings.origins[path]
      or nil
    reading.unknown[path] = not path:find("^cozystack%.values") and reading.unknown[path] or nil
  end
  reading.platform = {
    values = data.as_map(values.value),
    at = given.at .. ".metadata.name",
    document = given.value,
    supplied = data.text(annotations[emitted.SUPPLIED]),
  }
  reading:place("cozystack.values", values)
  reading:mark_unknowable("cozystack.values", values)
  for name, component in pairs(data.as_map(data.get(given.value, "spec.components"))) do
    if name ~= "platform" then
      report_dropped(
        reading,
        name,
        { value = component, at = given.at .. ".spec.components." .. name }
      )
    end
  end
end

---@param reading Reading
---@param given Given a Package
local function check_keys(reading, given)
  for _, problem in ipairs(schema.problems(given.value.spec, { table = SPEC })) do
    if problem.kind == "unknown-key" then
      reading.report.error({
        code = "unknown-field",
        message = ("a Package has no field `%s` here"):format(problem.key),
        at = given.at .. ".spec." .. problem.path,
        key = true,
        help = problem.meant and ("did you mean `%s`?"):format(problem.meant)
          or "values belong under `spec.components.NAME.values`",
      })
    end
  end
end

---@param reading Reading
---@param documents Given[]
function packages.read(reading, documents)
  reading.uses_cozystack = true
  for _, given in ipairs(documents) do
    local name = data.text(data.get(given.value, "metadata.name"))
    if given.value.apiVersion ~= emitted.API_VERSION then
      reading.report.error({
        code = "unknown-value",
        message = ("the API server serves no %s of this version"):format(given.value.kind),
        at = given.at .. ".apiVersion",
        help = ("write `%s`"):format(emitted.API_VERSION),
      })
    end
    if not name then
      reading.report.error({
        code = "missing-field",
        message = "this object has no `metadata.name`",
        at = given.at .. ".kind",
        help = "add it",
      })
    elseif given.value.kind == "PackageSource" then
      reading.sources[name] = given
    else
      check_keys(reading, given)
      reading.live = reading.live
        or name ~= catalog.PLATFORM
          and (given.value.status or data.get(given.value, "metadata.uid")) ~= nil
      if name == catalog.PLATFORM then
        read_platform(reading, given)
      else
        reading.children[name] = given
      end
    end
  end
  for name in next, reading.children do
    reading.live = reading.live or reading.sources[name] ~= nil and catalog.short(name) ~= name
  end
end

return packages
