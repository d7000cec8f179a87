-- Pools, peers and classes become fields. Where those build another object than the files have, or
-- none, the files' own goes into `postInstall`, where it takes the place of cozyc's.
local Given = require("core.given")
local data = require("core.data")
local defaults = require("live.defaults")
local model = require("model.facts")
local post_install = require("cozystack.post_install")
local values = require("drift.values")
local words = require("core.words")

local objects = {}

---@param drafted Compilation
---@param balancer string? in place of the variant's
---@return table<string, table> # what its fields build, by identity
local function built_by(drafted, balancer)
  local facts, built = drafted.facts, {}
  if balancer and facts.variant then
    facts = model.with(facts, { variant = data.with(facts.variant, { loadBalancer = balancer }) })
  end
  for _, group in
    ipairs(post_install.groups(data.replacing(drafted.cluster, "postInstall", nil), facts))
  do
    for _, object in ipairs(group.objects) do
      built[post_install.identity(object)] = object
    end
  end
  return built
end

---@param object table
---@return table # as people would write it
local function written(object)
  local copy, metadata = data.copy(object), data.as_map(object.metadata)
  copy.status = nil
  copy.metadata = {
    name = metadata.name,
    namespace = metadata.namespace,
    labels = data.copy(metadata.labels),
    annotations = data.get(defaults.filled(object), "metadata.annotations"),
  }
  copy.metadata.annotations = data.unless_empty(copy.metadata.annotations)
  return copy
end

---@param object table
---@param built table<string, table>
---@return string[] # the fields in which the built one differs
local function gaps_of(object, built)
  local ours = built[post_install.identity(object)]
  if not ours then
    return { "`spec`" }
  end
  local found =
    values.differences(defaults.filled(ours), defaults.filled(object), { by_leaf = true })
  return data.union(data.map(found, function(keys)
    return ("`%s`"):format(table.concat(keys, ".", 1, math.min(#keys, 2)))
  end))
end

---The metadata that people wrote is left to the accounting. A live object has others' too.
---@param reading Reading
---@param given Given
local function vouch_for(reading, given)
  for key in next, given.value do
    if key ~= "metadata" or data.get(given.value, "metadata.uid") then
      reading:implied(Given.key(given, key))
    end
  end
end

---@param reading Reading
---@param given Given
---@param renamed table[] the objects that stand for it
local function name_renamed(reading, given, renamed)
  local names = data.map(renamed, post_install.identity)
  if names[1] and not data.equal(names, { post_install.identity(given.value) }) then
    reading:implied(Given.below(given, "metadata.namespace"))
    reading:lose(
      Given.below(given, "metadata.name"),
      "in the spec this is " .. words.series(names),
      "on a live cluster, delete this one once the built files are applied"
    )
  end
end

---@param spec table changed in place
---@param reading Reading
---@param drafted Compilation of that spec
function objects.carry(spec, reading, drafted)
  local carried, by_balancer = data.list(), {}
  local own = drafted.facts.variant and drafted.facts.variant.loadBalancer
  for _, wanted in ipairs(reading.wanted) do
    local given, balancer = wanted.given, wanted.balancer or own or ""
    by_balancer[balancer] = by_balancer[balancer] or built_by(drafted, wanted.balancer)
    vouch_for(reading, given)
    name_renamed(reading, given, wanted.objects)
    for _, object in ipairs(wanted.objects) do
      local gaps = gaps_of(object, by_balancer[balancer])
      if gaps[1] and wanted.balancer and wanted.balancer ~= own then
        reading:caution(
          { at = given.at .. ".kind" },
          ("the spec's variant has another load balancer, and `network` does not say all of %s"):format(
            words.series(gaps)
          ),
          "import it with the platform Package, which names the variant"
        )
      elseif gaps[1] and post_install.identity(object) then
        table.insert(carried, written(object))
      end
    end
  end
  if carried[1] then
    spec.postInstall =
      data.extend(spec.postInstall or data.list(), { { name = "imported", objects = carried } })
    reading:confirm("postInstall", "no field says all of these objects, so they stand as they are")
  end
end

return objects
