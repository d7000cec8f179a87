-- A cloud-config of cloud-init, Kairos or k3OS, which may be a template.
local Given = require("core.given")
local Machine = require("readers.machine")
local base64 = require("core.base64")
local data = require("core.data")
local keytable = require("core.keytable")
local kinds = require("readers.kinds")
local merged = require("distros.merged")
local native = require("native")
local ssh = require("distros.ssh")
local templated = require("core.templated")

local cloud_config = {}

---@param reading Reading
---@param entry Given of `write_files`
---@return Given
local function content_of(reading, entry)
  local content = Given.below(entry, "content")
  local encoding, text =
    data.text(data.get(entry.value, "encoding")) or "", data.text(content.value)
  local is_binary = type(content.value) == "userdata" and (content.value.tag or ""):find(":binary$")
  local is_base64 = is_binary or encoding:lower():find("b%a*64")
  if data.get(entry.value, "source") or is_base64 and (text or ""):find("[{$]") then
    return { value = templated.UNKNOWN, at = content.value and content.at or entry.at }
  elseif not text or not is_base64 then
    return content
  end
  -- An excerpt of the encoded text would give away what it holds.
  table.insert(reading.findings.secrets, { at = content.at, is_precaution = true })
  local decoded = base64.decode((text:gsub("%s", "")))
  if decoded and encoding:lower():find("gz") then
    decoded = native.gunzip(decoded)
  end
  if not decoded then
    reading.report.error({
      code = "bad-encoding",
      message = ("this content is not in the encoding `%s`"):format(encoding),
      at = content.at,
      key = true,
      help = "encode the file with `base64 -w0`, after `gzip` if the encoding has `gz`",
    })
  end
  local is_text = decoded and utf8.len(decoded)
  return { value = is_text and decoded or templated.UNKNOWN, at = content.at }
end

---@param item any of `runcmd`: a line of shell, or a command's words
---@return string
local function script_of(item)
  if not data.is_list(item) then
    return data.text(item) or ""
  end
  local quoted = data.map(item, function(word)
    return ssh.shell_word(data.text(word) or "")
  end)
  return table.concat(quoted, " ")
end

---@param given Given
---@return Given[] # the entries of cloud-init's `write_files`, and those of Kairos's stages
local function file_entries(given)
  local entries = Given.items(Given.below(given, "write_files"))
  for _, match in ipairs(merged.matches(given.value, "stages.*.*.files.*", given.at)) do
    table.insert(entries, { value = match.value, at = match.path })
  end
  return entries
end

---@param reading Reading
---@param given Given
---@param is_partial boolean
---@return CloudMachine
local function machine_of(reading, given, is_partial)
  local machine = Machine.new(given, is_partial)
  local scripts = {}
  for _, entry in ipairs(file_entries(given)) do
    local content = content_of(reading, entry)
    table.insert(machine.files, {
      path = data.text(data.get(entry.value, "path")) or "",
      given = content,
      entry = entry,
      appends = data.truth(data.get(entry.value, "append")),
    })
    scripts[#scripts + 1] = (data.text(content.value) or ""):find("^#![^\n]*sh") and content or nil
  end
  for _, key in ipairs({ "bootcmd", "runcmd", "run_cmd" }) do
    data.extend(scripts, Given.items(Given.below(given, key)))
  end
  for _, script in ipairs(scripts) do
    machine:add_script(reading, script, templated.mask(script_of(script.value)), 1)
  end
  return machine
end

---@param reading Reading
---@param machine CloudMachine
---@return string? # the name of its node
local function read_node(reading, machine)
  for _, distro in ipairs(kinds.readable()) do
    local name = distro.reader.read_machine and distro.reader.read_machine(reading, machine)
    if name then
      return name
    end
  end
  return nil
end

---@param reading Reading
---@param machine CloudMachine
---@param name string its node
local function read_links(reading, machine, name)
  local by_name = {}
  for _, file in ipairs(machine.files) do
    local text, base = data.text(file.given.value), file.path:match("^/etc/netplan/(.*%.yaml)$")
    if text and base and not keytable.is_unknowable(text) then
      by_name[base] = reading:parse(machine:open(file))
    end
  end
  if next(by_name) then
    require("readers.netplan").describe(reading, name, by_name)
  end
end

---YAML folds the lines of a plain scalar, so the backslash that ends one comes to escape a space.
---@param reading Reading
---@param machine CloudMachine
local function check_continuations(reading, machine)
  for _, command in ipairs(machine.commands) do
    local is_folded = data.any(command.words, function(word)
      return word:find("^ %-%-%a")
    end)
    if is_folded and machine.used[command.given.at] then
      table.insert(reading.findings.secrets, { at = command.given.at, is_precaution = true })
      reading.report.warning({
        code = "ineffective-value",
        message = "YAML joins these lines, so what follows each `\\` is no flag",
        at = command.given.at,
        help = "drop the backslashes, or write the command as a block with `|`",
      })
    end
  end
end

---Other commands and files may hold secrets under any name, so no excerpt shows them.
---@param reading Reading
---@param machine CloudMachine
local function account(reading, machine)
  reading:secret(Given.below(machine.given, "chpasswd"))
  reading:secret(Given.below(machine.given, "ssh_keys"))
  for at in pairs(machine.used) do
    reading:implied({ value = true, at = at })
  end
  for _, part in ipairs(data.concat(machine.files, machine.commands)) do
    if not machine.used[part.given.at] then
      table.insert(reading.findings.secrets, { at = part.given.at, is_precaution = true })
    end
  end
end

---@param hidden HiddenKeys?
---@return boolean # whether those lines may write another file, or run another command
local function may_add_more(hidden)
  if not hidden then
    return false
  end
  return hidden.any
    or data.find(data.concat(hidden.set, hidden.extended), "runcmd") ~= nil
    or table.concat(hidden.lines, " "):find("%f[%w]path:") ~= nil
end

---@param reading Reading
---@param given Given a document, or the lines of a file that may be a template
---@return Given document, boolean is_partial
local function document_of(reading, given)
  local file = assert(given.file)
  if not file.lines then
    return given, false
  end
  local text = templated.yaml(file.text)
  local parsed = reading:parse({ value = file.text, at = file.at .. ".text" }, text)
  local document = templated.restore(parsed.value)
  return { value = document, at = parsed.at, file = file },
    may_add_more(templated.hidden_keys(text))
end

---@param reading Reading
---@param documents Given[]
function cloud_config.read(reading, documents)
  for _, given in ipairs(documents) do
    local document, is_partial = document_of(reading, given)
    local machine = machine_of(reading, document, is_partial)
    local name = read_node(reading, machine)
    if name then
      check_continuations(reading, machine)
      read_links(reading, machine, name)
    else
      reading:pass_over(given, "cozyc finds no node of a distro that it knows in this cloud-config")
    end
    account(reading, machine)
  end
end

return cloud_config
