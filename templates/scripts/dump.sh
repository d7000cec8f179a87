#!/bin/sh
# <%banner|raw%>
<%>sh/prelude.sh%>
<%#tunnel%>

<%>sh/private.sh%>
<%/%>

usage() {
  cat <<'END'
Usage: dump.sh [--context NAME] >live.json
Prints what `cozyc drift` and `cozyc import` read of the cluster, as one List. It changes nothing,
reads no Secret, and withholds passwords and keys that stand in other objects.
END
}

<%>sh/dump.sh%>

while [ $# -gt 0 ]; do
  case $1 in
  --context)
    [ -n "${2-}" ] || misuse '--context takes a name'
    context=$2 && shift
    ;;
  -h | --help) usage && exit ;;
  *) misuse "unknown option $1" ;;
  esac
  shift
done

# Only the dump goes to standard output.
exec 3>&1 >&2
name_the_cluster <%cluster%>
<%#tunnel%>
copy_kubeconfig
reach_api api_answers
<%/%>
discover
read_objects | one_list | withhold >&3 || die 'the dump is not complete'
