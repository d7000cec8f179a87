<%>distros/kubeadm/pods.sh%>
etcdctl() {
  crictl exec "$(container_of etcd)" etcdctl --endpoints https://127.0.0.1:2379 --cacert <%pki%>/etcd/ca.crt \
    --cert <%pki%>/etcd/healthcheck-client.crt --key <%pki%>/etcd/healthcheck-client.key "$@"
}
