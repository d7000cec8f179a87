-- keepalived holds the VIP where the distro cannot. It needs neither a CNI nor a quorum.
local native = require("native")
local net = require("core.net")

local keepalived = {}

local PATH = "etc/keepalived/keepalived.conf"

keepalived.START = [[
install_packages keepalived
systemctl enable keepalived
systemctl reload-or-restart keepalived
]]
keepalived.STOP = "systemctl disable --now keepalived\n"

---@param node Node
---@param cluster Cluster
---@param facts Facts
---@return File?
function keepalived.file(node, cluster, facts)
  local vip, check = cluster.kubernetes.vip, facts.distro.vip_check
  if not (vip and check and node.is_control_plane) then
    return nil
  end
  local settings = {
    vip = vip,
    interface = node.vip_interface,
    -- It must be unique on the segment, as the VIP's last byte mostly is.
    router = math.max(1, math.tointeger(vip:match("%d+$")) or 1),
  }
  local client = check(node, facts)
  return {
    path = PATH,
    output = ("nodes/%s/%s"):format(node.name, PATH),
    text = native.template("host/keepalived.conf", {
      vip = vip,
      interface = settings.interface,
      router = settings.router,
      address = node.address,
      port = facts.configuration.api_port or net.API_PORT,
      ca = client.ca,
      cert = client.cert,
      key = client.key,
    }),
    settings = { keepalived = settings },
    then_run = keepalived.START,
    when_dropped = keepalived.STOP,
  }
end

return keepalived
