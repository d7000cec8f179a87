-- A project of talm (cozystack/talm). `talm apply` renders the templates with values.yaml, and lays
-- the node's file over the result. cozyc renders no template: it gives each value the place that
-- talm's presets do, and a node's file holds the rest.
local Machine = require("distros.talos.read.machine")
local data = require("core.data")
local files = require("distros.talos.read.files")
local net = require("core.net")
local nodes = require("distros.talos.read.nodes")
local placed = require("distros.talos.read.placed")
local reader = require("distros.talos.reader")

local talm = {}

local OF_ALL = {
  advertisedSubnets = "machine.kubelet.nodeIP.validSubnets",
  certSANs = "machine.certSANs",
  clusterDomain = "cluster.network.dnsDomain",
  clusterName = "cluster.clusterName",
  endpoint = "cluster.controlPlane.endpoint",
  extraKernelModules = "machine.kernel.modules",
  extraKubeletExtraArgs = "machine.kubelet.extraConfig",
  extraMachineFiles = "machine.files",
  extraSysctls = "machine.sysctls",
  image = "machine.install.image",
  podSubnets = "cluster.network.podSubnets",
  serviceSubnets = "cluster.network.serviceSubnets",
}
local OF_CONTROL_PLANES = {
  advertisedSubnets = "cluster.etcd.advertisedSubnets",
  certSANs = "cluster.apiServer.certSANs",
  ["etcd.quotaBackendBytes"] = "cluster.etcd.extraArgs.quota-backend-bytes",
  oidcIssuerUrl = "cluster.apiServer.extraArgs.oidc-issuer-url",
}
-- What a value that is on brings with it.
local SWITCHES = {
  oidcIssuerUrl = {
    path = "cluster.apiServer.extraArgs",
    settings = {
      ["oidc-client-id"] = "kubernetes",
      ["oidc-groups-claim"] = "groups",
      ["oidc-username-claim"] = "preferred_username",
    },
  },
  tcpKeepaliveTuning = {
    path = "machine.sysctls",
    settings = {
      ["net.ipv4.tcp_keepalive_intvl"] = "10",
      ["net.ipv4.tcp_keepalive_probes"] = "6",
      ["net.ipv4.tcp_keepalive_time"] = "600",
    },
  },
}
local MUST_AGREE = { "endpoint", "clusterDomain", "podSubnets", "serviceSubnets", "image" }

---@param values Given
---@param path string
---@return Given # whose value is nil if a template would take it for unset
local function setting(values, path)
  local given = placed.below(values, path)
  local value = data.unless_empty(given.value)
  return { value = value ~= "" and value ~= 0 and value or nil, at = given.at }
end

---@param machine Machine
---@param settings table of scalars
---@param path string
---@param cause Given
local function apply_all(machine, settings, path, cause)
  machine:lay(path, placed.all_at(settings, cause.at))
  machine.reading:implied(cause)
end

---@param machine Machine with its role
---@param values Given
local function apply_values(machine, values)
  local is_control_plane = machine.role == "control-plane"
  for _, paths in ipairs({ OF_ALL, is_control_plane and OF_CONTROL_PLANES or {} }) do
    for key, path in pairs(paths) do
      machine:lay(path, setting(values, key))
    end
  end
  for key, switch in pairs(SWITCHES) do
    if setting(values, key).value and (is_control_plane or switch.path:find("^machine")) then
      apply_all(machine, switch.settings, switch.path, placed.key(values, key))
    end
  end
  local pages, allocates = setting(values, "nr_hugepages"), placed.key(values, "allocateNodeCIDRs")
  if pages.value then
    apply_all(machine, { ["vm.nr_hugepages"] = data.text(pages.value) }, "machine.sysctls", pages)
  end
  if allocates.value == false and is_control_plane then
    machine:lay("cluster.controllerManager.extraArgs.allocate-node-cidrs", allocates)
  end
end

---@param file table
---@param key string nodes, endpoints or templates
---@return string[]
local function modeline_list(file, key)
  local line = assert(reader.modeline(file))
  local items = {}
  for item in (line:match("%f[%a]" .. key .. "=(%b[])") or ""):gmatch('"([^"]*)"') do
    table.insert(items, item)
  end
  return items
end

---@param reading Reading
---@param own Given of a node's file
---@param given Given of values.yaml
---@param key string
local function check_fresh(reading, own, given, key)
  if own.value == nil or given.value == nil or data.equal(own.value, given.value) then
    return
  end
  reading.report.warning({
    code = "files-disagree",
    message = ("a node's file and values.yaml disagree on `%s`, and the node's file wins"):format(
      key
    ),
    at = given.at,
    related = { { at = own.at, label = "the node's file" } },
    cause = key,
    help = "make them equal; `talm template -I -f FILE` writes a node's file again",
  })
end

