-- post-install/: objects that work only once the platform runs.
local data = require("core.data")

-- SOPS_KEY is the Secret that Flux decrypts with.
local post_install = { SOPS_KEY = "sops-keys" }

local POOLS_FILE, PEERS_FILE = "address-pool.yaml", "bgp.yaml"
post_install.BALANCER_FILES = data.set({ POOLS_FILE, PEERS_FILE })

---@param facts Facts
---@return Balancer? # that of the variant
local function balancer_of(facts)
  local name = facts.variant and facts.variant.loadBalancer
  return name and require("cozystack.balancers." .. name)
end

---@param object any
---@return string? # such as "StorageClass local"
function post_install.identity(object)
  local name, namespace =
    data.text(data.get(object, "metadata.name")), data.text(data.get(object, "metadata.namespace"))
  return name
    and ("%s %s%s"):format(data.text(object.kind), namespace and namespace .. "/" or "", name)
end

---@param documents any[]
---@param at string their path
---@return Given[] # each object, with the items of a List in its place
function post_install.objects_in(documents, at)
  local objects = {}
  for number, document in ipairs(documents) do
    local place = at .. "." .. number
    if data.is_list(data.get(document, "items")) then
      data.extend(objects, post_install.objects_in(document.items, place .. ".items"))
    elseif data.is_map(document) then
      objects[#objects + 1] = { value = document, at = place }
    end
  end
  return objects
end

---@param cluster Cluster
---@param facts Facts
---@return Given[] # the objects of `postInstall`
function post_install.given(cluster, facts)
  local objects = {}
  for position in ipairs(cluster.postInstall or {}) do
    local field = "postInstall." .. position
    data.extend(
      objects,
      post_install.objects_in(facts.attachments[field] or {}, "/attachments." .. field)
    )
  end
  return objects
end

---@param facts Facts
---@return Given[] # the objects of `postInstall`, and the rendered manifests of own packages
function post_install.attached(facts)
  local objects = {}
  for field, documents in pairs(facts.attachments) do
    if field:find("^postInstall%.") or field:find("%.manifests$") then
      data.extend(objects, post_install.objects_in(documents, "/attachments." .. field))
    end
  end
  return objects
end

---@param cluster Cluster
---@param facts Facts
---@return Given[] # those that SOPS has encrypted
function post_install.encrypted(cluster, facts)
  return data.filter(post_install.given(cluster, facts), function(given)
    return data.is_map(given.value.sops)
  end)
end

---@param object table
---@param facts Facts
---@return boolean # whether it would take the place of a pool of `network.loadBalancer` with its name
function post_install.replaces_pool(object, facts)
  local balancer = balancer_of(facts)
  return balancer ~= nil
    and object.kind == balancer.POOL_KIND
    and data.text(data.get(object, "metadata.namespace")) == balancer.NAMESPACE
end

---@param groups ObjectGroup[]
---@return table<string, true>
function post_install.identities(groups)
  local found = {}
  for _, group in ipairs(groups) do
    local objects = data.pluck(post_install.objects_in(group.objects, ""), "value")
    data.extend(found, data.map(objects, post_install.identity))
  end
  return data.set(found)
end

---@param cluster Cluster
---@param facts Facts
---@return ObjectGroup[] # in the order to apply them
function post_install.groups(cluster, facts)
  local given = data.map(cluster.postInstall, function(path, position)
    local stem = path:match("[^/]*$"):gsub("%.%a+$", ""):gsub("[^%w_-]+", "-"):sub(1, 60)
    local written = facts.attachments["postInstall." .. position]
    local objects = data.unless_empty(data.map(written, require("cozystack.keeping").protected))
    return objects and { file = ("%02d-%s.yaml"):format(position, stem), objects = objects }
  end)
  local groups, replaced = {}, post_install.identities(given)
  ---@param file string
  ---@param objects table[]? of which those give way that the user has too
  local function add(file, objects)
    local kept = data.map(objects, function(object)
      return not replaced[post_install.identity(object)] and object
    end)
    groups[#groups + 1] = #kept > 0 and { file = file, objects = kept } or nil
  end
  if cluster.storage then
    local linstor = require("cozystack.linstor")
    add(linstor.CLASSES_FILE, linstor.classes(cluster))
    add(linstor.LINK_FILE, { cluster.storage.link and linstor.connection(cluster, facts) })
  end
  local balancer = (cluster.network.loadBalancer or cluster.network.bgp) and balancer_of(facts)
  if balancer then
    local objects = {}
    for _, pool in ipairs(require("model.address_pools").of(cluster)) do
      data.extend(objects, balancer.pool(pool, cluster, facts))
    end
    add(POOLS_FILE, objects)
    add(PEERS_FILE, cluster.network.bgp and balancer.peers(cluster))
  end
  return data.extend(groups, given)
end

return post_install
