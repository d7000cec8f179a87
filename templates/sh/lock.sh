# One rollout at a time: a Lease that its holder renews. Clocks need not agree, since a lock is
# stale only if nobody writes it for as long as it says.
lock() { kube -n kube-system --request-timeout=5s "$@"; }

read_lock() {
  lock get lease cozyc-rollout --ignore-not-found \
    -o 'jsonpath={.metadata.resourceVersion} {.spec.leaseDurationSeconds} {.spec.holderIdentity}'
}

now() { date -u +%Y-%m-%dT%H:%M:%S.000000Z; }

# write_lock create|replace [RESOURCE_VERSION]
write_lock() {
  say '{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"name":"cozyc-rollout","resourceVersion":"'"${2-}"'"},
    "spec":{"holderIdentity":"'"$holder"'","leaseDurationSeconds":'$((beat * 6))',"renewTime":"'"$(now)"'"}}' |
    lock "$1" --validate=false -f - >/dev/null || die 'cannot take the lock kube-system/cozyc-rollout; is another rollout running?'
}

renew_lock() {
  lock patch lease cozyc-rollout --type json -p '[{"op":"test","path":"/spec/holderIdentity","value":"'"$holder"'"},
    {"op":"add","path":"/spec/renewTime","value":"'"$(now)"'"}]'
}

release_lock() {
  kill "$heartbeat"
  find_server
  renew_lock && lock delete lease cozyc-rollout --wait=false
} >/dev/null 2>&1

# take_over RESOURCE_VERSION SECONDS USER@HOST PROCESS
take_over() {
  if [ "${3-}" != "${holder% *}" ] || kill -0 "${4-}" 2>/dev/null; then
    say "The lock is held by ${3-nobody}; waiting up to $2 seconds for a sign of life"
    waited=0
    while [ "$waited" -lt "$2" ]; do
      sleep 1
      waited=$((waited + 1))
      [ "$(read_lock)" = "$held" ] || die "another rollout is running: ${3-}, process ${4-}"
    done
  fi
  say "Taking over the stale lock of ${3-nobody}"
  write_lock replace "$1"
}

take_lock() {
  holder="$(say "$(id -un)@$(uname -n)" | tr -cd 'A-Za-z0-9@._-') $$" beat=$((delay > 3 ? delay : 3))
  held=$(read_lock) || die 'cannot read the lock kube-system/cozyc-rollout'
  # shellcheck disable=SC2086 # one word for each field
  if [ -z "$held" ]; then write_lock create; else take_over $held; fi
  while sleep "$beat" && kill -0 $$; do renew_lock || true; done </dev/null >/dev/null 2>&1 &
  heartbeat=$! at_exit="release_lock $at_exit"
}

keep_lock() {
  retry read_lock || die "cannot read the lock: $problem"
  case $problem in *" $holder") ;; *) die 'another rollout has taken over the lock' ;; esac
}
