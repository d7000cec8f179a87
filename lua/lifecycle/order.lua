-- Puts moves in order. Each is made as soon as its needs hold, and of those that can be, the one
-- that was listed first. Health gates are put in here.
local Model = require("lifecycle.model")
local Step = require("lifecycle.step")
local data = require("core.data")
local needs = require("lifecycle.needs")

local order = {}

---One or more steps that belong together.
---@class Move
---@field needs Condition[]
---@field make fun(model: Model, add: fun(step: Step)) adds its steps, for the cluster as it is then
---@field is_done? fun(model: Model): boolean whether other moves have left it nothing to do
---@field rank? integer its place in the list
---@field gives_way? boolean its wishes no longer count

---@class Ordering
---@field model Model
---@field steps Step[]
---@field ready Move[] those to try again, the first last
---@field by_machine table<Node, Move[]> those that wait for a machine
---@field by_need table<Condition, Move[]> those that wait for the cluster
---@field waiting table<Move, true> both of those
---@field is_unchecked boolean something has happened that a gate should look at

---@param self Ordering
---@param moves Move[]
local function wake(self, moves)
  for _, move in ipairs(moves) do
    if self.waiting[move] then
      self.waiting[move] = nil
      table.insert(self.ready, move)
    end
  end
end

---@param self Ordering
---@param step Step
local function append(self, step)
  table.insert(self.steps, step)
  for _, delta in ipairs(step.changes) do
    self.model:apply(delta)
    if self.by_machine[delta.node] then
      wake(self, self.by_machine[delta.node])
      self.by_machine[delta.node] = nil
    end
  end
end

---@param self Ordering
---@param changed? Node[] that must be Ready again
---@param version? string the Kubernetes that they must now run
local function gate(self, changed, version)
  local last, model = self.steps[#self.steps], self.model
  self.is_unchecked = false
  if changed and changed[1] or not last or last.action ~= "health-gate" then
    local reported = version and model.transition.distro.lifecycle.kubelet_version(version)
    append(self, Step.gate(model.members, changed or {}, reported, model.totals.dead > 0))
  end
end

---@param self Ordering
---@param step Step
local function add(self, step)
  local disturbs = Model.disturbs(step)
  if step.gate_before or disturbs and self.is_unchecked then
    gate(self)
  end
  append(self, step)
  -- After a step by hand, days may pass before the script goes on.
  self.is_unchecked = self.is_unchecked or disturbs or Step.instructions(step) ~= nil
  if step.gate_after then
    gate(self, step.gate_after.nodes, step.gate_after.version)
  end
end

---@param model Model
---@param move Move
---@param with_wishes boolean
---@return Condition? # the first that does not hold
local function unmet(model, move, with_wishes)
  for _, need in ipairs(move.needs) do
    if (with_wishes or not need.is_wish) and not needs.holds(model, need) then
      return need
    end
  end
  return nil
end

---@param self Ordering
---@param move Move
---@param need Condition
local function park(self, move, need)
  if need.node then
    self.by_machine[need.node] = data.extend(self.by_machine[need.node] or {}, { move })
  else
    self.by_need[need] = data.extend(self.by_need[need] or {}, { move })
  end
  self.waiting[move] = true
end

---@param left Move
---@param right Move
---@return boolean
local function is_later(left, right)
  return left.rank > right.rank
end

---@param self Ordering
---@param move Move
local function try(self, move)
  if move.is_done and move.is_done(self.model) then
    return
  end
  local need = unmet(self.model, move, not move.gives_way)
  if need then
    return park(self, move, need)
  end
  local sorted = #self.ready
  move.make(self.model, function(step)
    add(self, step)
  end)
  for awaited, moves in next, self.by_need do
    if needs.holds(self.model, awaited) then
      self.by_need[awaited] = nil
      wake(self, moves)
    end
  end
  for position = sorted + 1, #self.ready do
    if position > 1 and is_later(self.ready[position], self.ready[position - 1]) then
      return table.sort(self.ready, is_later)
    end
  end
end

---@param self Ordering
---@param move Move
local function try_with_followers(self, move)
  try(self, move)
  while self.ready[1] do
    try(self, table.remove(self.ready))
  end
end

---Makes the moves that only wishes hold back, in order, for as long as that frees others.
---@param self Ordering
---@param moves Move[]
---@return Move[] # those that still wait
local function give_way(self, moves)
  ---@param move Move
  local function waits(move)
    return self.waiting[move]
  end
  local left = data.filter(moves, waits)
  repeat
    local count = #left
    for _, move in ipairs(left) do
      local is_free = move.is_done and move.is_done(self.model)
        or not unmet(self.model, move, false)
      if self.waiting[move] and is_free then
        self.waiting[move], move.gives_way = nil, true
        try_with_followers(self, move)
      end
    end
    left = data.filter(left, waits)
  until #left == count
  return left
end

---@param model Model the cluster as it is, which is taken through the plan
---@param rounds Move[][] each is finished before the next begins
---@return Step[]? # nil if there is no order
---@return Condition[] # then what the moves that are left wait for
function order.of(model, rounds)
  ---@type Ordering
  local self = {
    model = model,
    steps = {},
    ready = {},
    by_machine = {},
    by_need = {},
    waiting = {},
    is_unchecked = false,
  }
  gate(self)
  for _, moves in ipairs(rounds) do
    for rank, move in ipairs(moves) do
      move.rank = rank
      try_with_followers(self, move)
    end
    local left, awaited = give_way(self, moves), {}
    for _, move in ipairs(left) do
      data.extend(
        awaited,
        data.filter(move.needs, function(need)
          return not need.is_wish and not needs.holds(model, need)
        end)
      )
    end
    if left[1] then
      return nil, awaited
    end
  end
  return #self.steps > 1 and self.steps or {}, {}
end

return order
