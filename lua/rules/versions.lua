-- Versions of Cozystack, Kubernetes and Talos against each other.
local catalog = require("cozystack.catalog")
local version = require("core.version")

local NEWEST_KUBERNETES = "1.37"

local HOW_KNOWN = {
  source = "Cozystack %s is known from its source and changelog only; its charts were not rendered",
  catalog = "Cozystack %s is known from a catalog; its templates are taken to be those of %s",
  assumed = "Cozystack %s is taken to be like %s; what it changed is not checked",
}

---@param wanted string
---@param facts Facts
---@return string
local function way_on(wanted, facts)
  local nearest = catalog.nearest(wanted)
  if version.minor(nearest) ~= version.minor(wanted) then
    return ("use %s, or point `cozystack.catalog` at the output of `cozyc catalog CHART_DIR --like %s`"):format(
      nearest,
      nearest
    )
  elseif facts.is_spec then
    return ("add `like: %s` under `cozystack` to go on: a patch release changes little"):format(
      nearest
    )
  end
  return ("pass `--cozystack %s` to go on: a patch release changes little"):format(nearest)
end

---@type Rule
local function release_is_known(cluster, report, facts)
  local cozystack, release = cluster.cozystack, facts.release
  if release and HOW_KNOWN[release.known] and facts.uses_cozystack then
    report.note({
      code = "known-from-source",
      message = HOW_KNOWN[release.known]:format(release.version, release.like),
      at = "cozystack.version",
      deferrable = true,
      once = true,
    })
  end
  local has_stand_in = cozystack.catalog
    or facts.unknown("cozystack.catalog")
    or facts.unknown("cozystack.like")
  if cozystack.version and not release and not has_stand_in then
    report.error({
      code = "unknown-release",
      message = ("cozyc does not know Cozystack %s"):format(cozystack.like or cozystack.version),
      at = cozystack.like and "cozystack.like" or "cozystack.version",
      note = ("it knows %s to %s"):format(catalog.releases[1], catalog.newest),
      help = cozystack.like and ("use %s"):format(catalog.nearest(cozystack.like))
        or way_on(cozystack.version, facts),
    })
  elseif cozystack.like and release and release.known ~= "assumed" then
    report.note({
      code = "unused-field",
      message = ("`like` has no effect, since %s is known"):format(release.version),
      at = "cozystack.like",
      key = true,
      deferrable = true,
    })
  end
end

---@type Rule
local function kubernetes_is_new_enough(cluster, report, facts)
  local running, distro, release = cluster.kubernetes.version, facts.distro or {}, facts.release
  if not running or not facts.uses_cozystack then
    return
  elseif release and version.older(running, release.oldestKubernetes) then
    report.error({
      code = "version-mismatch",
      message = ("Cozystack %s needs Kubernetes %s or later"):format(
        release.version,
        version.minor(release.oldestKubernetes)
      ),
      at = "kubernetes.version",
      related = { { at = "cozystack.version" } },
      help = "use a newer Kubernetes: the platform's charts refuse to install on this one",
    })
  elseif facts.is_spec and distro.oldest and version.older(running, distro.oldest) then
    report.error({
      code = "version-mismatch",
      message = ("on %s, the version must be %s or later"):format(distro.name, distro.oldest),
      at = "kubernetes.version",
      note = distro.oldest_why,
      help = "use a newer Kubernetes",
    })
  elseif version.older(NEWEST_KUBERNETES, version.minor(running)) then
    report.note({
      code = "untested-pairing",
      message = ("cozyc knows no Kubernetes after %s"):format(NEWEST_KUBERNETES),
      at = "kubernetes.version",
      help = "check that this version exists",
      deferrable = true,
      once = true,
    })
  end
end

---@type Rule
local function distro_is_tested(_, report, facts)
  if facts.uses_cozystack and facts.distro and facts.distro.untested then
    report.note({
      code = "untested-pairing",
      message = "Cozystack neither documents nor tests " .. facts.distro.title,
      at = "kubernetes.distro",
      deferrable = true,
      once = true,
    })
  end
end

return {
  release_is_known,
  kubernetes_is_new_enough,
  distro_is_tested,
  table.unpack((require("rules.defects"))),
}
