-- `cozyc show`: each value of the resolved cluster, and where it came from.
local compile = require("compile")
local data = require("core.data")
local native = require("native")
local words = require("core.words")

local show = {}

---@param path string
---@param findings Findings
---@return string
local function origin_of(path, findings)
  local origin = findings.origins[path]
  if origin and not origin.why then
    return "rule: from " .. origin.from
  end
  local at, why = findings:trace(path)
  local file, line = native.locate(at)
  if why then
    return why:match("^the (default.*)") or why == "default" and why or "default: " .. why
  end
  return file and ("%s:%d"):format(file, line) or "rule: derived by cozyc"
end

---@param value any
---@param path string
---@param visit fun(path: string, value: any)
local function each_leaf(value, path, visit)
  local is_leaf = type(value) ~= "table"
    or next(value) == nil
    or data.is_list(value) and path:find("^cozystack%.values")
  if is_leaf then
    return visit(path, value)
  end
  for key, item in pairs(value) do
    each_leaf(item, path == "" and key or path .. "." .. key, visit)
  end
end

---@param request Input|{ path: string? }
---@return table
function show.run(request)
  local compiled = compile.spec(request)
  local cluster, facts = compiled.cluster, compiled.facts
  cluster.cozystack.values = facts.chart and facts.chart.values or cluster.cozystack.values
  cluster.cozystack.installer, cluster.defaults =
    facts.installer or cluster.cozystack.installer, nil
  for _, node in ipairs(facts.nodes) do
    if node.interface and not cluster.nodes[node.name].interface then
      cluster.nodes[node.name].interface = node.interface
      compiled.findings.origins[node.at .. ".interface"] = { from = node.network.home.at }
    end
  end
  local rows, paths, wanted = {}, {}, request.path and request.path .. "."
  each_leaf(cluster, "", function(path, value)
    paths[#paths + 1] = wanted
        and (path .. "."):match("^" .. ("[^.]*%."):rep(select(2, wanted:gsub("%.", ""))))
      or nil
    if not wanted or (path .. "."):sub(1, #wanted) == wanted then
      rows[#rows + 1] =
        { path .. ": " .. words.show(value), "# " .. origin_of(path, compiled.findings) }
    end
  end)
  if #rows == 0 then
    local meant = native.suggest(wanted or "", paths)
    local advice = meant and ("; did you mean `%s`?"):format(meant:sub(1, -2)) or ""
    return compiled.findings:respond({
      misuse = ("the cluster has no value at `%s`%s"):format(request.path, advice),
    })
  end
  return compiled.findings:respond({ stdout = words.columns(rows) })
end

return show
