<%#token%>
[ -s <%.%> ] || head -c 64 /dev/urandom | sha256sum | cut -c 1-64 | put_secret <%.%>
<%/%>
<%>remote/files.sh%>
systemctl enable <%unit%>
timeout "$timeout" systemctl <%verb%> <%unit%> || fail '<%unit%> does not start; see journalctl -u <%unit%>'
