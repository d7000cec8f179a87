<%>distros/k0s/fetch.sh%>
[ ! -e "$scratch/k0s" ] || replace_binary "$scratch/k0s" "$k0s"
