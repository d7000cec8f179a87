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
if [ ! -e /etc/kubernetes/kubelet.conf ]; then
  kubeadm join --config "$scratch/kubeadm.yaml" --skip-phases <%skipped%>
else
  # kubelet-start takes the Node of an earlier run for another machine's. Before 1.33 it also sets
  # the annotation, which upgrades need.
  systemctl start kubelet
  kubeadm join --config "$scratch/kubeadm.yaml" --skip-phases <%skipped%>,kubelet-start
  await 'its Node' kubectl --kubeconfig /etc/kubernetes/kubelet.conf annotate --overwrite node <%name%> \
    kubeadm.alpha.kubernetes.io/cri-socket=<%socket%>
fi
rm -f /etc/kubernetes/bootstrap-kubelet.conf <%discovery%><%#bundle%> <%.%><%/%>
<%/%>
