-- Tells secrets from settings by their names, so that none is copied or echoed.
local data = require("core.data")
local keytable = require("core.keytable")

-- scripts/dump.sh prints WITHHELD in place of a secret.
local secrets = { WITHHELD = "<withheld>" }

local LONGEST_LOOK, SHORTEST_KEY_LINE = 200, 40

local ENDINGS = {
  "token",
  "password",
  "passwd",
  "passphrase",
  "secret",
  "secretkey",
  "accesskey",
  "privatekey",
  "certificatekey",
  "apikey",
  "authkey",
  "presharedkey",
  "setupkey",
  "applicationkey",
  "consumerkey",
  "vpnauth",
  "encryptionsecret",
  "credentials",
}

-- Secrets within a value: in a URL, in the data source names of databases, in an HTTP header, in
-- Docker's logins, in NUT's upsmon.conf, and in PEM, also in each of the three ways that base64 can
-- spell `PRIVATE KEY`.
local EMBEDDED = {
  "://[^/@:]*:[^/@]+@",
  "^[%w_]+:[^/@]+@%a+%(",
  "[?&; ]password=[^&;%s$]",
  "[?&]%a*token=[^&%s$]",
  "^bearer [^%s$]",
  '"auth":%s*"%w',
  "%f[%a]monitor %S+ %d+ %S+ [^%s$]+ %a",
  "private key%-",
  "chpasswd:.*%slist:",
  "hooks%.slack%.com/services/",
  "ufjjvkfursblrv",
  "bssvzbveugs0vz",
  "quklwqvrfietfw",
}

-- Keys that hold the name of a Kubernetes Secret, or of an entry in one.
local REFERENCES = {
  "existingsecret$",
  "sourcesecret$",
  "configsecret$",
  "pullsecret$",
  "tlssecret$",
  "certsecret$",
}

