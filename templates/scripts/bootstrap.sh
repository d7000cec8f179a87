#!/bin/sh
# <%banner|raw%>
# The steps are at the end. Not every cluster uses every function.
# shellcheck disable=SC2016,SC2034,SC2317
<%>sh/prelude.sh%>

usage() {
  cat <<'END'
Usage: bootstrap.sh [OPTION...]
Takes bare machines to Kubernetes and a kubeconfig. Run it again to go on where it stopped.
  --dry-run           print the steps, and contact nothing
  --preflight         check the machines, and change nothing
  --kubeconfig FILE   where to write it (~/.kube/<%cluster|raw%>.yaml)
  --accept-new-hosts  trust the SSH key of a machine that is not known yet
  --retries N         tries for each gate or wait (90)
  --delay SECONDS     between tries (10)
  --timeout SECONDS   for each gate, wait or start (900)
<%#runner.usage%><%.|raw%><%/%>Exit status: 0 done, 1 stopped by a failure, 2 wrong usage.
END
}

<%>sh/runner.sh%>

<%>sh/kubeconfig.sh%>

<%>sh/founding.sh%>

retries=90 delay=10 timeout=900 is_bootstrap=yes only_preflight='' old_machines='' states=''
kubeconfig=${HOME-}/.kube/$cluster.yaml endpoint=<%endpoint%> founder=<%founder%>
while [ $# -gt 0 ]; do
  case $1 in
  --preflight) only_preflight=yes ;;
  --kubeconfig)
    [ -n "${2-}" ] || misuse '--kubeconfig takes a file'
    kubeconfig=$2 && shift
    ;;
<%>sh/runner-options.sh%>
  esac
  shift
done

say "Cluster $cluster at $endpoint${dry_run:+; a dry run}"
if [ -n "$dry_run" ] && [ -z "$only_preflight" ]; then
  gated=yes
else
  for program in kubectl <%tools%>; do need "$program"; done
<%#logins%>
  require_logins <%variable%>
<%/%>
  start_runner
  preflight <%names%>
  [ -z "$only_preflight" ] || { say 'The machines are ready. Nothing was changed.' && exit; }
  ! among "$founder=member" "$states" || save_kubeconfig
fi
<%#starts%>
note_started <%.%>
<%/%>

