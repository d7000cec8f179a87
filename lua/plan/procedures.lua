-- How each distro restarts, upgrades, joins and leaves.
local Output = require("outputs.output")
local changes = require("plan.changes")
local data = require("core.data")
local model = require("model.facts")
local native = require("native")
local version = require("core.version")

local procedures = {}

---The files that a node needs for its new settings.
---@type table<string, fun(node: Node, cluster: Cluster, facts: Facts): table<string, string>>
local FILES = {}

function FILES.k3s(node, _, facts)
  local registries = facts.configuration.shared
  return {
    ["etc/rancher/k3s/config.yaml"] = require("distros.k3s").config_text(facts, node.name),
    ["etc/rancher/k3s/registries.yaml"] = registries and native.yaml({ registries }),
  }
end

---As k0sctl completes the shared config for each controller.
function FILES.k0s(node, cluster, facts)
  local files, spec =
    require("outputs.host").runtime_files(cluster, facts),
    data.copy(facts.configuration.shared or {})
  data.put(spec, "api.address", node.address)
  data.put(
    spec,
    "api.sans",
    data.union(
      data.get(spec, "api.sans") or model.api_names(cluster),
      data.pluck(facts.control_planes, "address")
    )
  )
  data.put(
    spec,
    "storage.etcd.peerAddress",
    not facts.configuration.external_datastore and node.address or nil
  )
  files["etc/k0s/k0s.yaml"] = node.is_control_plane
      and native.yaml({ require("distros.k0s").cluster_config(spec) }, Output.FIRST_KEYS)
    or nil
  return files
end

---kubeadm's phases take an init file, whichever way the node once joined.
function FILES.kubeadm(node, cluster, facts)
  local files, shared, own =
    require("outputs.host").runtime_files(cluster, facts),
    facts.configuration.shared or {},
    facts.configuration.nodes[node.name]
  local endpoint = own.localAPIEndpoint or data.get(own, "controlPlane.localAPIEndpoint")
  local init = {
    apiVersion = own.apiVersion,
    kind = "InitConfiguration",
    nodeRegistration = own.nodeRegistration,
    localAPIEndpoint = endpoint,
  }
  files["etc/kubernetes/cozyc.yaml"] = node.is_control_plane
      and native.yaml(
        { init, shared.ClusterConfiguration, shared.KubeletConfiguration },
        Output.FIRST_KEYS
      )
    or nil
  return files
end

---@param transition Transition
---@param node Node
---@param upgrade string? the new version
---@param first boolean whether it is the first control plane of the rollout
---@return string # the script to run on it
function procedures.remote(transition, node, upgrade, first)
  local cluster, facts, restart =
    transition.new.cluster, transition.new.facts, transition.restarts[node.name]
  local reconfigures = restart ~= nil and not restart.manual
  local files = (reconfigures or facts.distro.name == "k3s")
      and FILES[facts.distro.name](node, cluster, facts)
    or {}
  local before = next(files)
      and FILES[facts.distro.name](node, transition.old.cluster, transition.old.facts)
    or {}
  return native.template("remote/" .. facts.distro.name .. ".sh", {
    files = data.map(data.keys(files), function(path)
      return { path = "/" .. path, folder = "/" .. path:match("^(.*)/"), text = files[path] }
    end),
    control_plane = node.is_control_plane,
    reconfigures = reconfigures,
    runtime = reconfigures and data.find(restart.keys, "containerd") ~= nil,
    dropped = data.map(data.keys(before), function(path)
      return not files[path] and "/" .. path
    end),
    upgrade = upgrade and { version = upgrade, in_url = upgrade:gsub("%+", "%%2B") },
    first = first and not facts.configuration.external_datastore,
    leads = first,
  })
end

---@param transition Transition
---@param wanted string?
---@return string # how a kubelet of that version starts its own, or "" for any
function procedures.reported(transition, wanted)
  return wanted
      and "v" .. (transition.new.facts.distro.name == "k0s" and wanted:match("^[^+]*") or wanted)
    or ""
end

---@param transition Transition
---@return { tool: string, run: string[], input: string? }? # where the distro's own tool upgrades as safely as the script would
function procedures.delegate(transition)
  local cluster, facts = transition.new.cluster, transition.new.facts
  local leader = data.map(transition.staying, function(node)
    return node.is_control_plane and node
  end)[1]
  if facts.distro.name == "talos" then
    return {
      tool = "talosctl",
      run = {
        "talosctl",
        "upgrade-k8s",
        "--nodes",
        leader.address,
        "--to",
        cluster.kubernetes.version,
      },
    }
  elseif facts.distro.name == "k0s" then
    local staying =
      data.with(cluster, { kubernetes = data.with(cluster.kubernetes, { init = leader.name }) })
    local text =
      require("distros.k0s").k0sctl_text(staying, data.with(facts, { nodes = transition.staying }))
    return { tool = "k0sctl", run = { "k0sctl", "apply", "--config", "-" }, input = text }
  end
  return nil
end

---@param transition Transition
---@return boolean # whether host/ has a line that the machines lack
local function host_gains(transition)
  local host, old, new = require("outputs.host"), transition.old, transition.new
  local before = host.system_files(old.cluster, old.facts)
  for path, text in next, host.system_files(new.cluster, new.facts) do
    for line in text:gmatch("[^\n]+") do
      if not (before[path] or ""):find(line, 1, true) then
        return true
      end
    end
  end
  return false
end

---@param transition Transition
---@return string? # what the operator must first do on every machine
function procedures.preparation(transition)
  local distro, tasks = assert(transition.new.facts.distro), {}
  local minor = version.minor(transition.new.cluster.kubernetes.version)
  if distro.linux and host_gains(transition) then
    tasks[#tasks + 1] =
      "Build the new spec, and prepare every machine again as the cluster's README says: host/ and the packages to install have changed."
  end
  if
    distro.name == "kubeadm" and minor ~= version.minor(transition.old.cluster.kubernetes.version)
  then
    tasks[#tasks + 1] = ("Kubernetes has a package repository for each minor. Point apt or dnf on every machine at that of %s, and install nothing yet."):format(
      minor
    )
  end
  return tasks[1] and table.concat(tasks, " ")
end

---@param transition Transition
---@param what string join, leave, forget or configure
---@param node Node
---@return string
function procedures.instructions(transition, what, node)
  local fields = {
    [transition.new.facts.distro.name] = true,
    node = node.name,
    address = node.address,
    control_plane = node.is_control_plane,
  }
  fields.member = node.is_control_plane
    and not transition.old.facts.configuration.external_datastore
  fields.returns = changes.is_succeeded(transition, node)
  local keys = (transition.restarts[node.name] or {}).keys
  fields.endpoint = data.find(keys, "endpoint") and transition.new.cluster.kubernetes.api
  fields.settings = not data.equal(keys, { "endpoint" })
  fields.has_pool = changes.old_disks(transition, node) ~= nil
  return (native.template("manual/" .. what .. ".txt", fields):gsub("%s+", " "):gsub(" $", ""))
end

return procedures
