# Progress is what the machines show, since there is no cluster to keep it in.
are_all() {
  wanted_state=$1
  shift
  for key; do among "$key=$wanted_state" "$states" || return 1; done
}

check_founding() {
  for key; do
    if among "$key=member" "$states" || among "$key=starting" "$states"; then
      ! among "$founder=fresh" "$states" ||
        add_problem "$founder: it has no data while $key has, so founding would make a second cluster; use cozyc plan --replace $founder"
      return
    fi
  done
  [ ! -s "$kubeconfig" ] || add_problem "$kubeconfig exists, and the cluster does not; move it away, or pass --kubeconfig"
  for key; do
    vip=$(sed -n 's/^vip //p' "$private/said.$key")
    [ -z "$vip" ] || { add_problem "$key: the VIP $vip already answers; choose a free address" && return; }
  done
}

# A running platform must learn of a new node, and only a plan tells it.
check_growth() {
  connect
  are_all member "$@" && return
  retry platform_annotation release || die "cannot read the platform Package: $problem"
  [ -n "$problem" ] || return 0
  for key; do among "$key=member" "$states" || add_problem "$key: Cozystack is installed already, so add it with cozyc plan"; done
}

preflight() {
  examine "$@"
  if among "$founder=member" "$states"; then
    check_growth "$@"
  elif ! among "$founder=starting" "$states"; then
    check_founding "$@"
  fi
  stop_for_problems
}

# note_started NUMBER KEY... Once a step has begun, the gates before it count too few members.
note_started() {
  starts_at=$1
  shift
  [ -z "$states" ] || are_all fresh "$@" || finished=$((starts_at - 1))
}

# enter NUMBER DESCRIPTION 'KEY...' Fails if the step is not to run.
enter() {
  number=$1
  # shellcheck disable=SC2086 # one word for each machine
  if are_all member $3; then
    say "[$number/<%count%>] $2: done before"
    return 1
  fi
  say "[$number/<%count%>] $2"
  [ -z "$dry_run" ]
}

begin() { :; }

finish() { touched=yes; }

tell_how_to_resume() {
  [ "$1" = 0 ] || [ -z "$number" ] || say "Stopped at step $number. Run it again to go on from there." >&2
}

at_exit="$at_exit tell_how_to_resume"
