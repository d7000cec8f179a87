# Sets what the spec wants of the node $1, or fails if the spec has no such node.
wanted() {
  address='' role='' labels='' absent='' taints=''
  case $1 in
<%#wanted%>
  '<%node%>') address=<%address%> role=<%role%> labels=<%labels%><%#absent%> absent=<%.%><%/%> taints=<%taints%> ;;
<%/%>
  *) return 1 ;;
  esac
}

# Prints name|resourceVersion|addresses|labels|taints|owned for each node. The annotation
# cozyc/owned lists what earlier runs set or adopted: `key` for a label, `key:Effect` for a taint.
read_nodes() {
  # shellcheck disable=SC2016 # a Go template
  kube get nodes "$@" -o go-template='{{range .items}}{{.metadata.name}}|{{.metadata.resourceVersion}}|
    {{- range .status.addresses}}{{if eq .type "InternalIP"}}{{.address}} {{end}}{{end}}|
    {{- range $key, $value := .metadata.labels}}{{$key}}={{$value}} {{end}}|
    {{- range .spec.taints}}{{.key}}={{or .value ""}}:{{.effect}}@{{or .timeAdded ""}} {{end}}|
    {{- with .metadata.annotations}}{{with index . "cozyc/owned"}}{{printf "%q" .}}{{end}}{{end}}{{"\n"}}{{end}}'
}

# Appends key=value:Effect[@timeAdded] to $taints_json.
append_taint() {
  entry=${1%%@*} added=${1#"${1%%@*}"}
  added=${added#@} value=${entry#*=}
  taints_json="$taints_json,{\"key\":\"${entry%%=*}\",\"value\":\"${value%:*}\",\"effect\":\"${entry##*:}\"${added:+,\"timeAdded\":\"$added\"}}"
}

# Sets $changes and $patch for the node just read. The patch carries the resourceVersion, so it
# fails if someone else has written since.
compare_node() {
  owned=${owned#\"} changes='' labels_json='' taints_json='' kept='' owns=''
  owned=${owned%\"}
  for label in $labels; do owns="$owns ${label%%=*}"; done
  for taint in $taints; do owns="$owns ${taint%%=*}:${taint##*:}"; done
  for label in $labels $role; do
    among "$label" "$live_labels" && continue
    changes="$changes +$label" labels_json="$labels_json,\"${label%%=*}\":\"${label#*=}\""
  done
  for label in $live_labels; do
    if among "${label%%=*}" "$owned $absent" && ! among "${label%%=*}" "$owns"; then
      changes="$changes -$label" labels_json="$labels_json,\"${label%%=*}\":null"
    fi
  done
  for live in $live_taints; do
    taint=${live%%@*}
    if ! among "$taint" "$taints" && among "${taint%%=*}:${taint##*:}" "$owned $owns"; then
      changes="$changes -$taint"
    else
      kept="$kept $taint"
      append_taint "$live"
    fi
  done
  for taint in $taints; do
    among "$taint" "$kept" && continue
    changes="$changes +$taint"
    append_taint "$taint"
  done
  owns=${owns# }
  [ -n "$changes" ] || [ "$owns" = "$owned" ] || changes=' its record of what cozyc owns'
  owns=${owns:+\"$owns\"}
  patch="{\"metadata\":{\"resourceVersion\":\"$revision\",\"labels\":{${labels_json#,}},"
  patch="$patch\"annotations\":{\"cozyc/owned\":${owns:-null}}},\"spec\":{\"taints\":[${taints_json#,}]}}"
}

# Takes a line of read_nodes.
reconcile_node() {
  line=$1
  for try in 1 2 3 4 5 6 7 8 9 last; do
    IFS='|' read -r name revision addresses live_labels live_taints owned <<END
$line
END
    wanted "$name" || return 0
    compare_node
    [ -n "$changes" ] || return 0
    if [ -n "$dry_run" ] || refusal=$(kube patch node "$name" --type merge -p "$patch" 2>&1 </dev/null); then
      say "  $name:${dry_run:+ would change}$changes"
      changed=$((changed + 1))
      return 0
    fi
    case $try:$refusal in [1-9]:*'has been modified'*) ;; *) die "cannot patch $name: $refusal" ;; esac
    line=$(read_nodes --field-selector "metadata.name=$name" </dev/null) || die "cannot read $name again"
  done
}

# reconcile_nodes [NODE...] In a rollout, the others may be old machines with the names of new ones.
reconcile_nodes() {
  only=$*
  nodes=$(read_nodes) || die 'cannot read the nodes'
  present='' changed=0
  while IFS='|' read -r name revision addresses _; do
    among "$name" "${only:-$name}" || continue
    wanted "$name" || continue
    [ -z "$address" ] || [ -z "$addresses" ] || among "$address" "$addresses" ||
      die "$name is at ${addresses% } here, and at $address in the spec. Is this the right cluster?"
    present="$present $name"
  done <<END
$nodes
END
  [ -n "$present" ] || die "none of the spec's nodes is here. Is this the right cluster?"
  while read -r row; do
    ! among "${row%%|*}" "${only:-${row%%|*}}" || reconcile_node "$row"
  done <<END
$nodes
END
  names=<%names%>
  for name in ${only:-$names}; do among "$name" "$present" || say "  $name has not joined yet"; done
  [ "$changed" -gt 0 ] || say '  labels and taints are up to date'
}
