-- What the platform has for applications: StorageClasses, address pools, and objects of `postInstall`.
local address_pools = require("model.address_pools")
local data = require("core.data")
local pools = require("cozystack.pools")
local post_install = require("cozystack.post_install")
local storage = require("model.storage")

local supply = {}

local DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"
local LINSTOR = "linstor.csi.linbit.com/"

---@class SuppliedClass
---@field name string
---@field is_node_local? boolean
---@field copies? integer of a class that the user wrote, how many nodes each volume takes

---@class Supply
---@field classes table<string, SuppliedClass> the default one also under ""
---@field pools AddressPool[]
---@field has_other_pools boolean
---@field objects table<string, true> by `Kind/name`, and `Kind/namespace/name`
---@field is_open boolean the input cannot show all classes and addresses
---@field disk_nodes integer

---@param self Supply
---@param object table
local function add_object(self, object)
  local kind, metadata = data.text(object.kind) or "", data.as_map(object.metadata)
  local name = data.text(metadata.name) or ""
  self.objects[kind .. "/" .. name] = true
  self.objects[("%s/%s/%s"):format(kind, data.text(metadata.namespace), name)] = true
  self.has_other_pools = self.has_other_pools or pools.KINDS[kind] ~= nil
  if kind == "StorageClass" then
    local parameters = data.as_map(object.parameters)
    local copies = parameters[LINSTOR .. "placementCount"] or parameters[LINSTOR .. "autoPlace"]
    self.classes[name] = { name = name, copies = tonumber(data.text(copies) or "") }
    if data.truth(data.as_map(metadata.annotations)[DEFAULT_CLASS]) then
      self.classes[""] = self.classes[name]
    end
  end
end

---@param cluster Cluster
---@param facts Facts
---@return Supply
function supply.of(cluster, facts)
  local installed = facts.graph and facts.graph.by_name or {}
  ---@type Supply
  local self = {
    classes = {},
    pools = address_pools.of(cluster),
    has_other_pools = installed["cozystack.hetzner-robotlb"] ~= nil,
    objects = {},
    is_open = not facts.is_spec or not (facts.variant and facts.variant.cni),
    disk_nodes = #data.filter(facts.nodes, function(node)
      return not cluster.storage or data.unless_empty(node.dataDisks)
    end),
  }
  for _, class in ipairs(storage.classes(cluster)) do
    self.classes[class.name] = { name = class.name, is_node_local = not class.replicas }
    if class.is_default then
      self.classes[""] = self.classes[class.name]
    end
  end
  if installed["cozystack.local-storage"] then
    self.classes["cozystack-local-hostpath"] = { name = "cozystack-local-hostpath" }
  end
  if facts.graph then
    for _, service in ipairs(facts.release.services) do
      local gives_default = data.find(service.provides, "default-class") and not self.classes[""]
      if gives_default and require("cozystack.conditions").hold(service, cluster, facts) then
        self.classes[""] = { name = "" }
      end
    end
  end
  for _, given in ipairs(post_install.attached(facts)) do
    add_object(self, given.value)
  end
  return self
end

return supply
