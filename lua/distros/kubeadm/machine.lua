-- The documents that a cloud-config gives kubeadm: its config file, and the flags of `init` or `join`.
local Document = require("distros.kubeadm.document")
local Given = require("core.given")
local data = require("core.data")
local keytable = require("core.keytable")
local templated = require("core.templated")

local machine = {}

local CLUSTER = "ClusterConfiguration"
local KINDS = { init = "InitConfiguration", join = "JoinConfiguration" }
-- Where each flag's value goes: in the ClusterConfiguration, or in the node's own document.
local CLUSTER_FLAGS = {
  ["apiserver-cert-extra-sans"] = "apiServer.certSANs",
  ["cert-dir"] = "certificatesDir",
  ["control-plane-endpoint"] = "controlPlaneEndpoint",
  ["image-repository"] = "imageRepository",
  ["kubernetes-version"] = "kubernetesVersion",
  ["pod-network-cidr"] = "networking.podSubnet",
  ["service-cidr"] = "networking.serviceSubnet",
  ["service-dns-domain"] = "networking.dnsDomain",
}
local NODE_FLAGS = {
  ["apiserver-advertise-address"] = "localAPIEndpoint.advertiseAddress",
  ["apiserver-bind-port"] = "localAPIEndpoint.bindPort",
  ["cri-socket"] = "nodeRegistration.criSocket",
  ["ignore-preflight-errors"] = "nodeRegistration.ignorePreflightErrors",
  ["node-name"] = "nodeRegistration.name",
  patches = "patches.directory",
  ["skip-phases"] = "skipPhases",
}
local LISTS = data.set({ "apiserver-cert-extra-sans", "ignore-preflight-errors", "skip-phases" })
local SWITCHES = data.set({
  "control-plane",
  "discovery-token-unsafe-skip-ca-verification",
  "dry-run",
  "skip-certificate-key-print",
  "skip-token-print",
  "upload-certs",
})

---One run of `kubeadm init` or `kubeadm join`.
---@class KubeadmRun
---@field kind string of the node's document
---@field given Given the script that has it
---@field flags table<string, Given>
---@field endpoint? Given where it joins
---@field is_partial? boolean a template or the shell may add flags

---@param command MachineCommand
---@return KubeadmRun
local function run_of(command)
  local words, at, position = command.words, command.given.at, 3
  local run = { kind = KINDS[words[2]], given = command.given, flags = {} } ---@type KubeadmRun
  while words[position] do
    local word, is_conditional = templated.unmask(words[position])
    local name, equals, value = word:match("^%-%-?([%w-]+)(=?)(.*)$")
    if name and equals == "" and SWITCHES[name] then
      value = "true"
    elseif name and equals == "" then
      position = position + 1
      value = templated.unmask(words[position] or "")
    end
    if name then
      local earlier = LISTS[name] and run.flags[name]
      value = is_conditional and templated.UNKNOWN or value
      value = earlier and earlier.value .. "," .. value or value
      run.flags[name] = { value = value, at = at, text = "--" .. name }
    elseif run.kind == KINDS.join and not run.endpoint then
      run.endpoint = { value = word, at = at, text = words[2] }
    else
      run.is_partial = true
    end
    position = position + 1
  end
  return run
end

---@param read CloudMachine
---@return KubeadmRun[]
local function runs_of(read)
  return data.map(read.commands, function(command)
    local words = command.words
    local is_run = words[1]:match("[^/]*$") == "kubeadm" and KINDS[words[2]] and words[3] ~= "phase"
    return is_run and run_of(command)
  end)
end

