-- The rules that the `checks` of a kind name, where a table cannot say them.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local native = require("native")
local net = require("core.net")
local quantity = require("core.quantity")
local values = require("cozystack.tenants.values")
local words = require("core.words")

---@type table<string, AppRule>
local checks = data.with(require("rules.tenants.clusters").CHECKS, {})

---@param check AppCheck
---@param visit fun(path: string, user: string)
local function each_role(check, visit)
  for _, pattern in ipairs({ "databases.*.roles.*.*", "vhosts.*.roles.*.*" }) do
    values.each(check.values, pattern, function(path, user)
      if values.name(user) then
        visit(path, tostring(user))
      end
    end)
  end
end

function checks.roles(check)
  local users = data.as_map(check.values.users)
  each_role(check, function(path, user)
    if users[user] == nil then
      check:cannot_work(
        path,
        ("`users` has no `%s`, so nobody gets this role"):format(user),
        words.did_you_mean(user, data.keys(users)) or ("add `%s: {}` to `users`"):format(user)
      )
    end
  end)
end

function checks.users_have_roles(check)
  local has_role = {}
  each_role(check, function(_, user)
    has_role[user] = true
  end)
  for user in pairs(data.as_map(check.values.users)) do
    if not has_role[user] then
      check:refused(
        "users." .. user,
        ("the user `%s` has no role in any database"):format(user),
        ("add `databases: {NAME: {roles: {admin: [%s]}}}`"):format(user)
      )
    end
  end
end

function checks.quorum(check)
  local quorum, replicas = data.as_map(check.values.quorum), quantity.of(check.values.replicas)
  local least, most = quantity.of(quorum.minSyncReplicas), quantity.of(quorum.maxSyncReplicas)
  if least and most and least > most then
    check:cannot_work(
      "quorum.minSyncReplicas",
      "`minSyncReplicas` is above `maxSyncReplicas`",
      "raise `maxSyncReplicas`"
    )
  elseif most and replicas and most > 0 and most >= replicas then
    check:cannot_work(
      "quorum.maxSyncReplicas",
      "synchronous replicas must be fewer than `replicas`, which counts the primary",
      ("set `replicas: %s`"):format(quantity.show(most + 1))
    )
  end
end

function checks.schedule(check)
  local at = "backup.schedule"
  local schedule = values.name(data.get(check.values, at)) or ""
  local _, count = schedule:gsub("%S+", "")
  if
    count == 0
    or schedule:find("^@")
    or not values.match(check.app, "backup.enabled", true, check.facts)
  then
    return
  elseif count ~= 5 and count ~= 6 then
    check:cannot_work(
      at,
      "a schedule has six fields, from seconds on",
      "write it as in `0 0 2 * * *`"
    )
  elseif count == 5 and not kinds.features(check.release).fiveFieldSchedules then
    check:cannot_work(
      at,
      "this release reads the first field as seconds, so a daily schedule runs hourly",
      ("write `0 %s`"):format(schedule),
      "warning"
    )
  end
end

function checks.topics(check)
  local brokers = quantity.of(data.get(check.values, "kafka.replicas"))
  values.each(check.values, "topics.*.replicas", function(path, replicas)
    if brokers and (quantity.of(replicas) or 0) > brokers then
      check:cannot_work(
        path,
        "a topic has more replicas than there are brokers",
        "raise `kafka.replicas`"
      )
    end
  end)
end

---@param name string
---@param domain string
---@return boolean
local function is_within(name, domain)
  return ("." .. name):sub(-#domain - 1) == "." .. domain
end

function checks.host(check)
  local host, home = values.name(check.values.host), check.app.home
  local root, own = check.cluster.publishing.host, home and home.host
  if not host or not root or not own or not kinds.features(check.release).hostPolicy then
    return
  elseif is_within(host, root) and not is_within(host, own) then
    check:cannot_work(
      "host",
      ("a host below %s must be below its tenant's, %s"):format(root, own),
      ("leave it out, or use `%s.%s`"):format(host:match("^[^.]*"), own)
    )
  end
end

function checks.volume_pools(check)
  local volume, types = data.as_map(check.values.volume), {}
  local zones = check.values.topology == "MultiZone" and data.as_map(volume.zones) or {}
  local count = #data.keys(zones)
  if count > 0 and (quantity.of(check.values.replicationFactor) or 0) > count then
    check:refused(
      "replicationFactor",
      ("it keeps more copies than its %s can hold"):format(words.count(count, "zone")),
      ("set `replicationFactor: %d`"):format(count)
    )
  end
  ---@param pools any
  ---@param prefix string
  ---@param zone? string
  local function check_pools(pools, prefix, zone)
    for name, pool in pairs(data.as_map(pools)) do
      local disk, at = values.name(data.get(pool, "diskType")), prefix .. "pools." .. name
      if disk and disk == volume.diskType then
        check:refused(at .. ".diskType", "a pool's `diskType` must differ from `volume.diskType`")
      elseif disk and (types[name] or disk) ~= disk then
        check:refused(at .. ".diskType", ("another zone gives this pool `%s`"):format(types[name]))
      elseif zone and zones[zone .. "-" .. name] then
        check:refused(at, ("a zone is called `%s-%s` too"):format(zone, name), "rename one of them")
      end
      types[name] = types[name] or disk
    end
  end
  check_pools(volume.pools, "volume.")
  for name, zone in pairs(zones) do
    check_pools(data.get(zone, "pools"), ("volume.zones.%s."):format(name), name)
  end
end

function checks.subnets(check)
  local earlier = {}
  values.each(check.values, "subnets.*.cidr", function(path, cidr)
    local text = values.name(cidr)
    local fault = text and require("core.syntax").problem("ip-cidr", text)
    if fault then
      return check:cannot_work(path, fault.message, fault.help)
    end
    if native.block(text) then
      for _, other in ipairs(earlier) do
        if net.overlap(text, other) then
          return check:cannot_work(path, ("this overlaps its subnet %s"):format(other))
        end
      end
    end
    earlier[#earlier + 1] = native.block(text) and text or nil
  end)
end

function checks.disk_source(check)
  local source = data.as_map(check.values.source)
  local known = data.as_map(data.get(check.app.definition.schema, "properties.source.properties"))
  local given = data.keys(source)
  if #given == 1 and not known[given[1]] then
    check:cannot_work(
      "source",
      "its DataVolume would have no source",
      words.advise(given[1], data.keys(known))
    )
  end
  local image = kinds.offers(check.release).images[data.get(source, "image.name")]
  local size = quantity.of(check.values.storage)
  if image and size and size < quantity.of(image) then
    check:cannot_work(
      "storage",
      ("its image takes %s, and it has %s"):format(image, quantity.show(size, true)),
      ("set `storage: %s`, or more"):format(image)
    )
  end
end

function checks.machine_size(check)
  local given = data.as_map(check.values.resources)
  local has_cpu, has_sockets = values.is_on(given.cpu), values.is_on(given.sockets)
  local help =
    'set `instanceType: ""` and all of `cpu`, `sockets` and `memory`, or remove `resources`'
  if not values.name(check.values.instanceType) then
    return
  elseif has_cpu and has_sockets or values.is_on(given.memory) then
    local message = "KubeVirt refuses `resources` beside the instance type %s"
    check:cannot_work("resources", message:format(check.values.instanceType), help)
  elseif has_cpu or has_sockets then
    check:cannot_work(
      "resources",
      "its chart reads `cpu` and `sockets` only together",
      help,
      "warning"
    )
  end
end

return checks
