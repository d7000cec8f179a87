problem() { printf 'problem %s\n' "$*"; }

has() { command -v "$1" >/dev/null; }

check_system() {
  [ -n "$arch" ] || problem "there are no builds for its processor, $(uname -m)"
  [ -d /run/systemd/system ] || problem 'it does not run systemd'
  [ -z "$(swapon --noheadings --show=NAME)" ] ||
    echo '<%#tolerates_swap%>warning<%/%><%^tolerates_swap%>problem<%/%> swap is on; run swapoff -a, and take it out of /etc/fstab'
  if has iptables && iptables -S INPUT 2>/dev/null | grep -Eq -e '^-P INPUT DROP|^-A INPUT -j (REJECT|DROP)'; then
    echo 'warning its firewall refuses what it does not list; the other nodes must be let in'
  fi
  has_apt && return
  for program in <%programs%>; do
    has "$program" || problem "$program is missing; packages are installed only on Debian and Ubuntu"
  done
  for module in <%modules%>; do modinfo "$module" >/dev/null 2>&1 || problem "the kernel module $module is missing"; done
<%#builds_drbd%>
  [ -d "/lib/modules/$(uname -r)/build" ] || has_drbd || problem "the headers of the kernel $(uname -r) are missing"
<%/%>
}

has_drbd() { modinfo -F version drbd 2>/dev/null | grep -q '^9'; }

has_secure_boot() {
  if has mokutil; then
    mokutil --sb-state 2>/dev/null | grep -q 'SecureBoot enabled'
  else
    cat /sys/firmware/efi/efivars/SecureBoot-* 2>/dev/null | od -An -j4 -tu1 2>/dev/null | grep -qw 1
  fi
}

# check_network ADDRESS INTERFACE
check_network() {
  holder=$(ip -o -4 address | awk -v address="$1" 'index($4, address "/") == 1 || $4 == address { print $2; exit }')
  if [ -z "$holder" ]; then
    problem "no interface has its address $1"
  elif [ -n "$2" ] && [ "$holder" != "$2" ]; then
    problem "its address $1 is on $holder, and the spec's interface is $2"
  fi
}

<%#has_links%>
# check_links alone|beside CARD... A card in a bond shows its own MAC as `permaddr`.
check_links() {
  has netplan || problem 'network.links needs netplan; install netplan.io'
  if [ "$1" = alone ] && cat /etc/network/interfaces /etc/network/interfaces.d/* 2>/dev/null |
    awk '$1 == "iface" && $2 != "lo" { found = 1 } END { exit !found }'; then
    problem 'ifupdown has settings in /etc/network/interfaces, which would fight the links; move them to netplan first'
  fi
  shift
  for card; do
    case $card in *:*) ip -o link | grep -qi " $card" ;; *) ip link show dev "$card" >/dev/null 2>&1 ;; esac ||
      problem "it has no network card $card; it has $(ip -o link | awk -F '[:@] *' '$2 != "lo" { print $2 }' | xargs)"
  done
}

<%/%>
check_ports() {
  listening=$(ss -Hltn | awk '{ sub(/.*:/, "", $4); print $4 }')
  for port; do
    ! printf '%s\n' "$listening" | grep -qx "$port" || problem "port $port is in use; ss -ltnp shows by what"
  done
}

check_disks() {
  for disk; do
    if ! found=$(lsblk -nro FSTYPE,PTTYPE,MOUNTPOINT "$disk" 2>/dev/null); then
      problem "it has no disk $disk"
    elif found=$(printf '%s\n' "$found" | xargs) && [ -n "$found" ]; then
      problem "the data disk $disk is in use ($found); if nothing on it is needed, run: wipefs --all $disk"
    fi
  done
}

# A refusal is an answer too, and so is ARP behind a firewall.
vip_answers() {
  said=$(LC_ALL=C timeout 2 bash -c ': <"/dev/tcp/$1/22"' bash "$1" 2>&1) && return
  case $said in *refused*) return ;; esac
  ip neighbour show "$1" | grep -q REACHABLE
}

# preflight ADDRESS INTERFACE 'PORT...' VIP 'LINKS' DISK...
preflight() {
  state=$(machine_state)
  printf 'state %s\nclock %s\n' "$state" "$(date +%s)"
  [ ! -s /etc/machine-id ] || echo "id $(cat /etc/machine-id)"
  case $state in
  member | starting) return ;;
  left) problem "it has left this cluster, and still has its data; to erase that, run: "<%erase%> ;;
  foreign) problem "it has data of a cluster that these scripts did not put there, in $(cluster_data); uninstall that first" ;;
  esac
  check_system
<%#builds_drbd%>
  ! has_secure_boot || has_drbd ||
    problem 'Secure Boot refuses the DRBD module that LINSTOR compiles; turn it off, or install drbd-dkms and enrol its key'
<%/%>
  [ -z "$1" ] || check_network "$1" "$2"
<%#has_links%>
  [ -z "$5" ] || check_links $5
<%/%>
  check_ports $3
  [ -z "$4" ] || ! vip_answers "$4" || echo "vip $4"
  shift 5
  check_disks "$@"
}
