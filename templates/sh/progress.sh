# Progress is kept in the cluster, so that anyone can resume from anywhere.
write_progress() {
  say '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"cozyc-rollout","namespace":"kube-system"},
    "data":{"plan":"<%id%>","done":"'"$1"'","begun":"'"$2"'","old":"'"$old_machines"'"}}' |
    apply --request-timeout=5s --validate=false -f -
}

# save_progress DONE BEGUN
save_progress() { retry write_progress "$@" || die "cannot record the progress: $problem"; }

# Sets $finished, $begun and $old_machines, or fails if this plan has not run before.
load_progress() {
  progress=$(kube get configmap cozyc-rollout -n kube-system --ignore-not-found \
    -o 'jsonpath={.data.plan} {.data.done} {.data.begun} {.data.old}') || die 'cannot read the progress of earlier runs'
  case $from_start$progress in '<%id%> '[0-9]*) ;; *) return 1 ;; esac
  read -r _ finished begun old_machines <<END
$progress
END
}

others_are_ready() {
  for member in $control_planes; do among "${member%=*}" "$1" || api_is_ready "$member" || return 1; done
}

# enter NUMBER DESCRIPTION 'NODE...' Fails if the step is not to run. Half a step can fail the gate
# before it, so a step that has begun goes on without that gate, if the other control planes are well.
enter() {
  number=$1
  if [ "$number" -le "$finished" ]; then
    say "[$number/<%count%>] $2: done before"
    return 1
  fi
  say "[$number/<%count%>] $2"
  gated=yes
  [ -z "$dry_run" ] || return 1
  if [ "$confirmed" = "$number" ]; then
    finish
    return 1
  fi
  is_first_try || [ -z "$3" ] || [ "$last_gate" != gate ] || retry others_are_ready "$3" ||
    die "the health gate failed: $problem"
}

is_first_try() { [ "$begun" != "$number" ]; }

begin() {
  keep_lock
  save_progress $((number - 1)) "$number"
}

finish() {
  touched=yes
  save_progress "$number" 0
}

# wait_for_operator INSTRUCTIONS
wait_for_operator() {
  printf '%s\n' '' 'This step is yours:' "$1" '' >&2
  exit 3
}

# by_hand INSTRUCTIONS COMMAND... The command tells whether they have been followed.
by_hand() {
  instructions=$1
  shift
  if "$@" >/dev/null 2>&1; then return; fi
  [ "$1" != false ] || resume="--done $number"
  wait_for_operator "$instructions"
}

tell_how_to_resume() {
  if [ "$1" = 0 ] || [ -z "$number" ]; then return; fi
  say "Stopped at step $number; nothing after it was touched. To resume: sh $0${wipe:+ --wipe}${resume:+ $resume}" >&2
<%#has_remote%>
  [ "$1" = 3 ] || say 'On a node that this script has changed, each earlier file is kept as FILE.previous.' >&2
<%/%>
}

begun=0 old_machines='' resume='' at_exit="$at_exit tell_how_to_resume"
