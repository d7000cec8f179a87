-- Whether an application gets what it needs from its tenants and from the platform.
local address_pools = require("model.address_pools")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local values = require("cozystack.tenants.values")
local wants = require("cozystack.tenants.wants")
local words = require("core.words")

local needs = {}

---@type table<string, fun(check: AppCheck, want: Want, supply: Supply)>
local NEEDS = {}

local SERVICES = {
  etcd = "etcd",
  ingress = "an ingress",
  entrance = "an ingress or a gateway",
  monitoring = "monitoring",
  seaweedfs = "object storage",
}

---@param check AppCheck
---@param want Want
---@param what string
local function cannot_tell(check, want, what)
  local reason = ("it needs %s, which the input cannot show"):format(what)
  check.report.unchecked(data.with(check:place(want.at), { reason = reason }))
end

---@param check AppCheck
---@param want Want
local function need_service(check, want)
  local home = assert(check.app.home)
  local switch = want.need == "entrance" and "ingress" or want.need
  local provider = home.providers[switch]
  if want.need == "entrance" and provider == false then
    provider = home.providers.gateway
  end
  if provider == nil then
    cannot_tell(check, want, SERVICES[want.need])
  elseif not provider then
    local line = tree.line_for(home, switch .. ": true")
    check:say("error", want.at, {
      code = "unmet-need",
      message = ("it needs %s, and %s has none"):format(
        SERVICES[want.need],
        home.parent and "the chain of tenants from " .. home.path .. " to root" or "root"
      ),
      label = "it would wait for ever",
      help = ("add %s%s"):format(line, home.parent and ", or to a tenant above it" or ""),
    })
  end
end

for service in next, SERVICES do
  NEEDS[service] = need_service
end

---@param name string a package that is not installed
---@param facts Facts
---@return string
local function how_to_install(name, facts)
  local source, chart = facts.release.packages[name], assert(facts.chart)
  local _, if_enabled = chart:emits(source)
  local is_switchable = source.bundle ~= "system" and facts.variant[source.bundle] ~= false
  if facts.disabled_at[name] then
    return "stop disabling it"
  elseif not source.bundle or facts.variant.manual or if_enabled then
    return ("add `%s` to `cozystack.enable`"):format(name)
  elseif is_switchable and not chart:has_bundle(source.bundle) then
    return ("set `cozystack.bundles.%s: true`"):format(source.bundle)
  end
  return chart:how_to_get(source)
end

function NEEDS.package(check, want)
  local facts, name = check.facts, assert(want.name)
  if not facts.graph or facts.partial then
    if not facts.is_spec and name == check.app.definition.package then
      cannot_tell(check, want, "the package " .. name)
    end
  elseif not facts.graph.by_name[catalog.full(name)] and facts.release.packages[name] then
    check:say("error", want.at, {
      code = "provider-not-enabled",
      message = ("it needs the package %s, which is not installed"):format(name),
      related = { facts.disabled_at[name] and { at = facts.disabled_at[name] } },
      help = facts.chart and how_to_install(name, facts),
    })
  end
end

function NEEDS.address(check, want, supply)
  local app = check.app
  local tenant = tree.made_by(app, assert(check.facts.tenancy)) or assert(app.home)
  for _, pool in ipairs(supply.pools) do
    if address_pools.serves(pool, tenant.namespace) then
      return
    end
  end
  if supply.has_other_pools or check.facts.unknown("network.loadBalancer") then
    return
  elseif supply.is_open then
    return cannot_tell(check, want, "an address")
  end
  local path = tenant.path
  check:say("warning", want.at, {
    code = "unmet-need",
    message = "it needs an address, and no pool serves " .. path,
    label = "its Service stays Pending",
    help = supply.pools[1]
        and ("add `%s` to the `tenants` of a pool that assigns addresses by itself"):format(path)
      or "set `network.loadBalancer`",
  })
end

function NEEDS.class(check, want, supply)
  local name, facts = assert(want.name), check.facts
  local class = supply.classes[name]
  local what = name == "" and "a default StorageClass" or ("the StorageClass `%s`"):format(name)
  if class and class.copies and class.copies > supply.disk_nodes and not supply.is_open then
    check:say("error", want.at, {
      code = "too-few-disks",
      message = ("%s keeps %s copies, and %s could hold one"):format(
        what,
        class.copies,
        words.count(supply.disk_nodes, "node")
      ),
      help = "give more nodes `dataDisks`, or use a class with fewer replicas",
    })
  elseif class or facts.unknown("storage.classes") then
    return
  elseif supply.is_open then
    cannot_tell(check, want, what)
  else
    local names = data.filter(data.keys(supply.classes), values.is_on)
    local help = "give nodes `dataDisks`, or add the class to `postInstall`"
    if name ~= "" and names[1] then
      help = words.did_you_mean(name, names)
        or ("use %s, or add `%s` to `storage.classes`"):format(words.choices(names), name)
    end
    -- A spec without storage may well leave it all to other tools.
    check:say(check.cluster.storage and "error" or "warning", want.at, {
      code = "unmet-need",
      message = ("it needs %s, and the spec has none"):format(what),
      fix = words.respelling(name, names),
      label = "its volumes stay Pending",
      help = help,
    })
  end
end

---@param check AppCheck
---@param want Want
---@param severity string
---@param noun string
---@param names string[] those that there are
---@param otherwise string the help, if none of them was meant
local function unknown_name(check, want, severity, noun, names, otherwise)
  check:say(severity, want.at, {
    code = "unknown-reference",
    message = ("there is no %s `%s`"):format(noun, want.name),
    fix = words.respelling(assert(want.name), names),
    help = words.did_you_mean(assert(want.name), names) or otherwise,
  })
