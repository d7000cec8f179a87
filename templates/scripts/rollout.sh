#!/bin/sh
# <%banner|raw%>
# The steps are at the end. Not every plan uses every function.
# shellcheck disable=SC2016,SC2317
<%>sh/prelude.sh%>

usage() {
  cat <<'END'
Usage: rollout.sh [OPTION...]
Takes a live cluster through the plan. Run it again to go on where it stopped.
  --dry-run          check the cluster, and print the steps that are left
  --context NAME     the kubeconfig's context
  --retries N        tries for each gate or wait (30)
  --delay SECONDS    between tries (10)
  --timeout SECONDS  for each gate, wait or drain (300)
  --dns WORKLOAD     cluster DNS in kube-system (<%dns|raw%>)
  --done N           you have done step N by hand
  --from-start       forget what earlier runs of this plan did
Exit status: 0 done, 1 stopped by a failure, 2 wrong usage, 3 waiting for you.
END
}

<%>sh/wait.sh%>

<%>sh/installer.sh%>
<%#has_storage%>

<%>sh/storage.sh%>
<%/%>

<%>sh/tenant.sh%>

<%>sh/reconcile.sh%>

<%>sh/gate.sh%>

<%>sh/actions.sh%>

# ssh_to NODE COMMAND
ssh_to() {
  case $number:$1 in
<%#remote%>
  '<%number%>:<%node%>') ssh -n -o BatchMode=yes <%ssh%> "$2" ;;
<%/%>
  *) return 1 ;;
  esac
}

remote_script() {
  case $number:$1 in
<%#remote%>
  '<%number%>:<%node%>')
    cat <<'COZYC_SCRIPT'
<%script|raw%>COZYC_SCRIPT
    ;;
<%/%>
  *) return 1 ;;
  esac
}

# The cluster must be at one end of the plan, or between them.
check_fit() {
  owner=$(platform_annotation cluster) || die 'cannot read the platform Package'
  [ -z "$owner" ] || among "$owner" <%clusters%> || die "this is the cluster $owner"
  release=$(platform_annotation release) || die 'cannot read the platform Package'
  [ -z "$release" ] || among "$release" <%releases%> || die "this cluster runs Cozystack $release, which fits neither end of the plan"
<%#fit%>
  known=<%known%>
  required=<%required%>
  live=$(kube get nodes -o go-template='{{range .items}}{{.metadata.name}} {{or .status.nodeInfo.kubeletVersion "?"}}
    {{- range .status.addresses}}{{if eq .type "InternalIP"}} {{.address}}{{end}}{{end}}{{"\n"}}{{end}}') || die 'cannot read the nodes'
  present=''
  while read -r name running address _; do
    case " $known" in *" $name=${address:+$address }"*) ;; *) die "the node $name${address:+ at $address} fits neither end of the plan" ;; esac
    is_version "$running" <%old%> || is_version "$running" <%new%> || die "$name runs $running, which fits neither end of the plan"
    present="$present $name"
  done <<END
$live
END
  for name in $required; do among "$name" "$present" || die "this cluster has no node $name, so it fits neither end of the plan"; done
<%/%>
<%^fit%>
  kube get packages.cozystack.io cozystack.cozystack-platform -o name >/dev/null || die 'this cluster has no Cozystack'
<%/%>
}

# Progress is kept in the cluster, so that anyone can resume from anywhere. The kubeconfig's API
# server may be the one that is restarting, so each of the others is tried too.
save_progress() {
  for member in '' $control_planes; do
    say '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"cozyc-rollout","namespace":"kube-system"},
      "data":{"plan":"<%id%>","done":"'"$1"'","old":"'"$old_machines"'"}}' |
      apply ${member:+--server "https://${member#*=}:<%api_port%>"} --request-timeout=5s --validate=false -f - && return
  done
}

# step NUMBER DESCRIPTION COMMAND... The gate that follows the last finished step runs again.
step() {
  number=$1 description=$2
  shift 2
  if [ "$number" -le "$finished" ]; then
    say "[$number/<%count%>] $description: done before"
    return
  fi
  say "[$number/<%count%>] $description"
  case $1 in
  gate*) if [ -z "$dry_run" ] || [ -z "$gated" ]; then "$@"; fi ;;
  *)
    [ -z "$dry_run" ] || return 0
    "$@"
    touched=yes
    retry save_progress "$number" || die "cannot record the progress: $problem"
    ;;
  esac
  gated=yes
}

tell_how_to_resume() {
  status=$?
  if [ "$status" = 0 ] || [ -z "$number" ]; then return; fi
  say "Stopped at step $number; nothing after it was touched. To resume: sh $0${resume:+ $resume}" >&2
<%#has_remote%>
  [ "$status" = 3 ] || say 'On a node that this script has changed, each earlier file is kept as FILE.previous.' >&2
<%/%>
}

retries=30 delay=10 timeout=300 dns=<%dns%>
confirmed='' from_start='' number='' resume='' touched='' gated='' problem='' control_planes=''
while [ $# -gt 0 ]; do
  case $1 in
  --dns) dns=${2:?--dns takes a workload} && shift ;;
  --done) need_number "$1" "${2-}" && confirmed=$2 && shift ;;
  --from-start) from_start=yes ;;
<%>sh/options.sh%>
  esac
  shift
done
trap tell_how_to_resume EXIT

<%#tools%>
[ -n "$dry_run" ] || need <%.%>
<%/%>
name_the_cluster <%cluster%>
check_fit
progress=$(kube get configmap cozyc-rollout -n kube-system --ignore-not-found -o 'jsonpath={.data.plan} {.data.done} {.data.old}') ||
  die 'cannot read the progress of earlier runs'
finished=0 old_machines=''
case $from_start$progress in
'<%id%> '[0-9]*)
  progress=${progress#* }
  finished=${progress%% *} old_machines=${progress#* }
  ;;
<%#fit%>
*) note_old_machines <%departing%> ;;
<%/%>
esac

<%#steps%>
step <%number%> <%description%> <%call|raw%><%/%>if [ -n "$dry_run" ]; then
  say 'Nothing was changed.'
elif [ -z "$touched" ] && [ "$finished" -gt 0 ]; then
  say 'The plan is complete: an earlier run made its changes. To make them again, pass --from-start.'
else
  say 'The plan is complete.'
fi
