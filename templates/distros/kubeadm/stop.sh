<%>distros/kubeadm/pods.sh%>
systemctl disable --now kubelet
rm -f <%checked%>
# Pods outlive their kubelet.
running=$(crictl ps --quiet --state running)
[ -z "$running" ] || echo "$running" | xargs crictl stop --timeout 30
