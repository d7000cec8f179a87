-- How Talos nodes join, change and leave.
local config = require("distros.talos.config")
local data = require("core.data")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local version = require("core.version")

local talos = {
  prepare = operations.none,
  runner = function()
    return { functions = "", tools = { "talosctl" } }
  end,
  install = operations.none,
  found = operations.none,
  wipe = operations.none,
  snapshot = operations.none,
  kubelet_version = operations.kubelet_version,
  swaps_files = false,
  dns = "deployment/coredns",
  static_pods = {},
}

local IMAGE = "machine.install.image"

---@type Operation
local function upgrade_image(task)
  local patch = task.new.facts.configuration.nodes[task.node.name][1]
  local image = data.text(data.get(patch, IMAGE)) or ""
  return {
    ops.tool("talosctl", { "upgrade", "--nodes", task.node.address, "--image", image, "--wait" }),
  }
end

---@param old State
---@param new State
---@return boolean # whether the new Talos is too new for the old Kubernetes
local function image_must_wait(old, new)
  local span = config.KUBERNETES[version.minor(new.cluster.kubernetes.talosVersion)]
  return span ~= nil and version.older(old.cluster.kubernetes.version, span[1])
end

---@param old State
---@param new State
---@return boolean # whether the old Talos is too old for the new Kubernetes
local function image_must_lead(old, new)
  local span = config.KUBERNETES[version.minor(old.cluster.kubernetes.talosVersion)]
  return span ~= nil and version.older(span[2], version.minor(new.cluster.kubernetes.version))
end

---@type SystemImages
talos.images = {
  field = "kubernetes.talosVersion",
  setting = IMAGE,
  upgrade = upgrade_image,
  must_wait = image_must_wait,
  must_lead = image_must_lead,
}

---@return "tool"
function talos.upgrades_by()
  return "tool"
end

---With discovery off, even a control plane finds etcd through the endpoint.
---@param state State
---@return string?
function talos.joins_through(state)
  return (net.split_endpoint(state.cluster.kubernetes.api))
end

---@type Operation
function talos.join()
  return {
    ops.manual(
      "Generate its config from talos/NODE.yaml with the cluster's secrets, and run `talosctl apply-config --insecure`. Do not bootstrap it."
    ),
  }
end

---@type Operation
function talos.reconfigure()
  return {
    ops.manual(
      "Generate each node's config from talos/NODE.yaml with the cluster's secrets, as the cluster's README says, and apply it with `talosctl apply-config`. The script has no secrets, so it cannot."
    ),
  }
end

---@type Operation
function talos.upgrade(task)
  local wanted = task.new.cluster.kubernetes.version
  return { ops.tool("talosctl", { "upgrade-k8s", "--nodes", task.node.address, "--to", wanted }) }
end

---@type Operation
function talos.leave(task)
  local address, first = task.node.address, ""
  if task.node.is_control_plane then
    first = ("`talosctl etcd leave --nodes %s`, then "):format(address)
  end
  return { ops.manual("Run %s`talosctl shutdown --nodes %s`.", first, address) }
end

---@type Operation
function talos.forget()
  return {
    ops.manual(
      "Remove its etcd member with `talosctl etcd remove-member` on a live control plane."
    ),
  }
end

return talos
