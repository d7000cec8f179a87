-- The spec's `rules`, which give findings another severity.
local data = require("core.data")
local words = require("core.words")

local severities = {}

local KNOWN = require("core.codes")

---@param cluster Cluster
---@param findings Findings
function severities.apply(cluster, findings)
  for code, severity in pairs(cluster.rules) do
    local known, at = KNOWN[code], "rules." .. code
    local meant = not known and words.did_you_mean(code, data.keys(KNOWN))
    if known and known.fixed and severity ~= "error" then
      findings.report.error({
        code = "bad-rule",
        message = ("`%s` cannot be lowered: there is no sound output while it holds"):format(code),
        at = at,
        help = ("remove this, and see `cozyc explain %s`"):format(code),
      })
    elseif not known and not cluster.policy and not cluster.abstract then
      findings.report.warning({
        code = "bad-rule",
        message = ("no finding has the code `%s`"):format(code),
        at = at,
        key = true,
        fix = words.respelling(code, data.keys(KNOWN)),
        help = meant or "`cozyc explain` lists the codes",
      })
    else
      findings.severities[code] = severity
    end
  end
end

return severities
