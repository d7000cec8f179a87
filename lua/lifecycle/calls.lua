-- Turns a step into its lines of a script.
local Step = require("lifecycle.step")
local data = require("core.data")
local machines = require("model.machines")
local native = require("native")
local scripts = require("outputs.scripts")
local words = require("core.words")

local calls = {}

local WIDTH = 88

---For each tag, the runner's function with its arguments.
---@type table<OpTag, fun(op: Op): Argument[]>
local WORDS = {
  kubectl = function(op)
    return data.concat({ "kube_patiently" }, op.arguments)
  end,
  apply = function()
    return { "apply_input" }
  end,
  secret = function(op)
    return { "pass_secret", op.from, op.node, op.path }
  end,
  call = function(op)
    return op.arguments
  end,
  wait = function(op)
    if op.awaits == "releases" then
      return { "await_releases" }
    end
    return {
      op.awaits == "quorum" and "gate_on_quorum" or "gate",
      table.concat(Step.addressed(op.members), " "),
      scripts.names(op.changed),
      op.version or "",
    }
  end,
  label = function(op)
    return data.concat({ "reconcile_nodes" }, op.arguments)
  end,
  pool = function(op)
    return data.concat({ "make_pool" }, op.arguments)
  end,
  evacuate = function(op)
    return { "evacuate", op.node.name }
  end,
  protect = function()
    return { "prepare_upgrade" }
  end,
  install = function(op)
    return { "install_operator", op.version, "-" }
  end,
  tenant = function(op)
    return data.concat({ "patch_root_tenant" }, op.arguments)
  end,
}

---@param run Argument[]
---@param new State
---@param op? Op whose script or input it reads
---@return string
local function line(run, new, op)
  return native.template("sh/call.sh", {
    run = data.map(run, function(word)
      return type(word) == "table" and machines.key(word, new) or word
    end),
    input = op and (op.script or op.input),
    mark = op and op.script and "COZYC_SCRIPT" or "COZYC_INPUT",
  })
end

---@param op Op
---@param next_op Op?
---@return boolean # whether one call runs both, side by side
local function runs_alike(op, next_op)
  return next_op ~= nil
    and next_op.tag == "remote"
    and next_op.script == op.script
    and next_op.fresh_only == op.fresh_only
end

---@param list Op[]
---@param new State
---@param indent string
---@return string
local function lines_of(list, new, indent)
  local lines, nodes = {}, {}
  for position, op in ipairs(list) do
    if op.tag == "unless" then
      local opening = ("if ! %s; then\n"):format(line(op.arguments, new):sub(1, -2))
      data.extend(lines, { indent, opening, lines_of(op.ops, new, indent .. "  "), indent, "fi\n" })
    elseif op.tag ~= "remote" then
      data.extend(lines, { indent, line(WORDS[op.tag](op), new, op) })
    else
      table.insert(nodes, op.node)
      if not runs_alike(op, list[position + 1]) then
        local run = data.concat({ op.fresh_only and "on_fresh" or "on" }, nodes)
        data.extend(lines, { indent, line(run, new, op) })
        nodes = {}
      end
    end
  end
  return table.concat(lines)
end

---@param step Step
---@param new State
---@return string? # the text of what it runs, unless it is a step by hand
function calls.commands(step, new)
  if Step.instructions(step) then
    return nil
  end
  return lines_of(data.concat(step.lead_in or {}, step.ops), new, "")
end

---@param step Step
---@param number integer
---@param new State
---@return string
function calls.step(step, number, new)
  local instructions = Step.instructions(step)
  if step.action == "health-gate" then
    local run = data.concat({ "step", tostring(number), step.description }, WORDS.wait(step.ops[1]))
    return line(run, new)
  end
  local by_hand = instructions
    and data.concat({ "by_hand", words.wrap(instructions, WIDTH, "") }, step.probe or { "false" })
  return native.template("sh/step.sh", {
    number = number,
    description = step.description,
    nodes = scripts.names(step.nodes),
    lead_in = data.unless_empty(step.lead_in) and lines_of(step.lead_in, new, "    "),
    body = by_hand and "  " .. line(by_hand, new) or lines_of(step.ops, new, "  "),
  })
end

return calls
