<%run%><%#input%> <<'<%mark%>'
<%.|raw%><%mark%><%/%>
