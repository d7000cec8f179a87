<%>remote/files.sh%>
<%#environment%>
put_secret <%environment_file%> <<'COZYC_FILE'
[Service]
<%#lines%>
Environment="<%.|raw%>"
<%/%>
COZYC_FILE
<%/%>
<%#drops_environment%>
rm -f <%environment_file%>
<%/%>
install_service() { "$k0s" install <%role%> --force <%flags%> "$@"; }
