-- Uses all of the policy API of the first release. A failed assertion is a finding at its line.
-- luacheck: read globals cozyc
local function fields(cluster)
  assert(cluster.name == "ruled" and cluster.cozystack.version == "1.7.0")
  assert(cluster.cozystack.variant == "isp-full-generic")
  assert(cluster.cozystack.enable[1] == "gpu-operator")
  assert(cluster.kubernetes.distro == "k3s" and cluster.kubernetes.version == "1.34.3+k3s1")
  assert(cluster.network.pods == "10.42.0.0/16" and cluster.defaults == nil)
  assert(cluster.nodes.cp1.labels.zone == "a" and cluster.nodes.w2.address == "10.0.0.21")
  assert(cluster.nodes.w1.taints[1] == "gpu=true:NoSchedule")
  assert(cluster.cozystack.overrides.networking.cilium.values.cilium.cluster == cozyc.null)
end

local function nodes(_, _, facts)
  local first, last = facts.nodes[1], facts.nodes[3]
  assert(#facts.nodes == 3 and #facts.control_planes == 1)
  assert(facts.control_planes[1].name == "cp1")
  assert(first.name == "cp1" and first.at == "nodes.cp1" and first.role == "control-plane")
  assert(first.is_control_plane == true and first.labels.zone == "a" and #first.taints == 0)
  assert(last.name == "w2" and last.role == "worker" and not last.is_control_plane)
  assert(type(last.labels) == "table" and last.taints[1] == "gpu=true:NoSchedule")
  assert(last.address == "10.0.0.21" and last.ssh.host == "jump2")
  assert(last.ssh.user == "admin" and last.ssh.port == 2222)
end

local function platform(_, _, facts)
  local variant = facts.variant
  assert(variant.name == "isp-full-generic" and not variant.slim)
  assert(variant.cni and variant.kubeovn and variant.storage and variant.iaas)
  assert(facts.packages["cozystack.networking"].variant == "kubeovn-cilium-generic")
  local needs = table.concat(facts.packages["cozystack.gpu-operator"].dependsOn, " ")
  assert(needs:find("cozystack.networking", 1, true))
  assert(facts.values.publishing.host == "cozy.example.com")
  assert(facts.values.networking.podCIDR == "10.42.0.0/16")
end

local function sandbox()
  assert(cozyc.overlap("10.0.0.0/24", "10.0.0.200-10.0.1.5"))
  assert(not cozyc.overlap("10.0.0.0/24", "10.0.1.0"))
  assert(cozyc.older("1.9.0", "v1.10.0") and not cozyc.older("1.7.0", "1.7.0"))
  assert(string.upper("a") == "A" and math.max(1, 2) == 2 and utf8.len("é") == 1)
  assert(select("#", 1, 2) == 2 and tonumber("7") == 7 and tostring(7) == "7")
  assert(not pcall(error, "caught") and not require and not load and not math.random)
  local keys = {}
  for key in pairs({ b = 1, c = 1, aa = 1 }) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(left, right)
    return #left < #right
  end)
  assert(table.concat(keys, " ") == "b c aa")
end

local function findings(cluster, report, facts)
  report.note({ message = "only a message" })
  report.error({ code = "compat.lowered", message = "lowered by `rules`", at = "network.pods" })
  report.error({
    code = "compat.full",
    message = "every key",
    at = "kubernetes.sans.2",
    label = "the label",
    help = "the help",
    note = "the note",
    related = { { at = "name", label = "the other label" } },
  })
  for _, node in ipairs(facts.nodes) do
    report.warning({
      code = "compat.node",
      message = node.name .. " of " .. cluster.name,
      at = node.at,
      subject = node.name,
    })
  end
end

return { fields, nodes, platform, sandbox, findings }
