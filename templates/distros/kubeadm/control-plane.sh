<%#certificates%>
# kubeadm keeps a certificate that exists. The server loads the new one by itself.
for file in <%pki%>/<%file%>.crt <%pki%>/<%file%>.key; do drop "$file"; done
kubeadm init phase certs <%phase%> --config "$config" || {
  for file in <%pki%>/<%file%>.crt <%pki%>/<%file%>.key; do mv "$file.previous" "$file"; done
  fail "kubeadm could not sign a new certificate for" <%phase%>
}
<%/%>
<%>distros/kubeadm/pods.sh%>
runs_anew() { now=$(container_of "$1") && [ -n "$now" ] && [ "$now" != "$2" ]; }
# rewrite POD PHASE... waits until the kubelet has replaced the pod, if its manifest changes.
rewrite() {
  pod=$1 manifest=/etc/kubernetes/manifests/$1.yaml
  shift
  was=$(container_of "$pod")
  cp "$manifest" "$scratch/manifest"
  kubeadm init phase "$@" --config "$config"
  cmp -s "$manifest" "$scratch/manifest" || await "$pod to run with its new settings" runs_anew "$pod" "$was"
}
<%#etcd%>
rewrite etcd etcd local
<%/%>
rewrite kube-apiserver control-plane apiserver
rewrite kube-controller-manager control-plane controller-manager
rewrite kube-scheduler control-plane scheduler
<%>distros/kubeadm/admin.sh%>
command -v kubectl >/dev/null || install_packages kubectl
# Joins and upgrades read what is stored, so only settings that work get there.
await "its API server to be ready" kubectl --kubeconfig "$admin" --request-timeout 5s get --raw /readyz
kubeadm init phase upload-config all --config "$config" --kubeconfig "$admin"
<%#dns%>
kubeadm init phase addon coredns --config "$config" --kubeconfig "$admin"
<%/%>
<%#moves%>
# A joining machine takes the endpoint from here.
publish_endpoint() {
  kubectl --kubeconfig "$admin" -n kube-public get configmap cluster-info -o yaml >"$scratch/cluster-info" &&
    dial <%api%> "$scratch/cluster-info" && kubectl --kubeconfig "$admin" replace -f "$scratch/cluster-info"
}
await "cluster-info to take the new endpoint" publish_endpoint
<%/%>
