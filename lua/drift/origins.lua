-- The objects of a desired state, each with the fields of the spec that it comes from.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local kinds = require("live.kinds")
local post_install = require("cozystack.post_install")

local origins = {}

---@class ObjectSource
---@field at string the field that stands for the whole object
---@field copies? table<string, string> fields whose values it has as they are, by its own paths
---@field follows? table<string, string> fields that decide its other paths

---@class WantedObject: ObjectSource
---@field value table
---@field folder? string where `build` writes it, unless the platform makes it

local LINSTOR = "parameters.linstor.csi.linbit.com/"

---@param name string
---@param cluster Cluster
---@return ObjectSource
local function of_package(name, cluster)
  if name == catalog.PLATFORM then
    local copies = {
      ["spec.variant"] = "cozystack.variant",
      ["spec.components.platform.values"] = "cozystack.values",
    }
    return { at = "cozystack", copies = copies }
  end
  local own, at = (cluster.packages or {})[name], "packages." .. name
  if own then
    local follows = { ["spec.variants.1.dependsOn"] = at .. ".dependsOn" }
    local copies =
      { ["spec.components"] = at .. ".components", ["spec.sourceRef"] = at .. ".source" }
    return { at = at, copies = copies, follows = follows }
  end
  local is_full = (cluster.cozystack.overrides or {})[name] ~= nil
  at = "cozystack.overrides." .. (is_full and name or catalog.short(name))
  return { at = at, copies = { ["spec.components"] = at } }
end

---@param state State
---@return table<string, ObjectSource> # by the name of each class
local function of_classes(state)
  local found = {}
  for _, class in ipairs(require("model.storage").classes(state.cluster)) do
    local at = "storage.classes." .. class.name
    found[class.name] = {
      at = class.at,
      copies = {
        [LINSTOR .. "storagePool"] = at .. ".pool",
        [LINSTOR .. "autoPlace"] = class.replicas_at,
      },
      follows = { metadata = at .. ".default" },
    }
  end
  return found
end

---@param state State
---@return table<string, ObjectSource> # by the name of each pool, which its announcement has too
local function of_pools(state)
  local found = {}
  for _, pool in ipairs(require("model.address_pools").of(state.cluster)) do
    local addresses = pool.ranges[1].at:match("^(.*)%.")
    found[pool.name] = {
      at = pool.at,
      copies = { ["spec.addresses"] = addresses, ["spec.autoAssign"] = pool.at .. ".autoAssign" },
      follows = { ["spec.blocks"] = addresses, ["spec.serviceAllocation"] = pool.at .. ".tenants" },
    }
  end
  return found
end

---@param state State
---@return table<string, ObjectSource> # by the name of each peer's object
local function of_peers(state)
  local found = {}
  for position, peer in ipairs((state.cluster.network.bgp or {}).peers or {}) do
    local at = "network.bgp.peers." .. position
    found[require("cozystack.balancers.common").peer_name(peer)] = {
      at = at,
      copies = {
        ["spec.myASN"] = "network.bgp.asn",
        ["spec.peerASN"] = at .. ".asn",
        ["spec.peerAddress"] = at .. ".address",
        ["spec.ebgpMultiHop"] = at .. ".multihop",
      },
    }
  end
  return found
end

---@param state State
---@return table<string, ObjectSource> # by identity, for the objects that the user wrote in their own form
local function of_written(state)
  local found = {}
  for _, app in ipairs(state.facts.tenancy and state.facts.tenancy.objects or {}) do
    local identity = ("%s %s/%s"):format(app.kind, app.namespace, app.name)
    found[identity] = { at = app.at, copies = { spec = app.spec_at } }
  end
  for _, given in ipairs(post_install.given(state.cluster, state.facts)) do
    local copies = {}
    for key in next, given.value do
      copies[key] = given.at .. "." .. key
    end
    found[post_install.identity(given.value) or ""] = { at = copies.metadata, copies = copies }
  end
  return found
end

---@param state State
---@return WantedObject[] # in the order that they are applied
function origins.objects(state)
  local written, found = of_written(state), {}
  local by_section = {
    storage = of_classes(state),
    ["network.loadBalancer"] = of_pools(state),
    ["network.bgp"] = of_peers(state),
  }
  ---@param object table
  ---@return ObjectSource
  local function source_of(object)
    local section, name = kinds.WRITTEN[kinds.of(object)].section, object.metadata.name
    if section == "packages" then
      return of_package(name, state.cluster)
    end
    return by_section[section][name] or { at = section == "storage" and "storage.link" or section }
  end
  ---@param folder string
  ---@param groups ObjectGroup[]
  local function add(folder, groups)
    for _, group in ipairs(groups) do
      for _, given in ipairs(post_install.objects_in(group.objects, "")) do
        local identity = post_install.identity(given.value)
        if identity and kinds.of(given.value) then
          local source = written[identity] or source_of(given.value)
          table.insert(found, data.with(source, { value = given.value, folder = folder }))
        end
      end
    end
  end
  add("platform", state.desired.platform)
  add("post-install", state.desired.post_install)
  for _, tenant in ipairs(state.desired.tenants) do
    add("tenants/" .. tenant.namespace, tenant.groups)
  end
  return found
end

---@param fields table<string, string>?
---@param path string
---@return string? field, string rest
local function covering(fields, path)
  for prefix, field in next, fields or {} do
    if (path .. "."):sub(1, #prefix + 1) == prefix .. "." then
      return field, path:sub(#prefix + 1)
    end
  end
  return nil, ""
end

---@param source ObjectSource
---@param path string in its object
---@return string at
---@return "copy"|"follows"|nil how that field gives the value, if it does
function origins.field(source, path)
  local copied, rest = covering(source.copies, path)
  if copied then
    return copied .. rest, "copy"
  end
  local deciding = covering(source.follows, path)
  return deciding or source.at, deciding and "follows" or nil
end

return origins
