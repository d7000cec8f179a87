-- `cozyc init`: a first spec, or a repository for many clusters.
local catalog = require("cozystack.catalog")
local data = require("core.data")
local distros = require("distros.registry")
local native = require("native")

local init = {}

-- Each file of a fleet, and its template under init/fleet/.
local FLEET = {
  [".github/workflows/cozyc.yaml"] = "workflow.yaml",
  [".gitignore"] = "gitignore",
  [".pre-commit-config.yaml"] = "pre-commit.yaml",
  [".vscode/settings.json"] = "settings.json",
  ["Makefile"] = "Makefile",
  ["README.md"] = "README.md",
  ["base.spec"] = "base.spec",
  ["policy.lua"] = "policy.lua",
}
local FLEET_CLUSTERS = {
  { name = "prod", subnet = "10.0.0", workers = true },
  { name = "staging", subnet = "10.0.1" },
  { name = "edge", subnet = "10.0.2" },
}

---@param fields table
---@param prefix string
---@return table<string, string>
local function fleet_files(fields, prefix)
  local files = { [prefix .. "cluster.schema.json"] = native.text("schemas/cluster.schema.json") }
  for path, template in next, FLEET do
    files[prefix .. path] = native.template("init/fleet/" .. template, fields)
  end
  for _, cluster in ipairs(FLEET_CLUSTERS) do
    files[prefix .. "clusters/" .. cluster.name .. ".spec"] =
      native.template("init/fleet/cluster.spec", data.with(fields, cluster))
  end
  return files
end

---@param map table<string, string>
---@return string[] # a line of YAML for each entry
local function lines_of(map)
  return data.map(data.keys(map), function(name)
    return name .. ": " .. map[name]
  end)
end

---@param distro Distro
---@return table
local function fields_of(distro)
  local starter = distro.starter and distro.starter(catalog.release(catalog.newest))
  return {
    distro = distro.name,
    manages_nodes = distro.manages_nodes,
    release = catalog.newest,
    kubernetes = distros.USUAL_VERSION,
    own_fields = starter and lines_of(starter.kubernetes),
    own_node_fields = starter and lines_of(starter.node),
  }
end

---@param request { operands: string[], options: table }
---@return table
function init.run(request)
  local options, folder = request.options, request.operands[1]
  local name = options.distro or distros.names[1]
  if not data.find(distros.names, name) then
    local names = table.concat(distros.names, ", ")
    return { misuse = ("--distro takes one of %s, not `%s`"):format(names, name) }
  end
  local fields = fields_of(assert(distros.get(name)))
  if options.stdout and options.fleet then
    return { misuse = "a fleet is several files, so it cannot go to --stdout" }
  elseif options.stdout then
    return { stdout = native.template("init/cluster.spec", fields) }
  end
  local prefix = folder and folder:gsub("/*$", "/", 1) or ""
  if options.fleet then
    return {
      files = fleet_files(fields, prefix),
      stdout = ("Wrote a fleet in %s. Edit base.spec and clusters/, then run `make` there.\n"):format(
        folder or "this folder"
      ),
    }
  end
  local path = folder and folder:find("%.spec$") and folder or prefix .. "cluster.spec"
  return {
    files = { [path] = native.template("init/cluster.spec", fields) },
    stdout = ("Wrote %s. Edit it, then run `cozyc build %s`.\n"):format(path, path),
  }
end

return init
