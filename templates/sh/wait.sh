need_number() {
  case $2 in '' | *[!0-9]* | 0?*) misuse "$1 takes a whole number" ;; esac
}

# Runs a command until it succeeds, within $retries and $timeout. Leaves its last words in $problem.
retry() {
  attempt=1 deadline=$(($(date +%s) + timeout))
  until problem=$("$@" 2>&1); do
    [ "$attempt" -lt "$retries" ] && [ "$(date +%s)" -lt "$deadline" ] || return 1
    attempt=$((attempt + 1))
    "${after_failure:-true}"
    sleep "$delay"
  done
}

# await WHAT COMMAND...
await() {
  awaited=$1
  shift
  say "  ${dry_run:+would be }waiting for $awaited"
  [ -n "$dry_run" ] || retry "$@" || die "gave up waiting for $awaited: $problem"
}

apply() { kube apply --server-side --force-conflicts --field-manager=cozyc "$@"; }

# Prints the annotation cozyc/$1 of the platform Package, if both exist.
platform_annotation() {
  crd=$(kube get crd packages.cozystack.io --ignore-not-found -o name) || return 1
  [ -z "$crd" ] || kube get packages.cozystack.io cozystack.cozystack-platform --ignore-not-found \
    -o "jsonpath={.metadata.annotations.cozyc/$1}"
}
