-- The steps that change the platform, and not the machines.
local Output = require("outputs.output")
local Step = require("lifecycle.step")
local catalog = require("cozystack.catalog")
local data = require("core.data")
local keeping = require("cozystack.keeping")
local native = require("native")
local ops = require("model.ops")
local packages = require("cozystack.packages")
local post_install = require("cozystack.post_install")
local storage = require("lifecycle.storage")
local words = require("core.words")

local steps = {}

---@param groups ObjectGroup[]
---@return Op[]
local function applying(groups)
  return { { tag = "apply", input = Output.stream(groups) } }
end

---@param description string
---@param state State
---@param members Node[] for MASTER_NODES
---@param more? ObjectGroup[]
---@return Step
function steps.apply_platform(description, state, members, more)
  local delta =
    { tag = "platform", state = state, master_nodes = packages.master_nodes(state.facts, members) }
  return Step.new(
    "apply",
    {},
    description,
    applying(data.extend(packages.groups_with(state.cluster, state.facts, members), more)),
    { delta }
  )
end

---@param state State
---@param deleted string[]
---@return Step
function steps.apply_post_install(state, deleted)
  local deltas =
    data.extend(Step.deleting(deleted), { { tag = "deliver", object = "post-install" } })
  local description = "Apply post-install/"
    .. (deleted[1] and ", which deletes " .. words.series(deleted) or "")
  return Step.new("apply", {}, description, applying((storage.split_post_install(state))), deltas)
end

---@return Step
function steps.protect()
  local description =
    "Check that all Helm releases are Ready, and annotate cozy-system so that the upgrade keeps it (helm.sh/resource-policy=keep)"
  return Step.new("protect", {}, description, { { tag = "protect" } })
end

---@param installer Installer
---@param is_upgrade boolean
---@return Step
function steps.install(installer, is_upgrade)
  local list =
    { { tag = "install", version = installer.version, input = native.yaml({ installer.values }) } }
  local deltas = { { tag = "deliver", object = "installer" } }
  if is_upgrade then
    return Step.new("upgrade", {}, "Upgrade Cozystack to " .. installer.version, list, deltas)
  end
  return Step.new("apply", {}, "Apply the installer's new values", list, deltas)
end

---@param object table
---@return string # what names it to kubectl
local function reference(object)
  local metadata = { name = object.metadata.name, namespace = object.metadata.namespace }
  return native.yaml({ { apiVersion = object.apiVersion, kind = object.kind, metadata = metadata } })
end

---@param objects table[]
---@return Op
local function deleting(objects)
  local input = table.concat(data.map(objects, reference), "---\n")
  return ops.kubectl({ "delete", "--ignore-not-found", "-f", "-" }, input)
end

---@param object table that leaves post-install/, and holds data
---@return Step
function steps.keep(object)
  local arguments = { "annotate", "--overwrite", "-f", "-" }
  for name, value in pairs(keeping.annotations(object)) do
    table.insert(arguments, name .. "=" .. value)
  end
  local description = ("Annotate the %s, so that Flux and Argo CD never prune it"):format(
    post_install.identity(object)
  )
  return Step.new("protect", {}, description, { ops.kubectl(arguments, reference(object)) })
end

---@param object table that leaves post-install/, and that `--allow-data-loss` names
---@return Step
function steps.delete_object(object)
  local description = ("Delete the %s, with its data"):format(post_install.identity(object))
  return Step.new(
    "delete",
    {},
    description,
    { deleting({ object }) },
    Step.deleting({ data.text(object.metadata.name) })
  )
end

---@param objects table[] that hold no data
---@return Step
function steps.drop_objects(objects)
  local description = "Delete the " .. words.series(data.map(objects, post_install.identity))
  return Step.new("apply", {}, description, { deleting(objects) })
end

---A service that the old spec did not name may be on all the same, so the script looks first.
---@param state State
---@param allowed table<string, true> the names whose data may go
---@return Step
function steps.patch_tenant(state, allowed)
  local arguments, deleted = { state.desired.tenant_patch }, {}
  for _, service in ipairs(keeping.turned_off(state.cluster.rootTenant)) do
    table.insert(allowed[service] and deleted or arguments, service)
  end
  local description = "Set the root tenant's services"
  if deleted[1] then
    description = description .. ", which deletes the data of " .. words.series(deleted)
  end
  local deltas = data.extend(Step.deleting(deleted), { { tag = "deliver", object = "tenant" } })
  return Step.new("apply", {}, description, { { tag = "tenant", arguments = arguments } }, deltas)
end

---@return Step
function steps.await_releases()
  local wait = { tag = "wait", awaits = "releases" }
  return Step.new(
    "verify",
    {},
    "Wait until all Helm releases are Ready",
    { wait },
    { { tag = "settle" } }
  )
end

---@param names string[]
---@return Step
function steps.delete_packages(names)
  local short = words.series(data.map(names, catalog.short))
  local made = Step.new(
    "delete",
    {},
    ("Delete the Packages %s, if you want them gone"):format(short),
    {
      ops.manual(
        "Every other step is done, so you can stop here. Deleting a Package uninstalls its Helm releases, and may delete their data. When nothing uses them, run: kubectl delete packages.cozystack.io %s",
        table.concat(names, " ")
      ),
    }
  )
  made.probe = data.concat({ "packages_are_gone" }, names)
  return made
end

return steps
