# Adds a problem if the machine's clock is over 30 seconds from this one's.
inspect_with_clock() {
  asked=$(date +%s)
  seen=$(inspect "$1") || return 1
  say "$seen"
  clock=$(say "$seen" | sed -n 's/^clock //p')
  if [ "${clock:-$asked}" -lt $((asked - 30)) ] || [ "${clock:-0}" -gt $(($(date +%s) + 30)) ]; then
    say "problem its clock is $((clock - asked)) seconds from this machine's; set both by NTP"
  fi
}

add_problem() {
  say "  $*" >&2
  problems=$((problems + 1))
}

# examine KEY... It only reads. Counts $problems, and notes `KEY=STATE` in $states.
examine() {
  say "Preflight of $# machine$([ $# = 1 ] || echo s)"
  in_parallel inspect_with_clock "$@"
  problems=0 states='' ids=''
  for key; do
    if among "$key" "$failed"; then
      add_problem "$key: no access: $(tail -n 3 "$private/said.$key" | tr -d '\r' | paste -sd ' ' -)"
      continue
    fi
    while read -r kind text; do
      case $kind in
      problem) add_problem "$key: $text" ;;
      warning) say "  $key: warning: $text" >&2 ;;
      state) states="$states $key=$text" ;;
      id)
        for other in $ids; do
          [ "${other#*=}" != "$text" ] ||
            add_problem "$key: it has the machine id of ${other%=*}; on a clone, run: rm /etc/machine-id && systemd-machine-id-setup"
        done
        ids="$ids $key=$text"
        ;;
      esac
    done <"$private/said.$key"
  done
}

stop_for_problems() {
  [ "$problems" = 0 ] || die "the preflight found $problems problem$([ "$problems" = 1 ] || echo s), and changed nothing"
}
