-- A cluster runs what was built, which a newer cozyc may write differently from the same spec. The
-- lock's digests tell which files, though not how, so each is delivered again.
local changes = require("lifecycle.changes")
local data = require("core.data")
local folder = require("outputs.folder")

local rebuilt = {}

local SHORT_DIGEST = 12

---@param transition Transition
---@return table<string, Effect> # for each rebuilt file that a node runs with
local function restart_nodes(transition)
  if not transition.distro then
    return {}
  end
  local effects = {}
  for _, node in ipairs(transition.staying) do
    local links = transition.new.desired.nodes[node.name].links
    if links and transition.rebuilt[links.output] then
      changes.add_links(transition, node)
      effects[links.output] = "restart"
    end
    for _, file in ipairs(transition.new.desired.nodes[node.name].files) do
      local path = file.output or file.source or ""
      if transition.rebuilt[path] then
        local key = data.get(file.settings, "containerd") and "containerd" or path
        changes.add_restart(transition, node, key)
        effects[path] = "restart"
      end
    end
  end
  return effects
end

---A script changes with its runner, which is nothing to a cluster. It matters only where it does
---more than the spec says: it takes a distro's labels away, or tunes a ZFS pool.
---@param path string
---@param state State
---@return boolean
local function matters(path, state)
  if path == "scripts/reconcile-nodes.sh" then
    return assert(state.facts.distro).stock_labels ~= nil
  elseif path == "scripts/install.sh" then
    return require("model.storage").uses(state.cluster, "zfs")
  end
  return true
end

---@param transition Transition gains them, with their restarts and their rows
---@param written table<string, string> the old lock's digests
function rebuilt.add(transition, written)
  local before = folder.deliverables(transition.old)
  local suspect = data.filter(data.keys(before.files), function(path)
    return not before:has_digest(path, written[path]) and matters(path, transition.old)
  end)
  local after = suspect[1] and folder.deliverables(transition.new):digest() or {}
  for _, path in ipairs(suspect) do
    if after[path] and after[path] ~= written[path] then
      transition.rebuilt[path] = true
    end
  end
  local effects = restart_nodes(transition)
  effects["scripts/reconcile-nodes.sh"] = "reconcile"
  for path in pairs(transition.rebuilt) do
    table.insert(transition.changes, {
      path = path,
      old = written[path] and "sha256:" .. tostring(written[path]):sub(1, SHORT_DIGEST),
      new = "sha256:" .. after[path]:sub(1, SHORT_DIGEST),
      effect = effects[path] or "apply",
    })
  end
end

---@param transition Transition
---@param prefix string
---@return boolean # whether a rebuilt file's path starts with it
function rebuilt.has(transition, prefix)
  for path in next, transition.rebuilt do
    if path:sub(1, #prefix) == prefix then
      return true
    end
  end
  return false
end

return rebuilt
