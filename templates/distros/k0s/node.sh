<%>remote/files.sh%>
<%#control_plane%>
k0s config validate --config /etc/k0s/k0s.yaml
systemctl restart k0scontroller
<%/%>
<%^control_plane%>
systemctl restart k0sworker
<%/%>
