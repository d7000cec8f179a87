if enter <%number%> <%description%> <%nodes%>; then
<%#lead_in%>
  if is_first_try; then
<%.|raw%>  fi
<%/%>
  begin
<%body|raw%>  finish
fi
