-- The storage pool and its disks.
local data = require("core.data")
local words = require("core.words")

---@type Rule
local function enough_nodes_have_disks(cluster, report, facts)
  local count, replicas = 0, cluster.storage.replicas
  for _, node in ipairs(facts.nodes) do
    count = count
      + ((data.unless_empty(node.dataDisks) or facts.unknown(node.at .. ".dataDisks")) and 1 or 0)
  end
  if
    replicas
    and count < replicas
    and facts.all_nodes
    and facts.variant
    and facts.variant.storage
  then
    report.error({
      code = "too-few-disks",
      message = ("%s of each volume need as many nodes with `dataDisks`, and there are %d"):format(
        words.count(replicas, "replica"),
        count
      ),
      at = "storage.replicas",
      help = "give more nodes `dataDisks`"
        .. (count > 0 and (", or set `storage.replicas: %d`"):format(count) or ""),
    })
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

---@type Rule
local function disks_are_free(_, report, facts)
  local default_disk = facts.configuration and facts.distro.config.system_disk
  for _, node in ipairs(facts.nodes) do
    local system, seen = node.installDisk, {}
    if default_disk and not system and not facts.unknown(node.at .. ".installDisk") then
      system = default_disk(node, facts)
    end
    for position, disk in ipairs(node.dataDisks or {}) do
      local at = node.at .. ".dataDisks." .. position
      if seen[disk] or is_part_of(disk, system) then
        report.error({
          code = "disk-in-use",
          message = (seen[disk] and "%s lists %s twice" or "on %s, %s holds the system"):format(
            node.name,
            disk
          ),
          at = at,
          related = { { at = seen[disk] or node.at .. ".installDisk" } },
          help = (seen[disk] or node.installDisk) and "list each empty disk once"
            or ("set `installDisk`: without it, %s installs to %s"):format(
              facts.distro.title,
              system
            ),
          subject = node.name,
        })
      end
      seen[disk] = at
    end
  end
end

return { enough_nodes_have_disks, disks_are_free }
