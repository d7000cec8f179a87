# ssh_to KEY COMMAND
# shellcheck disable=SC2029,SC2086 # the command is for the node; one word for each option
ssh_to() {
  case $1 in
<%#machines%>
  '<%key%>') ssh $ssh_options <%ssh%> "$2" ;;
<%/%>
  esac
}

# send KEY WRAPPER. Runs standard input there as root. The script travels on standard input, so no
# process list or log shows it, and as a function, so that half of it never runs.
send() {
  {
    say "cluster=$(quote "$cluster") timeout=$timeout"
    node_library
    printf '%s\n' 'main() {' "$(cat)" '}' 'main </dev/null'
  } | ssh_to "$1" "sh -c 'if [ \$(id -u) = 0 ]; then exec $2 sh -s; else exec sudo -n $2 sh -s; fi'"
}

# The lock makes it wait for what a killed run has left running.
send_change() { { say make_scratch && cat; } | send "$1" "flock -o -w $timeout /run"; }

# ask KEY. For scripts that only read. What a login prints is left out.
ask() { answer=$({ say 'echo COZYC_ANSWER' && cat; } | send "$1" '') && say "${answer#*COZYC_ANSWER}" | sed 1d; }

send_script() { say "$script" | send_change "$1"; }

# on KEY... Runs standard input on each.
on() {
  script=$(with_logins "$(cat)")
  if [ $# = 1 ]; then
    send_script "$1" || die "the commands on $1 failed"
    return
  fi
  in_parallel send_script "$@"
  for key; do sed "s/^/  $key: /" "$private/said.$key"; done
  [ -z "$failed" ] || die "the commands on$failed failed"
}

on_fresh() {
  on "$@" <<END
[ "\$(machine_state)" != member ] || exit 0
$(cat)
END
}

# pass_secret FROM TO PATH. What standard input prints on one machine becomes a file on the other.
pass_secret() {
  secret=$(printf '%s\n' 'secret() {' "$(cat)" '}' 'secret >"$scratch/secret"' \
    'echo COZYC_ANSWER; base64 <"$scratch/secret"' | send_change "$1") || die "cannot get the secret for $2 from $1"
  secret=${secret#*COZYC_ANSWER}
  [ -n "$secret" ] || die "$1 gave an empty secret for $2"
  say "base64 -d <<'COZYC_SECRET' | put_secret $(quote "$3")$secret
COZYC_SECRET" | send_change "$2" || die "cannot give $2 its secret"
}

machine_state() { say machine_state | ask "$1"; }

reach() {
  in_parallel machine_state "$@"
  for key in $failed; do say "  $key: $(cat "$private/said.$key")" >&2; done
  [ -z "$failed" ] || die "cannot reach$failed over SSH, as root or with sudo -n"
}

mark_machines() {
  mark=$1
  shift
  on "$@" <<END
mark $mark
END
}

inspect() {
  case $1 in
<%#inspected%>
  '<%key%>') set -- "$1" <%checks%> ;;
<%/%>
  esac
  { node_preflight && shift && printf 'preflight' && for word; do printf ' %s' "$(quote "$word")"; done; } | ask "$1"
}
<%#etcd%>

# The peer port lists the members to any holder of a peer certificate, with no etcdctl. It cuts HTTP/2 off.
etcd_members() {
  machine "$1"
  listed=$({ say "address=$machine_address" && cat; } <<'COZYC_SCRIPT' | ask "$1"
curl -fsS --http1.1 --noproxy '*' --max-time 5 --cacert <%ca%> --cert <%cert%> --key <%key%> "https://$address:2380/members"
COZYC_SCRIPT
  ) || return 1
  say "$listed" | tr '{' '\n' | awk 'match($0, /"peerURLs":\["[a-z]*:\/\/[^:"]*/) {
    address = substr($0, RSTART, RLENGTH)
    sub(/.*\//, "", address)
    print address (/"isLearner":true/ ? " learner" : /"name":"[^"]/ ? "" : " unstarted")
  }'
}
<%/%>

print_kubeconfig() {
  ask "$1" <<'COZYC_SCRIPT'
<%kubeconfig|raw%>
COZYC_SCRIPT
}

<%#has_links%>
<%>linux/links.sh%>

<%/%>
node_library() {
  cat <<'COZYC_LIBRARY'
<%>node/library.sh%>
COZYC_LIBRARY
}

node_preflight() {
  cat <<'COZYC_LIBRARY'
<%>node/preflight.sh%>
COZYC_LIBRARY
}
