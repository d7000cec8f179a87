# Without these, kubeadm does not ask the cluster that the machine has left.
rm -f /etc/kubernetes/admin.conf /etc/kubernetes/kubelet.conf
kubeadm reset --force --skip-phases remove-etcd-member --cri-socket <%socket%> --cert-dir <%pki%>
<%#member%>
rm -rf <%etcd_data%>/member
<%/%>
rm -rf /var/lib/cozyc/snapshots /etc/cni/net.d /etc/kubernetes/tmp /etc/kubernetes/cozyc.yaml /etc/kubernetes/cozyc.yaml.previous
