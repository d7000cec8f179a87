<%#is_agent%>
<%name%> token create --data-dir <%root%> --ttl 1h
<%/%>
<%^is_agent%>
cat <%root%>/server/token
<%/%>
