-- Where k3s and RKE2 keep things on a node.
local data = require("core.data")

local paths = {}

---@param node Node
---@param facts Facts
---@return string
function paths.data(node, facts)
  return data.text(facts.configuration.nodes[node.name]["data-dir"])
    or ("/var/lib/rancher/%s"):format(facts.distro.name)
end

---@param node Node
---@param facts Facts
---@return string
function paths.token(node, facts)
  return data.text(facts.configuration.nodes[node.name]["token-file"])
    or ("/etc/rancher/%s/token"):format(facts.distro.name)
end

---Neither answers an anonymous request.
---@param node Node
---@param facts Facts
---@return ClientCertificate
function paths.admin(node, facts)
  local folder = paths.data(node, facts) .. "/server/tls/"
  return {
    ca = folder .. "server-ca.crt",
    cert = folder .. "client-admin.crt",
    key = folder .. "client-admin.key",
  }
end

return paths