---Without a command, it is the file that holds one of kubeadm's documents.
---@param read CloudMachine
---@param run KubeadmRun?
---@return MachineFile? # the last that is written to its path
local function config_file(read, run)
  local files = data.filter(read.files, function(file)
    if run then
      return run.flags.config and file.path == run.flags.config.value
    end
    return ("\n" .. (data.text(file.given.value) or "")):find('\napiVersion: *"?kubeadm%.k8s%.io/')
  end)
  return files[#files]
end

---@param reading Reading
---@param read CloudMachine
---@param file MachineFile
---@return table<string, KubeadmDocument> # by kind
local function documents_in(reading, read, file)
  local content, documents = read:open(file), {}
  local parsed = reading:parse(content, templated.yaml(data.text(content.value) or ""), true)
  for _, given in ipairs(Given.items(parsed)) do
    given.value, given.file = templated.restore(given.value), read.given.file
    local document = data.is_map(given.value) and Document.read(given, reading.report)
    if document then
      documents[document.value.kind] = document
    end
  end
  return documents
end

---@param name string a flag
---@param given Given
---@return Given # with the type that the documents give it
local function typed(name, given)
  local value = given.value
  if LISTS[name] and not keytable.is_unknowable(value) then
    value = data.list(data.split(value))
  elseif name == "apiserver-bind-port" then
    value = math.tointeger(tonumber(value)) or value
  end
  return data.with(given, { value = value })
end

---@param reading Reading
---@param run KubeadmRun
---@param documents table<string, KubeadmDocument> changed in place
local function apply_flags(reading, run, documents)
  local own, cluster = documents[run.kind], documents[CLUSTER]
  local joins = run.kind == KINDS.join
  local is_control_plane = data.truth(data.get(run.flags, "control-plane.value"))
  if is_control_plane then
    own:put("controlPlane", data.with(run.flags["control-plane"], { value = {} }))
  end
  own.endpoint = run.endpoint
  for name, given in pairs(run.flags) do
    local path = NODE_FLAGS[name]
    if CLUSTER_FLAGS[name] and cluster then
      cluster:put(CLUSTER_FLAGS[name], typed(name, given))
    elseif path and not (joins and path:find("^localAPIEndpoint")) then
      own:put(path, typed(name, given))
    elseif path and is_control_plane then
      own:put("controlPlane." .. path, typed(name, given))
    elseif name ~= "config" and name ~= "control-plane" then
      reading:caution(given, ("kubeadm's `--%s` is not carried over"):format(name))
    end
  end
end

---What is not seen may set any of these, so kubeadm's defaults say nothing.
---@param cluster KubeadmDocument changed in place
local function hide_ranges(cluster)
  for _, key in ipairs({ "podSubnet", "serviceSubnet", "dnsDomain" }) do
    if cluster:get("networking." .. key).value == nil then
      cluster:put("networking." .. key, { value = templated.UNKNOWN, at = cluster.at })
    end
  end
end

---@param reading Reading
---@param read CloudMachine
---@return table<string, KubeadmDocument> # by kind; none unless the machine runs kubeadm
function machine.documents(reading, read)
  local runs = runs_of(read)
  local run, file = runs[1], config_file(read, runs[1])
  local documents = file and documents_in(reading, read, file) or {}
  if run then
    local is_seen = not run.is_partial and (next(documents) or not run.flags.config)
    documents[run.kind] = documents[run.kind] or Document.new(run.kind, run.given.at)
    documents[run.kind].file = read.given.file
    if run.kind == KINDS.init then
      documents[CLUSTER] = documents[CLUSTER] or Document.new(CLUSTER, run.given.at)
    end
    apply_flags(reading, run, documents)
    if documents[CLUSTER] and not is_seen then
      hide_ranges(documents[CLUSTER])
    end
    read:use(run.given)
  end
  if runs[2] then
    local reason = "of this machine's runs of kubeadm, only the first is read"
    reading.report.unchecked({ at = runs[2].given.at, reason = reason })
    reading:caution(runs[2].given, reason)
  end
  local own, hostname =
    documents[KINDS.init] or documents[KINDS.join], Given.below(read.given, "hostname")
  if own and own:get("nodeRegistration.name").value == nil then
    own:put("nodeRegistration.name", hostname)
  end
  return documents
end

return machine
