download <%source%>/install.sh "$scratch/install.sh"
export INSTALL_RKE2_TYPE=<%role%>
<%#is_upgrade%>
if rpm -q rke2-common >/dev/null 2>&1; then
  INSTALL_RKE2_METHOD=rpm INSTALL_RKE2_VERSION=v<%version%> sh "$scratch/install.sh"
  exit
fi
<%/%>
# The installer checks the archive against the sums.
for asset in "rke2.linux-$arch.tar.gz" "sha256sum-$arch.txt"; do download <%release%>"/$asset" "$scratch/$asset"; done
INSTALL_RKE2_METHOD=tar INSTALL_RKE2_ARTIFACT_PATH=$scratch sh "$scratch/install.sh" >"$scratch/log" 2>&1 ||
  fail "RKE2's installer failed: $(tail "$scratch/log")"
systemctl daemon-reload
