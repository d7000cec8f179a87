-- A control plane's program that runs as a static pod sees only the files that the pod mounts.
local data = require("core.data")

local mounts = {}

-- The flags that name a file which the program reads as it starts.
local FILE_FLAGS =
  { "file$", "config$", "%-certificate$", "%-certificate%-authority$", "%-client%-key$" }
local LOG_FLAG = "audit-log-path"
-- What every container has.
local BUILT_IN = { "/dev", "/proc", "/etc/ssl/certs" }

---@class Pod
---@field program string
---@field mounts string[] what the distro mounts
---@field volumes any the `extraVolumes` of its section
---@field is_patched? boolean something that cozyc cannot read may add mounts

---@param name string
---@return boolean
local function names_a_file(name)
  for _, pattern in ipairs(FILE_FLAGS) do
    if name:find(pattern) then
      return true
    end
  end
  return false
end

---@param path string
---@param folder string
---@return boolean
local function lies_in(path, folder)
  local start = folder:gsub("/+$", "") .. "/"
  return (path .. "/"):sub(1, #start) == start
end

---@param path string
---@param pod Pod
---@return boolean
local function is_mounted(path, pod)
  local folders = data.concat(BUILT_IN, pod.mounts)
  for _, volume in ipairs(data.as_list(pod.volumes)) do
    folders[#folders + 1] = data.text(data.get(volume, "mountPath"))
  end
  for _, folder in ipairs(folders) do
    if lies_in(path, folder) then
      return true
    end
  end
  return false
end

---@param path string
---@param pod Pod
---@return string
local function advice(path, pod)
  for _, volume in ipairs(data.as_list(pod.volumes)) do
    local host, inside = data.text(data.get(volume, "hostPath")), data.get(volume, "mountPath")
    if host and data.text(inside) and lies_in(path, host) then
      return ("give its path inside the pod, where %s is %s"):format(host, inside)
    end
  end
  local folder = path:match("^(/.+)/") or path
  return ("add an item to `extraVolumes` with `hostPath: %s` and `mountPath: %s`"):format(
    folder,
    folder
  )
end

---@param report Report
---@param flags Flag[]
---@param pod Pod
function mounts.check(report, flags, pod)
  for _, flag in ipairs(flags) do
    local path, is_log = data.text(flag.value) or "", flag.name == LOG_FLAG
    if path:find("^/") and (is_log or names_a_file(flag.name)) and not is_mounted(path, pod) then
      local outcome = is_log and "the log will not reach the node" or "it will not start"
      local severity = (is_log or pod.is_patched) and "warning" or "error"
      report[severity]({
        code = "file-not-mounted",
        message = ("%s's pod does not mount %s, so %s"):format(pod.program, path, outcome),
        at = flag.at,
        help = advice(path, pod),
      })
    end
  end
end

return mounts
