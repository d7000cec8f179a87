<%>distros/k0s/binary.sh%>
"$k0s" kubeconfig admin --data-dir <%data%>
