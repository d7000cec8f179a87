-- What only a folder that cozyc built says: the facts in scripts/install.sh and
-- scripts/reconcile-nodes.sh, the objects of `postInstall`, and the source of gitops/.
-- import/account.lua then finds whether the spec builds these files again.
local Given = require("core.given")
local data = require("core.data")
local storage = require("model.storage")

local built = {}

local POOL_TYPES = { zfs = "zfs", lvm = "lvm", lvmthin = "lvm-thin" }

---@param line string
---@return string[] # its words, as compiler/emit/escape.c has quoted them
local function words_of(line)
  local found = {}
  local unquoted = line:gsub("'([^']*)'", function(text)
    return (text:gsub(" ", "\0"))
  end)
  for word in unquoted:gmatch("[^ ]+") do
    table.insert(found, (word:gsub("%z", " ")))
  end
  return found
end

---@param reading Reading
---@param line Given an arm of `wanted` in templates/sh/reconcile.sh
---@param makes_nodes boolean no other file names any
local function read_wanted(reading, line, makes_nodes)
  local found, wanted = words_of(line.value), {}
  local name = found[1]:sub(1, -2)
  for _, word in ipairs(found) do
    local key, value = word:match("^(%l+)=(.*)$")
    wanted[key or word] = value
  end
  if not makes_nodes and not reading.cluster.nodes[name] then
    return
  end
  local node = reading:node(name, line)
  if wanted.address ~= "" then
    reading:set({ "nodes", name, "address" }, { value = wanted.address, at = line.at })
    node.guessed = nil
  end
  node.role = node.role or wanted.role ~= "" and "control-plane" or "worker"
  reading:register(node, "labels", { value = wanted.labels, at = line.at })
  reading:register(node, "taints", { value = (wanted.taints or ""):gsub("=:", ":"), at = line.at })
end

---@param reading Reading
---@param line Given that calls `patch_root_tenant`
local function read_root_tenant(reading, line)
  local patch = reading:parse(line, words_of(line.value)[2])
  for service, value in pairs(data.as_map(data.get(patch.value, "spec"))) do
    reading:set({ "rootTenant", service }, { value = value, at = line.at })
  end
end

---@param reading Reading
---@param script Given
---@param makes_nodes boolean
local function read_script(reading, script, makes_nodes)
  for _, line in ipairs(Given.items(script)) do
    local release_name = line.value:match("%$%(run_helm history ([%w-]+) ")
    if line.value:find("^  '[%w.-]+'%) address=") then
      read_wanted(reading, line, makes_nodes)
    elseif line.value:find("^patch_root_tenant '") then
      read_root_tenant(reading, line)
    elseif release_name then
      reading:set("cozystack.releaseName", { value = release_name, at = line.at })
    end
  end
end

---@param reading Reading
---@param documents Given[] of gitops/flux.yaml
local function read_gitops(reading, documents)
  ---@param field string
  ---@param given Given
  ---@param path string
  local function copy(field, given, path)
    reading:set("gitops." .. field, Given.below(given, path))
  end
  for _, given in ipairs(documents) do
    local path = Given.below(given, "spec.path")
    local folder = (data.text(path.value) or ""):match("^%./(.*)/platform$")
    if folder then
      reading:set("gitops.path", data.with(path, { value = folder }))
      copy("source.kind", given, "spec.sourceRef.kind")
      copy("source.name", given, "spec.sourceRef.name")
      copy("source.namespace", given, "metadata.namespace")
    elseif data.get(given.value, "spec.url") then
      copy("source.url", given, "spec.url")
      copy("source.secretRef", given, "spec.secretRef.name")
      copy("source.revision", given, "spec.ref.branch")
      copy("source.revision", given, "spec.ref.tag")
    end
  end
end

---@param reading Reading
---@param files InputFile[] of post-install/
local function read_post_install(reading, files)
  table.sort(files, function(left, right)
    return left.path < right.path
  end)
  local entries = data.map(files, function(file)
    return { name = file.path:match("%d+%-([^/]*)%.yaml$"), objects = file.documents }
  end)
  reading.post_install = data.unless_empty(entries)
end

---@param reading Reading
---@param documents Given[]
function built.read(reading, documents)
  local flux, files, seen = {}, {}, {}
  local makes_nodes = next(reading.cluster.nodes) == nil
  for _, given in ipairs(documents) do
    if given.file.lines then
      read_script(reading, given, makes_nodes)
    elseif given.file.path:find("flux%.yaml$") then
      table.insert(flux, given)
    elseif not seen[given.file] then
      seen[given.file] = true
      table.insert(files, given.file)
    end
  end
  read_gitops(reading, flux)
  read_post_install(reading, files)
end

---@param reading Reading
---@return { node: string, pool: string, type: string, disks: string[] }[]
local function pools_of(reading)
  local shares = {}
  for _, given in ipairs(reading.documents.built) do
    for _, line in ipairs(given.file.lines or {}) do
      local found = line:find("^make_pool %S+ %S+ %S+ ") and words_of(line)
      if found then
        local disks = table.move(found, 5, #found, 1, data.list())
        local share =
          { node = found[2], pool = found[3], type = POOL_TYPES[found[4]], disks = disks }
        table.insert(shares, share)
      end
    end
  end
  return shares
end

---The disks come last, since their form depends on the pools that the classes have named.
---@param reading Reading
---@param spec table
function built.finish(reading, spec)
  spec.postInstall = reading.post_install
  -- Without the classes, disks would bring cozyc's own, with a number of replicas that no file gives.
  local shares = spec.storage and pools_of(reading) or {}
  local has_named_pools = data.get(spec, "storage.pools") ~= nil
  for _, share in ipairs(shares) do
    has_named_pools = has_named_pools or share.pool ~= storage.USUAL_POOL
  end
  for _, share in ipairs(shares) do
    local node = data.as_map(spec.nodes)[share.node]
    if node and has_named_pools then
      data.put(spec, ("storage.pools.%s.type"):format(share.pool), share.type)
      data.put(node, "dataDisks." .. share.pool, share.disks)
    elseif node then
      data.put(spec, "storage.type", share.type)
      node.dataDisks = share.disks
    end
  end
end

return built
