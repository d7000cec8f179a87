-- The rules of tenant Kubernetes clusters and their workers, from packages/apps/kubernetes/templates/.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local quantity = require("core.quantity")
local usage = require("cozystack.tenants.usage")
local values = require("cozystack.tenants.values")
local words = require("core.words")

---@type table<string, AppRule>
local checks = {}
local clusters = { CHECKS = checks, FORMS = {} }

local MEBIBYTE = quantity.MEBIBYTE
-- Unless it is told, a kubelet keeps a twentieth for the system and one for itself, within these.
local RESERVES = {
  Cpu = { least = 0.05, most = 0.5 },
  Memory = { least = 256 * MEBIBYTE, most = 1024 * MEBIBYTE },
}
local RESERVED_SHARE = 0.05
local THRESHOLDS = { evictionHardMemory = "7%", evictionSoftMemory = "10%" }
local INGRESS_ROLE = "ingress-nginx"

---@param check AppCheck
---@param kubelet table
---@param at string
---@param memory number?
---@return number # the bytes that the hard threshold keeps free
local function check_thresholds(check, kubelet, at, memory)
  local amounts, shares = {}, {}
  for key, default in pairs(THRESHOLDS) do
    local text = values.name(kubelet[key]) or default
    shares[key], amounts[key] = text:find("%%$") ~= nil, quantity.of((text:gsub("%%$", "")))
    if not amounts[key] then
      return 0
    elseif shares[key] and (amounts[key] <= 0 or amounts[key] > 100) then
      check:refused(at .. key, ("`%s` must be above 0%%, and at most 100%%"):format(key))
      return 0
    end
  end
  local hard, place = amounts.evictionHardMemory, at .. "evictionHardMemory"
  if shares.evictionHardMemory ~= shares.evictionSoftMemory then
    check:refused(
      place,
      "its eviction thresholds must both be percentages, or both quantities",
      "set `evictionHardMemory` and `evictionSoftMemory` together"
    )
  elseif hard >= amounts.evictionSoftMemory then
    check:refused(place, "`evictionHardMemory` must be below `evictionSoftMemory`, by default 10%")
  end
  return shares.evictionHardMemory and hard / 100 * (memory or 0) or hard
end

---@param check AppCheck
---@param group table
---@param prefix string
---@param resource "Cpu"|"Memory"
---@param size number
---@param kept number what else the node cannot use
local function check_reserves(check, group, prefix, resource, size, kept)
  local bounds, place = RESERVES[resource], prefix .. "instanceType"
  if data.get(group, "resources." .. resource:lower()) then
    place = prefix .. "resources." .. resource:lower()
  end
  for _, key in ipairs({ "systemReserved" .. resource, "kubeReserved" .. resource }) do
    local given = quantity.of(data.get(group, "kubelet." .. key))
    if given and given <= 0 then
      check:refused(prefix .. "kubelet." .. key, ("`%s` must be above 0"):format(key))
    end
    place = given and prefix .. "kubelet." .. key or place
    kept = kept + (given or math.min(math.max(size * RESERVED_SHARE, bounds.least), bounds.most))
  end
  if not quantity.exceeds(size, kept) then
    local is_bytes = resource == "Memory"
    check:refused(
      place,
      ("the kubelet would keep %s of a worker's %s, which is %s"):format(
        quantity.show(kept, is_bytes),
        is_bytes and "memory" or "CPUs",
        quantity.show(size, is_bytes)
      ),
      "make the workers larger, or reserve less"
    )
  end
end

---@param check AppCheck
---@param group table
---@param prefix string
---@param is_typed boolean an instance type sizes its workers
local function check_pod_cpu(check, group, prefix, is_typed)
  local limit, request = quantity.of(group.podCpuLimit), quantity.of(group.podCpuRequest)
  local at = prefix .. (request and "podCpuRequest" or "podCpuLimit")
  if check.release.known == "rendered" or not limit and not request then
    return
  elseif is_typed then
    check:refused(at, "this does not go with an instance type", "set `resources.cpu` and `memory`")
  elseif math.min(limit or 0, request or 0) < 0 then
    check:refused(at, "a worker's CPU cannot be negative")
  elseif limit and (limit == 0) ~= (request == 0) then
    check:refused(at, "`podCpuLimit` and `podCpuRequest` can be 0 only together")
  elseif limit and request and request > limit then
    check:refused(at, "`podCpuRequest` is above `podCpuLimit`")
  end
end

