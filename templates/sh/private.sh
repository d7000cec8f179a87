# A folder for secrets, and the functions that are given the exit status when the script ends.
private=$(mktemp -d) at_exit=''

# shellcheck disable=SC2317 # the trap calls it
clean_up() {
  status=$?
  for action in $at_exit; do "$action" "$status" || true; done
  rm -rf "$private"
  exit "$status"
}

trap clean_up EXIT
trap 'exit 1' HUP INT TERM

# From here on kubectl and helm use a copy, which the script may point elsewhere.
copy_kubeconfig() {
  kube config view --minify --flatten >"$private/copy" || die 'cannot read the kubeconfig'
  mv "$private/copy" "$private/kubeconfig"
  export KUBECONFIG="$private/kubeconfig"
}

adjust_kubeconfig() {
  kubectl config set-cluster "$(kubectl config view -o 'jsonpath={.clusters[0].name}')" "$@" >/dev/null
}

api_answers() { kube --request-timeout=5s get --raw /readyz >/dev/null 2>&1; }

ssh_options='-o BatchMode=yes -o ConnectTimeout=10 -o ServerAliveInterval=15' socks_port=''
<%#tunnel%>

# shellcheck disable=SC2029,SC2086 # one word for each option
tunnel_ssh() { ssh $ssh_options -S "$private/tunnel" "$@" <%ssh%>; }

close_tunnel() { tunnel_ssh -O exit 2>/dev/null; }

# A SOCKS proxy on this machine that leads into the nodes' network.
open_tunnel() {
  [ -z "$socks_port" ] || return 0
  need ssh
  for offset in 0 1 2; do
    socks_port=$((20000 + ($$ + offset * 3001) % 10000))
    if tunnel_ssh -f -N -M -o ExitOnForwardFailure=yes -D "127.0.0.1:$socks_port" </dev/null >"$private/tunnel.log" 2>&1; then
      at_exit="$at_exit close_tunnel"
      return
    fi
  done
  die 'cannot open a tunnel through' <%host%> "($(cat "$private/tunnel.log"))"
}

# reach_api COMMAND. The command tells whether the cluster can be reached without a tunnel.
reach_api() {
  if "$1"; then return; fi
  open_tunnel
  say "  going through "<%host%>
  adjust_kubeconfig --proxy-url "socks5://127.0.0.1:$socks_port"
}
<%/%>
<%^tunnel%>

open_tunnel() { :; }

reach_api() { :; }
<%/%>
