<%>distros/kubeadm/etcdctl.sh%>
umask 077
# The pod shares only that folder with the machine.
etcdctl snapshot save <%etcd_data%>/snapshot.db
mv <%etcd_data%>/snapshot.db "$scratch/snapshot.db"
saved=/var/lib/cozyc/snapshots/before-<%reason%>-$(date -u +%Y%m%dT%H%M%SZ).tar.gz
mkdir -p "${saved%/*}"
tar -czf "$saved.part" -C "$scratch" snapshot.db -C <%pki%> <%authorities%>
mv "$saved.part" "$saved"
echo "The snapshot is $saved on" <%name%>
