# `cozyc explain FIELD` describes each field.
name: prod
cozystack:
  version: <%release%>
kubernetes:
  distro: <%distro%>
<%#manages_nodes%>
  version: <%kubernetes%>
<%#own_fields%>
  <%.%>
<%/%>
  vip: 10.0.0.5 # a free address, which the control planes hold in turn; or `api`, for a load balancer
<%/%>
publishing:
  host: cozy.example.com
rootTenant:
  ingress: true # serves the dashboard
<%#manages_nodes%>
network:
  loadBalancer: [10.0.0.200-10.0.0.220]
nodes:
  cp1..3:
    role: control-plane
    address: 10.0.0.10..12
    interface: eth0 # that holds the address
<%#own_node_fields%>
    <%.%>
<%/%>
    dataDisks: [/dev/sdb] # empty disks, for volumes
  w1..2:
    address: 10.0.0.20..21
<%/%>
