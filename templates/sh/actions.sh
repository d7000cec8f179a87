# Marks the node unless someone else has cordoned it, so that only our own cordon is lifted.
cordon() {
  [ "$(kube get node "$1" -o 'jsonpath={.spec.unschedulable}')" = true ] ||
    kube annotate node "$1" --overwrite cozyc/cordoned=true
}

# The next gate waits for the nodes, and uncordons them.
drain() {
  for node; do
    retry cordon "$node" || die "cannot cordon $node: $problem"
    kubectl ${context:+--context "$context"} drain "$node" --ignore-daemonsets --delete-emptydir-data --timeout "${timeout}s" ||
      die "cannot drain $node"
  done
}

# apply_input [WHAT_IS_AWAITED]
apply_input() { await "${1:-the API to accept it}" with_input "$(cat)" apply -f -; }

# platform_is_healthy 'CHANGED...'
platform_is_healthy() {
  for node in $1; do [ -n "$dry_run" ] || uncordon "$node" || return 1; done
  answer=$(kube rollout status "$dns" -n kube-system --timeout 5s 2>&1) ||
    { say "cluster DNS ($dns) is not rolled out: $answer" && return 1; }
<%#has_storage%>
  volumes_are_in_sync
<%/%>
}

releases_are_ready() {
  crd=$(kube get crd helmreleases.helm.toolkit.fluxcd.io --ignore-not-found -o name) || return 1
  [ -z "$crd" ] || [ -z "$(kube get helmreleases -A -o name)" ] ||
    kube wait helmreleases -A --all --for condition=Ready --timeout 5s
}

# A release may turn unready some seconds after a change, so one pass proves little.
releases_stay_ready() {
  releases_are_ready || return 1
  for _ in ${touched:+1 2}; do
    sleep "$((delay > 0 ? delay : 1))"
    releases_are_ready || return 1
  done
}

await_releases() { await 'all Helm releases to be Ready' releases_stay_ready; }

prepare_upgrade() {
  await_releases
  kube annotate --overwrite namespace cozy-system helm.sh/resource-policy=keep
  kube annotate --overwrite -n cozy-system configmap cozystack-version helm.sh/resource-policy=keep
}

packages_are_gone() {
  found=$(kube get packages.cozystack.io "$@" --ignore-not-found -o name) && [ -z "$found" ]
}
