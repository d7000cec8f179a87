# The unit leaves its containers running. After a wipe, nothing is left to stop.
if systemctl cat <%unit%> >/dev/null 2>&1; then systemctl disable --now <%unit%>; fi
if command -v <%name%>-killall.sh >/dev/null; then <%name%>-killall.sh >"$scratch/log" 2>&1 || fail "$(tail "$scratch/log")"; fi
rm -f /run/systemd/system/<%unit%>.service.d/cozyc.conf
