-- What a distro's own settings hand to the kubelet.
local labels = require("model.labels")
local net = require("core.net")
local syntax = require("core.syntax")
local words = require("core.words")

local kubelet = {}

---@param problem Finding?
---@param at string
---@param report Report
local function place(problem, at, report)
  if problem then
    problem.at = at
    report.error(problem)
  end
end

---@param setting string `key=value`
---@param at string
---@param report Report
function kubelet.check_label(setting, at, report)
  local key, value = setting:match("^([^=]*)=?(.*)$")
  place(
    syntax.problem("label-key", key)
      or syntax.problem("label-value", value)
      or not labels.kubelet_may_set(key) and {
        code = "restricted-label",
        message = ("a kubelet may not set %s, and refuses to start with it"):format(key),
        help = "set it through the API instead: in a spec, move it to the node's `labels`",
      }
      or nil,
    at,
    report
  )
end

---@param taint string
---@param at string
---@param report Report
function kubelet.check_taint(taint, at, report)
  place(syntax.problem("taint", taint), at, report)
end

---@param settings any the kubelet's flags, or its configuration
---@return integer?
function kubelet.max_pods(settings)
  return math.tointeger(
    tonumber(words.show(settings):match("max%-?[pP]ods[=:] ?(%d%d%d?%d?)") or "")
  )
end

---For a CNI that takes each node's pod addresses from the block that the controller manager gives it.
---@param most integer? the kubelet's limit of pods
---@param at string?
---@param manager_flags any those of the controller manager
---@param report Report
function kubelet.check_capacity(most, at, manager_flags, report)
  local shown = words.show(manager_flags):gsub("%-ipv4", "")
  local prefix = math.tointeger(tonumber(shown:match("node%-cidr%-mask%-size[=:] ?(%d%d?)") or 24))
  local room = net.size(prefix or 0) - 3
  if most and most > room then
    report.warning({
      code = "range-too-small",
      message = ("a node's /%d has addresses for %d pods, not %d"):format(prefix, room, most),
      at = at,
      help = "lower the limit, or create the cluster with a lower `node-cidr-mask-size` for the controller manager",
    })
  end
end

return kubelet
