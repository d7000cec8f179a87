<%>distros/kubeadm/packages.sh%>
if has_apt; then
  command -v containerd >/dev/null || install_packages containerd
  install_packages cri-tools
else
  command -v containerd >/dev/null || fail "install containerd first: this system's own repositories may lack it"
  dnf install -qy cri-tools
fi
install_kubernetes kubeadm kubectl kubelet
