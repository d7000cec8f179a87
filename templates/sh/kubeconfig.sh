# read_kubeconfig FILE PATH
read_kubeconfig() { kubectl --kubeconfig "$1" config view --raw --minify -o "jsonpath={$2}"; }

authority_of() { read_kubeconfig "$1" '.clusters[0].cluster.certificate-authority-data'; }

fetch_kubeconfig() { print_kubeconfig "$founder" >"$private/theirs" && [ -n "$(authority_of "$private/theirs")" ]; }

# The distro's own names its loopback or the founder, and calls everything `default`.
print_own_kubeconfig() {
  printf '%s\n' 'apiVersion: v1' 'kind: Config' "current-context: \"$cluster\"" \
    'contexts:' "- name: \"$cluster\"" "  context: {cluster: \"$cluster\", user: \"$cluster-admin\"}" \
    'clusters:' "- name: \"$cluster\"" '  cluster:' "    server: \"$endpoint\"" \
    "    certificate-authority-data: $(authority_of "$private/theirs")" \
    'users:' "- name: \"$cluster-admin\"" '  user:' \
    "    client-certificate-data: $(read_kubeconfig "$private/theirs" '.users[0].user.client-certificate-data')" \
    "    client-key-data: $(read_kubeconfig "$private/theirs" '.users[0].user.client-key-data')"
}

# The script dials the founder, since the endpoint may be a control plane that has yet to join.
# shellcheck disable=SC2086 # one word for each option
connect() {
  retry fetch_kubeconfig || die "cannot get a kubeconfig from $founder: $problem"
  print_own_kubeconfig >"$private/kubeconfig"
  export KUBECONFIG="$private/kubeconfig"
  machine "$founder"
  dial "$founder=$machine_address"
  adjust_kubeconfig $server_options
  reach_api api_answers
}

is_our_kubeconfig() { [ "$(authority_of "$kubeconfig" 2>/dev/null)" = "$(authority_of "$private/theirs")" ]; }

save_kubeconfig() {
  if [ -s "$kubeconfig" ]; then
    is_our_kubeconfig || die "$kubeconfig is another cluster's; move it away, or pass --kubeconfig"
    return
  fi
  (umask 077 && mkdir -p -- "$(dirname -- "$kubeconfig")" && rm -f -- "$kubeconfig.new" &&
    print_own_kubeconfig >"$kubeconfig.new" && mv -- "$kubeconfig.new" "$kubeconfig") || die "cannot write $kubeconfig"
  say "  wrote $kubeconfig"
}

check_endpoint() {
  retries=$((retries < 6 ? retries : 6))
  retry kube --server "$endpoint" --request-timeout=5s get --raw /readyz ||
    say "Warning: the API does not answer at $endpoint from here, and the kubeconfig names it: $problem" >&2
}
