<%>distros/k0s/binary.sh%>
umask 077
saved=/var/lib/cozyc/snapshots/before-<%reason%>-$(date -u +%Y%m%dT%H%M%SZ).tar.gz
mkdir -p "${saved%/*}"
"$k0s" backup --data-dir <%data%> --save-path - >"$scratch/backup"
mv "$scratch/backup" "$saved"
echo "The snapshot is $saved on" <%name%>