end

---@param check AppCheck
---@return string # for what a tenant lacks: only a spec shows all that its own tenants hold
local function local_severity(check)
  return check.facts.is_spec and not check.app.home.is_outside and "error" or "warning"
end

for need, kind in next, wants.KINDS do
  NEEDS[need] = function(check, want)
    local home = assert(check.app.home)
    local named = home.named[kind .. "/" .. want.name]
    if named == check.app then
      check:cannot_work(want.at, "it names itself")
    elseif not named then
      local names = data.map(home.apps, function(app)
        return app.kind == kind and app.name
      end)
      local help = ("add `%s: {%s: {}}` to the `apps` of %s"):format(kind, want.name, home.path)
      unknown_name(check, want, local_severity(check), kind .. " in its tenant called", names, help)
    end
  end
end

function NEEDS.instancetype(check, want, supply)
  local group = data.get(check.values, (want.at:gsub("instanceType$", "resources")))
  local is_sized = check.app.kind ~= "VMInstance" and data.get(group, "cpu") and group.memory
  local known = kinds.offers(check.release).instanceTypes
  if is_sized and kinds.features(check.release).wholeWorkerSizes then
    return
  elseif
    not known[want.name] and not supply.objects["VirtualMachineClusterInstancetype/" .. want.name]
  then
    local help = "use one such as `u1.medium`, or add it to `postInstall`"
    unknown_name(check, want, "error", "instance type", data.keys(known), help)
  end
end

function NEEDS.instanceprofile(check, want, supply)
  local known = kinds.offers(check.release).profiles
  if
    not data.find(known, want.name)
    and not supply.objects["VirtualMachineClusterPreference/" .. want.name]
  then
    unknown_name(
      check,
      want,
      "error",
      "profile",
      known,
      "use one such as `ubuntu`, or add it to `postInstall`"
    )
  end
end

function NEEDS.image(check, want, supply)
  local package, known = wants.PACKAGES.image, kinds.offers(check.release).images
  if supply.objects[("DataVolume/cozy-public/%s-%s"):format(package, want.name)] then
    return
  end
  NEEDS.package(check, { need = "package", name = package, at = want.at }, supply)
  local is_overridden = (check.cluster.cozystack.overrides or {})[package] ~= nil
  if not known[want.name] and not is_overridden then
    unknown_name(
      check,
      want,
      "warning",
      "image",
      data.keys(known),
      "use " .. words.choices(data.keys(known))
    )
  end
  local class = supply.classes[data.text(check.values.storageClass) or ""]
  if class and class.is_node_local and not is_overridden then
    check:cannot_work(
      "storageClass",
      ("an image cannot be cloned into the node-local class `%s`"):format(class.name),
      "use `replicated`, or take the image from `source.http`"
    )
  end
end

function NEEDS.gpu(check, want, supply)
  local chart = check.facts.chart
  NEEDS.package(check, { need = "package", name = wants.PACKAGES.gpu, at = want.at }, supply)
  if not chart or not check.release.values["gpu.replaceDefaults"] then
    return cannot_tell(check, want, "a device that KubeVirt permits")
  end
  local names =
    data.union(not chart:is_on("gpu.replaceDefaults") and kinds.offers(check.release).gpus or nil)
  values.each(chart.values, "gpu.permittedHostDevices.*.*.resourceName", function(_, name)
    table.insert(names, data.text(name))
  end)
  if not data.find(names, want.name) then
    local help = "add it to the platform value `gpu.permittedHostDevices`"
    unknown_name(check, want, "warning", "device that KubeVirt permits called", names, help)
  end
end

function NEEDS.network(check, want, supply)
  local home = assert(check.app.home)
  local networks = wants.networks(home)
  local attachment = ("NetworkAttachmentDefinition/%s/%s"):format(home.namespace, want.name)
  if networks[want.name] or supply.objects[attachment] then
    return
  end
  local listed = data.map(data.keys(networks), function(name)
    return ("`%s` for %s"):format(name, networks[name])
  end)
  local help = listed[1] and "a subnet goes by a generated name: " .. words.series(listed, "or")
    or "add a VirtualPrivateCloud with a subnet to its tenant"
  unknown_name(check, want, local_severity(check), "network in its tenant called", {}, help)
end

function NEEDS.storagepool(check, want)
  local provider = check.app.home.providers.seaweedfs
  local store = provider and provider.named["SeaweedFS/seaweedfs"]
  if not provider or not store or store.values.topology == "Client" then
    return
  end
  local names = {}
  for _, pattern in ipairs({ "volume.pools", "volume.zones.*.pools" }) do
    values.each(store.values, pattern, function(_, pools)
      data.extend(names, data.keys(data.as_map(pools)))
    end)
  end
  if not data.find(names, want.name) then
    local help =
      "this names no LINSTOR pool: add it to `volume.pools` of `SeaweedFS: {seaweedfs: ...}` in "
    unknown_name(check, want, local_severity(check), "SeaweedFS pool", names, help .. provider.path)
  end
end

---@param check AppCheck
---@param supply Supply
function needs.check(check, supply)
  local app = check.app
  -- rules/services.lua has what root's own services need of a spec.
  local is_roots = app.namespace == sources.ROOT and (app.is_module or app.id == "root")
  for _, want in ipairs(wants.of(app, check.facts)) do
    local is_written = want.at and app.is_module and data.get(app.spec, want.at) ~= nil
    if NEEDS[want.need] and (not is_roots or is_written) then
      NEEDS[want.need](check, want, supply)
    end
  end
end

return needs
