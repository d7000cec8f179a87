-- What Cozystack asks of every distro.
local data = require("core.data")
local overlay = require("core.overlay")

local common = {}

common.OWN_CNI = "Cozystack brings its own CNI"
common.OWN_INGRESS = "Cozystack brings its own ingress"
common.OWN_METRICS = "Cozystack brings its own metrics-server"
common.NO_PROXY = "Cilium takes the place of kube-proxy"
common.KUBELET_ROOT = "/var/lib/kubelet"
common.ROOT_USERS = "LINSTOR, KubeVirt and the CNI expect it there"

---@param cluster Cluster
---@param field string
---@return Need?
function common.field(cluster, field)
  return overlay.need(data.get(cluster, field), "every file must agree on this", field)
end

---@param node Node
---@return Need?
function common.name(node)
  return overlay.need(node.name, "scripts and plans find the node by its name", node.at)
end

---@param node Node
---@return Need?
function common.address(node)
  return overlay.need(
    node.address,
    "other files carry the node's address too",
    node.at .. ".address"
  )
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, Need> # the API server's flags
function common.oidc_flags(cluster, facts)
  if not cluster.cozystack.oidc or not cluster.publishing.host then
    return {}
  end
  local realm = facts.chart and data.text(facts.chart:get("authentication.oidc.realmName")) or ""
  local flags = {
    ["oidc-issuer-url"] = ("https://keycloak.%s/realms/%s"):format(
      cluster.publishing.host,
      realm ~= "" and realm or "cozy"
    ),
    ["oidc-client-id"] = "kubernetes",
    ["oidc-username-claim"] = "preferred_username",
    ["oidc-groups-claim"] = "groups",
  }
  local needs = {}
  for name, value in next, flags do
    needs[name] = overlay.need(value, "Keycloak's tokens need it", "cozystack.oidc")
  end
  return needs
end

---@param facts Facts
---@return boolean # whether unprivileged pods must be able to own block devices
function common.runs_machines(facts)
  return facts.graph ~= nil and facts.graph.by_name["cozystack.kubevirt"] ~= nil
end

---@param cluster Cluster
---@return table<string, string[]> # the URLs for each registry
function common.mirrors(cluster)
  return cluster.registries and require("model.registries").mirrors(cluster) or {}
end

---@param cluster Cluster
---@return table? # the hosts of registries that need a login
function common.logins(cluster)
  return cluster.registries and require("model.registries").logins(cluster)
end

---@param cluster Cluster
---@return boolean # whether the spec says anything of the nodes' own network
function common.has_network(cluster)
  return (cluster.network.links or cluster.network.dns or cluster.network.ntp) ~= nil
end

---@param url string a registry's mirror
---@return boolean # whether it names the whole path of the API, so that no `/v2` may be added
function common.has_api_path(url)
  return url:find("/v2/") ~= nil
end

---@param state State
---@param node Node
---@return string[]
function common.data_disks(state, node)
  local disks = {}
  for _, pool in ipairs(state.desired.nodes[node.name].pools or {}) do
    data.extend(disks, pool.disks)
  end
  return disks
end

---@param node Node
---@return table[] # as the Kubernetes API has them
function common.taint_objects(node)
  return data.map(node.taints, function(taint)
    return {
      key = taint.key,
      value = taint.value ~= "" and taint.value or nil,
      effect = taint.effect,
    }
  end)
end

---@param path string a list of the kubelet's flags
---@return Bypass
function common.kubelet_root_bypass(path)
  return {
    path = path,
    flag = "root-dir",
    value = common.KUBELET_ROOT,
    why = common.ROOT_USERS,
    of_files = true,
  }
end

---@param path string a list or map of the API server's flags
---@return Bypass
function common.service_range_bypass(path)
  return { path = path, flag = "service-cluster-ip-range", field = "network.services" }
end

---@param config any passthrough
---@param at string
---@param report Report
---@return table?
function common.config_map(config, at, report)
  if config == nil or data.is_map(config) then
    return config
  end
  report.error({ code = "wrong-type", message = "on this distro, `config` must be a map", at = at })
  return nil
end

---@class Passed
---@field document table
---@field at string

---@param config any passthrough: a list of documents, or one
---@param at string
---@param report? Report for what is no document; rules leave that to the distro's module
---@return Passed[]
function common.config_documents(config, at, report)
  if data.is_map(config) then
    return { { document = config, at = at } }
  end
  return data.map(data.as_list(config), function(document, position)
    if data.is_map(document) then
      return { document = document, at = at .. "." .. position }
    elseif report then
      report.error({
        code = "wrong-type",
        message = "on this distro, `config` must be a list of documents",
        at = at .. "." .. position,
      })
    end
  end)
end

---Lays a document over the one of its kind and name, or adds it.
---@param documents table[]
---@param passed Passed
---@param context Overlaying
function common.merge_document(documents, passed, context)
  local given = passed.document
  for position, document in ipairs(documents) do
    if document.kind == given.kind and data.equal(document.name, given.name) then
      documents[position] = overlay.apply(document, given, passed.at, context)
      return
    end
  end
  documents[#documents + 1] = data.copy(given)
end

return common
