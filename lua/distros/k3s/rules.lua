-- k3s settings that people wrote.
local data = require("core.data")
local rancher = require("distros.rancher.config")

---@type Rule
local function founder_runs_etcd(_, report, facts)
  local founder = data.first(facts.control_planes, function(node)
    return rancher.founds(node, facts)
  end)
  local joiner = data.first(facts.control_planes, function(node)
    return facts.configuration.nodes[node.name].server
  end)
  if
    founder
    and joiner
    and not data.truth(facts.configuration.nodes[founder.name]["cluster-init"])
    and not facts.unknown(founder.at .. ".config.cluster-init")
  then
    report.warning({
      code = "second-cluster",
      message = ("without `cluster-init`, a new %s runs on SQLite, and no other server can join it"):format(
        founder.name
      ),
      at = founder.at .. ".config.cluster-init",
      related = { { at = joiner.at .. ".config.server" } },
      help = "add `cluster-init: true`",
    })
  end
end

local rules = require("distros.rancher.rules")("k3s")
table.insert(rules.of_settings, founder_runs_etcd)
return rules
