-- The registries.yaml of k3s or RKE2.
local Given = require("core.given")
local data = require("core.data")
local layers = require("distros.rancher.layers")
local schema = require("core.schema")
local secrets = require("core.secrets")

local registries = {}

local MIRROR = { additionalProperties = false, properties = { endpoint = true, rewrite = true } }

---@param reading Reading
---@param mirror Given
---@return string[] # its endpoints, less those with credentials
local function read_mirror(reading, mirror)
  local distro = reading.cluster.kubernetes.distro
  for _, problem in ipairs(schema.problems(mirror.value, { table = MIRROR })) do
    if problem.kind == "unknown-key" then
      reading.report.error({
        code = "unknown-setting",
        message = ("a mirror has no key `%s`, so %s ignores it"):format(problem.key, distro),
        at = mirror.at .. "." .. problem.path,
        key = true,
        help = problem.meant and ("did you mean `%s`?"):format(problem.meant) or "remove it",
      })
    end
  end
  if data.get(mirror.value, "rewrite") then
    reading:lose(
      Given.below(mirror, "rewrite"),
      "this mirror is left out: a spec cannot rewrite image names"
    )
    return {}
  end
  return data.map(data.as_list(data.get(mirror.value, "endpoint")), function(url, position)
    if not secrets.is_secret("endpoint", url) then
      return data.text(url)
    end
    reading:lose(
      { at = mirror.at .. ".endpoint." .. position },
      "this endpoint holds a secret, and is not copied"
    )
  end)
end

---@param reading Reading
---@param written Given the file's content, or a string that holds it
function registries.read(reading, written)
  local given, hidden = layers.parse(reading, written)
  if hidden then
    reading:is_unknowable("registries", layers.unknown(written))
  end
  local mirrors = Given.below(given, "mirrors")
  for registry in pairs(data.as_map(mirrors.value)) do
    local mirror = Given.key(mirrors, registry)
    local endpoints = data.unless_empty(read_mirror(reading, mirror))
    reading:set({ "registries", registry }, { value = endpoints, at = mirror.at .. ".endpoint" })
  end
  if data.get(given.value, "configs") then
    reading:lose(
      Given.below(given, "configs"),
      "the registries' credentials and TLS settings are not carried over",
      "for a login, give the registry's `credentialsFrom`"
    )
  end
end

return registries
