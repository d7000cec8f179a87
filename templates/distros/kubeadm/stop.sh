<%>distros/kubeadm/pods.sh%>
systemctl disable --now kubelet
rm -f <%checked%>
# Pods outlive their kubelet. One may end by itself meanwhile, as etcd does once it is removed.
stop_pods() {
  running=$(crictl ps --quiet --state running) || return
  [ -z "$running" ] || echo "$running" | xargs crictl stop --timeout 30
}
await 'its pods to stop' stop_pods
