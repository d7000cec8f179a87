-- What Talos's main document hands to the kubelet and to the control plane's programs.
local data = require("core.data")
local documents = require("distros.talos.documents")
local merged = require("distros.merged")
local native = require("native")

local programs = {}

local ROOT = merged.ROOT

---@class TalosProgram
---@field name string
---@field path string of its section
---@field controlPlane? boolean
---@field mounts? string[] if it runs in a pod
---@field denied string[]

---@class Section
---@field document table the main one, whole
---@field layers Passed[]
---@field is_control_plane boolean

---@param section Section
---@param path string
---@return any # the merged value, if any of it was written
local function written_value(section, path)
  for _, passed in ipairs(section.layers) do
    if data.get(passed.document, path) ~= nil then
      return data.get(section.document, path)
    end
  end
  return nil
end

---@param program TalosProgram
---@param arguments table
---@param section Section
---@param cluster Cluster
---@param report Report
local function check_flags(program, arguments, section, cluster, report)
  local flags = require("distros.flags")
  local denied, allowed = data.set(program.denied), {}
  for _, flag in ipairs(flags.read(arguments, ("%s.%s.extraArgs"):format(ROOT, program.path))) do
    if denied[flag.name] then
      report.error({
        code = "bad-setting",
        message = ("Talos sets `%s` itself, and will not start %s with another"):format(
          flag.name,
          program.name
        ),
        at = flag.at,
        key = true,
        help = "remove it",
      })
    else
      allowed[#allowed + 1] = flag
    end
  end
  if program.mounts then
    require("distros.mounts").check(report, allowed, {
      program = program.name,
      mounts = program.mounts,
      volumes = data.get(section.document, program.path .. ".extraVolumes"),
    })
  end
  merged.keep_written(allowed, section.document, section.layers)
  flags.check(report, program.name, allowed, { version = cluster.kubernetes.version })
end

---@param section Section
---@param cluster Cluster
---@param report Report
local function check_admission(section, cluster, report)
  local path = "cluster.apiServer.admissionControl"
  for position, plugin in ipairs(data.as_list(written_value(section, path))) do
    local at = ("%s.%s.%d.configuration"):format(ROOT, path, position)
    local config = data.get(plugin, "configuration")
    if data.get(plugin, "name") == "PodSecurity" and data.is_map(config) then
      require("distros.config_files").check(
        "PodSecurityConfiguration",
        config,
        at,
        cluster,
        report,
        {
          strict = true,
        }
      )
    elseif config then
      report.unchecked({ at = at, reason = "cozyc has no table for this admission plugin" })
    end
  end
end

---@param section Section
---@param cluster Cluster
---@param report Report
function programs.check(section, cluster, report)
  for _, program in ipairs(native.data(documents.FACTS, nil, "/programs")) do
    local arguments = written_value(section, program.path .. ".extraArgs")
    if data.is_map(arguments) and (section.is_control_plane or not program.controlPlane) then
      check_flags(program, arguments, section, cluster, report)
    end
  end
  for _, file in ipairs(native.data(documents.FACTS, nil, "/embedded")) do
    local config = written_value(section, file.path)
    if
      data.is_map(config)
      and next(config)
      and (section.is_control_plane or not file.controlPlane)
    then
      local at = ROOT .. "." .. file.path
      require("distros.config_files").check(file.kind, config, at, cluster, report, file)
    end
  end
  local kubelet = written_value(section, "machine.kubelet.extraConfig")
  if kubelet then
    local at = ROOT .. ".machine.kubelet.extraConfig"
    require("distros.kubelet_config").check(kubelet, at, cluster, report, {
      strict = true,
      defaults = native.data(documents.FACTS, nil, "/kubeletDefaults"),
    })
  end
  local servers = written_value(section, "machine.kubelet.clusterDNS")
  if servers then
    local at = ROOT .. ".machine.kubelet.clusterDNS"
    require("distros.kubelet_config").check_dns(servers, at, cluster, report)
  end
  if section.is_control_plane then
    check_admission(section, cluster, report)
  end
end

return programs
