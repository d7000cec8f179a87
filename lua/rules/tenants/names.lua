-- Whether an object can exist at all: its kind, its name, its namespace and a tenant's host.
local data = require("core.data")
local kinds = require("cozystack.tenants.kinds")
local sources = require("cozystack.tenants.sources")
local tree = require("cozystack.tenants.tree")
local values = require("cozystack.tenants.values")
local version = require("core.version")
local words = require("core.words")

-- Helm's limit for a release, and Kubernetes's for a label's value.
local LONGEST_RELEASE, LONGEST_LABEL = 53, 63

---@param check AppCheck
---@return boolean # whether the user installs software, which may define kinds of its own
local function may_define_kinds(check)
  if not check.facts.is_spec or data.unless_empty(check.cluster.packages) then
    return true
  end
  for _, given in ipairs(require("cozystack.post_install").given(check.cluster, check.facts)) do
    if given.value.kind == "ApplicationDefinition" or given.value.kind == "Package" then
      return true
    end
  end
  return false
end

---@param check AppCheck
---@return string? # if the kind is one that cozyc knows, or a slip of one
local function kind_advice(check)
  local kind, dated = check.app.kind, kinds.dated(check.release)
  local first, last = kinds.span(kind)
  if first and version.older(dated, first) then
    return ("it came with %s: upgrade first"):format(first)
  elseif last then
    return ("it was removed after %s: %s"):format(last, kinds.rules(kind).gone or "remove it")
  end
  return words.did_you_mean(kind, kinds.names(check.release))
end

