cluster=<%cluster%> wipe=''

<%>sh/private.sh%>

<%>sh/wait.sh%>

quote() {
  case $1 in
  '' | *[!A-Za-z0-9/._-]*) say "$1" | sed "s/'/'\\\\''/g;1s/^/'/;\$s/\$/'/" ;;
  *) say "$1" ;;
  esac
}

# with_input TEXT COMMAND... For a command that is tried again, and so cannot read a pipe.
with_input() {
  input=$1
  shift
  say "$input" | "$@"
}

# Runs kubectl until it succeeds. With `-f -`, it reads standard input.
kube_patiently() {
  if among - "$*"; then set -- with_input "$(cat)" kube "$@"; else set -- kube "$@"; fi
  retry "$@" || die "kubectl failed: $problem"
  [ -z "$problem" ] || say "$problem"
}

<%>sh/logins.sh%>

<%>sh/fill.sh%>

<%>sh/gate.sh%>

# A distro may give these two a meaning.
start_runner() { :; }

farewell() { :; }
<%#has_machines%>

<%>sh/machines.sh%>
<%/%>
<%#runner%>

<%>sh/preflight.sh%>

<%functions|raw%><%/%>
