-- k0s and k0sctl settings that people wrote: a spec's passthrough, or their own k0sctl.yaml.
local common = require("distros.common")
local data = require("core.data")

-- Charts that install a CNI, by the last part of their name.
local CNI_CHARTS = data.set({
  "antrea",
  "calico",
  "cilium",
  "flannel",
  "kube-ovn",
  "kube-router",
  "tigera-operator",
})

---@type Rule
local function settings_fit(cluster, report, facts)
  local programs, tables = require("distros.k0s.programs"), require("distros.k0s.tables")
  tables.check_spec(cluster, report, facts)
  programs.check_spec(cluster, report, facts)
  require("distros.repeats").check_each(facts.nodes, report, function(node, watched)
    tables.check_host(node, cluster, watched, facts)
    programs.check_host(node, cluster, watched)
  end)
  programs.check_profile_names(cluster, report, facts)
end

-- A host's fields that the scripts do not read, and what does their job.
local OF_K0SCTL_ALONE = {
  files = "put the files on the machine before you run them",
  hooks = "run the commands yourself, before or after them",
  k0sBinaryPath = "put the binary on the machine and set `useExistingK0s`, or set `downloads`",
  k0sDownloadURL = "set `downloads` to a mirror of the releases",
  uploadBinary = "each machine downloads k0s itself; `downloads` names a mirror",
}

---@type Rule
local function scripts_read_the_hosts(_, report, facts)
  if not facts.is_spec then
    return
  end
  for _, node in ipairs(facts.nodes) do
    for key, help in pairs(OF_K0SCTL_ALONE) do
      if data.as_map(node.config)[key] then
        report.note({
          code = "unused-field",
          message = ("only k0sctl reads `%s`, and cozyc's scripts do not run it"):format(key),
          at = node.at .. ".config." .. key,
          key = true,
          help = help,
        })
      end
    end
  end
end

---@param facts Facts
---@return table<string, string> # the package that installs each of Cozystack's own components
local function installed_components(facts)
  local packages = {}
  for _, package in ipairs(facts.graph and facts.graph.packages or {}) do
    for _, install in ipairs(package.source.installs or {}) do
      packages[install:match("^%S+")] = package.name
    end
  end
  return packages
end

---@type Rule
local function charts_leave_cozystack_its_own(cluster, report, facts)
  local charts = data.as_list(data.get(cluster.kubernetes.config, "extensions.helm.charts"))
  if #charts == 0 or not facts.uses_cozystack then
    return
  end
  local installed = installed_components(facts)
  for position, chart in ipairs(charts) do
    local name = (data.text(data.get(chart, "chartname")) or ""):match("[^/]*$")
    local at = ("kubernetes.config.extensions.helm.charts.%d.chartname"):format(position)
    if CNI_CHARTS[name] and facts.variant and facts.variant.cni then
      report.error({
        code = facts.is_spec and "passthrough-conflict" or "host-setting",
        message = ("k0s would install %s, but %s"):format(name, common.OWN_CNI),
        at = at,
        note = "two CNIs fight over each node's pods and routes",
        help = "remove the chart; to tune Cozystack's, use `cozystack.overrides`",
      })
    elseif installed[name] then
      report.warning({
        code = "risky-setting",
        message = ("k0s would install %s, and so does %s"):format(name, installed[name]),
        at = at,
        note = "Helm lets only one release own a cluster-wide object",
        help = "remove the chart, or turn the package off",
      })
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
local function vip_answers_on_its_holder(_, report, facts)
  if require("distros.k0s.config").holder_misses_vip(facts.configuration.shared or {}) then
    report.warning({
      code = "risky-setting",
      message = "with this, the VIP does not answer on the controller that holds it",
      at = "kubernetes.config.api.onlyBindToAddress",
      related = { { at = "kubernetes.config.network.controlPlaneLoadBalancing.enabled" } },
      note = "k0s redirects only the traffic that arrives from other machines",
      help = "add `bind-address: 0.0.0.0` to `api.extraArgs`",
    })
  end
end

---@type Rule
local function single_node_is_not_balanced(_, report, facts)
  local node = facts.control_planes[1]
  if not node or node.native_role ~= "single" then
    return
  end
  for _, key in ipairs({ "controlPlaneLoadBalancing", "nodeLocalLoadBalancing" }) do
    local path = "network." .. key .. ".enabled"
    if data.truth(data.get(facts.configuration.shared, path)) then
      report.error({
        code = "bad-setting",
        message = ("k0s refuses `%s` on a node with the role `single`"):format(key),
        at = "kubernetes.config." .. path,
        related = { { at = node.at .. ".config.role" } },
        help = "turn it off, or use `role: controller+worker`",
      })
    end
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
    settings_fit,
    scripts_read_the_hosts,
    charts_leave_cozystack_its_own,
    controllers_share_a_datastore,
    controllers_are_balanced,
    one_way_to_balance,
    vip_answers_on_its_holder,
    single_node_is_not_balanced,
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
