case $arch in amd64) asset=k3s ;; *) asset=k3s-$arch ;; esac
binary=$(command -v k3s || echo /usr/local/bin/k3s)
if ! "$binary" --version 2>/dev/null | grep -qF ' v<%version|raw%> '; then
  download_checked <%release%>"/$asset" "$scratch/k3s" <%release%>"/sha256sum-$arch.txt"
  replace_binary "$scratch/k3s" "$binary"
fi
<%^is_upgrade%>
download_checked <%source%>/install.sh "$scratch/install.sh" <%source%>/install.sh.sha256sum
INSTALL_K3S_SKIP_DOWNLOAD=true INSTALL_K3S_SKIP_ENABLE=true INSTALL_K3S_BIN_DIR=${binary%/*} \
  sh "$scratch/install.sh" <%role%> >"$scratch/log" 2>&1 || fail "k3s's installer failed: $(tail "$scratch/log")"
systemctl daemon-reload
<%/%>
