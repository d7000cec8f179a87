-- The config files of Kubernetes's components, wherever a distro embeds one.
local data = require("core.data")
local merged = require("distros.merged")
local upstream = require("distros.upstream")
local version = require("core.version")

local config_files = {}

---@type DocumentTables
local FORMAT = {
  types = "schemas/kubernetes/config-types.schema.yaml",
  rules = "schemas/kubernetes/config-rules.schema.yaml",
  rules_of = "/$defs",
}
local READERS = {
  CredentialProviderConfig = "kubelet",
  KubeSchedulerConfiguration = "kube-scheduler",
  KubeletConfiguration = "kubelet",
  PodSecurityConfiguration = "kube-apiserver",
  Policy = "kube-apiserver",
}

---How a distro hands the file on.
---@class Embedding
---@field strict? boolean it refuses unknown keys
---@field defaults? table what it sets where the file does not

---A distro is built with the types of one Kubernetes, which may be newer than the cluster's. So it
---may pass a key of another version, which the component then ignores.
---@param finding Finding
---@param problem Problem
---@return Finding
local function excuse_other_versions(finding, problem)
  if problem.kind == "unknown-key" and (problem.since or problem["until"]) then
    finding.severity = "warning"
  end
  return finding
end

---@param kind string
---@param running string a version of Kubernetes
---@return Consumer
function config_files.consumer(kind, running)
  return upstream.consumer(FORMAT, READERS[kind], version.minor(running))
end

---@param kind string
---@param config table
---@param at string
---@param cluster Cluster
---@param report Report
---@param embedding Embedding
function config_files.check(kind, config, at, cluster, report, embedding)
  local running = cluster.kubernetes.version
  if not running then
    report.unchecked({ at = at, reason = "the version of Kubernetes is not known" })
    return
  end
  local consumer = config_files.consumer(kind, running)
  local options = { at = at, strict = embedding.strict, revise = excuse_other_versions }
  if upstream.check_types(report, config, kind, consumer, options) then
    local whole = data.with(embedding.defaults or {}, merged.pruned(config))
    upstream.check_rules(report, whole, kind, consumer, at)
  end
end

return config_files
