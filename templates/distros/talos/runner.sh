<%>distros/talos/client.sh%>

<%>distros/talos/config.sh%>

<%>distros/talos/state.sh%>

<%>distros/talos/preflight.sh%>

<%>distros/talos/members.sh%>

<%>distros/talos/changes.sh%>
