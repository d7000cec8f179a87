<%run%><%#input%> <<'COZYC_INPUT'
<%.|raw%>COZYC_INPUT<%/%>
