-- What only a dump has: its Nodes, and the operator's Deployment with its HelmReleases.
local Given = require("core.given")
local data = require("core.data")
local distros = require("distros.registry")
local labels = require("model.labels")
local live_nodes = require("live.nodes")
local operator = require("live.operator")
local syntax = require("core.syntax")
local variants = require("cozystack.variants")
local version = require("core.version")
local words = require("core.words")

local cluster = {}

-- Kubernetes, the distros and Cozystack's packages set the labels and taints of these domains.
local MANAGED_DOMAINS = data.set({
  "kubernetes.io",
  "k8s.io",
  "cilium.io",
  "kube-ovn",
  "kubevirt.io",
  "linbit.com",
  "nvidia.com",
  "piraeus.io",
})
for _, name in ipairs(distros.names) do
  MANAGED_DOMAINS = data.with(MANAGED_DOMAINS, data.set(distros.get(name).label_domains))
end
local PEOPLES_DOMAINS = data.set({ "node-role.kubernetes.io", "topology.kubernetes.io" })
local ROLES = data.set({
  labels.CONTROL_PLANE,
  "node-role.kubernetes.io/master",
  "node-role.kubernetes.io/etcd",
})

---@class DumpedNode: LiveNode
---@field name string
---@field given Given

---@param key string of a label or a taint
---@return boolean # whether people are likely to have set it
local function is_peoples(key)
  local domain = key:match("^(.*)/") or ""
  return PEOPLES_DOMAINS[domain] or not MANAGED_DOMAINS[domain:match("[^.]*%.?[^.]*$")]
end

---@param distro Distro
---@param kubelet string
---@return boolean # whether that version has the distro's own suffix
local function has_suffix(distro, kubelet)
  local stem = (distro.suffix or ""):match("^(.-)%.?%d*$")
  return stem ~= "" and kubelet:find(stem, 1, true) ~= nil
end

---@param reading Reading
---@param nodes DumpedNode[]
---@return Distro? # nothing if the nodes do not tell
---@return boolean? is_guess
local function distro_of(reading, nodes)
  local variant = variants.get(reading.cluster.cozystack.variant)
  local node = data.filter(nodes, function(each)
    return each.is_control_plane
  end)[1] or nodes[1]
  local kubelet = node.kubelet or ""
  -- A provider shows no control plane, and marks its builds, as in v1.34.3-eks-1a2b3c.
  local is_marked = not node.is_control_plane and kubelet:find("^v[%d.]+%-%a%a%a[.-]") ~= nil
  local is_rented = is_marked or variant ~= nil and not variant.manual and not variant.cni
  local certain = distros.select(function(distro)
    if is_rented then
      return not distro.manages_nodes
    end
    return has_suffix(distro, kubelet)
      or distro.system and (node.system or ""):find(distro.system.pattern)
  end)[1]
  if certain or not kubelet:find("^v[%d.]+$") then
    return certain, false
  end
  local plain = distros.select(function(distro)
    return distro.suffix == ""
      and (not variant or variant.manual or distro.host == variant.installer)
  end)
  return plain[1], true
end

---During an upgrade the nodes differ, and the spec takes the oldest.
---@param reading Reading
---@param field string
---@param found Given[]
local function set_version(reading, field, found)
  local oldest = found[1]
  for _, given in ipairs(found) do
    if given.value ~= oldest.value and version.older(given.value, oldest.value) then
      oldest = given
    end
  end
  local all = data.union(data.pluck(found, "value"))
  if oldest and not reading.claims[field] then
    reading:set(field, oldest)
  end
  if all[2] then
    reading:confirm(field, "the nodes run " .. words.series(all))
  end
end

---@param reading Reading
---@param nodes DumpedNode[]
---@param distro Distro?
local function read_versions(reading, nodes, distro)
  local kubelets, systems, system = {}, {}, distro and distro.system
  for _, node in ipairs(nodes) do
    local at = node.given.at .. ".status.nodeInfo."
    local number, suffix = (node.kubelet or ""):match("^v?(%d+%.%d+%.%d+)(.*)$")
    if number then
      local is_whole = distro and has_suffix(distro, suffix) and suffix:find("%d$")
      local value = number .. (is_whole and suffix or "")
      table.insert(kubelets, { value = value, at = at .. "kubeletVersion" })
    end
    local running = system and (node.system or ""):match(system.pattern)
    if running then
      table.insert(systems, { value = running, at = at .. "osImage" })
    end
  end
  set_version(reading, "kubernetes.version", kubelets)
  if system then
    set_version(reading, system.field, systems)
  end
