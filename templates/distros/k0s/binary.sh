k0s=<%binary%>
[ -x "$k0s" ] || k0s=$(command -v k0s || echo "$k0s")