---@param text string such as a chart's values or a config file
---@return string[] # its lines that set a secret to a literal
local function secret_lines(text)
  local found = {}
  for line in (text:find("\n") and text or ""):gmatch("[^%s][^\n]*") do
    local name, value = line:match("^[%s-]*[\"']?([%w_.-]+)[\"']?%s*[:=]%s*[\"']?(%w[^\"']*)")
    found[#found + 1] = name and secrets.is_secret(name, value) and line or nil
  end
  return found
end

---@param lowered string
---@return boolean # whether it has a manifest of a Secret with values, in YAML or JSON
local function has_secret_object(lowered)
  return lowered:find('%f[%a]kind"?:%s*["\']?secret%f[%W]') ~= nil
    and (lowered:find('%f[%a]data"?:') or lowered:find('stringdata"?:')) ~= nil
end

---@param value any
---@return boolean # whether it is empty, or SOPS has encrypted it or each value in it
local function is_encrypted(value)
  if type(value) ~= "table" then
    local text = data.text(value) or ""
    return text == "" or text:find("^ENC%[AES256_GCM,data:.*%]$") ~= nil
  end
  for _, item in next, value do
    if not is_encrypted(item) then
      return false
    end
  end
  return true
end

---@param key string
---@param value any
---@param siblings? table
---@return boolean
function secrets.is_secret(key, value, siblings)
  local text = data.text(value)
  if
    not text
    or is_encrypted(value)
    or data.truth(value) ~= nil
    or keytable.is_unknowable(value)
  then
    return false
  elseif text == secrets.WITHHELD or secret_lines(text)[1] then
    return true
  end
  local lowered, file = text:lower(), key == "content" and data.text(data.get(siblings, "path"))
  if has_secret_object(lowered) or file and secrets.is_secret(file, text .. "\n") then
    return true
  end
  for _, pattern in ipairs(EMBEDDED) do
    if lowered:find(pattern) then
      return true
    end
  end
  local name = key:lower():gsub("[^%a]", "")
  for _, pattern in ipairs(REFERENCES) do
    if name:find(pattern) then
      return false
    end
  end
  -- In the platform's DNS-01 settings, `secretKey` is an entry of the Secret `secretName`.
  if key == "secretKey" and (#text < 20 or siblings and siblings.secretName) then
    return false
  end
  -- VRRP's `authPass` is sent in clear, and only guards against mix-ups.
  if key:lower():find("%f[%a]pass$") or key:find("%lPass$") and key ~= "authPass" then
    return true
  end
  for _, ending in ipairs(ENDINGS) do
    if name:sub(-#ending) == ending then
      return true
    end
  end
  return siblings ~= nil and (key == "key" and siblings.crt ~= nil or key == "auth" and #text > 16)
end

---Calls `visit` with each secret in a tree: a map's value, a `name=value` flag, the item after
---a `--name`, or the `value` beside a `name`.
---@param tree any
---@param path string
---@param visit fun(path: string, name: string, holder: table, key: string|integer)
function secrets.walk(tree, path, visit)
  if type(tree) ~= "table" then
    return
  end
  for key, value in pairs(tree) do
    local name, content = key, value
    if type(key) == "number" then
      name, content = (data.text(value) or ""):match("^%-*([%w_.-]+)[= ](.*)$")
      local flag = (data.text(tree[key - 1]) or ""):match("^%-%-([%w_.-]+)$")
      local follows = flag and (data.text(value) or ""):find("^[^-]")
      name, content = name or follows and flag or "item", content or value
    elseif key == "value" and data.text(tree.name) then
      name = tostring(tree.name)
    elseif key == "secret" then
      name = path:match("[^.]*$") .. ".secret" -- so that `tls.secret` reads as `tlsSecret`
    end
    local in_secret = tree.kind == "Secret" and (key == "data" or key == "stringData")
    if in_secret and not is_encrypted(value) or secrets.is_secret(name, content, tree) then
      visit(path .. "." .. key, name, tree, key)
    else
      secrets.walk(value, path .. "." .. key, visit)
    end
  end
end

---Of a text that only holds secrets among other settings, those stay readable.
---@param at string
---@param name string
---@param value any
---@param findings Findings
local function hide_one(at, name, value, findings)
  local lines = secrets.is_secret(name, "x") and {} or secret_lines(data.text(value) or "")
  for _, line in ipairs(lines) do
    table.insert(findings.secrets, { at = at, text = line })
  end
  for inner in pairs(data.as_map(value)) do
    table.insert(findings.secrets, { at = at .. "." .. inner })
  end
  findings.secrets[#findings.secrets + 1] = #lines == 0 and { at = at } or nil
end

---Keeps the secrets of a tree out of every excerpt.
---@param tree any
---@param path string
---@param findings Findings
function secrets.hide(tree, path, findings)
  secrets.walk(tree, path, function(at, name, holder, key)
    hide_one(at, name, holder[key], findings)
  end)
end

---A name and its value may have only a space between.
---@param line string
---@return string? # the rest of it, from its first secret on
local function secret_in_line(line)
  for name, start in line:gmatch("%f[%w_]([%w_.-]+)[\"']?%f[:=%s]%s*[:=]?%s*[\"']?()") do
    local value = line:sub(start, start + LONGEST_LOOK):match("^[^%s\"']+")
    if value and secrets.is_secret(name, value) then
      return line:sub(start)
    end
  end
  return secrets.is_secret("line", line) and line or nil
end

---The same for a file that is no YAML.
---@param lines string[]
---@param path string
---@param findings Findings
function secrets.hide_lines(lines, path, findings)
  local in_key = false
  for number, line in ipairs(lines) do
    in_key = in_key and not line:find("-----END", 1, true)
    local secret = not in_key and secret_in_line(line) or nil
    if in_key or secret then
      table.insert(findings.secrets, { at = path .. "." .. number, text = secret })
    end
    in_key = in_key or line:find("BEGIN[%u ]* PRIVATE KEY") ~= nil
  end
end

---Called by C, with the lines that its findings about a file's syntax will show. What such a line
---sets may be in no tree, and a line of base64 may be the middle of a key.
---@param request { lines: string[] }
---@return table
function secrets.screen(request)
  local places = data.list()
  for number, line in ipairs(request.lines) do
    local encoded = line:match("%f[%w+/]" .. ("[%w+/]"):rep(SHORTEST_KEY_LINE) .. ".*")
    for _, text in next, { named = secret_in_line(line), encoded = encoded } do
      table.insert(places, { at = "lines." .. number, text = text })
    end
  end
  return { secrets = places }
end

---Takes the secrets out of a tree, and keeps their values out of every excerpt.
---@param tree any
---@param path string
---@param findings Findings
---@param visit fun(path: string, name: string)
function secrets.extract(tree, path, findings, visit)
  local found = {}
  secrets.walk(tree, path, function(at, name, holder, key)
    hide_one(at, name, holder[key], findings)
    found[#found + 1] = { holder, key }
    visit(at, name)
  end)
  for position = #found, 1, -1 do
    data.remove(table.unpack(found[position]))
  end
end

return secrets
