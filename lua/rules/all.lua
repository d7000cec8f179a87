-- Runs the built-in rules. Each module here is a list of them, and a rule that lacks a value stays
-- silent: the value is absent, or faulty and reported already, or not knowable offline.
local data = require("core.data")

local all = {}

local TOPICS =
  { "versions", "variant", "overlaps", "ranges", "endpoint", "topology", "platform", "packages" }

---@param rules Rule[]
---@param cluster Cluster
---@param report Report
---@param facts Facts
local function run_each(rules, cluster, report, facts)
  for _, rule in ipairs(rules) do
    rule(cluster, report, facts)
  end
end

---@param topic string
---@param cluster Cluster
---@param report Report
---@param facts Facts
function all.run_topic(topic, cluster, report, facts)
  run_each(require("rules." .. topic), cluster, report, facts)
end

---@param cluster Cluster
---@param facts Facts
---@return boolean # whether people wrote any of the distro's settings
local function has_written_settings(cluster, facts)
  for _, node in ipairs(facts.nodes) do
    if node.config ~= nil then
      return true
    end
  end
  return not facts.is_spec or cluster.kubernetes.config ~= nil
end

---@param cluster Cluster
---@param facts Facts
---@return boolean
local function names_links(cluster, facts)
  for _, node in ipairs(facts.nodes) do
    if node.addresses or node.links then
      return true
    end
  end
  return cluster.network.links ~= nil or data.get(cluster.storage, "link") ~= nil
end

---@type Rule
function all.run(cluster, report, facts)
  for _, topic in ipairs(TOPICS) do
    all.run_topic(topic, cluster, report, facts)
  end
  all.run_topic(facts.is_spec and "fields" or "files", cluster, report, facts)
  if cluster.storage then
    all.run_topic("storage", cluster, report, facts)
  end
  if cluster.network.bgp or data.is_map(cluster.network.loadBalancer) then
    all.run_topic("load_balancer", cluster, report, facts)
  end
  if facts.is_spec and (cluster.registries or cluster.downloads) then
    all.run_topic("registries", cluster, report, facts)
  end
  if facts.tenancy then
    all.run_topic("tenants.all", cluster, report, facts)
  end
  local distro = facts.distro
  if not distro or not distro.manages_nodes then
    return
  end
  if names_links(cluster, facts) then
    all.run_topic("links", cluster, report, facts)
  end
  run_each(distro.rules.of_cluster, cluster, report, facts)
  -- What cozyc derives for a distro is right, so only what people wrote needs these.
  if facts.configuration and has_written_settings(cluster, facts) then
    all.run_topic("bypasses", cluster, report, facts)
    run_each(distro.rules.of_settings, cluster, report, facts)
  end
end

return all
