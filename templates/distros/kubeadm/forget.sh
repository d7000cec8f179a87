<%>distros/kubeadm/etcdctl.sh%>
remove_member() {
  etcdctl member list >"$scratch/members" || return
  id=$(awk -F ', ' -v peer=<%peer%> '$4 == peer { print $1 }' "$scratch/members")
  [ -z "$id" ] || etcdctl member remove "$id"
}
await "etcd to remove the member at "<%peer%> remove_member
