-- What is known to be wrong with a release, from schemas/catalog/overlay.yaml.
local catalog = require("cozystack.catalog")
local conditions = require("cozystack.conditions")
local native = require("native")

---@class Defect: Conditional
---@field code? string
---@field message string
---@field help string

---@type Rule
local function critical_fix_is_in(_, report, facts)
  local fix = facts.release and facts.release.criticalFix
  if fix and facts.uses_cozystack and not facts.release.like then
    report.note({
      code = "critical-fix",
      message = ("Cozystack %s mends %s"):format(fix.release, fix.fault),
      at = "cozystack.version",
      help = ("move to %s, or to the last patch of a later line"):format(fix.release),
      deferrable = true,
      once = true,
    })
  end
end

---@type Rule
local function defects_are_avoided(cluster, report, facts)
  if not facts.chart or not facts.graph then
    return
  end
  for _, defect in ipairs(facts.release.defects) do
    if conditions.hold(defect, cluster, facts) then
      report.warning({
        code = defect.code or "known-defect",
        message = ("on Cozystack %s, %s"):format(facts.release.version, defect.message),
        at = conditions.place(defect, cluster),
        help = defect.help,
        deferrable = true,
      })
    end
  end
end

---@type Rule
local function tenant_ranges_are_free(cluster, report, facts)
  if not facts.graph or not facts.graph.by_name[catalog.full("kubernetes-application")] then
    return
  end
  for _, field in ipairs({ "pods", "services" }) do
    local first, last = native.block(cluster.network[field])
    for what, range in pairs(facts.release.tenantRanges) do
      local taken_first, taken_last = native.block(range)
      if first and first <= taken_last and taken_first <= last then
        report.warning({
          code = "tenant-range-overlap",
          message = ("every tenant Kubernetes cluster uses %s for its own %s"):format(range, what),
          at = "network." .. field,
          label = "its workers cannot reach these addresses, which may include their DNS server",
          help = "choose a range clear of it, or turn off the iaas bundle",
          deferrable = true,
        })
      end
    end
  end
end

return { critical_fix_is_in, defects_are_avoided, tenant_ranges_are_free }