---@type AppRule
local function kind_exists(check)
  local app = check.app
  if app.object and app.object.value.apiVersion ~= sources.API then
    check:say("error", nil, {
      code = "unknown-kind",
      message = ("its group has no version but `%s`"):format(sources.API:match("[^/]*$")),
      at = app.object.at .. ".apiVersion",
      help = ("use `%s`"):format(sources.API),
    })
  end
  if app.definition or app.is_implied then
    return
  end
  local advice, is_word = kind_advice(check), app.kind:find("^%a%w*$")
  local is_certain = advice or not is_word or not may_define_kinds(check)
  local severity = is_certain and "error" or "warning"
  local finding = {
    code = "provider-unknown",
    message = ("Cozystack %s has no kind `%s`"):format(check.release.version, app.kind),
    at = app.object and app.object.at .. ".kind" or app.at:sub(1, -#app.name - 2),
    key = not app.object,
    fix = not kinds.span(app.kind) and words.respelling(app.kind, kinds.names(check.release))
      or nil,
    help = advice or "`cozyc explain apps` lists the kinds",
  }
  if not is_word then
    -- No `rules` may lower this, since the kind names a file.
    finding = data.with(finding, { code = "bad-name" })
  end
  check:say(severity, nil, finding)
  if not is_certain then
    check.report.unchecked({ at = app.spec_at, reason = "cozyc does not have this kind's schema" })
  end
end

---@param check AppCheck
---@return string? message, string? help
local function name_fault(check)
  local app, name = check.app, check.app.name
  local only = app.definition and app.definition.rules.name or app.is_module and app.kind:lower()
  if app.kind == sources.TENANT and not name:find("^%l[%l%d]*$") then
    local mended = name:lower():gsub("[^%l%d]", ""):gsub("^%f[%d]", "t")
    return "its name must be a lower-case letter, and then such letters and digits",
      ("use one such as `%s`"):format(mended ~= "" and mended or "acme")
  elseif not name:find("^%l[%l%d-]*$") or name:find("%-$") then
    return "its name must be a DNS label that starts with a letter",
      "use lower-case letters, digits and inner hyphens"
  elseif only and name ~= only then
    return "a tenant can have only one, under a fixed name", ("call it `%s`"):format(only)
  elseif app.kind == sources.TENANT and app.id == "root" and not app.object then
    return "the root tenant exists already", "set its services and applications in `rootTenant`"
  end
  return nil
end

---@param check AppCheck
---@param longest integer
---@param why string
---@param severity? string
local function too_long(check, longest, why, severity)
  check:say(severity or "error", nil, {
    code = "name-too-long",
    message = ("its name has %d characters, and can have %d"):format(#check.app.name, longest),
    note = why,
    help = "shorten it",
  })
end

---@param limit NameLimit
---@return string
local function reason_of(limit)
  local options = data.keys(limit.when or {})
  return ("%sthe name of its %s would be too long%s"):format(
    options[1] and ("with `%s`, "):format(options[1]) or "",
    limit.object,
    limit.deletes and ", so it could not be deleted" or ""
  )
end

---@param check AppCheck
local function name_fits(check)
  local app, definition = check.app, check.app.definition
  local tightest = {} ---@type table<string, NameLimit>
  local of_api = { longest = LONGEST_RELEASE - #(definition and definition.prefix or "") }
  of_api.object = "Helm release"
  for _, limit in ipairs(data.concat({ of_api }, definition and definition.names or {})) do
    local severity = limit.operator and "warning" or "error"
    local is_tighter = limit.longest < (tightest[severity] or { longest = #app.name }).longest
    if is_tighter and values.hold(limit, app, check.facts) then
      tightest[severity] = limit
    end
  end
  local severity = tightest.error and "error" or "warning"
  if tightest[severity] then
    too_long(check, tightest[severity].longest, reason_of(tightest[severity]), severity)
  end
end

---@type AppRule
local function name_is_valid(check)
  local app = check.app
  if app.object and (values.is_unknowable(app.name) or values.is_unknowable(app.namespace)) then
    return check.report.unchecked({ at = app.at, reason = "its name is not knowable offline" })
  end
  local message, help = name_fault(check)
  if message then
    check:say("error", nil, { code = "bad-name", message = message, help = help })
  else
    name_fits(check)
  end
  local twin = app.twin
  -- rules/objects.lua reports two objects of `postInstall`.
  local is_reported = twin and twin.object and app.object and check.facts.is_spec
  if twin and not message and not is_reported and twin.name == app.name then
    check:say(check.facts.is_spec and "error" or "warning", nil, {
      code = "duplicate-object",
      message = "it is defined twice",
      related = { { at = twin.at, key = not twin.object, label = "also here" } },
      help = "keep one",
    })
  end
end

---@type AppRule
local function has_a_home(check)
  local app, tenancy = check.app, assert(check.facts.tenancy)
  if not app.object or values.is_unknowable(app.namespace) or values.is_unknowable(app.name) then
    return
  end
  local at = app.object.at .. ".metadata.namespace"
  if not app.namespace and not check.facts.is_spec then
    check.report.unchecked({ at = app.at, reason = "it names no namespace, so nor a tenant" })
  elseif not app.home then
    check:say("error", nil, {
      code = "unknown-tenant",
      message = "it is in no tenant's namespace",
      at = at,
      help = ("set `metadata.namespace` to one, such as `%s`"):format(sources.ROOT),
    })
  elseif app.home.is_outside and not check.facts.is_spec then
    check.report.unchecked({ at = at, reason = "its tenant is not among the files" })
  elseif app.home.is_outside then
    local made = data.pluck(
      data.filter(tenancy.tenants, function(tenant)
        return tenant == tenancy.root or tenant.parent and tenant.parent ~= app.home
      end),
      "namespace"
    )
    -- A spec without tenants may well leave them all to the dashboard.
    check:say(tenancy.declares_tenants and "error" or "warning", nil, {
      code = "unknown-tenant",
      message = ("no tenant of the spec owns the namespace %s"):format(app.namespace),
      at = at,
      fix = words.respelling(app.namespace, made),
      help = words.did_you_mean(app.namespace, made)
        or "add it to `tenants`; if it is made elsewhere, ignore this finding in `rules`",
    })
  end
end

---@type AppRule
local function module_is_on(check)
  local app = check.app
  if not app.is_module or not app.home or assert(app.definition).rules.always then
    return
  end
  local switch = app.kind:lower()
  if tree.switch(app.home, switch, check.cluster, check.facts) == false then
    check:say("error", nil, {
      code = "unmet-need",
      message = ("only its tenant can make it, and %s has `%s` off"):format(app.home.path, switch),
      help = "add " .. tree.line_for(app.home, switch .. ": true"),
    })
  end
end

---@type AppRule
local function tenant_fits(check)
  local app = check.app
  local tenant = tree.made_by(app, assert(check.facts.tenancy))
  if not tenant or not tenant.parent then
    return
  end
  local longest, parent = kinds.features(check.release).longestNamespace, assert(tenant.parent)
  if #tenant.namespace > longest and (#parent.namespace <= longest or parent.is_outside) then
    check:say("error", nil, {
      code = "name-too-long",
      message = ("its namespace has %d characters, and can have %d"):format(
        #tenant.namespace,
        longest
      ),
      label = tenant.namespace,
      note = #tenant.namespace <= LONGEST_LABEL
          and "the name of its clean-up Job would be too long, so it could not be deleted"
        or nil,
      help = "shorten this name or an ancestor's",
    })
  end
  local own = values.name(app.values.host)
  local fault = own and require("core.syntax").problem("domain", own)
  if fault then
    check:say("error", "host", fault)
  elseif #(tenant.host or "") > LONGEST_LABEL and (own or #parent.host <= LONGEST_LABEL) then
    check:say("error", own and "host", {
      code = "name-too-long",
      message = ("its host has %d characters, and as a label it can have %d"):format(
        #tenant.host,
        LONGEST_LABEL
      ),
      label = tenant.host,
      help = own and "shorten it" or "shorten the name, or give it a `host` of its own",
    })
  end
end

return { kind_exists, name_is_valid, has_a_home, module_is_on, tenant_fits }
