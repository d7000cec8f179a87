<%>distros/kubeadm/patches.sh%>
<%>distros/kubeadm/packages.sh%>
install_kubernetes kubeadm
<%#control_plane%>
<%>distros/kubeadm/admin.sh%>
<%/%>
kubeadm upgrade <%#leads%>apply --yes v<%version%><%/%><%^leads%>node<%/%><%#control_plane%> --kubeconfig "$admin"<%/%><%#patches%> --patches <%.%><%/%>
install_kubernetes kubectl kubelet
systemctl daemon-reload
<%#reconfigures%>
<%>distros/kubeadm/settings.sh%>
<%/%>
<%^reconfigures%>
<%>remote/files.sh%>
systemctl restart kubelet
<%/%>
