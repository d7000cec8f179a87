# The secrets, and talosctl. Nothing here depends on the user's own talosconfig or its context.

talos_home='' talos_secrets='' talos_client=''

start_runner() {
  talos_home=$HOME/.talos/$cluster
  [ -n "$talos_secrets" ] || talos_find_secrets
  # A dry run of a rollout goes on, to print its steps.
  (talos_sign_in) || { [ -n "$dry_run" ] && [ -z "$is_bootstrap" ] && return; } || exit 1
  talos_client=$(talosctl version --client --short | sed -n 's/^Talos v//p')
  open_tunnel
}

# A rollout copies those of an earlier place, where no later plan may know to look.
talos_adopt_secrets() {
  if [ -e "$talos_secrets" ] || [ ! -e "$1" ]; then return 0; fi
  if [ -n "$dry_run$is_bootstrap" ]; then
    talos_secrets=$1
  else
    talos_keep "$1" "$talos_secrets"
    say "  copied the cluster's secrets to $talos_secrets"
  fi
}

talos_find_secrets() {
  talos_secrets=$talos_home/secrets.yaml
<%#earlier_secrets%>
  talos_adopt_secrets "$HOME"/<%.%>
<%/%>
}

talos_sign_in() {
  need talosctl
  if [ -e "$talos_secrets" ]; then
    cat -- "$talos_secrets" >"$private/secrets.yaml" || die "cannot read the secrets in $talos_secrets"
  elif [ -n "$is_bootstrap" ]; then
    # They are kept only once a machine is about to get them.
    talos_quietly talosctl gen secrets --output-file "$private/secrets.yaml" || die 'cannot make the secrets'
  else
    die "the cluster's secrets are not in $talos_secrets. Copy them there, or pass --secrets FILE.
If they are lost, but a talosconfig is left, a control plane has them:
  umask 077 && mkdir -p $(quote "$talos_home") && cd $(quote "$talos_home")
  talosctl --talosconfig FILE --endpoints <%first|raw%> --nodes <%first|raw%> get machineconfig v1alpha1 -o 'jsonpath={.spec}' >config.yaml
  talosctl gen secrets --from-controlplane-config config.yaml --output-file secrets.yaml && rm config.yaml"
  fi
  # talosctl's complaint may quote the file.
  talosctl gen config "$cluster" <%api%> --with-secrets "$private/secrets.yaml" \
    --output-types talosconfig --output "$private/talosconfig" >/dev/null 2>&1 ||
    die "$talos_secrets is not what \`talosctl gen secrets\` writes"
}

# Says nothing unless the command fails, and never the differences between configs that Talos
# appends to its answers, since their context holds keys.
talos_quietly() {
  talos_said=$("$@" 2>&1) && return
  say "$talos_said" | sed '/^diff:/,$d; /^Config diff:/,$d; /^WARNING: .* than client version/d' >&2
  return 1
}

# talos KEY ARGUMENT... The management address may last only as long as maintenance mode does.
talos() (
  machine "$1"
  shift
  talos_endpoints=$machine_management
  [ "$machine_management" = "$machine_address" ] || talos_endpoints=$talos_endpoints,$machine_address
  [ -z "$socks_port" ] || export HTTPS_PROXY="socks5://127.0.0.1:$socks_port" NO_PROXY='' no_proxy=''
  exec talosctl --talosconfig "$private/talosconfig" --endpoints "$talos_endpoints" --nodes "$machine_address" "$@"
)

# talosctl before 1.13 cannot reach maintenance mode through SOCKS, so the tunnel forwards a port to
# that address. Asking for the same one again succeeds.
talos_forward() {
  talos_port=$((socks_port + 1 + $(say "$1" | cksum | cut -d ' ' -f 1) % 2000))
  for _ in 1 2 3 4 5; do
    if tunnel_ssh -O forward -L "127.0.0.1:$talos_port:$1:50000" 2>/dev/null; then say "$talos_port" && return; fi
    talos_port=$((talos_port + 1))
  done
  die "the tunnel forwards no port to $1"
}

# talos_insecure KEY ARGUMENT... For a machine in maintenance mode.
talos_insecure() (
  machine "$1"
  shift
  talos_endpoint=$machine_management
  [ -z "$socks_port" ] || talos_endpoint=127.0.0.1:$(talos_forward "$machine_management") || exit
  exec talosctl --talosconfig "$private/talosconfig" --endpoints "$talos_endpoint" --nodes "$talos_endpoint" "$@" --insecure
)

# talos_by_hand KEY Prints how the user calls talosctl for that machine.
talos_by_hand() {
  machine "$1"
  say "talosctl --talosconfig $(quote "$talos_home/talosconfig") --endpoints $machine_management --nodes $machine_address"
}

# talos_is_older VERSION MINOR
talos_is_older() {
  set -- "${1#*.}" "${2#*.}"
  [ "${1%%.*}" -lt "${2%%.*}" ]
}

# talos_keep FILE PLACE Makes a copy that only the user can read.
talos_keep() (
  umask 077
  mkdir -p -- "$(dirname -- "$2")" && rm -f -- "$2.new" && cat -- "$1" >"$2.new" && mv -- "$2.new" "$2" && return
  die "cannot write $2"
)

# A machine must never get secrets of which the only copy is about to be removed.
talos_keep_secrets() {
  if [ -e "$talos_secrets" ]; then
    cmp -s -- "$private/secrets.yaml" "$talos_secrets" || die "another run has made $talos_secrets meanwhile; run this one again"
  else
    talos_keep "$private/secrets.yaml" "$talos_secrets"
    say "  made the cluster's secrets: $talos_secrets"
  fi
}

# talos_keep_talosconfig ADDRESS... Never the VIP, which goes when etcd is in trouble.
talos_keep_talosconfig() {
  talosctl --talosconfig "$private/talosconfig" config endpoint "$@"
  talos_keep "$private/talosconfig" "$talos_home/talosconfig"
}

farewell() {
  [ -e "$talos_home/talosconfig" ] || talos_keep_talosconfig <%endpoints%>
  say "The cluster's secrets are in $talos_secrets. Back them up, and keep them out of Git: every later change needs them."
  say "For talosctl: export TALOSCONFIG=$(quote "$talos_home/talosconfig")"
}
