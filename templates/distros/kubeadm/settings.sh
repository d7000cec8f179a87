<%#resets_kubelet%>
systemctl stop kubelet
<%/%>
<%>remote/files.sh%>
<%#control_plane%>
config=/etc/kubernetes/cozyc.yaml
<%/%>
<%^control_plane%>
config=$scratch/kubeadm.yaml
cat >"$config" <<'COZYC_FILE'
<%phases|raw%>COZYC_FILE
<%/%>
<%#runtime%>
systemctl restart containerd
<%/%>
<%#moves%>
dial() { sed -i "s|^\( *server:\) .*|\1 $1|" "$2"; }
<%#control_plane%>
# The other control planes may not have the new name in their certificates yet.
dial <%own_api%> /etc/kubernetes/kubelet.conf
for file in /etc/kubernetes/*admin.conf; do dial <%api%> "$file"; done
<%/%>
<%^control_plane%>
dial <%api%> /etc/kubernetes/kubelet.conf
<%/%>
<%/%>
kubeadm init phase kubelet-start --config "$config"
# That phase only warns if the kubelet does not start.
systemctl start kubelet
<%#control_plane%>
<%>distros/kubeadm/control-plane.sh%>
<%/%>
