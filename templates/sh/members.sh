# A new machine can have the name and the address of an old one, but never its Node's uid. The first
# run notes the uids of those that must go, which 'NAME=ADDRESS...' lists.
note_old_machines() {
  [ -n "$1" ] || return 0
  listed=$(machines) || die 'cannot read the nodes'
  while read -r uid machine _; do
    case " $1" in *" $machine" | *" $machine "*) old_machines="$old_machines $uid" ;; esac
    case $machine in *=) case " $1" in *" $machine"*) old_machines="$old_machines $uid" ;; esac ;; esac
  done <<END
$listed
END
}

# has_left NAME=ADDRESS
has_left() {
  found=$(machines "${1%=*}") && { [ -z "$found" ] || ! among "${found%% *}" "$old_machines"; }
}

# A machine that says it is a member, and has no new Node, is the old one.
preflight() {
  examine "$@"
  for key; do
    ! among "$key=member" "$states" || has_joined "$key" >/dev/null ||
      add_problem "$key: it still has the data of its time in this cluster; reinstall it"
  done
  stop_for_problems
}

# stays_off NAME=ADDRESS ROLE
stays_off() {
  if has_left "$1"; then return; fi
  say "  making sure that ${1%=*} is dead"
  if silence=$(kubelets_live "${1%=*}" 2>&1) || { [ "$2" = controlplane ] && api_is_ready "$1" >/dev/null; }; then
    die "${1%=*} is alive. Switch it off for good, or plan without --replace."
  fi
  case $silence in *'does not renew'*) ;; *) die "cannot tell whether ${1%=*} is dead: $silence" ;; esac
}

remove_node() {
  if has_left "$1"; then return; fi
  kube delete node "${1%=*}" --ignore-not-found --timeout 20s
}

# delete_node NAME=ADDRESS
delete_node() { await "the Node ${1%=*} to go" remove_node "$1"; }

lacks_member() {
  listed=$(etcd_members "$1") || return 1
  ! say "$listed" | cut -d ' ' -f 1 | grep -qxF "${2#*=}" || { say "etcd on $1 still lists ${2%=*}" && return 1; }
}

# await_member_gone KEY NAME=ADDRESS
await_member_gone() { await "etcd to drop ${2%=*}" lacks_member "$@"; }

has_cilium_nodes() {
  crd=$(kube get crd ciliumnodes.cilium.io --ignore-not-found -o name) || die 'cannot read the CRDs'
  [ -n "$crd" ]
}

# admit_through_firewall NAME=ADDRESS. Cozystack's cilium-networkpolicy closes etcd's ports to all
# that Cilium does not know as a node, and a joiner needs them before it has a Node.
admit_through_firewall() {
  has_cilium_nodes || return 0
  known=$(kube get ciliumnodes.cilium.io "${1%=*}" --ignore-not-found -o 'jsonpath={.spec.addresses[*].ip}') ||
    die 'cannot read the CiliumNodes'
  among "${1#*=}" "$known" || apply_input 'Cilium to know the new node' <<END
{"apiVersion":"cilium.io/v2","kind":"CiliumNode","metadata":{"name":"${1%=*}","annotations":{"cilium.io/do-not-gc":"true"}},
  "spec":{"addresses":[{"type":"InternalIP","ip":"${1#*=}"}]}}
END
}

# One that was admitted has no owner whose deletion would take it along.
bar_from_firewall() {
  ! has_cilium_nodes || await 'Cilium to forget the node' kube delete ciliumnodes.cilium.io "$1" --ignore-not-found
}
