# What a machine shows of itself. Nothing here changes one.

talos_get() { talos "$1" get "$2" ${4:+"$4"} --output "jsonpath=$3"; }

talos_version() { talos_get "$1" versions.runtime.talos.dev '{.spec.version}' 2>/dev/null | sed 's/^v//' | grep .; }

talos_answers() { talos "$1" version --short >/dev/null; }

talos_is_in_maintenance() {
  [ "$(talos_insecure "$1" get machinestatus --output 'jsonpath={.spec.stage}' 2>/dev/null)" = maintenance ]
}

talos_has_left() { talos_get "$1" machineconfig '{.spec}' v1alpha1 2>/dev/null | grep -q '^ *skipNodeRegistration: true'; }

# Prints `some` or `none`. The folder exists only once its partition is mounted, so a machine that
# is still booting fails, and is never taken for an empty one.
talos_etcd_data() {
  talos_entries=$(talos "$1" list /var/lib/etcd) || return 1
  case $talos_entries in *member*) say some ;; *) say none ;; esac
}

talos_state() {
  machine "$1"
  if talos_is_in_maintenance "$1"; then
    say fresh
  elif ! talos_failure=$(talos_answers "$1" 2>&1); then
    # Maintenance mode has a certificate of its own too, and may have begun just now.
    case $talos_failure in
    *'unknown authority'*) if talos_is_in_maintenance "$1"; then say fresh; else say foreign; fi ;;
    *) say "$talos_failure" >&2 && return 1 ;;
    esac
  elif talos_has_left "$1"; then
    say left
  elif [ -e "$talos_home/starting-$1" ]; then
    say starting
  elif [ "$machine_role" = worker ]; then
    say member
  else
    talos_data=$(talos_etcd_data "$1") || return 1
    if [ "$talos_data" = some ]; then say member; else say starting; fi
  fi
}

# A machine answers nobody while it installs Talos or restarts after a wipe, so it then gets time.
machine_state() {
  if [ ! -e "$talos_home/starting-$1" ] && [ -z "$wipe" ]; then
    talos_state "$1"
  elif retry talos_state "$1"; then
    say "$problem" | tail -n 1
  else
    say "$problem" >&2 && return 1
  fi
}

mark_machines() {
  talos_mark=$1
  shift
  for talos_key; do
    if [ "$talos_mark" = starting ]; then
      (umask 077 && mkdir -p "$talos_home" && : >"$talos_home/starting-$talos_key")
    else
      rm -f "$talos_home/starting-$talos_key"
    fi
  done
}

reach() {
  for talos_key; do
    machine "$talos_key"
    talos_failure=$(talos_answers "$talos_key" 2>&1) || case $talos_failure in
    *'unknown authority'*) die "$machine_name does not have the secrets of $talos_secrets: $talos_failure" ;;
    *) die "cannot reach Talos on $machine_name at $machine_management: $talos_failure" ;;
    esac
  done
}

# Prints `ID PEER-ADDRESS [learner|unstarted]`. A member has no name and no client URL until it has
# started, and only some answers begin with the node, so no column is in a fixed place.
talos_members() {
  talos_table=$(talos "$1" etcd members) || return 1
  say "$talos_table" | awk 'NR > 1 {
    id = peer = ""; urls = 0
    for (i = 1; i < NF; i++) {
      if (id == "" && length($i) == 16 && $i ~ /^[0-9a-f]+$/) id = $i
      if ($i ~ /^https?:/ && !urls++) peer = $i
    }
    sub(/^https?:\/\/\[?/, "", peer); sub(/\]?:[0-9]+(,.*)?$/, "", peer)
    print id, peer (urls < 2 ? " unstarted" : $NF == "true" ? " learner" : "")
  }'
}

etcd_members() {
  talos_list=$(talos_members "$1") || return 1
  say "$talos_list" | cut -d ' ' -f 2-
}

talos_votes() {
  machine "$1"
  etcd_members "$1" | grep -Fqx "$machine_address" || { say "$machine_name is no voting member of etcd" && return 1; }
}

print_kubeconfig() { talos "$1" kubeconfig --merge=false -; }
