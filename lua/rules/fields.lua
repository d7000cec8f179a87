-- Fields of a spec that others make necessary, or leave without effect.
local data = require("core.data")
local distros = require("distros.registry")
local schema = require("model.schema")

local CLUSTER_FIELDS_OF_DISTROS = schema.marked(schema.CLUSTER, "x-distro")
local NODE_FIELDS_OF_DISTROS = schema.marked(schema.NODE, "x-distro")

---@type Rule
local function required(cluster, report, facts)
  ---@param path string
  ---@param why string
  ---@param example string
  ---@param otherwise? string
  local function require_field(path, why, example, otherwise)
    if data.get(cluster, path) == nil and not facts.unknown(path) then
      report.error({
        code = "missing-field",
        message = ("`%s` is required %s"):format(path, why),
        at = path,
        help = ("add `%s` under `%s`%s"):format(example, path:match("^[^.]*"), otherwise or ""),
      })
    end
  end
  local distro = facts.distro or {}
  if facts.variant and not facts.variant.manual then
    require_field("publishing.host", "for the platform's host names", "host: cozy.example.com")
  elseif cluster.cozystack.oidc then
    require_field("publishing.host", "for the OIDC issuer", "host: cozy.example.com")
  end
  if distro.manages_nodes then
    require_field("kubernetes.version", "unless the cluster is hosted", "version: 1.34.3")
  end
  if distro.starter then
    for name, value in pairs(distro.starter(facts.release).kubernetes or {}) do
      require_field("kubernetes." .. name, "on " .. distro.title, name .. ": " .. value)
    end
  end
  if distro.manages_nodes and #facts.control_planes > 1 and not facts.unknown("kubernetes.vip") then
    local otherwise = ", a free address that they hold in turn; or `api`, for a load balancer"
    require_field("kubernetes.api", "with several control planes", "vip: ADDRESS", otherwise)
  end
  if not distro.manages_nodes then
    return
  end
  for _, node in ipairs(facts.nodes) do
    if not node.address and not facts.unknown(node.at .. ".address") then
      report.error({
        code = "missing-field",
        message = ("%s has no `address`"):format(node.name),
        at = node.at,
        help = "give its internal IP address; if this entry should refine a node of a range, check the name",
        subject = node.name,
      })
    end
  end
end

---@param at string
---@param why string
---@param subject? string
---@return Finding
local function without_effect(at, why, subject)
  return {
    code = "unused-field",
    message = ("`%s` has no effect %s"):format(at:match("[^.]*$"), why),
    at = at,
    key = true,
    subject = subject,
    deferrable = true,
  }
end

---@type Rule
local function unused(cluster, report, facts)
  local distro, variant = facts.distro, facts.variant
  if not distro or not variant then
    return
  end
  for path in next, CLUSTER_FIELDS_OF_DISTROS do
    if data.get(cluster, path) ~= nil and not distros.reads(distro, path, cluster) then
      report.note(without_effect(path, "on " .. distro.name))
    end
  end
  for name in next, NODE_FIELDS_OF_DISTROS do
    for _, node in ipairs(facts.nodes) do
      local is_written = cluster.nodes[node.name][name] ~= nil
      if is_written and not distros.reads(distro, "nodes.NAME." .. name, cluster, node) then
        report.note(without_effect(node.at .. "." .. name, "on " .. distro.name, node.name))
      end
    end
  end
  if cluster.network.join and not variant.kubeovn and not variant.manual then
    report.note(without_effect("network.join", "without Kube-OVN"))
  end
end

---@type Rule
local function post_install(cluster, report, facts)
  if cluster.postInstall then
    for _, rule in ipairs(require("rules.objects")) do
      rule(cluster, report, facts)
    end
  end
end

---@type Rule
local function gitops_path(cluster, report)
  local path = cluster.gitops and cluster.gitops.path
  if path and (path:find("^/") or ("/" .. path .. "/"):find("/../", 1, true)) then
    report.error({
      code = "bad-text",
      message = "this path must stay inside the repository",
      at = "gitops.path",
      help = "write it from the repository's root, as in `out/prod`",
    })
  end
end

---@type Rule
local function gitops_source(cluster, report)
  local source = data.as_map(data.get(cluster.gitops, "source"))
  if
    source.url
    and source.kind
    and (source.url:find("^oci://") ~= nil) ~= (source.kind == "OCIRepository")
  then
    report.error({
      code = "bad-address",
      message = ("Flux does not take this URL for a %s"):format(source.kind),
      at = "gitops.source.url",
      related = { { at = "gitops.source.kind" } },
      help = "remove `kind`: it follows from the URL",
    })
  end
end

---@type Rule
local function gitops_secret(cluster, report, facts)
  local source = data.as_map(data.get(cluster.gitops, "source"))
  if source.secretRef and not source.url and not facts.unknown("gitops.source.url") then
    report.note(
      without_effect("gitops.source.secretRef", "without `url`, since cozyc then emits no source")
    )
  elseif
    (source.url or ""):find("^ssh://")
    and not source.secretRef
    and not facts.unknown("gitops.source.secretRef")
  then
    -- Argo CD keeps its credentials elsewhere, so its Applications work without.
    report.warning({
      code = "missing-field",
      message = "Flux cannot clone over SSH without `gitops.source.secretRef`",
      at = "gitops.source.url",
      help = "add `secretRef: NAME`, and make that Secret with `flux create secret git`",
    })
  end
end

return data.extend(
  { gitops_secret, required, unused, post_install, gitops_path, gitops_source },
  require("rules.services")
)
