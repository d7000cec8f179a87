patience=120

node_links() {
  cat <<'COZYC_LIBRARY'
<%>node/links.sh%>
COZYC_LIBRARY
}

# Only a connection that begins after the change proves anything, so it takes two, and shares none.
# Call it in a subshell.
confirm_links() {
  ssh_options="-o ControlPath=none -o ConnectTimeout=5 -o ServerAliveInterval=3 $ssh_options"
  { node_links && say links_are_applied; } | send "$1" '' && { node_links && say keep_links; } | send_change "$1"
}

has_old_links() { say '[ ! -e /run/cozyc-links ]' | ask "$1"; }

# await_old_links KEY SECONDS. Prints why it gave up.
await_old_links() (
  retries=$2 timeout=$2 delay=1 after_failure=true
  retry has_old_links "$1" || { say "$problem" && exit 1; }
)

start_trial() {
  started=$({
    node_links
    say "echo COZYC_ANSWER; try_links $patience $2 '$3' '$4' <<'COZYC_FILE'"
    say "$links_file"
    say COZYC_FILE
  } | send_change "$1") || die "cannot give $1 its links"
  started=${started##*COZYC_ANSWER?}
}

# change_links KEY alone|beside 'BOND...' 'HOST:PORT...' Reads the node's netplan file. The node goes
# back to its old links by itself, unless it is reached again, and still reaches one of those hosts.
change_links() {
  links_file=$(cat)
  start_trial "$@"
  if [ "$started" = again ]; then
    problem=$(await_old_links "$1" $((patience + 60))) || die "$1 has not ended an earlier trial of its links: $problem"
    start_trial "$@"
  fi
  [ "$started" != same ] || return 0
  say "  trying the new links of $1, for at most $patience seconds"
  sleep 3
  cause='' undone_at=$(($(date +%s) + patience))
  while [ "$(date +%s)" -lt "$undone_at" ]; do
    problem=$(confirm_links "$1" 2>&1) && return
    case $problem in *'old links are back'*) break ;; esac
    cause=$problem
    sleep 1
  done
  problem=$(await_old_links "$1" 60) ||
    die "$1 does not answer over its new links, nor over its old ones. A reboot brings the old ones back: $problem"
  [ -n "$is_bootstrap" ] || retry uncordon "$1" || say "  $1 stays cordoned: $problem"
  die "the new links cut $1 off, and it has gone back to its old ones. Mend the spec, and start again from there.${cause:+ The fault: $cause}"
}
