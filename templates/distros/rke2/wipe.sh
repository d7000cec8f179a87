if command -v rke2-uninstall.sh >/dev/null; then rke2-uninstall.sh >"$scratch/log" 2>&1 || fail "$(tail "$scratch/log")"; fi
