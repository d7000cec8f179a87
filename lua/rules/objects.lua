-- The objects of `postInstall`: each is whole and is there once, and something serves its API.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local post_install = require("cozystack.post_install")
local resources = require("cozystack.resources")
local sources = require("cozystack.tenants.sources")
local unprovided = require("cozystack.unprovided")
local words = require("core.words")

-- Objects that install software, whose APIs cannot be seen here.
local INSTALLERS =
  data.set({ "Application", "Chart", "HelmChart", "HelmRelease", "Kustomization", "Package" })

---@type Rule
local function are_whole(cluster, report, facts)
  local seen = {}
  for position in ipairs(cluster.postInstall) do
    local field = "postInstall." .. position
    for number, object in ipairs(facts.attachments[field] or {}) do
      local lacking = data.map({ "apiVersion", "kind", "metadata.name" }, function(path)
        return not data.text(data.get(object, path)) and "`" .. path .. "`"
      end)
      local at, identity =
        ("/attachments.%s.%d"):format(field, number), post_install.identity(object)
      if identity and seen[identity] then
        report.error({
          code = "duplicate-object",
          message = ("post-install/ would hold the %s twice"):format(identity),
          at = at .. ".metadata.name",
          related = { { at = seen[identity] .. ".metadata.name", label = "also here" } },
          help = "keep one",
        })
      elseif #lacking > 0 and not (data.is_map(object) and data.is_list(object.items)) then
        report.error({
          code = "missing-field",
          message = ("this is no Kubernetes object: it lacks %s"):format(words.series(lacking)),
          at = at,
          related = { { at = field, label = "named here" } },
        })
      elseif identity then
        seen[identity] = at
      end
    end
    local objects = post_install.objects_in(facts.attachments[field] or {}, field)
    if #data.filter(data.pluck(objects, "value"), sources.is_app) < #objects then
      report.unchecked({
        at = field,
        reason = "its objects' fields are not checked against their APIs",
      })
    end
  end
end

---@param objects Given[]
---@param facts Facts
---@return Providers # with what operators, the distro and the objects themselves add
local function providers_of(objects, facts)
  local providers = resources.providers(facts.graph.by_name)
  for api, name in next, catalog.overlay("operatorApis") do
    if facts.graph.by_name[catalog.full(name)] then
      providers.apis[api] = name
    end
  end
  for _, api in ipairs(catalog.overlay("distroApis")[facts.distro.name] or {}) do
    providers.apis[api] = facts.distro.name
  end
  resources.scan(data.pluck(objects, "value"), "", function(field, name)
    if name and field == "serves" then
      providers.apis[name] = "postInstall"
    elseif name and field == "creates" then
      providers.namespaces[name] = "postInstall"
    end
  end)
  return providers
end

---@param objects Given[]
---@param facts Facts
---@return boolean # whether the user installs software, which may serve any API
local function installs_more(objects, facts)
  for _, given in ipairs(objects) do
    if INSTALLERS[given.value.kind] then
      return true
    end
  end
  for _, package in ipairs(facts.graph.packages) do
    if package.bundle == "own" then
      return true
    end
  end
  return false
end

---@param given Given
---@param providers Providers
---@return Use? use the first thing that it lacks
---@return string? at
local function lack_of(given, providers)
  local object = given.value
  local group = (data.text(object.apiVersion) or ""):match("^(.*)/") or ""
  local kind, namespace = data.text(object.kind), data.text(data.get(object, "metadata.namespace"))
  local api = resources.api_of(group, kind)
  if not resources.is_standing_api(api) and not providers.apis[api] then
    return { kind = "API", needs = api }, given.at .. ".apiVersion"
  end
  -- Tenants make their own namespaces.
  local is_expected = not namespace
    or resources.is_standing_namespace(namespace)
    or namespace:find("^tenant%-")
  if not is_expected and providers.namespaces[namespace] == nil then
    return { kind = "namespace", needs = namespace }, given.at .. ".metadata.namespace"
  end
  return nil
end

