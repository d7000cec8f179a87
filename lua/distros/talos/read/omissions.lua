-- What a spec's passthrough cannot hold of a machine's config. Each is taken out, and named.
local data = require("core.data")
local keytable = require("core.keytable")
local merged = require("distros.merged")
local placed = require("distros.talos.read.placed")
local secrets = require("core.secrets")
local split = require("distros.talos.read.split")
local subtract = require("core.subtract")
local words = require("core.words")

local omissions = {}

-- Where cozyc writes one of these, passthrough may not contradict it.
local NEEDED = {
  ["cluster.apiServer.extraArgs.oidc-client-id"] = "`cozystack.oidc` sets it",
  ["cluster.apiServer.extraArgs.oidc-groups-claim"] = "`cozystack.oidc` sets it",
  ["cluster.apiServer.extraArgs.oidc-issuer-url"] = "`cozystack.oidc` sets it",
  ["cluster.apiServer.extraArgs.oidc-username-claim"] = "`cozystack.oidc` sets it",
  ["cluster.network.cni"] = "Cozystack brings its own CNI",
  ["cluster.network.dnsDomain"] = "`network.domain` sets it",
  ["cluster.network.podSubnets"] = "Cozystack takes one IPv4 range",
  ["cluster.network.serviceSubnets"] = "Cozystack takes one IPv4 range",
  ["cluster.proxy.disabled"] = "Cilium takes the place of kube-proxy",
  ["machine.features.kubePrism"] = "Cilium and the operator dial KubePrism on its usual port",
  ["machine.kubelet.extraConfig.maxPods"] = "`kubernetes.maxPods` is the same for all nodes",
}

---@param machine Machine
local function take_bundle(machine)
  local bundle, taken = split.GENERATED.bundle, {}
  for _, path in ipairs(bundle.fields) do
    if machine:get(path).value then
      table.insert(taken, machine:take(path))
    end
  end
  for _, kind in ipairs(bundle.kinds) do
    data.extend(taken, machine:documents(kind))
  end
  placed.remove_if(machine.config, function(document)
    return data.find(bundle.kinds, document.value.kind)
  end)
  for _, given in ipairs(taken) do
    placed.imply(machine.reading, given)
  end
  if taken[1] then
    machine.reading:caution(
      { at = taken[1].at:match("^/files%.%d+") },
      "the cluster's keys and tokens are not copied",
      "write ~/.talos/NAME/secrets.yaml with `talosctl gen secrets --from-controlplane-config FILE`"
    )
  end
end

---@param machine Machine
local function take_logins(machine)
  local help = "name a variable that holds the login in `registries.NAME.credentialsFrom`"
  local hosts = machine:get("machine.registries.config")
  for host in pairs(data.as_map(hosts.value)) do
    local login = placed.take(placed.key(hosts, host), "auth")
    if login.value then
      placed.lose(machine.reading, login, "this login is not copied", help)
    end
  end
  placed.remove_if(machine.config, function(document)
    if document.value.kind == "RegistryAuthConfig" then
      placed.lose(machine.reading, document, "this login is not copied", help)
      return true
    end
  end)
end

---@param value any
---@return boolean
local function is_unknown(value)
  -- In a config that no tool has expanded, a script may well hold a `${`.
  return keytable.is_unknowable(value) and not (type(value) == "string" and value:find("\n"))
end

---@param given Given
---@return string? # why a spec cannot have all of it
local function obstacle(given)
  local found
  placed.leaves(given, function(leaf)
    found = found or is_unknown(leaf.value) and "a value that is not knowable offline" or nil
  end)
  secrets.walk({ given.value }, "", function()
    found = "a secret"
  end)
  return found
end

---@param given Given
---@param key string|integer
---@return string
local function name_of(given, key)
  if type(key) == "string" then
    return ("`%s`"):format(key)
  end
  return "this " .. (data.text(data.get(given.value, "kind")) or "item")
end

---Half of a list's item, a document or a key pair would be a broken one, so it goes whole.
---@param reading Reading
---@param holder Given a map or a list
---@param first? integer the first item to look at
local function take_obstacles(reading, holder, first)
  local keys = data.keys(holder.value)
  for position = #keys, first or 1, -1 do
    local key = keys[position]
    local given = placed.key(holder, key)
    local is_unit = type(key) == "number" or type(given.value) ~= "table" or given.value.crt
    local cause = is_unit
      and (secrets.is_secret(tostring(key), given.value) and "a secret" or obstacle(given))
    if cause then
      placed.lose(
        reading,
        given,
        ("%s is left out, since it holds %s"):format(name_of(given, key), cause),
        cause ~= "a secret" and "write it into the spec's `config`"
          or "apply it to the nodes as a patch of your own"
      )
      placed.remove(holder.value, key)
    elseif not is_unit then
      take_obstacles(reading, given)
    end
  end
end

---@param machine Machine
---@param ours table the main document that cozyc derives
local function take_contradictions(machine, ours)
  for path, why in pairs(NEEDED) do
    local needed, given = data.get(ours, path), machine:get(path)
    if needed ~= nil and subtract(merged.pruned(data.unless_empty(given.value)), needed) ~= nil then
      placed.lose(
        machine.reading,
        machine:take(path),
        ("the spec makes `%s` %s, since %s"):format(path, words.show(needed), why)
      )
    end
  end
end

---@param machine Machine changed in place
---@param ours table the main document that cozyc derives for it
function omissions.take(machine, ours)
  take_contradictions(machine, ours)
  take_bundle(machine)
  take_logins(machine)
  for _, deletion in ipairs(machine.deletions) do
    placed.lose(
      machine.reading,
      deletion,
      "this deletion is left out, so the nodes get what `talosctl gen config` writes there"
    )
  end
  take_obstacles(machine.reading, machine.config, 2)
  take_obstacles(machine.reading, machine:get(""))
end

return omissions
