-- kubeadm's documents as a spec's passthrough: what is left once the fields have taken theirs.
local Document = require("distros.kubeadm.document")
local Given = require("core.given")
local config = require("distros.kubeadm.config")
local data = require("core.data")
local keytable = require("core.keytable")
local merged = require("distros.merged")
local subtract = require("core.subtract")

local import = {}

-- What fields carry, and the credentials of a join, which cozyc's scripts make anew.
local NOT_PASSED = {
  "kubernetesVersion",
  "controlPlaneEndpoint",
  "networking",
  "proxy",
  "maxPods",
  "nodeRegistration.name",
  "nodeRegistration.taints",
  "localAPIEndpoint.advertiseAddress",
  "controlPlane.localAPIEndpoint.advertiseAddress",
  "bootstrapTokens",
  "certificateKey",
  "controlPlane.certificateKey",
  "discovery",
}
local MODELLED_FLAGS = data.set({ "node-ip", "node-labels" })
local SHARED_KINDS = { "ClusterConfiguration", "KubeletConfiguration" }
-- A bootstrap token and a certificate key, which are secrets also under a misspelt key.
local CREDENTIALS = {
  ("^%s%%.%s$"):format(("%w"):rep(6), ("%w"):rep(16)),
  ("^%s$"):format(("%x"):rep(64)),
}

---@param value any
---@return boolean
local function is_credential(value)
  return data.any(CREDENTIALS, function(pattern)
    return (data.text(value) or ""):find(pattern)
  end)
end

---@param reading Reading
---@param given Given
local function hide_credentials(reading, given)
  if is_credential(given.value) then
    reading:secret(given)
  end
  for key in pairs(type(given.value) == "table" and given.value or {}) do
    hide_credentials(reading, Given.key(given, key))
  end
end

---@param value any
---@return any # a copy without empty maps, credentials, and what is not knowable offline
local function known_part(value)
  local is_unknown = keytable.is_unknowable(value)
    or keytable.is_unknowable(data.get(value, "value"))
  if is_unknown or is_credential(value) then
    return nil
  elseif type(value) ~= "table" then
    return value
  end
  local known = setmetatable({}, getmetatable(value))
  for key, item in pairs(value) do
    known[type(key) == "number" and #known + 1 or key] = known_part(item)
  end
  return data.unless_empty(known)
end

---@param document table? as it was read
---@param derived table as cozyc writes it without passthrough
---@return table? # the passthrough
local function rest_of(document, derived)
  local rest = merged.pruned(document or {})
  for _, path in ipairs(NOT_PASSED) do
    Document.remove(rest, path)
  end
  local registration = data.as_map(rest.nodeRegistration)
  registration.kubeletExtraArgs =
    data.unless_empty(data.filter(data.as_list(registration.kubeletExtraArgs), function(flag)
      return not MODELLED_FLAGS[data.get(flag, "name")]
    end))
  -- A control plane that joined founds the spec's cluster, if the files show no other.
  if rest.kind == "JoinConfiguration" and derived.kind == "InitConfiguration" then
    rest.localAPIEndpoint = data.get(rest, "controlPlane.localAPIEndpoint")
    rest.controlPlane, rest.caCertPath = nil, nil
  end
  rest.kind = nil
  rest = subtract(known_part(rest), derived)
  return rest and data.with(rest, { kind = derived.kind })
end

---@param reading Reading
---@param spec table changed in place
---@param derived Facts of the draft
---@param names table<string, string> the spec's name for each node of the files
function import.passthrough(reading, spec, derived, names)
  local theirs, ours = assert(reading.facts.configuration), assert(derived.configuration)
  spec.kubernetes.config = data.unless_empty(data.map(SHARED_KINDS, function(kind)
    return rest_of(theirs.shared[kind], ours.shared[kind])
  end))
  for name, document in pairs(theirs.nodes) do
    local own = ours.nodes[names[name]]
    if own then
      spec.nodes[names[name]].config = rest_of(document, own)
    end
  end
end

---@param built table? a document
---@param document KubeadmDocument
---@param endpoint string? the cluster's
---@return table? # the built one, in the shape in which the other was written
local function as_written(built, document, endpoint)
  if not built then
    return nil
  end
  built = data.copy(built)
  built.apiVersion, built.kubernetesVersion = nil, nil
  for _, path in ipairs(config.ARGUMENT_LISTS) do
    if document.moved[path] then
      local flags = {}
      for _, flag in ipairs(data.as_list(data.get(built, path))) do
        flags[data.text(data.get(flag, "name")) or ""] = data.get(flag, "value")
      end
      data.put(built, path, flags)
    end
  end
  data.put(built, "discovery.bootstrapToken.apiServerEndpoint", endpoint)
  built.controlPlane = built.controlPlane or { localAPIEndpoint = built.localAPIEndpoint }
  data.put(built, "discovery.timeout", data.get(built, "timeouts.discovery"))
  return built
end

---Says where the built files must have a document's values.
---@param reading Reading
---@param document KubeadmDocument
---@param node? string whose own it is
function import.expect(reading, document, node)
  local kind, given = document.value.kind, document.written
  hide_credentials(reading, given)
  if kind == "KubeProxyConfiguration" then
    return reading:lose(given, "kube-proxy's settings are left out: Cilium takes its place")
  end
  reading:expect(given, function(state, names)
    local configuration = assert(state.facts.configuration)
    local built = node and configuration.nodes[names[node]] or configuration.shared[kind]
    return as_written(
      built,
      document,
      configuration.shared.ClusterConfiguration.controlPlaneEndpoint
    )
  end)
end

return import
