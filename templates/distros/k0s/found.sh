<%>distros/k0s/binary.sh%>
<%>distros/k0s/service.sh%>
install_service
systemctl start <%unit%>
<%>distros/k0s/ready.sh%>
# From now on it is like the others: if it loses its data, it stops rather than found another cluster.
echo '# used' | put_secret <%token%>
install_service --token-file <%token%>
