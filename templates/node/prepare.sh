install_packages curl ca-certificates gnupg nfs-common open-iscsi multipath-tools lvm2 thin-provisioning-tools
<%#builds_drbd%>
install_packages "linux-headers-$(uname -r)"
<%/%>
# Ubuntu before 26.04 keeps Open vSwitch and Geneve there.
if has_apt && is_offered "linux-modules-extra-$(uname -r)"; then install_packages "linux-modules-extra-$(uname -r)"; fi
<%#zfs%>
if grep -qx ID=debian /etc/os-release; then
  # Debian builds the module from source, and keeps it in contrib.
  is_offered zfs-dkms || for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
    [ ! -e "$list" ] || sed -E '/contrib/!s/^((deb |Components:).* ?main)( |$)/\1 contrib\3/' "$list" | put "$list"
    updated=''
  done
  install_packages "linux-headers-$(uname -r)" zfs-dkms
fi
install_packages zfsutils-linux
<%/%>
<%>remote/files.sh%>
for module in <%modules%>; do modprobe "$module" || fail "cannot load the kernel module $module"; done
<%#runs_machines%>
modprobe kvm_intel 2>/dev/null || modprobe kvm_amd 2>/dev/null || [ -e /dev/kvm ] ||
  echo 'warning: there is no KVM here, so virtual machines will not start'
<%/%>
sysctl -q -e -p /etc/sysctl.d/90-cozystack.conf
systemctl enable --now iscsid
# A running multipathd reads its blacklist only when it restarts. It does not start in some VMs.
systemctl enable multipathd
systemctl restart multipathd || echo 'warning: multipathd does not start'
