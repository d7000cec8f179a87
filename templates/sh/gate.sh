# Each check prints what is wrong, and fails.

# Sets $server_options to what dials the API server NAME=ADDRESS itself.
dial() {
<%#dials_management%>
  machine "$(key_of "$1")"
  server_options="--server https://$machine_management:<%api_port%> --tls-server-name ${1#*=}"
<%/%>
<%^dials_management%>
  server_options="--server https://${1#*=}:<%api_port%>"
<%/%>
}

# shellcheck disable=SC2086 # one word for each option
api_is_ready() {
  dial "$1"
  answer=$(kube $server_options --request-timeout=5s get --raw /readyz 2>&1) && return
  say "the API server on ${1%=*} is not ready: $answer"
  return 1
}

any_api_is_ready() {
  for candidate in $control_planes; do api_is_ready "$candidate" >/dev/null && return; done
  return 1
}

# The kubeconfig's API server may be the one that restarts or leaves.
# shellcheck disable=SC2086 # one word for each option
find_server() {
  if [ -n "$control_planes" ] && ! api_answers && any_api_is_ready; then adjust_kubeconfig $server_options; fi
}

is_version() { case $1 in "$2" | "$2"+*) ;; *) return 1 ;; esac; }

# are_ready 'NODE...' 'CHANGED...' VERSION. An empty version is any. No node is Ready before the CNI.
are_ready() {
  listed=$(kube get nodes -o go-template='{{range .items}}{{.metadata.name}} {{or .status.nodeInfo.kubeletVersion "?"}}
    {{- range .status.conditions}}{{if eq .type "Ready"}} {{.status}}{{end}}{{end}}{{"\n"}}{{end}}') || return 1
  present=''
  while read -r name running ready; do
    among "$name" "$1" || continue
    present="$present $name"
    [ "$ready" = True ] || [ -n "$is_bootstrap" ] || { say "the node $name is not Ready" && return 1; }
    [ -z "$3" ] || ! among "$name" "$2" || is_version "$running" "$3" ||
      { say "the node $name runs $running, not $3" && return 1; }
  done <<END
$listed
END
  for name in $1; do among "$name" "$present" || { say "the cluster has no node $name" && return 1; }; done
}

# Prints NODE=RENEWED_AT=SECONDS_THAT_IT_LASTS for each.
read_leases() {
  kube get leases -n kube-node-lease \
    -o go-template='{{range .items}} {{.metadata.name}}={{.spec.renewTime}}={{or .spec.leaseDurationSeconds 40}}{{end}}'
}

# have_renewed 'NODE...' EARLIER_LEASES
have_renewed() {
  leases=$(read_leases) || return 1
  moved=''
  for lease in $leases; do among "$lease" "$2" || moved="$moved ${lease%%=*}"; done
  for name in $1; do
    among "$name" "$moved" || { say "the kubelet on $name does not renew its Lease" && return 1; }
  done
}

# A Node stays Ready for most of a minute after its kubelet has died, but its Lease stops at once.
kubelets_live() {
  earlier=$(read_leases) || return 1
  lasts=''
  for lease in $earlier; do [ "${lease%%=*}" != "${1%% *}" ] || lasts=${lease##*=}; done
  expiry=$(($(date +%s) + (${lasts:-40} < timeout ? ${lasts:-40} : timeout)))
  until sleep 1 && silent=$(have_renewed "$1" "$earlier" 2>&1); do
    [ "$(date +%s)" -lt "$expiry" ] || { say "$silent" && return 1; }
  done
}
<%#static_pods%>

static_pods_are_ready() {
  pods=$(kube get pods -n kube-system \
    -o 'jsonpath={range .items[*]}{.metadata.name}={.status.conditions[?(@.type=="Ready")].status} {end}') || return 1
  for member in $control_planes; do
    for pod in <%names%>; do
      among "$pod-${member%=*}=True" "$pods" || { say "the static pod $pod on ${member%=*} is not Ready" && return 1; }
    done
  done
}
<%/%>
<%#checks_etcd%>

# etcd_agrees NAME=ADDRESS. Its etcd must list the plan's members, and no others.
etcd_agrees() {
  listed=$(etcd_members "$(key_of "$1")" 2>&1) || { say "etcd on ${1%=*} does not answer: $listed" && return 1; }
  for planned in $control_planes; do
    say "$listed" | grep -qxF "${planned#*=}" ||
      { say "etcd on ${1%=*} does not list ${planned%=*} as a started, voting member" && return 1; }
  done
  while read -r address _; do
    case "$control_planes " in *"=$address "*) ;; *) say "etcd has a member at $address, which the plan does not have" && return 1 ;; esac
  done <<END
$listed
END
}
<%/%>

uncordon() {
  mark=$(kube get node "$1" -o 'jsonpath={.metadata.annotations.cozyc/cordoned}') || return 1
  [ -z "$mark" ] || { kube uncordon "$1" && kube annotate node "$1" cozyc/cordoned-; }
}

# are_up 'NODE...' 'CHANGED...' VERSION
are_up() {
  for member in $control_planes; do api_is_ready "$member" || return 1; done
  are_ready "$@"
}

# is_healthy 'CHANGED...' VERSION
is_healthy() {
  if [ -z "$control_planes" ]; then
    kube get --raw /readyz
    return
  fi
  looked_at=''
  for member in $control_planes; do looked_at="$looked_at${member%=*} "; done
  looked_at=$looked_at$watched
  are_up "$looked_at" "$@" || return 1
  # A restart may take effect after its command has returned, so one renewal proves little.
  for _ in 1 ${touched:+2}; do kubelets_live "$looked_at" || return 1; done
  are_up "$looked_at" "$@" || return 1
<%#static_pods%>
  static_pods_are_ready || return 1
<%/%>
<%#checks_etcd%>
  for member in $control_planes; do [ -n "$dry_run" ] || etcd_agrees "$member" || return 1; done
<%/%>
  [ -n "$is_bootstrap" ] || platform_is_healthy "$1"
}

has_quorum() {
  members=0 up=0
  for member in $control_planes; do
    members=$((members + 1))
    if api_is_ready "$member"; then up=$((up + 1)); fi
  done
  [ $((up * 2)) -gt "$members" ] || { say "only $up of $members control planes are ready" && return 1; }
}

gate() { retry is_healthy "$2" "$3" || die "the health gate failed: $problem"; }

gate_on_quorum() { retry has_quorum || die "the health gate failed: $problem"; }

# step NUMBER DESCRIPTION GATE 'NAME=ADDRESS...' 'CHANGED...' VERSION
# Even a gate that is skipped tells the later ones which workers to look at again.
step() {
  number=$1 description=$2 last_gate=$3 control_planes=$4
  for node in $5; do
    case " $control_planes" in *" $node="*) ;; *) watched="$watched $node" ;; esac
  done
  shift 2
  if [ "$number" -le "$finished" ]; then
    say "[$number/<%count%>] $description: done before"
    return
  fi
  say "[$number/<%count%>] $description"
  if [ -z "$dry_run" ] || [ -z "$gated" ]; then "$@"; fi
  gated=yes
}

control_planes='' watched='' last_gate='' gated='' touched='' number='' finished=0 problem=''
after_failure=find_server
