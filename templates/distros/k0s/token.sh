<%>distros/k0s/binary.sh%>
"$k0s" token create --data-dir <%data%> --role <%joins_as%> --expiry 30m --wait
