#!/bin/sh
# <%banner|raw%>
<%>sh/prelude.sh%>
<%#tunnel%>

<%>sh/private.sh%>
<%/%>

usage() {
  cat <<'END'
Usage: reconcile-nodes.sh [--dry-run] [--context NAME]
Brings the live Nodes to the spec's labels and taints. Other owners' entries stay as they are.
END
}

<%>sh/reconcile.sh%>

while [ $# -gt 0 ]; do
  case $1 in
  --dry-run) dry_run=yes ;;
  --context)
    [ -n "${2-}" ] || misuse '--context takes a name'
    context=$2 && shift
    ;;
  -h | --help) usage && exit ;;
  *) misuse "unknown option $1" ;;
  esac
  shift
done

name_the_cluster <%cluster%>
<%#tunnel%>
copy_kubeconfig
reach_api api_answers
<%/%>
reconcile_nodes ''
