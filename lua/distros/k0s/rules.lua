-- k0s and k0sctl settings that people wrote: a spec's passthrough, or their own k0sctl.yaml.
local common = require("distros.common")
local data = require("core.data")
local keytable = require("core.keytable")
local kubelet = require("distros.kubelet")
local native = require("native")

local KEYS = native.data("schemas/distros/k0s/keys.yaml")
local ITEM_CHECKS = { labels = kubelet.check_label, taints = kubelet.check_taint }

---@param key string
---@param facts Facts
---@return string? # where a misplaced key belongs
local function home_of(key, facts)
  if key == "spec" and facts.is_spec then
    return "leave this level out: `kubernetes.config` is what stands under `spec`"
  elseif data.find(KEYS.k0sctl[""], key) or data.find(KEYS.k0sctl.k0s, key) then
    return "it belongs to k0sctl.yaml itself, not to the ClusterConfig"
      .. (facts.is_spec and "; cozyc writes that from `nodes`" or "")
  elseif data.find(KEYS.host[""], key) then
    return "it is a host's field in k0sctl.yaml"
      .. (facts.is_spec and ": move it to a node's `config`" or "")
  elseif data.find(KEYS.ClusterConfig[""], key) then
    return "it belongs to the ClusterConfig's `spec`"
      .. (facts.is_spec and ", which is `kubernetes.config`" or "")
  end
  return nil
end

---@type Rule
local function keys_exist(cluster, report, facts)
  ---@param tree any
  ---@param at string
  ---@param kind string
  ---@param noun string
  local function check(tree, at, kind, noun)
    keytable.check_keys(tree, KEYS[kind], at, function(key, place, help)
      help = help or home_of(key, facts)
      -- People's files may be for an older or newer k0s than the table.
      local severity = (help or facts.is_spec) and "error" or "warning"
      report[severity]({
        code = "unknown-setting",
        message = ("%s has no key `%s` here"):format(noun, key),
        at = place,
        key = true,
        help = help or "remove it: an unknown key stops the install",
      })
    end)
  end
  check(cluster.kubernetes.config, "kubernetes.config", "ClusterConfig", "k0s's ClusterConfig")
  for _, node in ipairs(facts.nodes) do
    check(node.config, node.at .. ".config", "host", "a k0sctl host")
    for position, flag in ipairs(data.as_list(data.get(node.config, "installFlags"))) do
      local name, items = (not keytable.is_unknowable(flag) and data.text(flag) or ""):match(
        "^%-%-(%l+)[= ](.*)$"
      )
      for item in (ITEM_CHECKS[name] and items or ""):gmatch("[^,\"' ]+") do
        ITEM_CHECKS[name](item, ("%s.config.installFlags.%d"):format(node.at, position), report)
      end
    end
  end
end

---@type Rule
local function controllers_are_balanced(_, report, facts)
  local spec = facts.configuration.shared or {}
  if #facts.control_planes < 2 or facts.unknown("kubernetes.config.network") then
    return
  end
  local external, node_local =
    data.get(spec, "api.externalAddress"),
    data.truth(data.get(spec, "network.nodeLocalLoadBalancing.enabled"))
  if
    not external
    and not node_local
    and not data.truth(data.get(spec, "network.controlPlaneLoadBalancing.enabled"))
  then
    report.error({
      code = "no-load-balancing",
      message = "with several controllers and no load balancing, konnectivity's agents reach only one of them",
      at = "kubernetes.config.network.nodeLocalLoadBalancing",
      related = { { at = facts.control_planes[2].at } },
      help = "set `api.externalAddress` to a load balancer, or `network.nodeLocalLoadBalancing.enabled: true`",
    })
  end
  for _, path in ipairs({ "api.address", "storage.etcd.peerAddress" }) do
    if data.text(data.get(spec, path)) then
      report.warning({
        code = "shared-address",
        message = ("`%s` is one machine's address, and this config goes to every controller"):format(
          path
        ),
        at = "kubernetes.config." .. path,
        help = "remove it; give each host a `privateAddress`, and set `api.onlyBindToAddress: true`",
      })
    end
  end
end

---@type Rule
local function one_way_to_balance(_, report, facts)
  local spec = facts.configuration.shared or {}
  if
    data.get(spec, "api.externalAddress")
    and data.truth(data.get(spec, "network.nodeLocalLoadBalancing.enabled"))
  then
    report.error({
      code = "no-load-balancing",
      message = "k0s refuses node-local load balancing together with an external address",
      at = "kubernetes.config.network.nodeLocalLoadBalancing.enabled",
      related = { { at = "kubernetes.config.api.externalAddress" } },
      help = "keep one of the two",
    })
  end
end

---@type Rule
local function controllers_share_a_datastore(_, report, facts)
  local storage = data.as_map(data.get(facts.configuration.shared, "storage"))
  local source = data.get(storage, "kine.dataSource") or "sqlite:"
  if
    storage.type == "kine"
    and #facts.control_planes > 1
    and (data.text(source) or ""):find("^sqlite:")
    and not facts.unknown("kubernetes.config.storage.kine.dataSource")
  then
    report.error({
      code = "second-cluster",
      message = "with kine on SQLite, each controller has a cluster of its own",
      at = "kubernetes.config.storage.type",
      related = { { at = facts.control_planes[2].at } },
      help = "use etcd, or give `kine.dataSource` a database that all controllers share",
    })
  end
end

---@type Rule
local function controllers_are_nodes(_, report, facts)
  if not facts.uses_cozystack or facts.variant and not facts.variant.kubeovn then
    return
  end
  for _, node in ipairs(facts.control_planes) do
    if node.native_role == "controller" then
      report.error({
        code = "host-setting",
        message = ("%s runs no kubelet, and Kube-OVN's database must run on the control planes"):format(
          node.name
        ),
        at = node.at .. ".config.role",
        help = "use `role: controller+worker`",
      })
    end
  end
end

local ROLE = "k0sctl would change the host's role"

---@type DistroRules
return {
  of_cluster = { controllers_are_nodes },
  of_settings = {
    keys_exist,
    controllers_share_a_datastore,
    controllers_are_balanced,
    one_way_to_balance,
  },
  bypasses = {
    common.service_range_bypass("api.extraArgs"),
    {
      path = "reset",
      value = false,
      why = "k0sctl would wipe this host; to remove it, drop it from `nodes`",
    },
    {
      path = "installFlags",
      flag = "kubelet-root-dir",
      value = common.KUBELET_ROOT,
      why = common.ROOT_USERS,
    },
    { path = "installFlags", flag = "single", value = false, why = ROLE },
    { path = "installFlags", flag = "enable-worker", value = false, why = ROLE },
    { path = "installFlags", flag = "labels", instead = "labels" },
    { path = "installFlags", flag = "taints", instead = "taints" },
  },
}
