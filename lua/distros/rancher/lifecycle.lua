-- The operations that k3s and RKE2 have alike.
local data = require("core.data")
local downloads = require("model.downloads")
local native = require("native")
local net = require("core.net")
local operations = require("distros.operations")
local ops = require("model.ops")
local paths = require("distros.rancher.paths")
local remote = require("distros.remote")
local ssh = require("distros.ssh")

---Where the two differ.
---@class Packaging
---@field repository string on GitHub
---@field units { server: string, agent: string }
---@field ports integer[]
---@field erase string

local ETCD_PORTS = { 2379, 2380 }

---@param state State
---@param node Node
---@return string?
local function joins_through(state, node)
  return (net.split_endpoint(data.text(state.facts.configuration.nodes[node.name].server)))
end

---A member that is removed while it runs is restarted by systemd, and may then found a second
---cluster (k3s issue 13623). So this turns restarts off.
---@param task Task
---@param unit string
---@return Op[]
local function drop_running_member(task, unit)
  local node, prefix = task.node, ("etcd.%s.cattle.io"):format(task.old.facts.distro.name)
  local machine = node.name .. "=" .. node.address
  return ops.unless({ "lacks_member", task.member, machine }, {
    ops.remote(node, native.template("distros/rancher/no-restart.sh", { unit = unit })),
    ops.kubectl({ "annotate", "node", node.name, "--overwrite", prefix .. "/remove=true" }),
    ops.call({ "await_member_gone", task.member, machine }),
  })
end

---@param name string
---@param packaging Packaging
---@return table # most of a DistroLifecycle
return function(name, packaging)
  local rancher = {
    prepare = remote.prepare,
    -- Deleting the Node removes its member.
    forget = operations.none,
    kubelet_version = operations.kubelet_version,
    upgrades_by = operations.by_node,
    joins_through = joins_through,
    swaps_files = true,
  }

  ---@param task Task
  ---@return table
  local function fields_of(task)
    local role = task.node.is_control_plane and "server" or "agent"
    local tag = "v" .. task.new.cluster.kubernetes.version:gsub("%+", "%%2B")
    local release = ("https://github.com/%s/releases/download/%s"):format(packaging.repository, tag)
    local source = ("https://raw.githubusercontent.com/%s/%s"):format(packaging.repository, tag)
    return {
      name = name,
      role = role,
      is_agent = role == "agent",
      unit = packaging.units[role],
      version = task.new.cluster.kubernetes.version,
      release = downloads.url(task.new.cluster, release),
      source = downloads.url(task.new.cluster, source),
    }
  end

  ---@param task Task
  ---@param template string
  ---@param more? table
  ---@return Op
  local function on_node(task, template, more)
    local fields = data.with(fields_of(task), more or {})
    return ops.remote(task.node, native.template("distros/" .. template, fields))
  end

  ---@param task Task
  ---@param more table
  ---@return Op
  local function start(task, more)
    return remote.with_files(task, "distros/rancher/start.sh", data.with(fields_of(task), more))
  end

  ---@param machines Machines
  ---@return Runner
  function rancher.runner(machines)
    local facts = machines.new.facts
    local node = facts.control_planes[1]
    local root, config = paths.data(node, facts), facts.configuration.nodes[node.name]
    local kubeconfig = data.text(config["write-kubeconfig"])
      or ("/etc/rancher/%s/%s.yaml"):format(name, name)
    return remote.runner(machines, {
      data = { root .. "/server/db", root .. "/agent/kubelet.kubeconfig" },
      kubeconfig = "cat " .. ssh.shell_word(kubeconfig),
      etcd = {
        ca = root .. "/server/tls/etcd/peer-ca.crt",
        cert = root .. "/server/tls/etcd/peer-server-client.crt",
        key = root .. "/server/tls/etcd/peer-server-client.key",
      },
      ports = data.concat(
        packaging.ports,
        facts.configuration.external_datastore and {} or ETCD_PORTS
      ),
      erase = packaging.erase,
      tolerates_swap = true,
    })
  end

  ---@type Operation
  function rancher.install(task)
    return { on_node(task, name .. "/install.sh") }
  end

  ---@type Operation
  function rancher.found(task)
    return { start(task, { verb = "start", token = paths.token(task.node, task.new.facts) }) }
  end

  ---The servers' token gives full control, so a worker gets one that only joins, and expires.
  ---@type Operation
  function rancher.join(task)
    local member = assert(task.member)
    local script = native.template("distros/rancher/token.sh", {
      name = name,
      is_agent = not task.node.is_control_plane,
      root = paths.data(member, operations.state_of(task, member).facts),
    })
    return {
      ops.secret(member, script, task.node, paths.token(task.node, task.new.facts)),
      -- An earlier try may still be waiting, with a token that has expired.
      start(task, { verb = task.node.is_control_plane and "start" or "restart" }),
    }
  end

  ---@type Operation
  function rancher.reconfigure(task)
    return { start(task, { verb = "restart" }) }
  end

  ---@type Operation
  function rancher.upgrade(task)
    return {
      on_node(task, name .. "/install.sh", { is_upgrade = true }),
      start(task, { verb = "restart" }),
    }
  end

  ---@type Operation
  function rancher.leave(task)
    local stop = { on_node(task, "rancher/stop.sh") }
    if not operations.is_member(task) or operations.may_stop_first(task) then
      return stop
    end
    return data.concat(drop_running_member(task, fields_of(task).unit), stop)
  end

  ---@type Operation
  function rancher.wipe(task)
    return { on_node(task, name .. "/wipe.sh") }
  end

  ---@type Operation
  function rancher.snapshot(task)
    local root = paths.data(task.node, operations.state_of(task, task.node).facts)
    return { on_node(task, "rancher/snapshot.sh", { reason = task.reason, root = root }) }
  end

  return rancher
end