---@param check AppCheck
---@param group table
---@param prefix string
local function check_group(check, group, prefix)
  local given, kubelet = data.as_map(group.resources), data.as_map(group.kubelet)
  local has_cpu, has_memory = values.is_on(given.cpu), values.is_on(given.memory)
  local is_typed = values.is_on(group.instanceType)
  local least, most = quantity.of(group.minReplicas), quantity.of(group.maxReplicas)
  if least and most and least > most then
    check:cannot_work(
      prefix .. "minReplicas",
      ("`minReplicas` is above `maxReplicas`, which is %s"):format(quantity.show(most)),
      "raise `maxReplicas`"
    )
  end
  if is_typed and has_cpu ~= has_memory and kinds.features(check.release).wholeWorkerSizes then
    check:refused(prefix .. "resources", "set both `cpu` and `memory`, or neither")
  end
  local sizes = {}
  sizes.Cpu, sizes.Memory = usage.machine_size(group, kinds.offers(check.release))
  local free = check_thresholds(check, kubelet, prefix .. "kubelet.", sizes.Memory)
  for resource in pairs(RESERVES) do
    if sizes[resource] then
      check_reserves(
        check,
        group,
        prefix,
        resource,
        sizes[resource],
        resource == "Memory" and free or 0
      )
    elseif not is_typed and not values.is_on(given[resource:lower()]) then
      check:cannot_work(
        prefix .. "instanceType",
        "its workers have no size",
        "name an instance type, or set `resources.cpu` and `memory`"
      )
    end
  end
  check_pod_cpu(check, group, prefix, is_typed and not (has_cpu and has_memory))
end

function checks.node_groups(check)
  if data.get(check.app.definition.schema, "properties.nodeGroups") then
    values.each(check.values, "nodeGroups.*", function(path, group)
      check_group(check, data.as_map(group), path .. ".")
    end)
  end
end

function checks.node_pool(check)
  local app, cluster = check.app, values.name(check.values.cluster)
  check_group(check, check.values, "")
  if not cluster then
    return
  elseif app.name:sub(1, #cluster + 1) ~= cluster .. "-" then
    return check:refused(
      nil,
      "its name must be its cluster's, a dash, and the pool's",
      ("call it `%s-%s`"):format(cluster, app.name)
    )
  end
  local parent = app.home and app.home.named["Kubernetes/" .. cluster]
  local groups = parent and data.unless_empty(data.as_map(parent.values.nodeGroups))
    or { md0 = true }
  local pool = app.name:sub(#cluster + 2)
  if parent and groups[pool] and not kinds.features(check.release).separatePools then
    check:refused(
      nil,
      ("its cluster has a node group `%s` itself"):format(pool),
      "choose another name"
    )
  end
end

function checks.api_server(check)
  local at, names = "controlPlane.apiServer.", {}
  local has_oidc = (values.name(data.get(check.values, "oidc.mode")) or "None") ~= "None"
  if not check.app.definition.defaults.oidc then
    return
  end
  values.each(check.values, at .. "extraVolumes.*.name", function(path, name)
    if names[name] or has_oidc and name == "authentication-config" then
      check:refused(path, "another volume has this name", "choose another name")
    end
    names[name] = true
  end)
  values.each(check.values, at .. "extraVolumeMounts.*.name", function(path, name)
    if not names[name] and not values.is_unknowable(name) then
      check:refused(path, "`extraVolumes` has no volume of this name", "add it there")
    end
  end)
  values.each(check.values, at .. "extraArgs.*", function(path, argument)
    local text = has_oidc and data.text(argument) or ""
    if text:find("^%-%-oidc%-") or text:find("^%-%-authentication%-config") then
      check:refused(path, "this flag does not go with `oidc.mode`", "remove one of them")
    end
  end)
end

function checks.workers(check)
  local app = check.app
  local pools = {} ---@type table? none where the chart has its own
  local is_separate = kinds.features(check.release).separatePools
  if not is_separate then
    pools = data.unless_empty(data.as_map(check.values.nodeGroups))
  elseif not check.facts.is_spec or not app.home or values.is_on(app.spec.nodeGroups) then
    return
  end
  if is_separate and pools then
    for _, other in ipairs(app.home.apps) do
      if other.kind == "KubernetesNodes" and other.values.cluster == app.name then
        pools[other.name] = other.values
      end
    end
  end
  local roles = {}
  values.each(pools, "*.roles.*", function(_, role)
    roles[role] = true
  end)
  local at = "addons.ingressNginx.enabled"
  if pools and not next(pools) then
    check:say("note", nil, {
      code = "app-caveat",
      message = "it has no workers",
      help = ("add `KubernetesNodes: {%s-md0: {cluster: %s}}` beside it"):format(
        app.name,
        app.name
      ),
      deferrable = true,
    })
  end
  if pools and not roles[INGRESS_ROLE] and values.match(app, at, true, check.facts) then
    check:cannot_work(
      at,
      "no worker would run its ingress controller",
      ("add `roles: [%s]` to one of its pools"):format(INGRESS_ROLE),
      "warning"
    )
  end
end

---@param check AppCheck
---@return string # the objects that take the place of `nodeGroups`
function clusters.FORMS.pools(check)
  local name, pools = check.app.name, {}
  for pool, group in pairs(data.as_map(check.app.spec.nodeGroups)) do
    local fields = data.with(data.as_map(group), { cluster = name })
    fields.storageClass = values.name(fields.storageClass) or check.app.spec.storageClass
    fields.version = check.app.spec.version
    pools[name .. "-" .. pool] = fields
  end
  return ("each group is an application of its own now, which an upgrade adopts. Write `KubernetesNodes: %s`"):format(
    words.show(pools)
  )
end

return clusters