---@param use Use
---@param has_provider boolean
---@param facts Facts
---@return string? # who may provide it without cozyc's knowledge
local function unseen_provider(use, has_provider, facts)
  if not facts.distro.manages_nodes and not use.needs:find("cozystack.io", 1, true) then
    return "the hosting cluster"
  end
  for _, package in ipairs(has_provider and {} or facts.graph.packages) do
    local source = facts.release.packages[catalog.short(package.name)]
    if source and data.find(source.unknown, "resources") then
      return catalog.short(package.name)
    end
  end
  return nil
end

---@type Rule
local function are_served(cluster, report, facts)
  if not facts.graph or not facts.distro then
    return
  end
  local objects, operators = post_install.given(cluster, facts), catalog.overlay("operatorApis")
  local providers, is_open = providers_of(objects, facts), installs_more(objects, facts)
  for _, given in ipairs(objects) do
    local use, at = lack_of(given, providers)
    if use and not sources.is_app(given.value) then -- rules/tenants/ has those.
      local finding, has_provider = unprovided.finding("`postInstall`", use, facts, operators)
      local unseen = unseen_provider(use, has_provider, facts)
      finding.at, finding.cause = at, use.needs
      finding.help = finding.help or "mend the name, or add what provides it"
      if unseen then
        report.unchecked({
          at = at,
          reason = ("only %s may have the %s %s"):format(unseen, use.kind, use.needs),
        })
      elseif has_provider and use.kind == "API" and not is_open then
        report.error(finding)
      else
        report.warning(finding)
      end
    end
  end
end

---@param group string
---@param release Release
---@return table<string, string[]> # the apiVersions of each kind that may be meant in that group
local function known_kinds(group, release)
  local kinds = {}
  if resources.is_kubernetes_api(group) then
    for api_version, names in pairs(catalog.overlay("kubernetesKinds")) do
      for _, name in ipairs(names) do
        kinds[name] = data.extend(kinds[name] or {}, { api_version })
      end
    end
  end
  for name, versions in next, catalog.kinds(release, group) do
    kinds[name] = data.map(versions, function(version)
      return group .. "/" .. version
    end)
  end
  return kinds
end

---Operators add kinds as they run, so one that is merely not known is no finding.
---@param given Given
---@param release Release
---@return Finding?
local function misnamed(given, release)
  local api_version, kind = data.text(given.value.apiVersion), data.text(given.value.kind)
  if not api_version or not kind then
    return nil
  end
  local kinds = known_kinds(api_version:match("^(.*)/") or "", release)
  local siblings = data.filter(data.keys(kinds), function(name)
    return data.find(kinds[name], api_version)
  end)
  local meant = not kinds[kind] and words.did_you_mean(kind, siblings)
  if not meant and (not kinds[kind] or data.find(kinds[kind], api_version)) then
    return nil
  end
  return {
    code = "unknown-kind",
    message = ("%s has no kind %s"):format(api_version, kind),
    at = given.at .. (meant and ".kind" or ".apiVersion"),
    fix = meant and words.respelling(kind, siblings) or nil,
    help = meant or ("use %s"):format(words.choices(kinds[kind])),
  }
end

---@type Rule
local function kinds_exist(cluster, report, facts)
  if not facts.release then
    return
  end
  for _, given in ipairs(post_install.given(cluster, facts)) do
    local finding = misnamed(given, facts.release)
    if finding then
      report.warning(finding)
    end
  end
end

---@type Rule
local function are_readable(cluster, report, facts)
  local first = post_install.encrypted(cluster, facts)[1]
  if first then
    report.note({
      code = "encrypted-object",
      message = "only Flux can apply what SOPS has encrypted: install.sh cannot",
      at = first.at .. ".sops",
      key = true,
      help = ("%s, and put the key in the Secret %s beside its Kustomization"):format(
        cluster.gitops and "apply gitops/flux.yaml" or "add `gitops`",
        post_install.SOPS_KEY
      ),
      deferrable = true,
    })
  end
end

return { are_whole, are_served, kinds_exist, are_readable }
