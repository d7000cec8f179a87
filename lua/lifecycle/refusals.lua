-- Changes that no sequence of steps makes safe.
local Model = require("lifecycle.model")
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local model = require("model.facts")
local net = require("core.net")
local version = require("core.version")
local words = require("core.words")

---@alias PlanRule fun(self: Transition, report: PlanReport, options: table)

local VERSIONS = { ["cozystack.version"] = "Cozystack", ["kubernetes.version"] = "Kubernetes" }

---@param self Transition
---@return table<string, string> # the fields that hold a version of the distro's own, and of what
local function own_versions(self)
  return self.new.facts.distro.versions or {}
end

---@param value any
---@return string
local function shown(value)
  return value == nil and "unset" or "`" .. words.show(value) .. "`"
end

---@type PlanRule
local function settings_can_change(self, report)
  local fields = data.map(self.changes, function(change)
    local derived = change.path == "network.clusterCIDR"
      and self.new.findings.origins[change.path]
      and self.old.cluster.network.pods ~= self.new.cluster.network.pods
    return change.effect == "recreate" and not derived and change
  end)
  local together = self.stuck[1] and self.stuck[1].together
  for _, change in ipairs(#fields > 0 and fields or self.stuck) do
    report.error({
      code = "fixed-at-creation",
      message = ("`%s` cannot go from %s to %s: %s"):format(
        change.key or change.path,
        shown(change.old),
        shown(change.new),
        together and "a server that differs from the others cannot start"
          or "it is fixed when the cluster is created"
      ),
      at = change.path,
      help = together
          and "keep it, or follow the distro's own procedure and then build, so that the next plan starts there"
        or "keep the old value, or build a new cluster and move the workloads to it",
    })
  end
end

---@type PlanRule
local function versions_step_forward(self, report)
  for field, product in pairs(data.with(VERSIONS, own_versions(self))) do
    local before, after = data.get(self.old.cluster, field), changes.upgrade(self, field)
    if self.old.facts.distro ~= self.new.facts.distro and field ~= "cozystack.version" then
      after = nil -- The versions of two distros do not compare.
    end
    if after and version.older(after, before) then
      report.error({
        code = "downgrade",
        message = ("%s cannot go back from %s to %s"):format(product, before, after),
        at = field,
        help = "keep the version, or restore a backup made before the upgrade",
      })
    elseif after and version.older(version.minor(before, 1), version.minor(after)) then
      report.error({
        code = "skipped-minor",
        message = ("%s cannot skip a minor, as from %s to %s"):format(product, before, after),
        at = field,
        help = ("go to the latest %s first, and plan again from there"):format(
          version.minor(before, 1)
        ),
      })
    end
  end
end

---@type PlanRule
local function image_follows_the_version(self, report)
  local images = self.distro and self.distro.lifecycle.images
  local wanted = images and changes.upgrade(self, images.field)
  if not images or not wanted then
    return
  end
  local reimaged = data.set(self.reimaged)
  for _, node in ipairs(self.staying) do
    if not reimaged[node] then
      report.error({
        code = "version-mismatch",
        message = ("%s keeps its install image, so it would not get %s %s"):format(
          node.name,
          self.distro.versions[images.field],
          wanted
        ),
        at = images.field,
        help = ("change `%s` too"):format(images.setting),
        subject = node.name,
      })
    end
  end
end

---@type PlanRule
local function old_endpoint_serves_on(self, report)
  local before, after = self.old.cluster.kubernetes.api, self.new.cluster.kubernetes.api
  if not self.distro or before == after or report.has_refused() then
    return
  end
  local host = net.split_endpoint(before)
  local certified = data.find(model.api_names(self.new.cluster), host)
    or self.old.facts.by_address[host]
  report[certified and "warning" or "error"]({
    code = "endpoint-moves",
    message = ("nodes and Cilium dial %s until their turn comes%s"):format(
      before,
      certified and "" or ", and the new certificates would lack that name"
    ),
    at = "kubernetes.api",
    help = certified
        and "keep both endpoints working until the plan is done, and put no control plane that leaves behind the new one"
      or ("add `%s` to `kubernetes.sans`, and remove it in a later plan"):format(host),
  })
end

---Control planes change first, so the address would be gone before the workers' turn.
---@type PlanRule
local function vip_outlives_its_dialers(self, report)
  local old, vip = self.old, self.old.cluster.kubernetes.vip
  if
    not self.distro
    or not vip
    or vip == self.new.cluster.kubernetes.vip
    or report.has_refused()
  then
    return
  end
  local has_workers = #old.facts.nodes > #old.facts.control_planes
  if has_workers and Model.endpoint(old) == vip or Model.cilium_endpoint(old) == vip then
    report.refuse({
      code = "endpoint-moves",
      message = ("the control planes would give up %s while others still dial it"):format(vip),
      at = "kubernetes.vip",
      help = "keep `vip`, and set `kubernetes.api` to a load balancer or a control plane; then change `vip` in a plan of its own",
    })
  end
end

---@type PlanRule
local function cni_stays(self, report)
  local before, after =
    self.old.facts.graph.by_name[catalog.full("networking")],
    self.new.facts.graph.by_name[catalog.full("networking")]
  if
    before
    and before.variant ~= (after and after.variant)
    and self.old.facts.distro == self.new.facts.distro
    and self.old.facts.variant.cni
  then
    report.error({
      code = "cni-switch",
      message = ("this changes networking from %s to %s, and the operator would remove the running CNI"):format(
        before.variant,
        after and after.variant or "none"
      ),
      at = "cozystack.variant",
      help = ("keep %s, or build a new cluster and move the workloads to it"):format(
        self.old.cluster.cozystack.variant
      ),
    })
  end
end

---@type PlanRule
local function no_second_cluster(self, report)
  local founder = self.new.cluster.kubernetes.init
  local survivors = data.map(self.staying, function(node)
    return node.is_control_plane and node.name
  end)
  if
    self.distro
    and not data.find(survivors, founder)
    and (
      self.distro.effects.founder_matters and not self.new.facts.configuration.external_datastore
      or #survivors == 0
    )
  then
    report.refuse({
      code = "second-cluster",
      message = #survivors == 0
          and "no control plane stays, so the new ones would found a second cluster"
        or ("%s is a fresh machine and the cluster's `init` node, so it would found a second cluster"):format(
          founder
        ),
      at = "kubernetes.init",
      help = #survivors == 0
          and "join the new ones first, and remove the old in a second plan; if none is alive, restore etcd from a snapshot"
        or ("set `kubernetes.init: %s`, which is running"):format(survivors[1]),
    })
  end
end

---@type PlanRule
local function renames_are_meant(self, report, options)
  local leaving, dead = data.set(self.leaving), data.set(self.dead)
  if not self.distro or options["allow-rename"] then
    return
  end
  for _, node in ipairs(self.joining) do
    local before = self.old.facts.by_address[node.address]
    local is_replacement = dead[self.old.facts.by_name[node.name]]
    if before and before.name ~= node.name and leaving[before] and not is_replacement then
      report.error({
        code = "node-renamed",
        message = ("%s at %s would leave, and join again as %s"):format(
          before.name,
          node.address,
          node.name
        ),
        at = node.at,
        help = "keep the old name, or pass `--allow-rename` if that is what you want",
        subject = node.name,
      })
    end
  end
end

---@type PlanRule
local function replacing_is_possible(self, report)
  local members, dead = #self.old.facts.control_planes, #data.pluck(self.dead, "is_control_plane")
  if
    dead > 0
    and dead < members
    and 2 * dead >= members
    and not self.new.facts.configuration.external_datastore
  then
    report.error({
      code = "no-quorum",
      message = ("with %d of %d control planes dead, etcd has no quorum to admit a member"):format(
        dead,
        members
      ),
      at = self.dead[1].at,
      help = "reset the cluster from a surviving member or a snapshot, by the distro's own procedure",
    })
  end
end

---@type PlanRule
local function endpoint_stays_a_server(self, report)
  local old, new = self.old.facts, self.new.facts
  for field, host in pairs({
    ["kubernetes.api"] = Model.endpoint(self.new),
    ["publishing.apiEndpoint"] = Model.cilium_endpoint(self.new),
  }) do
    if self.distro and old.by_address[host] and not new.by_address[host] then
      return report.refuse({
        code = "unusable-endpoint",
        message = ("`%s` is the address of %s, which leaves"):format(
          field,
          old.by_address[host].name
        ),
        at = field,
        help = "set it to a load balancer, or to a control plane that stays",
      })
    end
  end
end

---@type PlanRule
local function data_goes_by_name(self, report, options)
  local allowed = data.set(options["allow-data-loss"])
  for _, loss in ipairs(self.losses) do
    if not allowed[loss.name] then
      report.refuse({
        code = "data-loss",
        message = "this deletes " .. loss.what,
        at = loss.at,
        help = ("keep it; or back it up, and pass `--allow-data-loss %s`"):format(loss.name),
      })
    end
  end
end

return {
  settings_can_change,
  require("lifecycle.links").nodes_stay_in_reach,
  versions_step_forward,
  image_follows_the_version,
  vip_outlives_its_dialers,
  old_endpoint_serves_on,
  cni_stays,
  no_second_cluster,
  renames_are_meant,
  replacing_is_possible,
  endpoint_stays_a_server,
  data_goes_by_name,
}
