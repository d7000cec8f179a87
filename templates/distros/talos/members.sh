# Founding, joining and leaving.

# talos_start KEY Gives the config to a machine, unless it has one. It then installs Talos, if it
# was booted from other media, and restarts.
talos_start() {
  machine "$1"
  talos_found=$(machine_state "$1") || die "cannot reach Talos on $machine_name at $machine_management"
  case $talos_found in
  starting | member) return ;;
  fresh) ;;
  *) die "$machine_name is not in maintenance mode" ;;
  esac
  talos_keep_secrets
  talos_quietly talos_insecure "$1" apply-config --file "$private/config.yaml" || die "$machine_name refuses its config"
}

# talos_catch_up KEY IMAGE VERSION Talos that is on the disk already stays, whichever image the
# config names.
talos_catch_up() {
  await "Talos on $machine_name" talos_answers "$1"
  [ "$machine_role" = worker ] || await "$machine_name to be in etcd" talos_votes "$1"
  [ "$(talos_version "$1")" = "$3" ] || talos_upgrade "$@"
}

# talos_found_cluster KEY ENDPOINT CONTRACT KUBERNETES IMAGE VERSION CONTROL-PLANE... Talos itself
# looks only at the founder's disk, so a wiped founder would make a second cluster.
talos_found_cluster() {
  talos_config "$1" "$2" "$3" "$4" founder
  talos_start "$1"
  talos_founder=$1 talos_image=$5 talos_wanted=$6 talos_is_founded=''
  shift 6
  for talos_key; do
    machine "$talos_key"
    [ "$talos_key" = "$talos_founder" ] || ! talos_is_in_maintenance "$talos_key" || continue
    await "$machine_name to show whether it has etcd data" talos_etcd_data "$talos_key"
    case $problem in *some) talos_is_founded=yes ;; esac
  done
  machine "$talos_founder"
  [ -n "$talos_is_founded" ] || await "$machine_name to found etcd" talos_bootstrap "$talos_founder"
  talos_catch_up "$talos_founder" "$talos_image" "$talos_wanted"
  talos_keep_talosconfig <%endpoints%>
}

talos_bootstrap() {
  talos_failure=$(talos "$1" bootstrap 2>&1) ||
    case $talos_failure in *AlreadyExists*) ;; *) say "$talos_failure" && return 1 ;; esac
}

# talos_join KEY ENDPOINT CONTRACT KUBERNETES IMAGE VERSION Workers that have Talos to install do so
# side by side.
talos_join() {
  talos_config "$1" "$2" "$3" "$4"
  talos_installed=$(talos_insecure "$1" get systemdisk --output 'jsonpath={.spec.devPath}' 2>/dev/null) || talos_installed=perhaps
  talos_start "$1"
  if [ -n "$talos_installed" ] || [ "$machine_role" = controlplane ]; then talos_catch_up "$1" "$5" "$6"; fi
}

# talos_member_id MEMBER ADDRESS Prints nothing if etcd has no member there.
talos_member_id() {
  talos_list=$(talos_members "$1") || return 1
  say "$talos_list" | awk -v address="$2" '$2 == address { print $1 }'
}

# talos_remove MEMBER ADDRESS [KEY] With the key of its machine, the member stops its etcd too.
talos_remove() {
  talos_id=$(talos_member_id "$1" "$2") || return 1
  if [ -z "$talos_id" ]; then return; fi
  if [ -n "${3-}" ]; then talos "$3" etcd leave; else talos "$1" etcd remove-member "$talos_id"; fi
}

# talos_forget KEY MEMBER
talos_forget() {
  machine "$1"
  await "etcd to forget $machine_name" talos_remove "$2" "$machine_address"
}

# Only these two partitions go, so it restarts in maintenance mode, and no other disk is touched.
talos_reset='reset --graceful=false --reboot --wait=false --wipe-mode system-disk'
talos_wipe="$talos_reset --system-labels-to-wipe STATE,EPHEMERAL" talos_erasure=$talos_wipe

talos_is_silent() { ! talos_answers "$1" 2>/dev/null || { say 'it still runs' && return 1; }; }

# talos_leave KEY [MEMBER] A machine that is off and one that is cut off look alike, so its Node
# records that it was told to stop.
talos_leave() {
  machine "$1"
  if talos_is_silent "$1" >/dev/null; then
    retry kube get node "$machine_name" --ignore-not-found -o 'jsonpath={.metadata.name}={.metadata.annotations.cozyc/stopped}' ||
      die "cannot read the node $machine_name: $problem"
    [ "$problem" != "$machine_name=" ] || reach "$1"
    [ -z "${2-}" ] || talos_forget "$1" "$2"
    return
  fi
  if [ -n "${2-}" ]; then
    # It may hold the VIP, so the API is asked afterwards, and patiently.
    await "$machine_name to leave etcd" talos_remove "$2" "$machine_address" "$1"
  fi
  retry kube annotate nodes --field-selector "metadata.name=$machine_name" --overwrite cozyc/stopped=true || die "cannot mark the node $machine_name: $problem"
  if [ -n "$wipe" ]; then
    # shellcheck disable=SC2086 # one word for each option
    talos_quietly talos "$1" $talos_erasure || die "cannot erase $machine_name"
  else
    talos_shut_down "$@"
  fi
  await "$machine_name to stop" talos_is_silent "$1"
}

# Talos installs itself only where it is not yet, so for another disk the old one must be blank.
talos_leave_disk() {
  talos_erasure=$talos_reset
  talos_leave "$@"
  talos_erasure=$talos_wipe
  say "  $machine_name has no system now. Unless it boots Talos from the network or other media by itself, boot it so."
}

# Switched on again, it would rejoin by itself. With this patch its kubelet registers no Node, and
# Talos adds no etcd member for it.
talos_shut_down() {
  talos_patch='{"machine":{"kubelet":{"skipNodeRegistration":true}}'
  [ -z "${2-}" ] || talos_patch=$talos_patch',"cluster":{"etcd":{"extraArgs":{"initial-cluster":"left=https://127.0.0.1:1"}}}'
  talos_quietly talos "$1" patch machineconfig --mode staged --patch "$talos_patch}" || die "cannot keep $machine_name from rejoining"
  talos_quietly talos "$1" shutdown --force --wait=false || die "cannot shut $machine_name down"
  say "  $machine_name keeps its data. To erase it, switch it on and run: $(talos_by_hand "$1") $talos_wipe"
}

# talos_snapshot KEY REASON
talos_snapshot() {
  machine "$1"
  talos_file=$talos_home/snapshots/before-$2-$(date -u +%Y%m%dT%H%M%SZ).db
  (umask 077 && mkdir -p "${talos_file%/*}")
  retry talos_quietly talos "$1" etcd snapshot "$talos_file" || die "cannot take a snapshot of etcd on $machine_name: $problem"
  say "  etcd's snapshot is $talos_file"
}
