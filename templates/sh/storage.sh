linstor() {
  kubectl ${context:+--context "$context"} exec -n cozy-linstor deploy/linstor-controller -- \
    linstor --no-color --no-utf8 "$@"
}

on_satellite() { kube exec -n cozy-linstor "ds/linstor-satellite.$pool_node" -- "$@"; }

# By default ZFS blocks when a disk fails, so DRBD never learns of it and cannot use another replica.
let_errors_through() {
  [ "$pool_kind" = zfs ] || return 0
  [ "$(on_satellite zpool get -H -o value failmode "$pool")" = continue ] ||
    on_satellite zpool set failmode=continue "$pool" || die "cannot set failmode on the pool $pool of $pool_node"
}

satellite_is_online() { linstor node list --nodes "$1" | grep -w Online; }

# LINSTOR and the pools list disks by their kernel names. Sets $device.
resolve_disk() {
  device=$1
  case $1 in /dev/disk/*) device=$(on_satellite readlink -f "$1") || die "cannot resolve $1 on $pool_node" ;; esac
}

# LINSTOR offers only disks that hold no signature.
require_empty() {
  table=$(linstor physical-storage list) || die 'cannot list the free disks'
  for word in $table; do
    case $word in "$pool_node"[\[\(]*)
      word=${word#"$pool_node"?}
      case ,${word%?}, in *,"$1",*) return ;; esac
      ;;
    esac
  done
  die "LINSTOR does not offer $1 on $pool_node: it is absent, in use, or holds old signatures." \
    'Check what is on it; this script never wipes a disk.'
}

# make_pool NODE POOL KIND DISK...
make_pool() {
  pool_node=$1 pool=$2 pool_kind=$3
  shift 3
  await "LINSTOR on $pool_node" satellite_is_online "$pool_node"
  if [ -n "$dry_run" ]; then
    say "  would make the pool $pool on $pool_node from $*, unless it has one"
    return
  fi
  pools=$(linstor storage-pool list --nodes "$pool_node" --storage-pools "$pool") || die 'cannot list the pools'
  case $pools in *"| $pool_node "*)
    say "  $pool_node has its pool $pool"
    let_errors_through
    return
    ;;
  esac
  devices=''
  for disk; do
    resolve_disk "$disk"
    require_empty "$device"
    devices="$devices $device"
  done
  # shellcheck disable=SC2086 # one word for each device
  linstor physical-storage create-device-pool "$pool_kind" "$pool_node" $devices --pool-name "$pool" --storage-pool "$pool"
  let_errors_through
}

# set_replication NODE ADDRESS. The LinstorNodeConnection of post-install/ selects it by its name.
set_replication() {
  await "LINSTOR on $1" satellite_is_online "$1"
  if [ -n "$dry_run" ]; then
    say "  would let $1 replicate at $2"
    return
  fi
  interfaces=$(linstor node interface list "$1") || die "cannot list the interfaces of $1"
  case $(printf '%s\n' "$interfaces" | tr -d ' ') in
  *"|replication|$2|"*) say "  $1 replicates at $2" ;;
  *'|replication|'*) linstor node interface modify "$1" replication --ip "$2" ;;
  *) linstor node interface create "$1" replication "$2" ;;
  esac
}
