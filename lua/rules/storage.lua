-- The storage pools, their disks, their classes and the link that carries replication.
local data = require("core.data")
local linstor = require("cozystack.linstor")
local storage = require("model.storage")
local words = require("core.words")

---@param name string
---@param cluster Cluster
---@return Finding # still without a place
local function unknown_pool(name, cluster)
  return {
    code = "unknown-pool",
    message = ("there is no storage pool `%s`"):format(name),
    fix = cluster.storage.pools and words.respelling(name, data.keys(storage.pools(cluster))),
    help = cluster.storage.pools and words.advise(name, data.keys(storage.pools(cluster)))
      or ("declare it, as in `storage: {pools: {%s: {type: zfs}}}`"):format(name),
  }
end

---@param node Node
---@param pools table<string, StoragePool>
---@param cluster Cluster
---@param report Report
local function check_pools_of(node, pools, cluster, report)
  for _, share in ipairs(storage.disks_of(node, cluster)) do
    if not pools[share.pool] then
      local finding = unknown_pool(share.pool, cluster)
      if node.dataDisks[1] then
        finding.message = "with several pools, `dataDisks` must say which one its disks are for"
        finding.help = ("write it as in `dataDisks: {%s: %s}`"):format(
          cluster.storage.defaultPool or data.keys(pools)[1],
          words.show(share.disks)
        )
      end
      report.error(data.with(finding, { at = share.at, key = true, subject = node.name }))
    end
  end
end

---@type Rule
local function pools_exist(cluster, report, facts)
  local section, pools = cluster.storage, storage.pools(cluster)
  if not section or facts.unknown_within("storage.pools") then
    return
  end
  local named = { ["storage.defaultPool"] = section.defaultPool }
  for name, class in next, section.classes or {} do
    named["storage.classes." .. name .. ".pool"] = class.pool
  end
  for at, name in pairs(named) do
    if not pools[name] then
      report.error(data.with(unknown_pool(name, cluster), { at = at }))
    end
  end
  for _, node in ipairs(facts.nodes) do
    check_pools_of(node, pools, cluster, report)
  end
  local names = data.keys(pools)
  if #names > 1 and not section.defaultPool and not facts.unknown("storage.defaultPool") then
    report.error({
      code = "missing-field",
      message = "`storage.defaultPool` is required with several pools",
      at = "storage.pools",
      key = true,
      help = "name the pool of the classes `local` and `replicated`: " .. words.choices(names),
    })
  end
end

---@param cluster Cluster
---@param facts Facts
---@return table<string, integer>? # how many nodes have each pool, unless that is in doubt
local function holders_of(cluster, facts)
  local counts, doubtful = {}, 0
  for name in next, storage.pools(cluster) do
    counts[name] = 0
  end
  for _, node in ipairs(facts.nodes) do
    local is_faulty = facts.unknown_within(node.at .. ".dataDisks")
    doubtful = doubtful + (is_faulty and 1 or 0)
    for _, share in ipairs(is_faulty and {} or storage.disks_of(node, cluster)) do
      if not counts[share.pool] then
        return nil
      end
      counts[share.pool] = counts[share.pool] + 1
    end
  end
  for name, count in next, counts do
    counts[name] = count + doubtful
  end
  return counts
end

---@param class StorageClass
---@param count integer
---@param cluster Cluster
---@return Finding
local function too_few_disks(class, count, cluster)
  local field = cluster.storage.pools and "dataDisks." .. class.pool or "dataDisks"
  local own = class.name == "replicated" and class.replicas_at or class.at .. ".replicas"
  return {
    code = "too-few-disks",
    message = ("%s of each %s need as many nodes with `%s`, and there are %d"):format(
      words.count(class.replicas or 1, "replica"),
      class.name == "replicated" and "volume" or ("`%s` volume"):format(class.name),
      field,
      count
    ),
    at = own,
    help = ("give more nodes `%s`"):format(field)
      .. (count > 0 and (", or set `%s: %d`"):format(own, count) or ""),
  }
end

---@type Rule
local function enough_nodes_have_disks(cluster, report, facts)
  local is_known = facts.all_nodes
    and not facts.unknown_within("storage.pools")
    and not facts.unknown_within("storage.classes")
  local counts = is_known and facts.variant and facts.variant.storage and holders_of(cluster, facts)
  if not counts then
    return
  end
  local classes, used = storage.classes(cluster), storage.replicas(cluster)
  for _, class in ipairs(classes) do
    -- The finding about `replicated` covers a `local` on the same pool.
    local is_covered = class.name == "local"
      and class.pool == classes[2].pool
      and classes[2].replicas
    if counts[class.pool] and counts[class.pool] < (class.replicas or 1) and not is_covered then
      report.error(too_few_disks(class, counts[class.pool], cluster))
    end
  end
  for name, pool in pairs(storage.pools(cluster)) do
    if counts[name] == 0 and not used[name] then
      report.note({
        code = "unused-field",
        message = ("no node has disks for the pool %s"):format(name),
        at = pool.at,
        key = true,
        deferrable = true,
      })
    end
  end
end

