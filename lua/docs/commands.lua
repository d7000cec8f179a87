-- The commands of schemas/commands.yaml, as help, reference pages and completions show them.
local data = require("core.data")
local native = require("native")

local PATH = "schemas/commands.yaml"
local declared, commands = native.data(PATH), {}

-- A table forgets the file's order, which puts the commonest commands first.
for name in assert(native.text(PATH)):gmatch("\n(%l+):") do
  local command = declared[name]
  local options = data.map(data.keys(command.options or {}), function(long)
    local option = command.options[long]
    if option.value == "DISTRO" then
      option.choices = require("distros.registry").names
    end
    local takes = option.choices and table.concat(option.choices, "|") or option.value
    return data.with(option, {
      long = long,
      has_choices = option.choices ~= nil,
      usage = (option.short and "-" .. option.short .. ", " or "")
        .. "--"
        .. long
        .. (takes and " " .. takes or ""),
      takes_file = option.value == "FILE" or option.value == "DIR",
    })
  end)
  local operands = command.operands or ""
  commands[#commands + 1] = {
    name = name,
    summary = command.summary,
    usage = ("cozyc %s%s%s"):format(
      name,
      #options > 0 and " [OPTION...]" or "",
      operands ~= "" and " " .. operands or ""
    ),
    keywords = operands:find("^[%l|]+$") and operands:gsub("|", " "),
    options = options,
    has_options = #options > 0,
    kinds = command.lists_kinds and { titles = require("readers.kinds").titles() },
    examples = command.examples,
    has_examples = command.examples ~= nil,
  }
end

return commands
