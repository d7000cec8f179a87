# machine KEY. The key is a node's name, or NAME@old for a machine whose name another one takes.
machine() {
  case $1 in
<%#machines%>
  '<%key%>') set -- <%facts%> ;;
<%/%>
  *) return 1 ;;
  esac
  machine_name=$1 machine_address=$2 machine_management=$3 machine_role=$4
}

# key_of NAME=ADDRESS
key_of() {
  if machine "${1%=*}" && [ "$machine_address" = "${1#*=}" ]; then say "${1%=*}"; else say "${1%=*}@old"; fi
}

# in_parallel FUNCTION KEY... Leaves what each call printed in $private/said.KEY, and in $failed those that failed.
in_parallel() {
  task=$1 failed='' jobs='' count=0
  shift
  for key; do
    "$task" "$key" >"$private/said.$key" 2>&1 &
    jobs="$jobs $!=$key" count=$((count + 1))
    if [ $((count % 10)) != 0 ] && [ "$count" != $# ]; then continue; fi
    for job in $jobs; do wait "${job%%=*}" || failed="$failed ${job#*=}"; done
    jobs=''
  done
}

read_state() { state=$(machine_state "$1") || die "cannot reach $1"; }

is_member() { read_state "$1" && [ "$state" = member ]; }

has_started() { read_state "$1" && [ "$state" != fresh ]; }

wipes() { [ -n "$wipe" ]; }

keeps_data() { [ -z "$wipe" ]; }

# Prints `uid name=address` for each Node, or for those that are named.
machines() {
  kube get nodes --ignore-not-found "$@" -o go-template='{{define "node"}}{{.metadata.uid}} {{.metadata.name}}=
    {{- range .status.addresses}}{{if eq .type "InternalIP"}}{{.address}} {{end}}{{end}}{{"\n"}}{{end}}
    {{- range .items}}{{template "node" .}}{{else}}{{if .metadata.uid}}{{template "node" .}}{{end}}{{end}}'
}

has_joined() {
  machine "$1"
  found=$(machines "$machine_name") || return 1
  among "$machine_name=$machine_address" "$found" && ! among "${found%% *}" "$old_machines" && return
  say "the cluster has no new Node $machine_name at $machine_address"
  return 1
}

await_joined() {
  for joiner; do await "$joiner to join" has_joined "$joiner"; done
  mark_machines member "$@"
}
