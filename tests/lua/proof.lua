-- Each invariant of a plan catches a wrong order. A sound plan is made, and then spoilt.
local compile = require("compile")
local data = require("core.data")
local desired = require("desired")
local planner = require("lifecycle.planner")
local proof = require("lifecycle.proof")
local reporting = require("lifecycle.report")

local tests = {}

local BASE = {
  name = "demo",
  cozystack = { version = "1.6.5" },
  kubernetes = { distro = "k3s", version = "1.34.3", api = "10.0.0.5" },
  publishing = { host = "a.example.com" },
  nodes = {
    cp1 = { role = "control-plane", address = "10.0.0.10" },
    cp2 = { role = "control-plane", address = "10.0.0.11" },
    cp3 = { role = "control-plane", address = "10.0.0.12" },
    w1 = { address = "10.0.0.20" },
  },
}
local CP4 = { role = "control-plane", address = "10.0.0.13" }

local function compiled(edits)
  local spec = data.copy(BASE)
  for path, value in pairs(edits) do
    spec = data.replacing(spec, path, value or nil)
  end
  return compile.spec({ spec = spec, unknown = {}, attachments = {} })
end

local function planned(before, after, options)
  local edits = { old = before, new = data.with(before, after) }
  local old, new = compiled(edits.old), compiled(edits.new)
  local plan = planner.plan({
    old = desired.of(old),
    new = desired.of(new),
    options = options or {},
    recompile = function(side, version)
      return compiled(data.with(edits[side], { ["kubernetes.version"] = version }))
    end,
  }, reporting.new(old, new))
  plan.terms = { allowed = data.set((options or {})["allow-data-loss"]), outage_stated = false }
  assert(plan.steps and not proof.fault(plan.transition, plan.steps, plan.terms))
  return plan
end

