# What every cluster has in common.
abstract: true
cozystack:
  version: <%release%>
kubernetes:
  distro: <%distro%>
<%#manages_nodes%>
  version: <%kubernetes%>
<%/%>
<%#own_fields%>
  <%.%>
<%/%>
<%#holds_vip%>
defaults:
  control-plane: {interface: eth0}
<%/%>
policy: [policy.lua]