end

---@param reading Reading
---@param live DumpedNode
---@param is_ours fun(key: string, is_taint: boolean): any
---@param others table<string, true> gains the keys of labels and taints that people may miss
local function read_node(reading, live, is_ours, others)
  local node, path = reading:node(live.name, Given.below(live.given, "metadata.name"))
  node.role = live.is_control_plane and "control-plane" or "worker"
  if live.addresses[1] then
    reading:claim(path .. ".address", live.addresses[1], "address", node)
    node.guessed = nil
  end
  reading.unknown[path .. ".dataDisks"] = true
  for key, value in next, live.labels do
    if is_ours(key, false) and not syntax.problem("label-value", value) then
      node.labels = node.labels or {}
      node.labels[key] = value
    elseif is_peoples(key) and not ROLES[key] then
      others[key] = true
    end
  end
  for _, taint in ipairs(live.taints) do
    if is_ours(live_nodes.taint_key(taint), true) and syntax.taint(taint.text) then
      node.taints = data.union(node.taints, taint.text)
    elseif is_peoples(taint.key) then
      others[live_nodes.taint_key(taint)] = true
    end
  end
end

---Where reconcile-nodes.sh has run, its record says which labels and taints are the spec's.
---@param reading Reading
---@param nodes DumpedNode[]
---@param distro Distro?
local function read_nodes(reading, nodes, distro)
  local has_record, others = data.pluck(nodes, "owned")[1] ~= nil, {}
  local stock = data.set(distro and distro.stock_labels)
  for _, live in ipairs(nodes) do
    ---@param key string
    ---@param is_taint boolean
    local function is_ours(key, is_taint)
      if has_record then
        return (live.owned or {})[key]
      end
      return stock[key] or is_peoples(key) and (is_taint or not ROLES[key])
    end
    if not distro or distro.manages_nodes or live.owned then
      read_node(reading, live, is_ours, others)
    end
  end
  if next(others) then
    reading:caution(
      { at = "/" },
      "these labels and taints are left to their owners: " .. words.series(data.keys(others)),
      "add those that the spec should keep to its nodes"
    )
  end
end

---@param reading Reading
---@param given Given
local function read_operator(reading, given)
  local running = operator.of(given)
  reading.uses_cozystack = true
  if running.release and not reading.claims["cozystack.version"] then
    reading:set("cozystack.version", running.release)
    for later, image in pairs(operator.IMAGE_OF) do
      if image == running.release.value then
        reading:confirm("cozystack.version", later .. " has the same image of the operator")
      end
    end
  end
  if running.host and running.host.value ~= "localhost" then
    reading:offer_api(running.host, running.port or { at = running.host.at })
  end
  local annotations = Given.below(given, "metadata.annotations")
  reading:set("cozystack.releaseName", Given.key(annotations, "meta.helm.sh/release-name"))
end

---@param reading Reading
---@param documents Given[]
function cluster.read(reading, documents)
  local nodes, are_listed = {}, true
  for _, given in ipairs(documents) do
    local name = data.text(data.get(given.value, "metadata.name"))
    if given.value.kind == "Deployment" then
      read_operator(reading, given)
    elseif given.value.kind == "Node" and name then
      table.insert(nodes, data.with(live_nodes.of(given), { name = name, given = given }))
      are_listed = are_listed and given.at:find("%.items%.%d+$") ~= nil
    end
    -- The rest is what kubelets and controllers report.
    reading:implied(given)
  end
  if not nodes[1] then
    return
  end
  local distro, is_guess = distro_of(reading, nodes)
  local at = nodes[1].given.at .. ".status.nodeInfo"
  if distro and not (is_guess and reading.cluster.kubernetes.distro) then
    reading.lacks_configs = not reading.cluster.kubernetes.distro
    reading:set("kubernetes.distro", { value = distro.name, at = at })
    if is_guess then
      reading:confirm("kubernetes.distro", "the nodes run a plain kubelet, which others do too")
    end
  end
  distro = distros.get(reading.cluster.kubernetes.distro)
  if not distro or distro.manages_nodes then
    read_versions(reading, nodes, distro)
    reading.all_nodes = reading.all_nodes or are_listed
  end
  if distro and distro.manages_nodes and reading.lacks_configs then
    local doubt = "a dump lacks the settings of %s and of the machines; import their files with it"
    reading:confirm("kubernetes", doubt:format(distro.title))
  end
  read_nodes(reading, nodes, distro)
end

return cluster
