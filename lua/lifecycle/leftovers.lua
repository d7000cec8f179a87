-- What the spec no longer names, and a plan leaves in the cluster: applying never deletes, and a
-- patch leaves the fields that it does not name.
local catalog = require("cozystack.catalog")
local changes = require("lifecycle.changes")
local data = require("core.data")
local post_install = require("cozystack.post_install")
local words = require("core.words")

local leftovers = {}

---@param old State
---@param new State
---@param report Report
local function report_objects(old, new, report)
  local kept = post_install.identities(new.desired.post_install)
  local gone = data.filter(
    data.keys(post_install.identities(old.desired.post_install)),
    function(identity)
      return not kept[identity]
    end
  )
  if #gone > 0 then
    report.warning({
      code = "object-remains",
      message = ("these leave post-install/, and stay in the cluster: %s"):format(
        words.series(gone)
      ),
      at = "name",
      help = "delete them with kubectl once nothing uses them; GitOps prunes them by itself",
    })
  end
end

---@param old State
---@param new State
---@param report Report
local function report_services(old, new, report)
  for service, enabled in pairs(old.cluster.rootTenant or {}) do
    if enabled and data.get(new.cluster.rootTenant, service) == nil then
      report.warning({
        code = "object-remains",
        message = ("the spec no longer names the root tenant's %s, which stays on"):format(service),
        at = "rootTenant",
        help = ("to turn it off, set `rootTenant.%s: false`"):format(service),
      })
    end
  end
end

---@param old State
---@param new State
---@param report Report
local function report_packages(old, new, report)
  local gone = data.map(changes.packages_only_in(old, new), catalog.short)
  if #gone > 0 then
    report.warning({
      code = "package-remains",
      message = ("the platform never uninstalls a package, so these stay until you delete them: %s"):format(
        words.series(gone)
      ),
      at = new.facts.disabled_at[gone[1]] or "cozystack",
      help = "the last step gives the command",
    })
  end
end

---@param transition Transition
---@param report Report
function leftovers.report(transition, report)
  report_objects(transition.old, transition.new, report)
  report_services(transition.old, transition.new, report)
  report_packages(transition.old, transition.new, report)
end

return leftovers