local function position(plan, start)
  for number, step in ipairs(plan.steps) do
    if step.description:sub(1, #start) == start then
      return number
    end
  end
  error("no step " .. start)
end

-- Makes a step the first, between gates.
local function advance(plan, start)
  table.insert(plan.steps, 1, table.remove(plan.steps, position(plan, start)))
  table.insert(plan.steps, 1, plan.steps[2])
  return plan
end

local function drop(plan, start)
  table.remove(plan.steps, position(plan, start))
  return plan
end

local function breaks(plan, words)
  local fault = proof.fault(plan.transition, plan.steps, plan.terms)
  assert(fault and fault:find(words, 1, true), fault or "the plan passed")
end

function tests.two_members_without_a_gate_between()
  local plan = planned({}, { ["kubernetes.maxPods"] = 110 })
  table.remove(plan.steps, position(plan, "Restart cp1") + 1)
  breaks(plan, "a second member is disturbed")
end

function tests.a_restart_that_takes_quorum()
  local plan = planned({}, { ["kubernetes.maxPods"] = 110 }, { replace = { "cp3" } })
  breaks(advance(plan, "Restart cp1"), "etcd loses quorum")
end

function tests.a_member_that_joins_beside_a_dead_one()
  local plan = planned({}, { ["nodes.cp3"] = false, ["nodes.cp4"] = CP4 }, { replace = { "cp3" } })
  breaks(advance(plan, "Join cp4"), "etcd has a dead one")
end

function tests.a_join_while_the_name_or_the_address_is_held()
  breaks(
    advance(planned({}, { ["nodes.w1.address"] = "10.0.0.30" }), "Join w1"),
    "the name or the address"
  )
  local renamed = { ["nodes.w1"] = false, ["nodes.w9"] = { address = "10.0.0.20" } }
  breaks(
    advance(planned({}, renamed, { ["allow-rename"] = true }), "Join w9"),
    "the name or the address"
  )
end

function tests.an_endpoint_that_is_dialled_before_it_joins()
  local moved =
    { ["nodes.cp4"] = CP4, ["kubernetes.api"] = "10.0.0.13", ["kubernetes.sans"] = { "10.0.0.5" } }
  for _, early in ipairs({ "Restart w1", "Apply platform/", "Apply the installer" }) do
    breaks(advance(planned({}, moved), early), "10.0.0.13 is dialled")
  end
end

function tests.an_endpoint_that_leaves_while_it_is_dialled()
  local after = { ["kubernetes.api"] = "10.0.0.10", ["nodes.cp3"] = false, ["nodes.cp4"] = CP4 }
  local plan = planned({ ["kubernetes.api"] = "10.0.0.12" }, after)
  breaks(advance(plan, "Drain cp3"), "leaves while it is the endpoint")
end

function tests.a_kubelet_ahead_of_the_api_servers()
  local after = { ["kubernetes.version"] = "1.35.1", ["nodes.w2"] = { address = "10.0.0.21" } }
  breaks(advance(planned({}, after), "Upgrade w1"), "newer than an API server")
  breaks(advance(planned({}, after), "Join w2"), "newer than an API server")
end

function tests.files_for_software_that_does_not_run_yet()
  local after = { ["kubernetes.version"] = "1.35.1", ["kubernetes.maxPods"] = 110 }
  local talos = { ["kubernetes.distro"] = "talos", ["kubernetes.talosVersion"] = "1.12.6" }
  breaks(advance(planned(talos, after), "Restart cp1"), "gets files for 1.35.1")
  local plan = planned(talos, { ["kubernetes.talosVersion"] = "1.13.6" })
  breaks(advance(plan, "Restart w1"), "a system that it does not run yet")
end

function tests.a_drain_with_nowhere_to_go()
  local tainted, lifted = {}, { ["nodes.w1"] = false }
  for _, name in ipairs({ "cp1", "cp2", "cp3" }) do
    tainted["nodes." .. name .. ".taints"], lifted["nodes." .. name .. ".taints"] =
      { "a:NoSchedule" }, false
  end
  breaks(advance(planned(tainted, lifted), "Drain w1"), "nowhere to go")
end

function tests.a_volume_that_loses_its_last_replica()
  local before = {
    ["nodes.w1"] = { address = "10.0.0.20", dataDisks = { "/dev/sdb" } },
    ["storage.replicas"] = 1,
  }
  local after = { ["nodes.w1"] = false, ["nodes.cp1.dataDisks"] = { "/dev/sdb" } }
  breaks(advance(planned(before, after), "Move the volumes"), "its last replica")
  breaks(drop(planned(before, after), "Move the volumes"), "its last replica")
end

function tests.a_join_while_the_platform_is_upgraded()
  local plan = planned(
    { ["cozystack.version"] = "1.6.4" },
    { ["cozystack.version"] = "1.6.5", ["nodes.cp4"] = CP4 }
  )
  table.insert(plan.steps, table.remove(plan.steps, position(plan, "Wait until")))
  breaks(plan, "unsettled")
end

function tests.data_that_nobody_named()
  local plan = planned(
    { rootTenant = { etcd = true } },
    { rootTenant = { etcd = false } },
    { ["allow-data-loss"] = { "etcd" } }
  )
  plan.terms.allowed = { monitoring = true }
  breaks(plan, "nobody named it")
end

function tests.a_plan_that_leaves_something_out()
  local after = {
    ["kubernetes.version"] = "1.35.1",
    ["nodes.cp4"] = CP4,
    ["nodes.w1.labels"] = { a = "b" },
    ["publishing.host"] = "b.example.com",
  }
  breaks(drop(planned({}, after), "Upgrade w1"), "the node w1 is not")
  breaks(drop(planned({}, after), "Bring the labels"), "the node w1 is not")
  breaks(drop(planned({}, after), "Set MASTER_NODES"), "MASTER_NODES is not")
  breaks(
    drop(planned({}, { ["publishing.host"] = "b.example.com" }), "Apply platform/"),
    "platform is not"
  )
end

return tests
