<%#upgrade%>
install_package() {
  if command -v apt-get >/dev/null; then
    apt-get update -q && apt-get install -qy --allow-change-held-packages "$1="<%version%>'-*' && apt-mark hold "$1"
  else
    dnf install -y --setopt=disable_excludes=all "$1-"<%version%>
  fi || { echo "cannot install $1 <%version%>: does this machine's Kubernetes repository have that minor?" >&2 && exit 1; }
}
install_package kubeadm
kubeadm upgrade <%#leads%>apply --yes v<%version%><%/%><%^leads%>node<%/%>
install_package kubelet
<%/%>
<%#reconfigures%>
<%>remote/files.sh%>
<%#control_plane%>
kubeadm init phase upload-config all --config /etc/kubernetes/cozyc.yaml
<%/%>
kubeadm upgrade node phase kubelet-config
<%#control_plane%>
kubeadm init phase control-plane all --config /etc/kubernetes/cozyc.yaml
<%/%>
<%/%>
systemctl daemon-reload
systemctl restart <%#runtime%>containerd <%/%>kubelet
