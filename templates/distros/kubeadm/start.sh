<%>distros/kubeadm/patches.sh%>
<%>remote/files.sh%>
cat >"$scratch/kubeadm.yaml" <<'COZYC_FILE'
<%config|raw%>COZYC_FILE
<%#bundle%>
mkdir -p <%pki%>
tar -xf <%.%> -C <%pki%>
<%/%>
systemctl enable containerd kubelet
systemctl restart containerd
# Each phase can run again, but the preflight refuses what the later ones leave.
if [ ! -e <%checked%> ]; then
<%#checks%>
  kubeadm <%verb%> phase preflight --config "$scratch/kubeadm.yaml"
<%/%>
  : ><%checked%>
fi
<%#founds%>
kubeadm init --config "$scratch/kubeadm.yaml" --skip-phases <%skipped%> --skip-token-print
<%/%>
<%^founds%>
skipped=<%skipped%>
# That phase takes the Node of an earlier run for another machine's.
if [ -e /etc/kubernetes/kubelet.conf ]; then
  skipped=$skipped,kubelet-start
  systemctl start kubelet
fi
kubeadm join --config "$scratch/kubeadm.yaml" --skip-phases "$skipped"
rm -f <%discovery%><%#bundle%> <%.%><%/%>
<%/%>
