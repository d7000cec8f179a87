-- Checks kubeadm passthrough, or its own files: each document as written, and then as kubeadm gets it.
local data = require("core.data")
local merged = require("distros.merged")
local native = require("native")
local net = require("core.net")
local upstream = require("distros.upstream")
local version = require("core.version")
local words = require("core.words")

local passthrough = {}

local ROOT = merged.ROOT
local CLUSTER, PROXY = "ClusterConfiguration", "KubeProxyConfiguration"
local OF_NODES = data.set({ "InitConfiguration", "JoinConfiguration" })
local CERTIFICATES = "/etc/kubernetes/pki"
local MOST_NODE_BITS = 16

---@type DocumentTables
local FORMAT = {
  types = "schemas/distros/kubeadm/types.schema.yaml",
  rules = "schemas/distros/kubeadm/rules.schema.yaml",
  rules_of = "/$defs",
}
passthrough.FORMAT = FORMAT

---What the check of every document shares.
---@class KubeadmCheck
---@field cluster Cluster
---@field checker Checker
---@field kubeadm Consumer
---@field is_spec boolean
---@field is_patched boolean some control plane has patches for its static pods

---@param layers Passed[]
---@param kind string
---@return Passed[]
local function of_kind(layers, kind)
  local found = {}
  for _, passed in ipairs(layers) do
    if passed.document.kind == kind then
      found[#found + 1] = passed
    end
  end
  return found
end

---@param whole table
---@param path string of a list of arguments
---@param layers Passed[]
---@return Flag[] # of which those that cozyc derived have no place
local function flags_at(whole, path, layers)
  for _, passed in ipairs(layers) do
    if data.is_list(data.get(passed.document, path)) then
      local flags = require("distros.flags").read(data.get(whole, path), ROOT .. "." .. path)
      merged.keep_written(flags, whole, layers)
      return flags
    end
  end
  return {}
end

---@param program table of `programs` in the rules
---@param whole table the ClusterConfiguration
---@return string[]
local function stock_mounts(program, whole)
  local mounts = data.copy(program.mounts)
  if program.certificates then
    mounts[#mounts + 1] = data.text(whole.certificatesDir) or CERTIFICATES
    data.extend(mounts, native.data(FORMAT.rules, nil, "/x-data/trustStores"))
    for _, key in ipairs({ "caFile", "certFile", "keyFile" }) do
      local file = data.text(data.get(whole, "etcd.external." .. key)) or ""
      mounts[#mounts + 1] = file:match("^(.+)/")
    end
  end
  return mounts
end

---The controller manager cuts the pod range into one part for each node.
---@param flags Flag[] its
---@param range any
---@param report Report
local function check_node_mask(flags, range, report)
  local by_name = {}
  for _, flag in ipairs(flags) do
    by_name[flag.name] = flag
  end
  local flag = by_name["node-cidr-mask-size-ipv4"] or by_name["node-cidr-mask-size"]
  local allocates = data.truth(data.get(by_name, "allocate-node-cidrs.value")) ~= false
  local mask, prefix = flag and tonumber(data.text(flag.value) or ""), net.prefix(range)
  if allocates and mask and prefix and (mask < prefix or mask > prefix + MOST_NODE_BITS) then
    report.error({
      code = "bad-setting",
      message = ("with the pod range %s, a node's mask must be from %d to %d"):format(
        range,
        prefix,
        math.min(prefix + MOST_NODE_BITS, 32)
      ),
      at = flag.at,
    })
  end
end

---@param whole table the ClusterConfiguration
---@param layers Passed[]
---@param check KubeadmCheck
---@param report Report
local function check_programs(whole, layers, check, report)
  for _, program in ipairs(native.data(FORMAT.rules, nil, "/x-data/programs")) do
    local flags = flags_at(whole, program.path .. ".extraArgs", layers)
    if #flags > 0 then
      local options = { version = check.cluster.kubernetes.version }
      require("distros.flags").check(report, program.name, flags, options)
    end
    if #flags > 0 and program.mounts then
      require("distros.mounts").check(report, flags, {
        program = program.name,
        mounts = stock_mounts(program, whole),
        volumes = data.get(whole, program.path .. ".extraVolumes"),
        is_patched = check.is_patched,
      })
    end
    if program.name == "kube-controller-manager" then
      check_node_mask(flags, data.get(whole, "networking.podSubnet"), report)
    end
  end
end

---The help leaves out a few phases that kubeadm has, so an unknown one is only a warning.
---@param whole table
---@param kubeadm Consumer
---@param report Report
local function check_phases(whole, kubeadm, report)
  local phases = upstream.types_at(kubeadm, "/x-data/phases/" .. whole.kind)
  for position, phase in ipairs(data.as_list(whole.skipPhases)) do
    if data.text(phase) and not data.find(phases, phase) then
      report.warning({
        code = "bad-setting",
        message = ("%s lists no phase `%s`, and stops at one that it lacks"):format(
          kubeadm.name,
          phase
        ),
        at = ("%s.skipPhases.%d"):format(ROOT, position),
        help = words.advise(tostring(phase), phases),
      })
    end
  end
end

---@param document table the KubeletConfiguration
---@param check KubeadmCheck
---@param report Report
local function check_kubelet(document, check, report)
  local embedding = { strict = true }
  require("distros.kubelet_config").check(document, ROOT, check.cluster, report, embedding)
  if check.is_spec and document.cgroupDriver == "cgroupfs" then
    report.warning({
      code = "risky-setting",
      message = "cozyc gives containerd the driver `systemd`, and pods restart if the two differ",
      at = ROOT .. ".cgroupDriver",
      help = "remove it",
    })
  end
end

---@param whole table an InitConfiguration or a JoinConfiguration
---@param layers Passed[]
---@param role string of the node
---@param check KubeadmCheck
---@param report Report
local function check_node(whole, layers, role, check, report)
  check_phases(whole, check.kubeadm, report)
  local flags = flags_at(whole, "nodeRegistration.kubeletExtraArgs", layers)
  if #flags > 0 then
    local options = { version = check.cluster.kubernetes.version }
    require("distros.flags").check(report, "kubelet", flags, options)
  end
  if whole.controlPlane and role == "worker" then
    report.warning({
      code = "wrong-role",
      message = "with this, a worker would join as a control plane",
      at = ROOT .. ".controlPlane",
      key = true,
      help = "move it to `defaults.control-plane.config`",
    })
  end
end

---@param document table merged
---@param layers Passed[] of any kind
---@param role string of the node that has the document, or else "all"
---@param check KubeadmCheck
local function check_document(document, layers, role, check)
  local kind = document.kind
  layers = of_kind(layers, kind)
  if #layers == 0 then
    return
  end
  check.checker:run(role .. " " .. kind, layers, function(report)
    if kind == "KubeletConfiguration" then
      check_kubelet(document, check, report)
      return document
    end
    local whole = merged.pruned(document)
    upstream.check_rules(report, whole, kind, check.kubeadm, ROOT)
    if kind == CLUSTER then
      check_programs(whole, layers, check, report)
    elseif kind ~= PROXY then
      check_node(whole, layers, role, check, report)
    end
    return whole
  end)
end

---A KubeletConfiguration is left to its own check.
---@param result table the document that those of its kind were merged into
---@param layers Passed[] of any kind
---@param check KubeadmCheck
local function check_types(result, layers, check)
  for _, passed in ipairs(layers) do
    local kind = passed.document.kind
    local is_merged = kind == result.kind or OF_NODES[kind] and OF_NODES[result.kind]
    if is_merged and kind ~= "KubeletConfiguration" then
      check.checker:run("types", { passed }, function(report)
        upstream.check_types(report, passed.document, kind, check.kubeadm, {
          at = ROOT,
          strict = true,
          revise = function(finding, problem)
            return not merged.is_reshaped(passed.document, result, problem) and finding or nil
          end,
        })
        return passed.document
      end)
    end
  end
end

---@type Rule
function passthrough.check(cluster, report, facts)
  local configuration, running = facts.configuration, cluster.kubernetes.version
  if not configuration or not running and facts.is_spec then
    return
  elseif not running then
    local known = native.data(FORMAT.types, nil, "/versions")
    running = known[#known]
    cluster = data.replacing(cluster, "kubernetes.version", running) --[[@as Cluster]]
  end
  ---@type KubeadmCheck
  local check = {
    cluster = cluster,
    checker = merged.checker(report),
    kubeadm = upstream.consumer(FORMAT, "kubeadm", version.minor(running)),
    is_spec = facts.is_spec,
    is_patched = false,
  }
  ---@param node Node
  ---@return string
  local function part_of(node)
    return node.role .. " " .. configuration.nodes[node.name].kind
  end
  for _, node in ipairs(merged.distinct_nodes(facts.nodes, part_of)) do
    local document, layers = configuration.nodes[node.name], configuration.layers[node.name]
    check.is_patched = check.is_patched or node.is_control_plane and document.patches ~= nil
    check_types(document, layers, check)
    check_document(document, layers, node.role, check)
  end
  local shared = configuration.shared_layers or {}
  for _, document in pairs(configuration.shared) do
    check_types(document, shared, check)
    check_document(document, shared, "all", check)
  end
end

return passthrough
