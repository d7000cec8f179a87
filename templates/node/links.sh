# New links are tried from /run/netplan, whose files hide those of the same name in /etc/netplan.
# So the old files stay as they are until the new ones have proved to work, and a reboot ends a trial too.
trial=/run/cozyc-links file=60-cozyc.yaml

other_files() {
  for path in /etc/netplan/*.yaml; do
    [ ! -e "$path" ] || [ "${path##*/}" = "$file" ] || printf '%s\n' "${path##*/}"
  done
}

answers() { curl -sk --noproxy '*' --max-time 5 -o /dev/null "https://$1/healthz"; }

# later SECONDS UNIT SCRIPT. It outlives the connection, which the change may cut.
later() {
  systemctl reset-failed "$2.service" 2>/dev/null || true
  systemd-run --quiet --unit "$2" --on-active="$1" --timer-property=AccuracySec=1s flock /run sh "$3" ||
    fail "cannot start the timer $2"
}

stop_timers() { for unit in cozyc-try-links cozyc-undo-links; do systemctl stop "$unit.timer" 2>/dev/null || true; done; }

# With --state, netplan removes the bonds and VLANs that only that config has. It alters no bond that exists.
write_trial_scripts() {
  cat >"$trial/try" <<END
[ -e $trial/undo ] || exit 0
mkdir -p /run/netplan && cp -p $trial/new/etc/netplan/* /run/netplan/
for bond in $1; do ip link delete "\$bond"; done
# networkd goes on for a moment after netplan has ended.
netplan apply --state $trial/old >$trial/log 2>&1 && sleep 2 && touch $trial/applied
END
  {
    echo "[ -e $trial/undo ] || exit 0"
    echo "for name in \$(ls $trial/new/etc/netplan); do rm -f \"/run/netplan/\$name\"; done"
    echo "for bond in $1; do ip link delete \"\$bond\"; done"
    # A card that was found by its MAC has its link's name by then.
    ip -o link | awk -F '[:@] *' '{ printf "was %s %s\n", $1, $2 }' >"$trial/names"
    cat <<END
was() {
  now=\$(ip -o link | awk -F '[:@] *' -v number="\$1" '\$1 == number { print \$2 }')
  [ -z "\$now" ] || [ "\$now" = "\$2" ] || { ip link set dev "\$now" down && ip link set dev "\$now" name "\$2" up; }
}
. $trial/names
netplan apply --state $trial/new
rm -rf $trial
END
  } >"$trial/undo"
}

# try_links SECONDS alone|beside 'BOND...' 'HOST:PORT...' Reads the new file.
try_links() {
  command -v netplan >/dev/null || fail 'netplan is not installed'
  stop_timers
  [ ! -e "$trial/undo" ] || { later 1 cozyc-undo-links "$trial/undo" && echo again && return; }
  rm -rf "$trial"
  (umask 077 && mkdir -p /etc/netplan "$trial/old/etc" "$trial/new/etc/netplan" && cat >"$trial/new/etc/netplan/$file")
  hidden=$([ "$2" = beside ] || other_files)
  if [ -z "$hidden" ] && cmp -s "$trial/new/etc/netplan/$file" "/etc/netplan/$file"; then
    rm -rf "$trial" && echo same && return
  fi
  for name in $hidden; do (umask 077 && echo 'network: {version: 2}' >"$trial/new/etc/netplan/$name"); done
  printf '%s\n' "$hidden" >"$trial/hidden"
  cp -pR /etc/netplan "$trial/old/etc/"
  cp -pR "$trial/old" "$scratch/check" && cp -p "$trial/new/etc/netplan/"* "$scratch/check/etc/netplan/"
  netplan generate --root-dir "$scratch/check" >&2 || { rm -rf "$trial" && fail 'netplan refuses the new links'; }
  for peer in $4; do ! answers "$peer" || echo "$peer"; done >"$trial/peers"
  write_trial_scripts "$3"
  later "$1" cozyc-undo-links "$trial/undo"
  later 1 cozyc-try-links "$trial/try"
  echo trying
}

reaches_the_cluster() {
  [ -s "$trial/peers" ] || return 0
  while read -r peer; do ! answers "$peer" || return 0; done <"$trial/peers"
  return 1
}

links_are_applied() {
  [ -e "$trial/undo" ] || fail 'the old links are back'
  [ -e "$trial/applied" ] || fail "netplan has not applied the links: $(cat "$trial/log" 2>/dev/null)"
}

# The caller's lock keeps the timer out until this has ended.
keep_links() {
  links_are_applied
  reaches_the_cluster || fail "it no longer reaches $(xargs <"$trial/peers")"
  put_secret "/etc/netplan/$file" <"$trial/new/etc/netplan/$file"
  for name in $(cat "$trial/hidden"); do drop "/etc/netplan/$name"; done
  if [ -d /etc/cloud ] && [ -n "$(cat "$trial/hidden")" ]; then
    echo 'network: {config: disabled}' | put /etc/cloud/cloud.cfg.d/99-cozyc-network.cfg
  fi
  rm "$trial/undo"
  for path in "$trial/new/etc/netplan/"*; do rm -f "/run/netplan/${path##*/}"; done
  stop_timers
  rm -rf "$trial"
}
