# install_kubernetes PACKAGE... installs and holds them at the cluster's version.
if has_apt; then
  keyring=/etc/apt/keyrings/kubernetes-apt-keyring.gpg
  download <%repository%>/deb/Release.key "$scratch/key"
  gpg --batch --dearmor <"$scratch/key" >"$scratch/keyring"
  install -D -m 644 "$scratch/keyring" "$keyring"
  echo "deb [signed-by=$keyring]" <%repository%>/deb/ / >/etc/apt/sources.list.d/kubernetes.list
  dpkg --configure -a
  update_packages
  install_kubernetes() {
    for package; do
      apt-get install -qy --no-install-recommends --allow-change-held-packages -o "DPkg::Lock::Timeout=$timeout" \
        "$package="<%version%>'-*' >"$scratch/log" 2>&1 || fail "cannot install $package: $(tail -n 5 "$scratch/log")"
    done
    apt-mark hold "$@" >/dev/null
  }
else
  printf '%s\n' '[kubernetes]' name=Kubernetes baseurl=<%repository%>/rpm/ gpgcheck=1 \
    gpgkey=<%repository%>/rpm/repodata/repomd.xml.key 'exclude=kubelet kubeadm kubectl' >/etc/yum.repos.d/kubernetes.repo
  install_kubernetes() {
    for package; do dnf install -qy --setopt=kubernetes.exclude= "$package-"<%version%>; done
  }
fi
