-- A cluster as it is pieced together from other tools' files. Each file makes claims about fields;
-- two that differ are a finding. A value is set, or assumed because its consumer has a default, or
-- unknown.
local Accounting = require("readers.accounting")
local Findings = require("core.findings")
local Given = require("core.given")
local Ledger = require("readers.ledger")
local data = require("core.data")
local fields = require("readers.fields")
local keytable = require("core.keytable")
local model = require("model.facts")
local native = require("native")
local net = require("core.net")
local syntax = require("core.syntax")
local words = require("core.words")

---@class ReadCluster: Cluster
---@field nodes table<string, ReadNode>

---@class Reading: Compilation, Accounting
---@field cluster ReadCluster
---@field facts Facts set once every file is read
---@field uses_cozystack boolean
---@field importing? boolean it is to become a spec
---@field all_nodes? boolean
---@field configuration? Configuration
---@field is_unknown fun(path: string): boolean
---@field unknown table<string, boolean>
---@field claims table<string, Given>
---@field documents table<string, Given[]> by kind
---@field platform? { values: table, at: string, document?: table, supplied?: string }
---@field children table<string, Given> Packages other than the platform, by name
---@field dropped table<string, any> values of components that the operator would drop
---@field sources table<string, Given> PackageSources, by name
---@field live? boolean the Packages are a dump of a running cluster
---@field by_cozystack_role? boolean the inventory is one for ansible-cozystack
---@field sealed? boolean the vault hides some variables, so an absent one is unknown
---@field objects Given[] the Kubernetes objects that no reader takes
---@field wanted { given: Given, objects: table[], balancer: string? }[] see `want`
---@field shares? Share[] of storage pools
---@field post_install? table[] the entries of `postInstall`
---@field lacks_configs? boolean only its Nodes tell the distro
---@field assumes_release? boolean neither the files nor an option name it
local Reading = setmetatable({}, { __index = Accounting })
Reading.__index = Reading

---@return Reading
function Reading.new()
  local self = {
    cluster = model.cluster({}),
    uses_cozystack = false,
    findings = Findings.new(),
    unknown = {},
    claims = {},
    documents = {},
    dropped = {},
    children = {},
    sources = {},
    objects = {},
    wanted = {},
    ledger = Ledger.new(),
    lost = {},
    named = {},
  }
  self.report, self.is_unknown = self.findings.report, model.covering(self.unknown)
  return setmetatable(self, Reading)
end

---@param path string
---@param given Given
---@param whole? boolean what lies below the path has no place of its own
function Reading:place(path, given, whole)
  self.findings.origins[path] =
    { from = given.at, text = given.text, why = given.why, whole = whole or given.text ~= nil }
end

---Marks a path as unknown if the value is filled in only when its tool runs.
---@param path string
---@param given Given
---@return boolean
function Reading:is_unknowable(path, given)
  if not keytable.is_unknowable(given.value) then
    return false
  end
  self.unknown[path] = true
  self.report.note({
    code = "not-knowable",
    message = "this value is not knowable offline, so it is not checked",
    at = given.at,
    text = given.text,
  })
  return true
end

---@param path string
---@param given Given
---@param format? string of core/syntax.lua
---@return string? # the text, if it is known and well formed
function Reading:text_of(path, given, format)
  if given.value == nil or self:is_unknowable(path, given) then
    return nil
  end
  local text = data.text(given.value)
  local problem = not text
      and keytable.mistyped(given.value, "string", given.at:match("[^.]*$"), given.at)
    or text and format and syntax.problem(format, text)
  if problem then
    self.unknown[path] = true
    self.report.error(data.with(problem, { at = given.at, text = given.text }))
  end
  return not problem and text or nil
end

---@param given Given
---@return string
local function label_of(given)
  return given.why and ("not set, so %s (%s)"):format(given.value, given.why) or given.value
end

---@param path string
---@param given Given
---@param earlier Given
function Reading:disagree(path, given, earlier)
  self.report.error({
    code = "files-disagree",
    message = ("the files disagree on `%s`: %s and %s"):format(
      path,
      label_of(earlier),
      label_of(given)
    ),
    at = given.at,
    text = given.text,
    label = label_of(given),
    related = { { at = earlier.at, text = earlier.text, label = label_of(earlier) } },
    help = "make them equal; on a live cluster, keep the value that it was created with",
  })
end

---@param path string a field of the cluster
---@param given Given
---@param format? string
---@param holder? table the map that takes the path's last key, if a key above it may hold dots
function Reading:claim(path, given, format, holder)
  local text, earlier = self:text_of(path, given, format), self.claims[path]
  if not text then
    return
  end
  given = data.with(given, { value = path:find("ersion$") and text:gsub("^[vV]", "") or text })
  if earlier and earlier.value ~= given.value then
    self:disagree(path, given.why and earlier or given, given.why and given or earlier)
  elseif not earlier or earlier.why then
    self.claims[path] = given
    data.put(holder or self.cluster, holder and path:match("[^.]*$") or path, given.value)
    self:place(path, given, true)
  else
    data.put(holder or self.cluster, holder and path:match("[^.]*$") or path, given.value)
    self:repeated(given)
  end
end

