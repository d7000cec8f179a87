-- The version of Talos, and passthrough that the declared version, or the node's role, does not take.
local common = require("distros.common")
local contract = require("distros.talos.contract")
local data = require("core.data")
local native = require("native")
local talos = require("distros.talos.config")
local version = require("core.version")
local words = require("core.words")

local TOP_KEYS = { "machine", "cluster", "version", "debug", "persist" }
-- What came with Talos 1.12: kinds of document, and keys of the main one.
local NEW_KINDS = data.set({
  "HostnameConfig",
  "Layer2VIPConfig",
  "LinkConfig",
  "ResolverConfig",
  "DHCPv4Config",
  "BondConfig",
  "VLANConfig",
  "BridgeConfig",
  "TimeSyncConfig",
  "StaticHostConfig",
  "RegistryMirrorConfig",
  "RegistryAuthConfig",
  "RegistryTLSConfig",
})
local NEW_KEY = "machine.install.grubUseUKICmdline"

---@param passed Passed
---@param cluster Cluster
---@param report Report
local function check_form(passed, cluster, report)
  local document, modern = passed.document, talos.is_at_least(cluster, "1.12.0")
  local too_new = not modern
    and (NEW_KINDS[document.kind] and "kind" or data.get(document, NEW_KEY) ~= nil and NEW_KEY)
  if
    too_new
    or contract.is_at_least(cluster, "1.12") and data.get(document, "machine.network.hostname")
  then
    report.error({
      code = "version-mismatch",
      message = too_new and ("Talos %s does not know this; it came with 1.12"):format(
        cluster.kubernetes.talosVersion
      ) or "from Talos 1.12 the hostname is in a HostnameConfig, and a config with both is refused",
      at = passed.at .. "." .. (too_new or "machine.network.hostname"),
      related = { { at = "kubernetes.talosVersion" } },
      help = too_new and "remove it, or raise `talosVersion` once the nodes run that"
        or "remove it: cozyc sets the hostname from the node's name",
    })
  end
  local tag = (data.text(data.get(document, "machine.install.image")) or ""):match(
    ":v(%d+%.%d+%.%d+)$"
  )
  if tag and tag ~= (cluster.kubernetes.talosVersion or tag) then
    report.error({
      code = "version-mismatch",
      message = ("this image is Talos %s, and the cluster is %s"):format(
        tag,
        cluster.kubernetes.talosVersion
      ),
      at = passed.at .. ".machine.install.image",
      related = { { at = "kubernetes.talosVersion" } },
      help = "change the two together",
    })
  end
  for key in pairs(document.kind and {} or document) do
    if not data.find(TOP_KEYS, key) then
      report.error({
        code = "unknown-setting",
        message = ("Talos's machine config has no key `%s`"):format(key),
        at = passed.at .. "." .. key,
        key = true,
        help = words.did_you_mean(key, TOP_KEYS)
          or "a patch starts with `machine` or `cluster`, or has a `kind`",
      })
    end
  end
end

---@param passed Passed
---@param node Node
---@param report Report
local function check_on_node(passed, node, report)
  local document = passed.document
  for _, path in ipairs({
    "machine.kubelet.nodeIP.validSubnets",
    node.is_control_plane and "cluster.etcd.advertisedSubnets" or nil,
  }) do
    local subnets, own, inside =
      data.as_list(data.get(document, path)), require("core.net").number(node.address), false
    for _, subnet in ipairs(subnets) do
      local first, last = native.block(subnet)
      inside = inside or not first or not own or first <= own and own <= last
    end
    if #subnets > 0 and not inside then
      report.error({
        code = "passthrough-conflict",
        message = ("%s's address %s is in none of these subnets"):format(node.name, node.address),
        at = passed.at .. "." .. path,
        related = { { at = node.at .. ".address" } },
        help = "remove them: cozyc derives them from each node's address",
        subject = node.name,
      })
    end
  end
  local misplaced = data.get(document, "machine.nodeTaints") and "machine.nodeTaints"
    or passed.at:find("^nodes")
      and (document.kind == "Layer2VIPConfig" and "kind" or data.get(document, "cluster.etcd") and "cluster.etcd")
  if misplaced and not node.is_control_plane then
    report.error({
      code = "wrong-role",
      message = ("this works on control planes only, and %s is a worker"):format(node.name),
      at = passed.at .. "." .. misplaced,
      help = misplaced == "machine.nodeTaints" and "use the node's `taints`"
        or "move it to `defaults.control-plane.config`",
      subject = node.name,
    })
  end
end

---@type Rule
local function passthrough_fits(cluster, report, facts)
  local shared = common.config_documents(cluster.kubernetes.config, "kubernetes.config")
  for _, node in ipairs(facts.nodes) do
    for _, passed in
      ipairs(data.extend(common.config_documents(node.config, node.at .. ".config"), shared))
    do
      check_form(passed, cluster, report)
      check_on_node(passed, node, report)
    end
  end
end

---@type Rule
local function talos_runs_kubernetes(cluster, report, facts)
  local system, running = cluster.kubernetes.talosVersion, cluster.kubernetes.version
  if not system then
    return
  end
  local minor = version.minor(system)
  local span = talos.KUBERNETES[minor]
  if not span then
    report.warning({
      code = "untested-pairing",
      message = ("cozyc does not know Talos %s, and writes the form of the nearest one that it does"):format(
        minor
      ),
      at = "kubernetes.talosVersion",
      help = "run `talosctl validate --strict` on the generated configs",
    })
  elseif
    running and (version.older(running, span[1]) or version.older(span[2], version.minor(running)))
  then
    report.error({
      code = "version-mismatch",
      message = ("Talos %s runs Kubernetes %s to %s"):format(minor, span[1], span[2]),
      at = "kubernetes.version",
      related = { { at = "kubernetes.talosVersion" } },
      help = "change one of the two",
    })
  elseif facts.release and facts.release.talos ~= system then
    report.note({
      code = "untested-pairing",
      message = ("Cozystack %s ships Talos %s"):format(facts.release.version, facts.release.talos),
      at = "kubernetes.talosVersion",
      help = ("check that Cozystack publishes a Talos image for v%s"):format(system),
      deferrable = true,
    })
  end
end

---@type DistroRules
return {
  of_cluster = { talos_runs_kubernetes, contract.check },
  of_settings = { passthrough_fits },
  bypasses = {
    common.service_range_bypass("cluster.apiServer.extraArgs"),
    { path = "machine.nodeLabels", instead = "labels" },
    { path = "machine.nodeTaints", instead = "taints" },
  },
}
