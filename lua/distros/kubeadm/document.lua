-- One of kubeadm's documents as v1beta4, whatever it was written as, with the place of each value.
local Given = require("core.given")
local config = require("distros.kubeadm.config")
local data = require("core.data")
local keytable = require("core.keytable")
local words = require("core.words")

---@class KubeadmDocument
---@field value table
---@field at string
---@field written Given
---@field file? InputFile
---@field endpoint? Given where it joins, if the command line says that
---@field moved table<string, Given> the origin of each path that is not where it was written
local Document = {}
Document.__index = Document

local CURRENT = "kubeadm.k8s.io/v1beta4"
local OLDER =
  data.set({ "kubeadm.k8s.io/v1beta3", "kubeadm.k8s.io/v1beta2", "kubeadm.k8s.io/v1beta1" })
local DROPPED_IN = { v1beta1 = "1.22", v1beta2 = "1.27" }
local API_VERSIONS = {
  InitConfiguration = CURRENT,
  JoinConfiguration = CURRENT,
  ClusterConfiguration = CURRENT,
  ResetConfiguration = CURRENT,
  UpgradeConfiguration = CURRENT,
  KubeletConfiguration = "kubelet.config.k8s.io/v1beta1",
  KubeProxyConfiguration = "kubeproxy.config.k8s.io/v1alpha1",
}
-- From the Go types of both versions.
local NEW_KEYS = {
  "apiServer.extraEnvs",
  "caCertificateValidityPeriod",
  "certificateValidityPeriod",
  "controllerManager.extraEnvs",
  "dns.disabled",
  "dryRun",
  "encryptionAlgorithm",
  "etcd.local.extraEnvs",
  "nodeRegistration.imagePullSerial",
  "proxy",
  "scheduler.extraEnvs",
  "timeouts",
}
local OLD_KEYS = { "apiServer.timeoutForControlPlane", "discovery.timeout", "dns.type" }

---@param kind string
---@param at string what stands for it, where another tool writes it
---@return KubeadmDocument
function Document.new(kind, at)
  local value = { apiVersion = API_VERSIONS[kind], kind = kind }
  return setmetatable({ value = value, at = at, written = { at = at }, moved = {} }, Document)
end

---@param tree table changed in place
---@param path string
function Document.remove(tree, path)
  local above, key = path:match("^(.-)%.?([^.]+)$")
  data.as_map(data.get(tree, above))[key] = nil
end

---@param path string
---@return Given
function Document:get(path)
  local given = Given.below({ value = self.value, at = self.at }, path)
  return data.with(self.moved[path] or given, { value = given.value })
end

---@param path string
---@param given Given
function Document:put(path, given)
  if given.value ~= nil then
    data.put(self.value, path, given.value)
    self.moved[path] = given
  end
end

---@param path string of a list of arguments
---@param given Given a map of them
function Document:put_arguments(path, given)
  local list = data.list()
  for name, value in pairs(data.as_map(given.value)) do
    table.insert(list, { name = name, value = value })
    self.moved[path .. "." .. #list] = { value = name, at = given.at .. "." .. name }
  end
  self:put(path, data.with(given, { value = data.is_map(given.value) and list or given.value }))
end

---@param path string of a list of arguments
---@param name string
---@return Given # the value of the last one of that name
function Document:argument(path, name)
  local found = { at = self.at }
  for position, item in ipairs(data.as_list(data.get(self.value, path))) do
    if data.get(item, "name") == name then
      local place = path .. "." .. position
      local moved = self.moved[place]
      found =
        { value = item.value, at = moved and moved.at or ("%s.%s.value"):format(self.at, place) }
    end
  end
  return found
end

---Lets findings about the cluster's copy of it point at what was written.
---@param reading Reading
---@param path string of that copy
function Document:place(reading, path)
  reading:place(path, { at = self.at })
  for below, given in next, self.moved do
    reading:place(path .. "." .. below, given, type(given.value) ~= "table")
  end
  for key in pairs(self.value) do
    reading:mark_unknowable(path .. "." .. key, self:get(key))
  end
end

---@param self KubeadmDocument of an older version
---@param report Report
local function convert(self, report)
  local written = self.value.apiVersion:match("[^/]*$")
  if DROPPED_IN[written] then
    report.warning({
      code = "version-mismatch",
      message = ("kubeadm %s and later read no %s"):format(DROPPED_IN[written], written),
      at = self.at .. ".apiVersion",
      help = "convert the file with `kubeadm config migrate` of an earlier one",
    })
  end
  for _, path in ipairs(NEW_KEYS) do
    if data.get(self.value, path) ~= nil then
      report.warning({
        code = "unknown-setting",
        message = ("%s has no key `%s`, so kubeadm skips it"):format(written, path),
        at = self.at .. "." .. path,
        key = true,
        help = "it came with v1beta4, to which `kubeadm config migrate` converts the file",
      })
      Document.remove(self.value, path)
    end
  end
  for _, path in ipairs(config.ARGUMENT_LISTS) do
    local given = self:get(path)
    if data.is_list(given.value) and given.value[1] then
      report.error({
        code = "wrong-type",
        message = ("in %s, `%s` is a map"):format(written, path),
        at = given.at,
        help = "write `NAME: VALUE` for each, or make the document v1beta4",
      })
    elseif not keytable.is_unknowable(given.value) then
      self:put_arguments(path, given)
    end
  end
  self:put("timeouts.discovery", self:get("discovery.timeout"))
  for _, path in ipairs(OLD_KEYS) do
    Document.remove(self.value, path)
  end
end

---@param given Given
---@param report Report
---@return KubeadmDocument? # nil if kubeadm has no such kind
function Document.read(given, report)
  local kind, written = data.text(given.value.kind) or "", data.text(given.value.apiVersion)
  local wanted = API_VERSIONS[kind]
  if kind == "MasterConfiguration" or kind == "NodeConfiguration" then
    report.error({
      code = "version-mismatch",
      message = ("a %s is for kubeadm before 1.13, and cozyc does not read it"):format(kind),
      at = given.at .. ".kind",
      help = "give the cluster's own copy: `kubectl get configmap kubeadm-config -n kube-system -o yaml`",
    })
    return nil
  elseif not wanted then
    report.error({
      code = "unknown-value",
      message = kind == "" and "this document needs a `kind`"
        or ("kubeadm has no kind `%s`"):format(kind),
      at = given.at .. ".kind",
      help = words.advise(kind, data.keys(API_VERSIONS)),
    })
    return nil
  end
  local self = setmetatable({
    value = data.copy(given.value),
    at = given.at,
    written = given,
    file = given.file,
    moved = {},
  }, Document)
  if wanted == CURRENT and OLDER[written] then
    convert(self, report)
  elseif written ~= wanted then
    report.error({
      code = "unknown-value",
      message = ("kubeadm reads no %s of the version `%s`"):format(kind, written),
      at = given.at .. ".apiVersion",
      help = ("write `%s`"):format(wanted),
    })
  end
  for _, path in ipairs(config.ARGUMENT_LISTS) do
    local list = self:get(path)
    if data.is_map(list.value) then
      report.error(config.list_expected(path, list.value, list.at))
      self:put_arguments(path, list)
    end
  end
  self.value.apiVersion = wanted
  return self
end

return Document
