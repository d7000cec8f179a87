-- Versions of Cozystack, Kubernetes and Talos against each other.
local catalog = require("cozystack.catalog")
local version = require("core.version")

local NEWEST_KUBERNETES = "1.37"

---@type Rule
local function release_is_known(cluster, report, facts)
  local wanted, release = cluster.cozystack.version, facts.release
  if
    wanted
    and not release
    and not cluster.cozystack.catalog
    and not facts.unknown("cozystack.catalog")
  then
    local nearest = catalog.releases[1]
    for _, name in ipairs(catalog.releases) do
      nearest = version.older(wanted, name) and nearest or name
    end
    report.error({
      code = "unknown-release",
      message = ("cozyc does not know Cozystack %s"):format(wanted),
      at = "cozystack.version",
      note = ("it knows %s to %s"):format(catalog.releases[1], catalog.newest),
      help = ("use %s, or point `cozystack.catalog` at the output of `cozyc catalog CHART_DIR --like %s`"):format(
        nearest,
        nearest
      ),
    })
  elseif release and release.known ~= "rendered" and facts.uses_cozystack then
    report.note({
      code = "known-from-source",
      message = release.like
          and ("Cozystack %s is known from a catalog; its templates are taken to be those of %s"):format(
            release.version,
            release.like
          )
        or ("Cozystack %s is known from its source and changelog only; its charts were not rendered"):format(
          release.version
        ),
      at = "cozystack.version",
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
  elseif distro.oldest and version.older(running, distro.oldest) then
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
    })
  end
end

return { release_is_known, kubernetes_is_new_enough, distro_is_tested }
