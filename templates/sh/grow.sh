# ZFS puts a partition on each whole disk that it is given.
pool_has_device() {
  case $pool_kind in
  zfs) members=$(on_satellite zpool list -vHPL "$pool") ;;
  *) members=$(on_satellite pvs --noheadings -o pv_name --select "vg_name=$volume_group") ;;
  esac || die "cannot read the pool $pool of $pool_node"
  case $device in *[0-9]) partition=${device}p1 ;; *) partition=${device}1 ;; esac
  for member in $members; do
    case $member in "$device" | "$partition") return ;; esac
  done
  return 1
}

# grow_pool NODE POOL KIND DISK... adds those of the disks that the pool lacks.
grow_pool() {
  pool_node=$1 pool=$2 pool_kind=$3 volume_group=$2
  [ "$pool_kind" != lvmthin ] || volume_group=linstor_$pool
  shift 3
  await "LINSTOR on $pool_node" satellite_is_online "$pool_node"
  for disk; do
    resolve_disk "$disk"
    pool_has_device && continue
    require_empty "$device"
    case $pool_kind in
    zfs) change on_satellite zpool add "$pool" "$device" ;;
    *) change on_satellite vgextend "$volume_group" "$device" ;;
    esac || die "cannot add $disk to the pool $pool of $pool_node"
  done
  [ "$pool_kind" = lvmthin ] || return 0
  free=$(on_satellite vgs --noheadings -o vg_free_count "$volume_group") || die "cannot read the pool $pool of $pool_node"
  [ "${free##* }" = 0 ] || change on_satellite lvextend -l +100%FREE "$volume_group/$pool" ||
    die "cannot extend the thin pool $pool of $pool_node"
}
