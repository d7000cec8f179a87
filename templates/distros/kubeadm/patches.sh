<%#patches%>
[ -d <%.%> ] || fail "the spec names kubeadm's patches in" <%.%>", which this machine lacks: put them there, and run this again"
<%/%>