---@param each TalosFile of a node
---@return boolean # whether it has what the templates give, and is not just a patch over that
local function is_rendered(each)
  return each.machine:get(OF_ALL.endpoint).value ~= nil
end

---@param reading Reading
---@param each TalosFile of a node, or of several
---@param values Given
---@return Machine[]
local function machines_of(reading, each, values)
  local first, templates = each.machine.given, modeline_list(each.file, "templates")
  local role = each.machine:declared_role() or files.named_role(table.concat(templates, " "))
  for _, key in ipairs(MUST_AGREE) do
    check_fresh(reading, each.machine:get(OF_ALL[key]), setting(values, key), key)
  end
  for _, claim in ipairs(nodes.addresses(each.machine)) do
    if claim.floating then
      local vip = { value = claim.address, at = claim.at }
      check_fresh(reading, vip, setting(values, "floatingIP"), "floatingIP")
    end
  end
  local dialled = modeline_list(each.file, "nodes")
  return data.map(dialled[1] and dialled or { "" }, function(address)
    local machine = Machine.new(reading, first)
    machine.role, machine.is_role_guessed = role or "worker", role == nil
    machine.is_complete = is_rendered(each)
    machine.dialled = { value = address, at = each.file.at .. ".header", text = address }
    machine.label = not dialled[2] and each.file.path:match("([^/]*)%.%a+$") or nil
    apply_values(machine, values)
    machine:apply(each.patches)
    return machine
  end)
end

---@param reading Reading
---@param chart Given
---@param machines Machine[]
local function read_chart(reading, chart, machines)
  local contract = placed.below(chart, "templateOptions.talosVersion")
  local has_image = false
  local minor = (data.text(contract.value) or ""):match("^v?(%d+%.%d+)")
  for _, machine in ipairs(machines) do
    machine.contract = minor
    has_image = has_image or machine:get("machine.install.image").value ~= nil
    if not machine:get("cluster.clusterName").value then
      machine:lay("cluster.clusterName", placed.key(chart, "name"))
    end
  end
  reading:claim(
    "kubernetes.version",
    setting(chart, "templateOptions.kubernetesVersion"),
    "any-version"
  )
  reading:implied(chart)
  -- talm takes only the minor, for the contract. People who write a whole version mean their nodes'.
  if (data.text(contract.value) or ""):find("^v?%d+%.%d+%.%d+$") and not has_image then
    reading:claim("kubernetes.talosVersion", contract)
    reading:confirm("kubernetes.talosVersion", "Chart.yaml gives it only as the configs' contract")
  end
  for _, key in ipairs({ "valueFiles", "values", "stringValues", "jsonValues" }) do
    local more = setting(chart, "templateOptions." .. key)
    if more.value then
      reading.report.unchecked({ at = more.at, reason = "cozyc reads only values.yaml" })
      reading:lose(more, "these values are not read", "what they put in the nodes' files is")
    end
  end
end

---What says nothing, or only what Talos does by itself.
---@param reading Reading
---@param values Given
local function imply_unset(reading, values)
  for key in pairs(data.as_map(values.value)) do
    local given = placed.key(values, key)
    if not setting(values, key).value or key == "allocateNodeCIDRs" then
      reading:implied(given)
    end
  end
end

---@param reading Reading
---@param values Given
---@param machines Machine[]
local function read_vip(reading, values, machines)
  local vip, link = setting(values, "floatingIP"), setting(values, "vipLink")
  for _, machine in ipairs(machines) do
    machine.vip = machine.role == "control-plane" and net.number(vip.value) and vip or nil
    machine.vip_link = data.text(link.value)
  end
  reading:implied(link)
  if not net.number(vip.value) and not (data.text(vip.value) or ":"):find(":") then
    reading:text_of("kubernetes.vip", vip, "address")
  end
end

---@class TalmProject
---@field chart? Given
---@field values? Given
---@field nodes TalosFile[]

---@param reading Reading
---@param project TalmProject
---@return Machine[] # without a node's file, one that stands for any control plane
function talm.machines(reading, project)
  local values, machines = project.values or { value = {}, at = "/" }, {}
  reading.all_nodes = project.values ~= nil and project.nodes[1] ~= nil
  for _, each in ipairs(project.nodes) do
    data.extend(machines, machines_of(reading, each, values))
    if not is_rendered(each) then
      reading:caution(
        each.machine.given,
        "this node's file is not rendered, so what the templates give it is not read",
        "run `talm template -I -f FILE`, and import again"
      )
    end
  end
  if not machines[1] then
    machines[1] = Machine.new(reading, project.values or project.chart --[[@as Given]])
    machines[1].role = "control-plane"
    apply_values(machines[1], values)
  end
  if project.chart then
    read_chart(reading, project.chart, machines)
  end
  imply_unset(reading, values)
  read_vip(reading, values, machines)
  return machines
end

return talm