---@param cluster Cluster
---@param facts Facts
---@return { name: string, at: string, is_ours: boolean? }[] # the classes that claim to be the default
local function default_classes(cluster, facts)
  local found, replaced = {}, {}
  for _, given in ipairs(require("cozystack.post_install").given(cluster, facts)) do
    local metadata = data.as_map(given.value.metadata)
    if given.value.kind == "StorageClass" then
      local name = data.text(metadata.name) or ""
      replaced[name] = true
      if data.truth(data.as_map(metadata.annotations)[linstor.DEFAULT_CLASS]) then
        table.insert(found, { name = name, at = given.at .. ".metadata.annotations" })
      end
    end
  end
  for _, class in ipairs(storage.classes(cluster)) do
    if class.is_default and not replaced[class.name] then
      local at = class.at == "storage" and class.at or class.at .. ".default"
      table.insert(found, { name = class.name, at = at, is_ours = true })
    end
  end
  return found
end

---@type Rule
local function one_class_is_the_default(cluster, report, facts)
  if facts.unknown_within("storage.classes") or facts.unknown_within("postInstall") then
    return
  end
  local first, second = table.unpack(default_classes(cluster, facts))
  if second then
    report[first.is_ours and "error" or "warning"]({
      code = "default-class",
      message = ("both %s and %s are the default StorageClass"):format(first.name, second.name),
      at = first.at,
      related = { { at = second.at, label = "the other one" } },
      help = second.is_ours and ("set `storage.classes.%s.default: false`"):format(second.name)
        or "keep the annotation on one",
    })
  elseif not first and data.get(cluster.storage, "classes.local.default") == false then
    report.error({
      code = "default-class",
      message = "no StorageClass is the default, so the platform's own volumes stay Pending",
      at = "storage.classes.local.default",
      help = "remove this, or give another class `default: true`",
    })
  end
end

---@type Rule
local function local_classes_have_one_copy(cluster, report)
  for _, class in ipairs(storage.classes(cluster)) do
    local own = (cluster.storage.classes or {})[class.name] or {}
    if not class.replicas and (own.replicas or 1) > 1 then
      report.error({
        code = "out-of-range",
        message = ("the class %s keeps each volume on one node, so it has no replicas"):format(
          class.name
        ),
        at = class.replicas_at,
        help = "remove this, or add `local: false`",
      })
    end
  end
end

---@param disk string
---@param whole string?
---@return boolean # whether it is that disk, or a partition of it
local function is_part_of(disk, whole)
  if not whole or disk:sub(1, #whole) ~= whole then
    return false
  end
  local rest, partition = disk:sub(#whole + 1), whole:find("%d$") and "^p%d+$" or "^%d+$"
  return rest == "" or (rest:find(partition) or rest:find("^%-part%d+$")) ~= nil
end

---@class PlacedDisk
---@field disk string
---@field pool string
---@field at string

---@param node Node
---@param placed PlacedDisk
---@param earlier PlacedDisk[]
---@return Finding?
local function clash_with(node, placed, earlier)
  for _, other in ipairs(earlier) do
    local message
    if other.disk == placed.disk and other.pool == placed.pool then
      message = ("%s lists %s twice"):format(node.name, placed.disk)
    elseif other.disk == placed.disk then
      message = ("on %s, %s is in both %s and %s"):format(
        node.name,
        placed.disk,
        other.pool,
        placed.pool
      )
    elseif is_part_of(placed.disk, other.disk) or is_part_of(other.disk, placed.disk) then
      message = ("on %s, %s and %s are one disk"):format(node.name, other.disk, placed.disk)
    end
    if message then
      return {
        message = message,
        related = { { at = other.at } },
        help = "list each empty disk once",
      }
    end
  end
  return nil
end

---@param node Node
---@param disk string
---@param facts Facts
---@return Finding?
local function clash_with_system(node, disk, facts)
  local system, usual = node.installDisk, facts.configuration and facts.distro.config.system_disk
  if usual and not system and not facts.unknown(node.at .. ".installDisk") then
    system = usual(node, facts)
  end
  if not is_part_of(disk, system) then
    return nil
  end
  return {
    message = ("on %s, %s holds the system"):format(node.name, disk),
    related = { { at = node.at .. ".installDisk" } },
    help = node.installDisk and "list each empty disk once"
      or ("set `installDisk`: without it, %s installs to %s"):format(facts.distro.title, system),
  }
end

---@type Rule
local function disks_are_free(cluster, report, facts)
  for _, node in ipairs(facts.nodes) do
    local earlier = {}
    for _, share in ipairs(storage.disks_of(node, cluster)) do
      for position, disk in ipairs(share.disks) do
        local placed = { disk = disk, pool = share.pool, at = share.at .. "." .. position }
        local clash = clash_with(node, placed, earlier) or clash_with_system(node, disk, facts)
        if clash then
          report.error(
            data.with(clash, { code = "disk-in-use", at = placed.at, subject = node.name })
          )
        end
        table.insert(earlier, placed)
      end
    end
  end
end

---@type Rule
local function replicas_are_on_the_link(cluster, report, facts)
  local name = cluster.storage.link
  if not name or not (cluster.network.links or {})[name] then
    return
  end
  for _, node in ipairs(facts.nodes) do
    if
      node.network
      and node.network.is_known
      and storage.disks_of(node, cluster)[1]
      and not linstor.replication_address(node, cluster)
    then
      report.error({
        code = "address-off-link",
        message = ("%s has `dataDisks`, and no address on the link that carries replication"):format(
          node.name
        ),
        at = node.at,
        key = true,
        related = { { at = "storage.link" } },
        help = ("give it `addresses.%s`"):format(name),
        subject = node.name,
      })
    end
  end
end

return {
  pools_exist,
  enough_nodes_have_disks,
  one_class_is_the_default,
  local_classes_have_one_copy,
  disks_are_free,
  replicas_are_on_the_link,
}
