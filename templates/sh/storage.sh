linstor() {
  kubectl ${context:+--context "$context"} exec -n cozy-linstor deploy/linstor-controller -- \
    linstor --no-color --no-utf8 "$@"
}

on_satellite() { kube exec -n cozy-linstor "ds/linstor-satellite.$pool_node" -- "$@"; }

# By default ZFS blocks when a disk fails, so DRBD never learns of it and cannot use another replica.
let_errors_through() {
  [ "$pool_kind" = zfs ] || return 0
  [ "$(on_satellite zpool get -H -o value failmode data)" = continue ] ||
    on_satellite zpool set failmode=continue data || die "cannot set failmode on the pool of $pool_node"
}

satellite_is_online() { linstor node list --nodes "$1" | grep -w Online; }

# make_pool NODE KIND DISK... It takes only disks that LINSTOR offers, which hold no signature.
make_pool() {
  pool_node=$1 pool_kind=$2
  shift 2
  await "LINSTOR on $pool_node" satellite_is_online "$pool_node"
  if [ -n "$dry_run" ]; then
    say "  would make the pool data on $pool_node from $*, unless it has one"
    return
  fi
  pools=$(linstor storage-pool list --nodes "$pool_node" --storage-pools data) || die 'cannot list the pools'
  case $pools in *"| $pool_node "*)
    say "  $pool_node has its pool"
    let_errors_through
    return
    ;;
  esac
  table=$(linstor physical-storage list) || die 'cannot list the free disks'
  offered='' devices=''
  for word in $table; do
    case $word in "$pool_node"[\[\(]*)
      word=${word#"$pool_node"?}
      offered="$offered,${word%?}"
      ;;
    esac
  done
  for disk; do
    # LINSTOR lists disks by their kernel names.
    case $disk in /dev/disk/*)
      disk=$(on_satellite readlink -f "$disk") ||
        die "cannot resolve a disk on $pool_node"
      ;;
    esac
    case $offered, in
    *,"$disk",*) devices="$devices $disk" ;;
    *) die "LINSTOR does not offer $disk on $pool_node: it is absent, in use, or holds old signatures." \
      'Check what is on it; this script never wipes a disk.' ;;
    esac
  done
  # shellcheck disable=SC2086 # one word for each device
  linstor physical-storage create-device-pool "$pool_kind" "$pool_node" $devices --pool-name data --storage-pool data
  let_errors_through
}
