tar -cf - -C <%pki%> <%authorities%>
