<%#remote%>

# On <%node%>, as root, through: ssh <%ssh%>
<%script|raw%><%/%>