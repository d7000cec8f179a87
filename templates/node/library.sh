set -eu
umask 022
export PATH="/usr/local/sbin:/usr/local/bin:$PATH:/usr/sbin:/sbin:/opt/rke2/bin" DEBIAN_FRONTEND=noninteractive
marker=/var/lib/cozyc/state scratch=/var/lib/cozyc/scratch
case $(uname -m) in x86_64) arch=amd64 ;; aarch64) arch=arm64 ;; *) arch='' ;; esac

fail() { printf '%s\n' "$*" >&2 && exit 1; }

# await WHAT COMMAND...
await() {
  awaited=$1 deadline=$(($(date +%s) + timeout))
  shift
  until "$@" >"$scratch/said" 2>&1; do
    [ "$(date +%s)" -lt "$deadline" ] || fail "gave up waiting for $awaited. $(tail -n 5 "$scratch/said")"
    sleep 1
  done
}

make_scratch() {
  rm -rf "$scratch" && mkdir -p "$scratch" && chmod 700 "$scratch"
  trap 'rm -rf "$scratch"' EXIT
}

# replace_file NEW PATH
replace_file() {
  if cmp -s "$1" "$2"; then rm "$1" && return; fi
  [ ! -e "$2" ] || cp -p "$2" "$2.previous"
  mv "$1" "$2"
}

put() { mkdir -p "${1%/*}" && cat >"$1.new" && replace_file "$1.new" "$1"; }

put_secret() { mkdir -p "${1%/*}" && rm -f "$1.new" && (umask 077 && cat >"$1.new") && mv "$1.new" "$1"; }

drop() { [ ! -e "$1" ] || mv "$1" "$1.previous"; }

replace_binary() { mkdir -p "${2%/*}" && mv "$1" "$2.new" && chmod 755 "$2.new" && replace_file "$2.new" "$2"; }

download() { curl -fsSL --retry 3 -o "$2" "$1" || fail "cannot download $1"; }

# download_checked URL FILE SUMS_URL
download_checked() {
  download "$1" "$2"
  download "$3" "$scratch/sums"
  sum=$(sha256sum <"$2") name=$(printf %s "${1##*/}" | sed 's/%2B/+/g')
  awk -v sum="${sum%% *}" -v name="$name" '$1 == sum && (NF == 1 || $2 == name || $2 == "*" name) { found = 1 }
    END { exit !found }' "$scratch/sums" || fail "$1 does not have the checksum that $3 gives"
}

has_apt() { command -v apt-get >/dev/null; }

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

update_packages() { [ -n "${updated-}" ] || apt-get update -q >/dev/null && updated=yes; }

is_offered() { is_installed "$1" || { update_packages && apt-cache show "$1" 2>/dev/null | grep -q .; }; }

# Without apt, the preflight has named what is missing.
install_packages() {
  has_apt || return 0
  missing=''
  for package; do is_installed "$package" || missing="$missing $package"; done
  [ -n "$missing" ] || return 0
  update_packages
  apt-get install -qy --no-install-recommends -o "DPkg::Lock::Timeout=$timeout" \
    -o Dpkg::Options::=--force-confold $missing >"$scratch/apt.log" 2>&1 ||
    fail "cannot install$missing: $(tail -n 5 "$scratch/apt.log")"
}

# Prints the first path that holds a cluster's data.
cluster_data() {
  for path in <%data%> /var/lib/rancher/*/server/db /var/lib/rancher/*/agent/kubelet.kubeconfig /var/lib/k0s/pki \
    /var/lib/k0s/kubelet.conf /etc/kubernetes/kubelet.conf /var/lib/etcd/member /var/snap/microk8s; do
    [ ! -e "$path" ] || { printf '%s\n' "$path" && return; }
  done
  return 1
}

mark() { printf '%s %s\n' "$1" "$cluster" >"$marker.new" && mv "$marker.new" "$marker"; }

# Data is foreign unless this cluster's scripts have marked it. A mark does not outlive its data.
machine_state() {
  marked=$(cat "$marker" 2>/dev/null || true)
  if [ "$marked" = "starting $cluster" ]; then
    echo starting
  elif ! cluster_data >/dev/null; then
    echo fresh
  elif [ "${marked#* }" = "$cluster" ]; then
    echo "${marked%% *}"
  else
    echo foreign
  fi
}
