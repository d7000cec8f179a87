has_linstor() {
  controller=$(kube get deployment linstor-controller -n cozy-linstor --ignore-not-found -o name) || die 'cannot look for LINSTOR'
  [ -n "$controller" ]
}

volumes_are_in_sync() {
  has_linstor || return 0
  faulty=$(linstor resource list --faulty) || { say 'LINSTOR does not answer' && return 1; }
  faulty=$(say "$faulty" | grep '^| ' | grep -v ResourceName) || return 0
  say "replicated volumes are not in sync: $faulty"
  return 1
}

holds_no_volume() {
  held=$(linstor resource list --nodes "$1") || return 1
  ! say "$held" | grep '^| ' | grep -v ResourceName | grep -v -i -e diskless -e tiebreaker
}

evacuate() {
  linstor node evacuate "$1"
  await "the volumes to leave $1" holds_no_volume "$1"
}

# To give up a volume is the operator's decision.
require_replicas() {
  has_linstor || return 0
  replicas=$(linstor resource list) || die 'LINSTOR does not answer'
  sole=$(say "$replicas" | awk -v node="$1" '$1 != "|" || tolower($0) ~ /diskless|tiebreaker/ { next }
    $4 == node { here[$2] } $4 != node && /UpToDate/ { elsewhere[$2] }
    END { for (volume in here) if (!(volume in elsewhere)) print "  " volume }' | sort)
  [ -z "$sole" ] || wait_for_operator "These volumes have no good replica outside $1:
$sole
Rescue what you need from its disks. To give them up, run:
  kubectl exec -n cozy-linstor deploy/linstor-controller -- linstor node lost $1"
}

remove_satellite() {
  satellites=$(linstor node list) || return 1
  case $satellites in *"| $2 "*) linstor node "$1" "$2" ;; esac
}

# forget_satellite delete|lost NODE
forget_satellite() { ! has_linstor || await "LINSTOR to drop $2" remove_satellite "$@"; }
