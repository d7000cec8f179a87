-- What a distro's own settings hand to the kubelet.
local labels = require("model.labels")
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

return kubelet
