<%>distros/k0s/binary.sh%>
<%>distros/k0s/service.sh%>
install_service --token-file <%token%>
# A restart could cut short the join of an earlier run, and leave etcd with a member that never comes.
systemctl start <%unit%>
<%>distros/k0s/ready.sh%>
await "its kubelet to get credentials; see journalctl -u "<%unit%> test -s <%data%>/kubelet.conf
echo '# used' | put_secret <%token%>
<%#dials%>
# The token named the controller that made it, which may leave one day.
sed -i 's|^\( *server:\) .*|\1 '<%.%>'|' <%data%>/kubelet.conf
<%/%>
