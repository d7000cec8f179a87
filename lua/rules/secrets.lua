-- Secrets in a spec, which would be copied into the output.
local data = require("core.data")

local rule = {}

---Reports each secret, and takes it out unless `rules` allows it, so that no later finding shows it.
---@param cluster Cluster
---@param attachments table<string, any>
---@param findings Findings
---@return table<string, true>? # the paths of those that it took out
function rule.withhold(cluster, attachments, findings)
  local trees = {
    ["cozystack.values"] = cluster.cozystack.values,
    ["cozystack.installer"] = cluster.cozystack.installer,
    ["cozystack.overrides"] = cluster.cozystack.overrides,
    ["kubernetes.config"] = cluster.kubernetes.config,
    packages = cluster.packages,
    tenants = cluster.tenants,
    ["rootTenant.apps"] = data.get(cluster.rootTenant, "apps"),
  }
  for name, node in next, cluster.nodes do
    if node.config then
      trees["nodes." .. name .. ".config"] = node.config
    end
  end
  for position in ipairs(cluster.postInstall or {}) do
    trees["/attachments.postInstall." .. position] = attachments["postInstall." .. position]
  end
  local is_allowed = (findings.severities["secret-in-spec"] or "error") ~= "error"
  local withheld = {}
  for path, tree in pairs(trees) do
    local secrets = require("core.secrets")
    secrets.extract(is_allowed and data.copy(tree) or tree, path, findings, function(at, name)
      withheld[at] = not is_allowed or nil
      findings.report.error({
        code = "secret-in-spec",
        message = ("`%s` holds a secret, which would be copied into the output"):format(name),
        at = at,
        help = require("rules.tenants.secrets").advice_at(at, attachments)
          or "remove it, change it if it was ever committed, and deliver it as a file or a Secret",
      })
    end)
  end
  return data.unless_empty(withheld)
end

return rule
