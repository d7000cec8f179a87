# Changes to a running node.

talos_boot_id() { talos "$1" read /proc/sys/kernel/random/boot_id; }

talos_is_running() {
  talos_stage=$(talos_get "$1" machinestatus '{.spec.stage}') || return 1
  [ "$talos_stage" = running ] || { say "it is $talos_stage" && return 1; }
}

talos_has_restarted() {
  talos_boot=$(talos_boot_id "$1") || return 1
  [ "$talos_boot" != "$2" ] || { say 'it has not restarted yet' && return 1; }
  talos_is_running "$1"
}

# talos_restart KEY ARGUMENT... Runs a command that ends in a reboot. talosctl's own wait needs a
# Ready Node, and there is none before the CNI.
talos_restart() {
  talos_before=$(talos_boot_id "$1") || die "cannot reach Talos on $machine_name"
  talos_quietly talos "$@" --wait=false || die "\`talosctl $2\` failed on $machine_name"
  say "  waiting for $machine_name to restart"
  # A server's firmware alone can take minutes.
  for _ in 1 2 3; do retry talos_has_restarted "$1" "$talos_before" && return; done
  die "gave up waiting for $machine_name to restart: $problem"
}

# An earlier run may have left it in the middle of a reboot.
talos_settle() {
  machine "$1"
  retry talos_is_running "$1" || die "Talos does not run on $machine_name: $problem"
}

talos_apply() {
  talos_key=$1
  shift
  talos_quietly talos "$talos_key" apply-config --file "$private/config.yaml" "$@"
}

talos_has_config() {
  talos "$1" apply-config --file "$private/config.yaml" --mode staged --dry-run 2>&1 | grep -qx 'No changes\.' ||
    { say 'it does not answer with its new config' && return 1; }
}

# Talos goes back to the old config by itself, unless another arrives in time.
talos_try() {
  talos_failure=$(talos_apply "$1" --mode try --timeout 3m 2>&1) || case $talos_failure in
  *'immediate mode'*) say "  the links of $machine_name cannot be tried first, as other settings need a reboot" && return ;;
  *InvalidArgument*) die "$machine_name refuses its config: $talos_failure" ;;
  esac
  # The links change some time after the answer.
  sleep "$((delay > 0 ? delay : 1))"
  retry talos_has_config "$1" ||
    die "$machine_name does not answer over its new links. Talos brings the old ones back three minutes after the change."
}

# The API server restarts some time after the config is in. Talos 1.14 lists two configs of it, and
# its pod is made from the first.
talos_runs_new_api_server() {
  talos_wanted=$(talos_get "$1" apiserverconfigs '{.metadata.version}' | sed -n 1p)
  talos_found=$(kube get pod "kube-apiserver-$machine_name" -n kube-system -o 'jsonpath={.metadata.annotations.talos\.dev/config-version}')
  if [ -z "$talos_wanted" ] || [ "$talos_found" != "$talos_wanted" ]; then say 'its pod has an earlier config' && return 1; fi
}

# talos_configure KEY ENDPOINT CONTRACT KUBERNETES [links] [reboot]
talos_configure() {
  talos_settle "$1"
  talos_config "$1" "$2" "$3" "$4"
  if among links "$*"; then talos_try "$1"; fi
  if among reboot "$*"; then
    talos_apply "$1" --mode staged || die "$machine_name refuses its config"
    talos_restart "$1" reboot
    return
  fi
  talos_failure=$(talos_apply "$1" --mode no-reboot 2>&1) || case $talos_failure in
  *'immediate mode'*)
    talos_keep "$private/config.yaml" "$talos_home/config.yaml"
    die "the config of $machine_name differs from the old spec in settings that need a reboot, which this plan has none of.
See what would change; if it may, drain the node, and run the same without --dry-run. Then remove that file, and run this script again.
  $(talos_by_hand "$1") apply-config --file $(quote "$talos_home/config.yaml") --dry-run"
    ;;
  *) die "$machine_name refuses its config: $talos_failure" ;;
  esac
  [ "$machine_role" = worker ] || await "the API server on $machine_name" talos_runs_new_api_server "$1"
}

# talos_upgrade KEY IMAGE VERSION [again] A node does not say which image it runs, so another of the
# same version is always installed.
talos_upgrade() {
  talos_settle "$1"
  if [ -n "${4-}" ] || [ "$(talos_version "$1")" != "$3" ]; then
    talos_options=''
    # The script drains the node itself, so that a later run can lift the cordon.
    talos_is_older "$talos_client" 1.13 || talos_options=--drain=false
    # Talos refuses to stop one of two members. The plan has warned of that outage.
    if [ "$machine_role" = controlplane ] && [ "$(etcd_members "$1" | grep -c .)" = 2 ]; then talos_options="$talos_options --force"; fi
    # shellcheck disable=SC2086 # one word for each option
    talos_restart "$1" upgrade --image "$2" $talos_options
  fi
  talos_found=$(talos_version "$1") || die "cannot reach Talos on $machine_name"
  [ "$talos_found" = "$3" ] || die "$machine_name runs Talos $talos_found, not $3: the image holds that version, or did not boot"
  talos_quietly talos "$1" patch machineconfig --mode no-reboot --patch '{"machine":{"install":{"image":"'"$2"'"}}}' ||
    die "cannot note the new image in the config of $machine_name"
}

# talos_upgrade_kubernetes KEY OPTION... It goes on from whatever an earlier run has left.
talos_upgrade_kubernetes() {
  talos_key=$1
  shift
  talos "$talos_key" upgrade-k8s "$@" --with-docs=false --with-examples=false || die 'talosctl could not upgrade Kubernetes'
}
