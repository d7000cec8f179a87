<%>distros/k0s/binary.sh%>
if [ ! -x "$k0s" ] || [ "$("$k0s" version)" != v<%version%> ]; then
<%#is_provided%>
  fail "with useExistingK0s, you provide k0s" <%version%> "at $k0s: put it there, and run this again"
<%/%>
<%^is_provided%>
  download_checked <%release%>/k0s-v<%in_url%>"-$arch" "$scratch/k0s" <%release%>/sha256sums.txt
<%/%>
fi
