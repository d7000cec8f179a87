extends: ../base.spec
name: <%name%>
publishing: {host: <%name%>.example.com}
<%#manages_nodes%>
kubernetes: {<%#holds_vip%>vip<%/%><%^holds_vip%>api<%/%>: <%subnet%>.5}
nodes:
  cp1..3: {role: control-plane, address: <%subnet%>.10..12}
<%#workers%>
  w01..05: {address: <%subnet%>.20..24}
<%/%>
<%/%>
