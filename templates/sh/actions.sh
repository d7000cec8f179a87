# Marks the node unless someone else has cordoned it, so that only our own cordon is lifted.
drain() {
  [ "$(kube get node "$1" -o 'jsonpath={.spec.unschedulable}')" = true ] ||
    kube annotate node "$1" --overwrite cozyc/cordoned=true >/dev/null
  kubectl ${context:+--context "$context"} drain "$1" --ignore-daemonsets --delete-emptydir-data --timeout "${timeout}s"
}

run_on_node() {
  quoted=$(remote_script "$1" | sed "s/'/'\\\\''/g")
  ssh_to "$1" "if [ \$(id -u) = 0 ]; then set --; else set -- sudo -n; fi; \"\$@\" sh -ec '$quoted'" ||
    die "the commands on $1 failed"
}

# roll drain|stay NODE... The next gate waits for them, and uncordons them.
roll() {
  drains=$1
  shift
  for node; do [ "$drains" = stay ] || drain "$node"; done
  for node; do run_on_node "$node"; done
}

apply_text() { printf '%s\n' "$1" | apply -f -; }

apply_input() { await 'the API to accept it' apply_text "$(cat)"; }

releases_are_ready() {
  crd=$(kube get crd helmreleases.helm.toolkit.fluxcd.io --ignore-not-found -o name) || return 1
  [ -z "$crd" ] || [ -z "$(kube get helmreleases -A -o name)" ] ||
    kube wait helmreleases -A --all --for condition=Ready --timeout 5s
}

await_releases() { await 'all Helm releases to be Ready' stays_true releases_are_ready; }

prepare_upgrade() {
  await_releases
  kube annotate --overwrite namespace cozy-system helm.sh/resource-policy=keep
  kube annotate --overwrite -n cozy-system configmap cozystack-version helm.sh/resource-policy=keep
}
<%#has_storage%>

holds_no_volume() {
  held=$(linstor resource list --nodes "$1") || return 1
  ! say "$held" | grep '^| ' | grep -v ResourceName | grep -v -i -e diskless -e tiebreaker
}

evacuate() {
  linstor node evacuate "$1"
  await "the volumes to leave $1" holds_no_volume "$1"
}
<%/%>

# Prints `uid name=address` for each Node, or for those that are named.
machines() {
  kube get nodes --ignore-not-found "$@" -o go-template='{{define "node"}}{{.metadata.uid}} {{.metadata.name}}=
    {{- range .status.addresses}}{{if eq .type "InternalIP"}}{{.address}} {{end}}{{end}}{{"\n"}}{{end}}
    {{- range .items}}{{template "node" .}}{{else}}{{if .metadata.uid}}{{template "node" .}}{{end}}{{end}}'
}

# A new machine can have the name and the address of an old one, but never its Node's uid. The first
# run notes the uids of those that must go, which 'NAME=ADDRESS...' lists.
note_old_machines() {
  [ -n "$1" ] || return 0
  listed=$(machines) || die 'cannot read the nodes'
  while read -r uid machine _; do
    case " $1" in *" $machine" | *" $machine "*) old_machines="$old_machines $uid" ;; esac
    case $machine in *=) case " $1" in *" $machine"*) old_machines="$old_machines $uid" ;; esac ;; esac
  done <<END
$listed
END
}

# has_left NAME=ADDRESS
has_left() {
  found=$(machines "${1%=*}") && { [ -z "$found" ] || ! among "${found%% *}" "$old_machines"; }
}

# have_joined NAME=ADDRESS...
have_joined() {
  for machine; do
    found=$(machines "${machine%=*}") || return 1
    among "$machine" "$found" && ! among "${found%% *}" "$old_machines" && are_ready '' "${machine%=*}" || return 1
  done
}

packages_are_gone() {
  found=$(kube get packages.cozystack.io "$@" --ignore-not-found -o name) && [ -z "$found" ]
}

# by_hand INSTRUCTIONS COMMAND... The command tells whether they have been followed.
by_hand() {
  instructions=$1
  shift
  if [ "$confirmed" = "$number" ] || "$@" >/dev/null 2>&1; then return; fi
  # What the operator does now may well fail the gate before this step.
  save_progress $((number - 1)) >/dev/null || true
  printf '%s\n' '' 'This step is yours:' "$instructions" '' >&2
  [ "$1" = false ] || say "If you did this before the script first ran, it cannot tell: pass --done $number." >&2
  [ "$1" != false ] || resume="--done $number"
  exit 3
}
