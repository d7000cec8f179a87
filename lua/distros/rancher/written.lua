-- Settings of k3s or RKE2 that people wrote: a spec's passthrough, or their own config.yaml.
local Keys = require("distros.rancher.keys")
local data = require("core.data")
local net = require("core.net")
local rancher = require("distros.rancher.config")
local words = require("core.words")

---Servers with no settings of their own are alike, so the first of them stands for all.
---@type Rule
local function settings_fit(cluster, report, facts)
  local names, values = require("distros.rancher.names"), require("distros.rancher.values")
  ---@type Layer
  local shared =
    { config = data.as_map(cluster.kubernetes.config), at = "kubernetes.config", role = "server" }
  names.check(shared, cluster, report, facts)
  local plain = data.first(facts.control_planes, function(node)
    return node.config == nil
  end)
  if plain then
    values.check(plain, { shared }, cluster, report, facts)
  end
  require("distros.repeats").check_each(facts.nodes, report, function(node, watched)
    ---@type Layer
    local own = { config = data.as_map(node.config), at = node.at .. ".config" }
    if node.role then
      own.role = node.is_control_plane and "server" or "agent"
    end
    local layers = node.is_control_plane and { shared, own } or { own }
    names.check(own, cluster, watched, facts)
    values.check(node, layers, cluster, watched, facts)
  end)
  for _, node in ipairs(facts.nodes) do
    values.check_bind_address(node, report, facts)
  end
end

---@param value any
---@return table<string, true>
local function as_set(value)
  return data.set(data.split(value or nil))
end

---@type Rule
local function values_mean_something(cluster, report, facts)
  local title, components = facts.distro.title, Keys.of(facts.distro.name).components
  for _, node in ipairs(facts.control_planes) do
    local config = facts.configuration.nodes[node.name]
    ---@param key string
    ---@return string
    local function place_of(key)
      return (data.get(node.config, key) ~= nil and node.at or "kubernetes") .. ".config." .. key
    end
    local disabled, dns = as_set(config.disable), data.keys(as_set(config["cluster-dns"]))
    for item in pairs(disabled) do
      -- Any manifest can be disabled by name, so only a near miss is suspect.
      local meant = not data.find(components, item) and words.did_you_mean(item, components)
      if meant then
        report.warning({
          code = "ineffective-value",
          message = ("%s has no component `%s` to disable"):format(title, item),
          at = place_of("disable"),
          help = meant,
        })
      end
    end
    for _, address in ipairs(not disabled.coredns and cluster.network.services and dns or {}) do
      if net.number(address) and not net.overlap(address, cluster.network.services) then
        report.error({
          code = "bad-address",
          message = ("cluster DNS at %s is outside the service range"):format(address),
          at = place_of("cluster-dns"),
          related = { { at = "network.services", label = cluster.network.services } },
          help = ("remove it: %s takes the range's tenth address"):format(title),
        })
      elseif address == net.gateway(cluster.network.services) then
        report.error({
          code = "bad-address",
          message = ("cluster DNS cannot have %s, which is the API's own Service"):format(address),
          at = place_of("cluster-dns"),
          help = ("remove it: %s takes the range's tenth address"):format(title),
        })
      end
    end
  end
end

---@type Rule
local function servers_agree(_, report, facts)
  local first, configs = facts.control_planes[1], facts.configuration.nodes
  for _, name in ipairs(Keys.of(facts.distro.name):critical()) do
    for position = 2, #facts.control_planes do
      local node = facts.control_planes[position]
      local here, there = node.at .. ".config." .. name, first.at .. ".config." .. name
      local mine, theirs = configs[node.name][name], configs[first.name][name]
      if
        not data.equal(as_set(mine), as_set(theirs))
        and not facts.unknown(here)
        and not facts.unknown(there)
      then
        report.error({
          code = "servers-differ",
          message = ("`%s` must be the same on all servers, and differs between %s and %s"):format(
            name,
            first.name,
            node.name
          ),
          at = here,
          label = ("%s: %s"):format(node.name, mine == nil and "not set" or words.show(mine)),
          related = {
            {
              at = there,
              label = ("%s: %s"):format(
                first.name,
                theirs == nil and "not set" or words.show(theirs)
              ),
            },
          },
          help = facts.is_spec and "set it once, in `kubernetes.config`"
            or "give every server the same value: one that differs cannot join",
          subject = node.name,
        })
      end
    end
  end
end

---@type Rule
local function one_server_founds(_, report, facts)
  local founder
  for _, node in ipairs(facts.control_planes) do
    local founds = rancher.founds(node, facts)
    if founds and founder then
      report.error({
        code = "second-cluster",
        message = ("%s has no `server` to join, so it would found a cluster apart from %s's"):format(
          node.name,
          founder.name
        ),
        at = node.at .. ".config.server",
        related = { { at = founder.at .. ".config.cluster-init" } },
        help = ("give every server but the first `server: https://API:%d`"):format(
          (facts.distro.more_ports or {})[1] or net.API_PORT
        ),
        subject = node.name,
      })
    end
    founder = founder or founds and node or nil
  end
end

---@type Rule
local function api_is_advertised_inside(_, report, facts)
  for _, node in ipairs(facts.control_planes) do
    local config = facts.configuration.nodes[node.name]
    if
      config["node-external-ip"]
      and not config["advertise-address"]
      and not facts.unknown(node.at .. ".config.advertise-address")
    then
      report.warning({
        code = "address-guessed",
        message = facts.distro.title
          .. " advertises the API on the external address, so the cluster's own traffic goes there",
        at = node.at .. ".config.node-external-ip",
        help = "set `advertise-address` to the internal address",
      })
    end
  end
end

---@type Rule[]
return {
  settings_fit,
  values_mean_something,
  servers_agree,
  one_server_founds,
  api_is_advertised_inside,
}
