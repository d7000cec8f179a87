<%>distros/k0s/binary.sh%>
<%#peer%>
# `etcd leave` fails for an address that is no member.
remove_member() {
  members=$("$k0s" etcd member-list --data-dir <%data%>) || return
  case $members in
  *//<%.%>:2380*) "$k0s" etcd leave --data-dir <%data%> --peer-address <%.%> ;;
  esac
}
await "etcd to remove the member at "<%.%> remove_member
<%/%>
# k0s keeps these for each controller, unless their components are off.
export KUBECONFIG=<%data%>/pki/admin.conf
remove_record() {
  kind=$("$k0s" kubectl get customresourcedefinition "$1" --ignore-not-found -o name) || return
  [ -z "$kind" ] || "$k0s" kubectl delete "$1" <%gone%> --ignore-not-found
}
await "its ControlNode to go" remove_record controlnodes.autopilot.k0sproject.io
await "its EtcdMember to go" remove_record etcdmembers.etcd.k0sproject.io
