-- A host of k0sctl.yaml as a service: the flags and the environment that k0sctl would give it.
local data = require("core.data")

local service = {}

local KUBELET_FLAGS = "--kubelet-extra-args"

---@param text string
---@return string
local function unquoted(text)
  local _, inner = text:match("^([\"'])(.*)%1$")
  return inner or text
end

---A flag's value follows `=` or a space, or is the next item.
---@param host table
---@return string[] # its `installFlags`, each as one word
local function written_flags(host)
  local words, is_open = {}, false
  for _, item in ipairs(data.as_list(host.installFlags)) do
    local text = unquoted(data.text(item) or "")
    local name, value = text:match("^(%-[^= ]*)[= ](.*)$")
    if name then
      table.insert(words, name .. "=" .. unquoted(value))
    elseif is_open and not text:find("^%-") then
      words[#words] = words[#words] .. "=" .. text
    elseif text ~= "" then
      table.insert(words, text)
    end
    is_open = not name and text:find("^%-") ~= nil
  end
  return words
end

---@param words string[] loses each word with that flag
---@param name string
---@return string? # its last value
local function take(words, name)
  local value
  for position = #words, 1, -1 do
    if words[position]:sub(1, #name + 1) == name .. "=" then
      local word = table.remove(words, position)
      value = value or word:sub(#name + 2)
    end
  end
  return value
end

---@param host table
---@return string
function service.data_folder(host)
  return take(written_flags(host), "--data-dir") or data.text(host.dataDir) or "/var/lib/k0s"
end

---@param host table
---@param words string[] its other flags
---@param given string? what it passes to the kubelet
---@return string
local function kubelet_flags(host, words, given)
  local line = { given }
  local has_provider = data.find(words, "--enable-cloud-provider")
    or data.find(words, "--enable-cloud-provider=true")
  if not has_provider and not (given or ""):find("--node-ip", 1, true) then
    table.insert(line, "--node-ip=" .. host.privateAddress)
  end
  table.insert(line, "--hostname-override=" .. host.hostname)
  return table.concat(line, " ")
end

---@param host table
---@param is_controller boolean
---@return string[] # those of `k0s install`, but for the token
function service.flags(host, is_controller)
  local words = written_flags(host)
  -- The scripts put these files, at their own paths.
  for _, name in ipairs({ "--data-dir", "--kubelet-root-dir", "--token-file", "--config", "-c" }) do
    take(words, name)
  end
  local kubelet = take(words, KUBELET_FLAGS)
  local own = {
    "--data-dir=" .. service.data_folder(host),
    "--kubelet-root-dir=" .. host.kubeletRootDir,
    KUBELET_FLAGS .. "=" .. kubelet_flags(host, words, kubelet),
  }
  if is_controller then
    data.extend(own, { "--config=/etc/k0s/k0s.yaml", "--enable-worker" })
    own[#own + 1] = data.truth(host.noTaints) and "--no-taints" or nil
  end
  return data.extend(own, words)
end

---@param host table
---@return string[] # each `NAME=VALUE`, for the double quotes of systemd's `Environment=`
function service.environment(host)
  local lines = {}
  for name, value in pairs(data.as_map(host.environment)) do
    local line = (name .. "=" .. (data.text(value) or "")):gsub('[\\"]', "\\%0"):gsub("%%", "%%%%")
    line = line:gsub("%c", function(control)
      return ("\\x%02x"):format(control:byte())
    end)
    table.insert(lines, line)
  end
  return lines
end

return service
