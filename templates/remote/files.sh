<%#files%>
put<%#is_secret%>_secret<%/%> <%path%> <<'COZYC_FILE'
<%text|raw%>COZYC_FILE
<%/%>
<%#dropped%>
drop <%.%>
<%/%>
<%#afterwards%><%.|raw%><%/%><%#resets_kubelet%># The kubelet does not start with what another policy has recorded.
rm -f /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/memory_manager_state
<%/%>
