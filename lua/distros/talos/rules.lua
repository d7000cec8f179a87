-- The version of Talos, and passthrough that the declared version, or the node's role, does not take.
local common = require("distros.common")
local contract = require("distros.talos.contract")
local data = require("core.data")
local overlay = require("core.overlay")
local talos = require("distros.talos.config")
local version = require("core.version")

local SUBNETS = { "machine.kubelet.nodeIP.validSubnets", "cluster.etcd.advertisedSubnets" }
-- The files that cozyc writes, which passthrough replaces whole, and the setting that each is for.
local OWN_FILES = {
  ["/etc/cri/conf.d/20-customization.part"] = {
    setting = "device_ownership_from_security_context",
    without = "KubeVirt cannot write to block devices",
  },
  ["/etc/lvm/lvm.conf"] = {
    setting = "global_filter",
    without = "the node's LVM takes hold of the workloads' volumes",
  },
}

---@param passed Passed
---@param report Report
local function check_files(passed, report)
  for position, file in ipairs(data.as_list(data.get(passed.document, "machine.files"))) do
    local own, content = OWN_FILES[data.get(file, "path")], data.text(data.get(file, "content"))
    if own and content and not content:find(own.setting, 1, true) then
      report.warning({
        code = "risky-setting",
        message = ("this replaces cozyc's own file, and lacks its `%s`"):format(own.setting),
        at = ("%s.machine.files.%d.path"):format(passed.at, position),
        note = "without it, " .. own.without,
        help = "build without this item, and copy the file's lines from the node's patch",
      })
    end
  end
end

---Under the contract of 1.11, merging guards the name. Later it can be set beside a deleted document.
---@param passed Passed
---@param node Node
---@param report Report
local function check_hostname(passed, node, report)
  local path = "machine.network.hostname"
  local given = data.text(data.get(passed.document, path))
  if given then
    local context = { report = report, subject = node.name }
    overlay.apply(common.name(node), given, passed.at .. "." .. path, context)
  end
end

---@param passed Passed
---@param cluster Cluster
---@param report Report
local function check_image(passed, cluster, report)
  local image = data.text(data.get(passed.document, "machine.install.image")) or ""
  local tag, running = image:match(":v(%d+%.%d+%.%d+)$"), cluster.kubernetes.talosVersion
  if tag and running and tag ~= running then
    report.error({
      code = "version-mismatch",
      message = ("this image is Talos %s, and the cluster is %s"):format(tag, running),
      at = passed.at .. ".machine.install.image",
      related = { { at = "kubernetes.talosVersion" } },
      help = "change the two together",
    })
  end
end

---@param passed Passed
---@param node Node
---@param report Report
local function check_subnets(passed, node, report)
  local addresses = require("distros.talos.addresses")
  for _, path in ipairs(SUBNETS) do
    local subnets = data.as_list(data.get(passed.document, path))
    if #subnets > 0 and node.address and not addresses.may_choose(subnets, node.address) then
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
end

---@type Rule
local function passthrough_agrees_with_fields(cluster, report, facts)
  if not facts.is_spec then
    return
  end
  local seen = {}
  for _, node in ipairs(facts.nodes) do
    for _, passed in ipairs(facts.configuration.layers[node.name]) do
      if not seen[passed.at] then
        check_image(passed, cluster, report)
        check_files(passed, report)
      end
      seen[passed.at] = true
      check_subnets(passed, node, report)
      check_hostname(passed, node, report)
    end
  end
end

---@type Rule
local function talos_takes_passthrough(cluster, report, facts)
  local passthrough = require("distros.talos.passthrough")
  local check = facts.is_spec and passthrough.check or passthrough.check_files
  check(cluster, report, facts)
end

---@type Rule
local function talos_runs_kubernetes(cluster, report, facts)
  local system, running = cluster.kubernetes.talosVersion, cluster.kubernetes.version
  if not system then
    return
  end
  local minor = version.minor(system)
  local span = talos.KUBERNETES[minor]
  if not span and not facts.is_spec then
    report.unchecked({
      at = "kubernetes.talosVersion",
      reason = "cozyc has no tables for this Talos",
    })
  elseif not span then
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

---Under the contract of 1.11, a bond has either `interfaces` or `deviceSelectors`.
---@type Rule
local function bonds_name_cards_alike(cluster, report, facts)
  for _, node in ipairs(contract.is_at_least(cluster, "1.12") and {} or facts.nodes) do
    for _, link in ipairs(node.network and node.network.links or {}) do
      local by_mac = #data.pluck(link.cards, "mac")
      if by_mac > 0 and by_mac < #link.cards then
        report.error({
          code = "bad-link",
          message = "under the contract of 1.11, Talos cannot bond cards by name and by MAC at once",
          at = link.cards[1].at,
          help = "give them all by name, or all by MAC address",
          subject = node.name,
        })
      end
    end
  end
end

---@type DistroRules
return {
  of_cluster = { talos_runs_kubernetes, contract.check, bonds_name_cards_alike },
  of_settings = { passthrough_agrees_with_fields, talos_takes_passthrough },
  bypasses = {
    common.service_range_bypass("cluster.apiServer.extraArgs"),
    { path = "machine.nodeLabels", instead = "labels" },
    { path = "machine.nodeTaints", instead = "taints" },
  },
}