---Sets any field of a spec. A value that the field cannot hold is named, and not set.
---@param path FieldPath
---@param given Given whose value has the form of the field
---@return boolean # whether the field has that value now
function Reading:set(path, given)
  local dotted, field = fields.dotted(path), fields.declaration(path)
  if given.value == nil or given.value == native.null or self:is_unknowable(dotted, given) then
    return false
  end
  local value, alone = fields.typed(given.value, field), {}
  fields.put(alone, path, value)
  for _, problem in ipairs(fields.problems(alone, true)) do
    if problem.kind == "unknowable" then
      self:mark_unknowable(dotted, given)
    end
    if
      problem.kind ~= "unknowable"
      or fields.declaration(problem.path)
      or field and field.items
    then
      self:lose(given, ("a spec cannot hold this as `%s`, so it is left out"):format(problem.path))
      return false
    end
  end
  local earlier = self.claims[dotted]
  if type(value) ~= "table" then
    given = data.with(given, { value = value })
    if earlier and not data.equal(earlier.value, value) then
      self:disagree(dotted, given.why and earlier or given, given.why and given or earlier)
      return false
    elseif earlier and not earlier.why then
      fields.put(self.cluster, path, value)
      self:repeated(given)
      return true
    end
    self.claims[dotted] = given
  end
  fields.put(self.cluster, path, value)
  self:place(dotted, given, type(value) ~= "table")
  return true
end

---Claims a field on which files may rightly differ, such as the way to the API. The first wins.
---@param path string
---@param given Given
---@param format? string
function Reading:offer(path, given, format)
  if not self.claims[path] or data.equal(self.claims[path].value, given.value) then
    self:claim(path, given, format)
  end
end

---@param host Given
---@param port Given
function Reading:offer_api(host, port)
  local text = self:text_of("kubernetes.api", host)
  if text and text ~= "" and not self:is_unknowable("kubernetes.api", port) then
    self:offer(
      "kubernetes.api",
      data.with(host, { value = text .. ":" .. (data.text(port.value) or net.API_PORT) }),
      "endpoint"
    )
    if self.cluster.kubernetes.api == text .. ":" .. (data.text(port.value) or net.API_PORT) then
      self:implied(port)
    end
  end
end

---@param name string
---@param given Given where the node is described
---@return table node, string path
function Reading:node(name, given)
  local path = "nodes." .. name
  if not self.cluster.nodes[name] then
    self.cluster.nodes[name] = {}
    self:place(path, given, true)
  end
  return self.cluster.nodes[name], path
end

---Each distro puts it in lower case.
---@param given Given
---@return string? # the name of a Node, if the value is a known and valid one
function Reading:node_name(given)
  local text = given.value ~= "" and self:text_of("node-name", given)
  local lowered = text and data.with(given, { value = text:lower() })
  return lowered and self:text_of("node-name", lowered, "dns-subdomain") or nil
end

---Takes the address that SSH uses for the node's own, unless it looks like a forwarded port.
---@param name string
---@param given Given
function Reading:guess_address(name, given)
  local node, text = self.cluster.nodes[name], data.text(given.value)
  local forwarded = ((node.ssh or {}).port or 22) ~= 22 or net.is_loopback(text or "")
  if
    not node.address
    and net.number(text)
    and not forwarded
    and not self.unknown["nodes." .. name .. ".address"]
  then
    node.address, node.guessed = text, true
    self:place("nodes." .. name .. ".address", given, true)
  end
end

---@param node table
---@param field string labels or taints
---@param given Given `key=value` or `key[=value]:Effect`, in a list or with commas between
function Reading:register(node, field, given)
  local items = table.concat(data.map(data.as_list(given.value), data.text), ",")
  local taints = {}
  for _, each in ipairs(data.extend({ given }, Given.items(given))) do
    self:repeated(each)
  end
  for item in items:gsub("{{.-}}", "{{}}"):gmatch("[^,\"'%s]+") do
    local key, value = item:match("^([^=]*)=?(.*)$")
    if field == "taints" and syntax.taint(item) then
      table.insert(taints, item)
    elseif
      field == "labels"
      and not syntax.problem("label-key", key)
      and not syntax.problem("label-value", value)
    then
      node.labels = node.labels or {}
      node.labels[key] = value
    else
      self:caution(given, ("`%s` is left out of the %s"):format(item, field), "mend it, and add it")
    end
  end
  node.taints = data.unless_empty(data.union(node.taints, taints))
end

---Marks each value of a tree that is not knowable offline.
---@param path string
---@param given Given
function Reading:mark_unknowable(path, given)
  if not self:is_unknowable(path, given) and type(given.value) == "table" then
    for key, value in pairs(given.value) do
      self:mark_unknowable(
        type(key) == "number" and path or path .. "." .. key,
        { value = value, at = given.at .. "." .. key, text = given.text }
      )
    end
  end
end

---What a controller or a Helm release makes is not the spec's to make too.
---@param objects Given[]
---@return Given[] # the others
function Reading:unmanaged(objects)
  return data.filter(objects, function(given)
    local is_managed = require("live.kinds").is_managed(given.value)
    -- The platform has several of these itself.
    if is_managed and given.value.kind == "LinstorSatelliteConfiguration" then
      self:implied(given)
    elseif is_managed then
      self:pass_over(given, "a controller or a Helm release makes this object")
    end
    return not is_managed
  end)
end

---Has the spec build an object of post-install/: by its fields if they can, or else as it is.
---@param given Given
---@param objects table[] that stand for it, under the names that cozyc gives
---@param balancer? string the load balancer whose objects the fields were read from
function Reading:want(given, objects, balancer)
  table.insert(self.wanted, { given = given, objects = objects, balancer = balancer })
end

---@param given Given
---@param choices string[]
---@param noun string
---@return string? # the value, if it is one of the choices
function Reading:choice(given, choices, noun)
  local text = self:text_of(noun, given)
  if text and not data.find(choices, text) then
    local help = words.advise(text, choices)
    self.report.error({
      code = "unknown-value",
      message = ("there is no %s `%s`"):format(noun, text),
      at = given.at,
      text = given.text,
      help = help,
    })
    return nil
  end
  return text
end

return Reading
