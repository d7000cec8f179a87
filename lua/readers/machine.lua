-- What is done to one machine as it first boots: the files that are written, also by scripts, and
-- the commands that run. A distro's reader finds its node in those.
local Given = require("core.given")
local data = require("core.data")
local native = require("native")
local secrets = require("core.secrets")
local shell_text = require("core.shell_text")
local templated = require("core.templated")

---@class MachineFile
---@field path string on the machine
---@field given Given its content, or `templated.UNKNOWN`
---@field entry Given what writes it
---@field appends? boolean

---@class MachineVariable: Given
---@field masked string

---@class MachineCommand: ShellCommand
---@field given Given the script that has it
---@field environment table<string, MachineVariable>
---@field assigned table<string, true> the variables that are set for it alone
---@field source? MachineCommand

---@class CloudMachine
---@field given Given the whole document
---@field files MachineFile[]
---@field commands MachineCommand[]
---@field is_partial boolean a template may add files or commands
---@field exported table<string, MachineVariable>
---@field used table<string, true> the places of what a distro has read
local Machine = {}
Machine.__index = Machine

-- What may stand before a command's own first word.
local PREFIXES = data.set(data.split("sudo env exec nohup time until while if then else do ! {"))
local MOST_NESTED_SHELLS = 4

---@param given Given a cloud-config
---@param is_partial boolean
---@return CloudMachine
function Machine.new(given, is_partial)
  local self =
    { given = given, is_partial = is_partial, files = {}, commands = {}, exported = {}, used = {} }
  return setmetatable(self, Machine)
end

---@param given Given something that was read, and needs no other account
function Machine:use(given)
  self.used[given.at] = true
end

---@param file MachineFile
---@return Given # its content, to be parsed
function Machine:open(file)
  local is_taken = self.used[file.given.at]
  self:use(file.given)
  for _, key in ipairs({ "path", "encoding", "append" }) do
    self:use(Given.below(file.entry, key))
  end
  -- A script can hold several files, but only one can have its positions.
  return is_taken and data.with(file.given, { value = native.box("", "!unknown") }) or file.given
end

---@param reading Reading
---@param script Given
---@param name string
---@param value string
local function hide_secret(reading, script, name, value)
  if secrets.is_secret(name, value) then
    local _, stop = (data.text(script.value) or ""):find(value, 1, true)
    local is_single = stop and not tostring(script.value):find(value, stop + 1, true)
    table.insert(reading.findings.secrets, { at = script.at, text = is_single and value or nil })
  end
end

---Takes the prefixes and the assignments off its words.
---@param reading Reading
---@param command MachineCommand changed in place
function Machine:settle(reading, command)
  local words, own, is_export = command.words, {}, command.words[1] == "export"
  command.assigned = {}
  local taken = 0
  for _, written in ipairs(words) do
    local word, is_conditional = templated.unmask(written)
    local name, value = word:match("^([%a_][%w_]*)=(.*)$")
    if name then
      hide_secret(reading, command.given, name, value)
      local masked = is_conditional and templated.COMPUTED or written:match("=(.*)$")
      value = is_conditional and templated.UNKNOWN or value
      own[name] = { value = value, masked = masked, at = command.given.at, text = name }
      command.assigned[name] = not is_export or nil
    elseif not (PREFIXES[word] or is_export or word:find("^%-")) then
      break
    end
    taken = taken + 1
  end
  table.move(words, taken + 1, #words + taken, 1)
  command.environment = data.with(self.exported, own)
  self.exported = is_export and command.environment or self.exported
  for position, word in ipairs(words) do
    local name, value = word:match("^%-*([%w_-]+)[=:] *(.+)$")
    hide_secret(reading, command.given, name or word, value or words[position + 1] or "")
  end
end

---@param command MachineCommand
---@param text string the script
function Machine:note_writes(command, text)
  local words, target, appends = command.words, command.target, command.appends
  local here, last = command.here or command.source and command.source.here, words[#words]
  if words[1] == "tee" then
    target, appends = last, data.find(words, "-a") ~= nil
  elseif words[1] == "mv" or words[1] == "cp" then
    for _, file in ipairs(self.files) do
      if file.path == words[#words - 1] then
        file.path = last:find("/$") and last .. file.path:match("[^/]*$") or last
        return
      end
    end
    target = last
  elseif words[1] == "sed" and words[2] and words[2]:find("^%-%a*i") then
    target, appends = last, true
  elseif words[1] == "curl" or words[1] == "wget" then
    for position, word in ipairs(words) do
      target = (word:find("^%-%a*[oO]$") or word == "--output") and words[position + 1] or target
    end
    command.target = target
  end
  local content = templated.UNKNOWN
  if here then
    local body = text:sub(here.first, here.last)
    content = text:sub(1, here.first - 1):gsub("[^\n]", "")
      .. (here.expands and shell_text.mask_expansions(body) or body)
  end
  local given = { value = content, at = command.given.at }
  self.files[#self.files + 1] = target
    and { path = target, given = given, entry = command.given, appends = appends }
end

---@param reading Reading
---@param script Given
---@param text string masked
---@param depth integer
function Machine:add_script(reading, script, text, depth)
  for _, command in ipairs(shell_text.commands(text)) do
    ---@cast command MachineCommand
    command.given = script
    self:settle(reading, command)
    local words = command.words
    if
      words[2]
      and words[1]:find("sh$")
      and words[2]:find("^%-%a*c$")
      and depth < MOST_NESTED_SHELLS
    then
      self:add_script(reading, script, words[3] or "", depth + 1)
    elseif words[1] then
      table.insert(self.commands, command)
      self.is_partial = self.is_partial
        or #words == 1 and templated.unmask(words[1]) == templated.UNKNOWN
      self:note_writes(command, text)
    end
  end
end

return Machine
