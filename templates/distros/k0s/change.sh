<%#upgrades%>
<%>distros/k0s/fetch.sh%>
# Each version reads only its own format of containerd's files, so both change within one stop.
<%>distros/k0s/halt.sh%>
[ ! -e "$scratch/k0s" ] || replace_binary "$scratch/k0s" "$k0s"
<%/%>
<%^upgrades%>
<%>distros/k0s/binary.sh%>
<%#resets_kubelet%>
<%>distros/k0s/halt.sh%>
<%/%>
<%/%>
<%>distros/k0s/service.sh%>
<%#dials%>
sed -i 's|^\( *server:\) .*|\1 '<%.%>'|' <%data%>/kubelet.conf
<%/%>
[ -e <%token%> ] || echo '# used' | put_secret <%token%>
install_service --token-file <%token%>
systemctl restart <%unit%>
<%>distros/k0s/ready.sh%>
