# The preflight. Maintenance mode lets anyone read the resources that hold no secret.

# What the spec expects to find on a machine. The address and the link are empty where its config
# brings its own, and so is the clock.
talos_expect() {
  case $1 in
<%#expected%>
  <%names|raw%>) talos_system=<%system%> talos_disks=<%disks%> talos_link=<%link%> talos_needs=<%needs%> ;;
<%/%>
  esac
}

# talos_read KEY RESOURCE PATH A failure is a problem of its own, on descriptor 3.
talos_read() {
  talos_insecure "$1" get "$2" --output "jsonpath=$3" 2>"$private/$1.error" && return
  say "problem cannot read its $2: $(tail -n 1 "$private/$1.error")" >&3
  return 1
}

# talos_rows 'KEY|...' Makes a line of each object that talosctl has printed: the values of those
# keys, in the order of their names, and the paths in its lists. jsonpath fails on a missing key.
talos_rows() {
  awk -F '"' -v keys="^($1)$" '/^}/ { print row; row = "" }
    $2 ~ keys { row = row $4 " " }
    $2 ~ /^\/dev\// { row = row $2 " " }'
}

talos_inspect_system() {
  ! talos_is_older "$talos_client" <%contract%> ||
    say "problem talosctl $talos_client cannot write its config, of the contract "<%contract%>'; install a newer one'
  talos_booted=$(talos_read "$1" versions.runtime.talos.dev '{.spec.version}') || return 0
  ! talos_is_older "$talos_booted" <%contract%> ||
    say "problem it runs Talos $talos_booted, which cannot read a config of the contract "<%contract%>'; boot it from Talos v'<%system_version%>
  if among stock-image "$talos_needs" && [ "$(talos_read "$1" securitystate '{.spec.secureBoot}')" = true ]; then
    say "problem Secure Boot is on, and Cozystack's Talos image is not signed for it; turn it off, or set machine.install.image to a signed one"
  fi
  if among clock "$talos_needs" && [ "$(talos_read "$1" timestatus '{.spec.synced}')" = false ]; then
    say 'problem its clock is not in sync, and etcd and the kubelet wait for that; set network.ntp to a server that it can reach'
  fi
}

talos_inspect_network() {
  if among address "$talos_needs" && talos_found=$(talos_read "$1" addresses '{.spec.address}'); then
    say "$talos_found" | cut -d / -f 1 | grep -Fqx "$machine_address" ||
      say "problem no link has the address $machine_address, and its config sets none; reserve it in DHCP, or give network.links"
  fi
  if [ -n "$talos_link" ] && talos_found=$(talos_read "$1" links '{.metadata.id}'); then
    say "$talos_found" | grep -Fqx "$talos_link" ||
      say "problem it has no link $talos_link for the VIP; set its interface to one of: $(say "$talos_found" | paste -s -d ' ' -)"
  fi
}

# Prints the device that has this path or symlink.
talos_device() { say "$talos_devices" | awk -v path="$1" '{ for (i = 1; i <= NF; i++) if ($i == path) print $1 }'; }

talos_inspect_disks() {
  talos_devices=$(talos_read "$1" disks '{.spec}') || return 0
  talos_volumes=$(talos_read "$1" discoveredvolumes '{.spec}') || return 0
  talos_installed=$(talos_read "$1" systemdisk '{.spec.devPath}') || return 0
  talos_devices=$(say "$talos_devices" | talos_rows dev_path)
  talos_volumes=$(say "$talos_volumes" | talos_rows 'dev_path|name|partition_label')
  talos_known=$(say "$talos_devices" | awk '$1 != "" && $1 !~ /loop/ { printf " %s", $1 }')

  talos_target=$talos_installed
  if [ -z "$talos_target" ] && [ -n "$talos_system" ]; then
    talos_target=$(talos_device "$talos_system")
    [ -n "$talos_target" ] || say "problem it has no disk $talos_system to install to; set its installDisk to one of:$talos_known"
  elif among disk "$talos_needs" && [ "$(talos_device "$talos_system")" != "$talos_installed" ]; then
    say "problem Talos is installed on $talos_installed and would stay there, while its installDisk is $talos_system"
  fi
  talos_wiping="if that data can go: talosctl wipe disk --insecure --nodes $machine_management"
  for talos_disk in $(say "$talos_volumes" | awk '$3 == "EPHEMERAL" { print $1 }'); do
    say "problem $talos_disk holds the data of another Talos cluster; $talos_wiping --drop-partition ${talos_disk#/dev/}"
  done
  for talos_disk in $talos_disks; do
    talos_found=$(talos_device "$talos_disk")
    talos_content=$(say "$talos_volumes" | awk -v disk="$talos_found" '$1 == disk { print $2 }')
    if [ -z "$talos_found" ]; then
      say "problem it has no data disk $talos_disk; it has:$talos_known"
    elif [ "$talos_found" = "$talos_target" ]; then
      say "problem its data disk $talos_disk is its system disk, $talos_target"
    elif [ -n "$talos_content" ]; then
      say "problem its data disk $talos_disk is in use ($talos_content); $talos_wiping ${talos_found#/dev/}"
    fi
  done
}
<%#vip%>

# Maintenance mode cannot probe an address, so this machine does.
talos_inspect_vip() {
  case $(HTTPS_PROXY=${socks_port:+socks5://127.0.0.1:$socks_port} kubectl --kubeconfig /dev/null --server https://<%.%>:6443 \
    --token none --insecure-skip-tls-verify --request-timeout 3s get --raw /readyz 2>&1) in
  ok | *'logged in'* | *'Error from server'* | *'was refused'*) say vip <%.%> ;;
  esac
}
<%/%>

inspect() {
  machine "$1"
  talos_found=$(machine_state "$1" 2>"$private/$1.error") || { tail -n 1 "$private/$1.error" >&2 && return 1; }
  say "state $talos_found"
  case $talos_found in
  foreign)
    say "problem it has the config of another cluster; reset it to maintenance mode, or if that is this one, pass its secrets with --secrets FILE"
    ;;
  left) say "problem it has left this cluster, and keeps its data; erase it with: $(talos_by_hand "$1") $talos_wipe" ;;
  fresh)
    talos_expect "$1"
    for talos_part in system network disks; do "talos_inspect_$talos_part" "$1" 3>&1; done
<%#vip%>
    if [ "$1" = "${founder-}" ]; then talos_inspect_vip; fi
<%/%>
    ;;
  esac
}
