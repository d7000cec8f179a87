<%>distros/kubeadm/patches.sh%>
<%>distros/kubeadm/settings.sh%>
