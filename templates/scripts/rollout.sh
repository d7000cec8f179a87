#!/bin/sh
# <%banner|raw%>
# The steps are at the end. Not every plan uses every function.
# shellcheck disable=SC2016,SC2034,SC2317
<%>sh/prelude.sh%>

usage() {
  cat <<'END'
Usage: rollout.sh [OPTION...]
Takes a live cluster through the plan. Run it again to go on where it stopped.
  --dry-run           check the cluster, and print the steps that are left
  --context NAME      the kubeconfig's context
  --retries N         tries for each gate or wait (30)
  --delay SECONDS     between tries (10)
  --timeout SECONDS   for each gate, wait, drain or start (300)
  --dns WORKLOAD      cluster DNS in kube-system (<%dns|raw%>)
  --wipe              erase Kubernetes from the machines that leave; never their data disks
  --accept-new-hosts  trust the SSH key of a machine that is not known yet
  --done N            you have done step N by hand
  --from-start        forget what earlier runs of this plan did
<%#runner.usage%><%.|raw%><%/%>Exit status: 0 done, 1 stopped by a failure, 2 wrong usage, 3 waiting for you.
END
}

<%>sh/runner.sh%>

<%>sh/lock.sh%>

<%>sh/progress.sh%>

<%>sh/actions.sh%>
<%#has_machines%>

<%>sh/members.sh%>
<%/%>

<%>sh/installer.sh%>
<%#has_storage%>

<%>sh/storage.sh%>

<%>sh/grow.sh%>

<%>sh/volumes.sh%>
<%/%>

<%>sh/tenant.sh%>

<%>sh/reconcile.sh%>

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

# What would stop the plan half-way is found out before its first step.
check_machines() {
<%#first_checks%>
<%#rejoining%>
  wipes || die <%.%>' must leave and join again, which erases Kubernetes there. To allow that, pass --wipe.'
<%/%>
<%#reached%>
  reach <%keys%>
<%/%>
<%#joiners%>
  preflight <%keys%>
<%/%>
<%/%>
  return 0
}

retries=30 delay=10 timeout=300 dns=<%dns%> is_bootstrap='' confirmed='' from_start=''
while [ $# -gt 0 ]; do
  case $1 in
  --dns) dns=${2:?--dns takes a workload} && shift ;;
  --done) need_number "$1" "${2-}" && confirmed=$2 && shift ;;
  --from-start) from_start=yes ;;
  --wipe) wipe=yes ;;
<%>sh/runner-options.sh%>
  esac
  shift
done

<%#tools%>
[ -n "$dry_run" ] || need <%.%>
<%/%>
<%#needed_logins%>
[ -n "$dry_run" ] || require_logins <%.%>
<%/%>
name_the_cluster "$cluster"
copy_kubeconfig
control_planes=<%all_members%>
reach_api any_api_is_ready
find_server
check_fit
start_runner
[ -n "$dry_run" ] || take_lock
if ! load_progress; then
<%#fit%>
  note_old_machines <%departing%>
<%/%>
  if [ -n "$dry_run" ]; then
    (check_machines) || say 'A real run would stop here.'
  elif [ -z "$confirmed" ]; then
    check_machines
  fi
fi

