-- The credentials of registries, and what an air gap leaves open.
local registries = require("model.registries")

---@type Rule
local function hosts_have_one_login(cluster, report)
  local first = {} ---@type table<string, Registry>
  for _, registry in ipairs(registries.of(cluster)) do
    if registry.variable then
      for _, host in ipairs(registries.hosts(registry)) do
        first[host] = first[host] or registry
        if host == "*" then
          report.error({
            code = "bad-credentials",
            message = "these credentials would go to every registry",
            at = registry.at .. ".credentialsFrom",
            help = "add the `mirrors` that they are for, or name the registry",
          })
        elseif first[host].variable ~= registry.variable then
          report.error({
            code = "bad-credentials",
            message = ("a node has one login for %s, and the spec gives two"):format(host),
            at = registry.at .. ".credentialsFrom",
            related = { { at = first[host].at .. ".credentialsFrom", label = "the other one" } },
            help = "name one variable for both",
          })
        end
      end
    end
  end
end

---@type Rule
local function charts_have_a_mirror(cluster, report, facts)
  local given = cluster.registries or {}
  if
    cluster.downloads
    and not given["ghcr.io"]
    and not given["*"]
    and not facts.unknown_within("registries")
  then
    report.note({
      code = "mirror-bypassed",
      message = "`downloads` covers files only: Cozystack's charts and images still come from ghcr.io",
      at = "downloads",
      help = 'without the internet, add `registries: {"*": [https://MIRROR]}`',
      deferrable = true,
    })
  end
end

return { hosts_have_one_login, charts_have_a_mirror }
