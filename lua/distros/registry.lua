-- The distros. One that lacks a part or a member of the interface is refused.
local data = require("core.data")
local interface = require("distros.interface")
local native = require("native")
local version = require("core.version")

local registry = {}

---The first is the default, and takes a file that several could have written.
registry.names = { "k3s", "rke2", "k0s", "kubeadm", "talos", "hosted" }

---The Kubernetes of a first spec, and of an import until its own is given.
registry.USUAL_VERSION = "1.34.3"

local loaded = {} ---@type table<string, Distro>

---@param name string
---@param part string
---@return table
local function load_part(name, part)
  local module = require(("distros.%s.%s"):format(name, part))
  local lacking = interface.lacking(part, module)
  if lacking then
    error(("lua/distros/%s/%s.lua lacks %s"):format(name, part, lacking), 0)
  end
  return module
end

---@param traits Traits
---@return string[]
function registry.parts(traits)
  if not traits.manages_nodes then
    return {}
  end
  return {
    "config",
    "effects",
    "rules",
    "lifecycle",
    "vocabulary",
    traits.has_reader and "reader" or nil,
  }
end

---Parts load on first use, so `check` never loads a lifecycle.
---@param name string
---@return Distro
function registry.load(name)
  local traits = load_part(name, "traits")
  local parts = registry.parts(traits)
  for _, part in ipairs(parts) do
    local path = ("lua/distros/%s/%s.lua"):format(name, part)
    assert(native.text(path), ("the distro %s lacks %s"):format(name, path))
  end
  return setmetatable(data.with(traits, { name = name }), {
    __index = function(distro, key)
      if data.find(parts, key) then
        distro[key] = load_part(name, key)
      end
      return rawget(distro, key)
    end,
  })
end

---@param name string?
---@return Distro? # nil only without a name: the schema has refused those that are not here
function registry.get(name)
  if name and not loaded[name] then
    assert(data.find(registry.names, name), ("the registry lacks the distro %s"):format(name))
    loaded[name] = registry.load(name)
  end
  return loaded[name]
end

---@param wanted fun(distro: Distro): any
---@return Distro[]
function registry.select(wanted)
  return data.filter(data.map(registry.names, registry.get), wanted)
end

---@param distro Distro
---@param path string of an `x-distro` field, with NAME for a node's name
---@param cluster Cluster
---@param node? Node
---@return boolean # whether the field has an effect there
function registry.reads(distro, path, cluster, node)
  local reads = distro.reads[path]
  if type(reads) == "function" then
    return reads(cluster, node)
  end
  return reads == true
end

---@param distro Distro
---@param suffix string
---@return boolean
local function owns_suffix(distro, suffix)
  local own = distro.suffix or ""
  return suffix:find("%d$") ~= nil and suffix:match("^(.-)%d*$") == own:match("^(.-)%d*$")
end

---@param distro Distro
---@param written string a Kubernetes version
---@param report Report
---@return string # with the distro's suffix
function registry.full_version(distro, written, report)
  local number, suffix = version.bare(written):match("^([^+]*)(.*)$")
  local full = number .. (distro.suffix or "")
  if suffix == "" then
    return full
  elseif owns_suffix(distro, suffix) then
    return number .. suffix
  end
  local owners = registry.select(function(other)
    return owns_suffix(other, suffix)
  end)
  if #owners > 0 then
    report.note({
      code = "unused-field",
      message = ("`%s` is another distro's suffix, so the version is %s"):format(suffix, full),
      at = "kubernetes.version",
      help = ("write `%s`"):format(number),
      fix = { old = written, new = number },
    })
  else
    report.error({
      code = "bad-version",
      message = ("`%s` is not a valid Kubernetes version"):format(written),
      at = "kubernetes.version",
      fix = { old = written, new = number },
      help = ("write `%s`: cozyc adds the distro's suffix"):format(number),
    })
  end
  return full
end

return registry
