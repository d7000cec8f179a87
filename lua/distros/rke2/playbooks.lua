-- An inventory for playbooks that install RKE2: rke2-ansible, and the role lablabs.rke2. Of other
-- playbooks, the settings are unknown.
local Given = require("core.given")
local Settings = require("distros.rancher.settings")
local data = require("core.data")
local layers = require("distros.rancher.layers")

local playbooks = {}

-- In the order that rke2-ansible lays them over each other.
local CONFIG_VARIABLES = { "cluster_rke2_config", "group_rke2_config", "host_rke2_config" }
-- The key that each variable of lablabs.rke2 gives, from its templates/config.yaml.j2.
local ROLE_VARIABLES = {
  disable_kube_proxy = "disable-kube-proxy",
  k8s_node_label = "node-label",
  rke2_additional_sans = "tls-san",
  rke2_bind_address = "bind-address",
  rke2_cis_profile = "profile",
  rke2_cluster_cidr = "cluster-cidr",
  rke2_cluster_domain = "cluster-domain",
  rke2_cni = "cni",
  rke2_data_path = "data-dir",
  rke2_disable = "disable",
  rke2_disable_cloud_controller = "disable-cloud-controller",
  rke2_etcd_snapshot_schedule = "etcd-snapshot-schedule-cron",
  rke2_ingress_controller = "ingress-controller",
  rke2_kube_apiserver_args = "kube-apiserver-arg",
  rke2_kube_controller_manager_arg = "kube-controller-manager-arg",
  rke2_kube_proxy_arg = "kube-proxy-arg",
  rke2_kube_scheduler_arg = "kube-scheduler-arg",
  rke2_kubelet_arg = "kubelet-arg",
  rke2_node_name = "node-name",
  rke2_selinux = "selinux",
  rke2_service_cidr = "service-cidr",
}

---@param settings Settings
---@param host Host
---@param kind "server"|"agent"
local function read_role_variables(settings, host, kind)
  for name, key in pairs(ROLE_VARIABLES) do
    local given = (kind == "server" or settings.keys.role[key] ~= "server") and host:variable(name)
    if given and data.unless_empty(given.value) and given.value ~= "" then
      settings:set(key, given)
    end
  end
  local taints = host:variable("rke2_" .. kind .. "_node_taints")
  if data.unless_empty(taints.value) then
    settings:set("node-taint", taints, true)
  end
  local options = host:variable("rke2_" .. kind .. "_options")
  for _, option in ipairs(data.is_list(options.value) and Given.items(options) or { options }) do
    settings:yaml(option)
  end
end

---@param reading Reading
---@param host Host
---@param founds boolean
---@return Settings
local function read_host(reading, host, founds)
  local settings = Settings.of(reading, "rke2", host.name, host.given)
  if not founds then
    settings:layer({ value = { server = true }, at = host.given.at, why = "set by the playbooks" })
  end
  for _, name in ipairs(CONFIG_VARIABLES) do
    local given = host:variable(name)
    if not reading:is_unknowable(settings.path, given) then
      for key, value in pairs(data.as_map(given.value)) do
        settings:set(key, Given.key(given, key), data.is_list(value))
      end
    end
  end
  local is_server = reading.cluster.nodes[host.name].role == "control-plane"
  read_role_variables(settings, host, is_server and "server" or "agent")
  settings:check_strays(host, "cluster_rke2_config")
  return settings
end

---@param reading Reading
---@param hosts Host[]
---@param servers Host[]
function playbooks.read(reading, hosts, servers)
  local first = servers[1]
  if first:distro() ~= "rke2" then
    return
  end
  reading:claim("kubernetes.distro", { value = "rke2", at = first.given.at })
  local version = first:first_of({ "rke2_install_version", "rke2_version" })
  reading:claim("kubernetes.version", version, "any-version")
  local endpoint = first:first_of({ "rke2_kubernetes_api_server_host", "rke2_api_ip" })
  reading:offer_api(endpoint, { at = first.given.at })
  reading:offer("kubernetes.init", first.given)
  local are_known = first.groups.rke2_servers or first:first_of(data.keys(ROLE_VARIABLES)).value
  local settings = data.map(hosts, function(host)
    return read_host(reading, host, host == first)
  end)
  layers.mark_hidden(reading, first, settings, are_known)
end

return playbooks
