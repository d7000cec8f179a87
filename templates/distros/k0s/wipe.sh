<%>distros/k0s/binary.sh%>
"$k0s" reset --data-dir <%data%> --kubelet-root-dir <%kubelet_root%>
rm -rf /var/lib/cozyc/snapshots /etc/cni/net.d /etc/k0s/k0s.yaml /etc/k0s/k0s.yaml.previous <%token%> <%environment_file%>
