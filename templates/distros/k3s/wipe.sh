uninstaller=k3s<%#is_agent%>-agent<%/%>-uninstall.sh
if command -v $uninstaller >/dev/null; then $uninstaller >"$scratch/log" 2>&1 || fail "$(tail "$scratch/log")"; fi
