<%#control_plane%>
await "its API server to be ready; see journalctl -u k0scontroller" \
  env KUBECONFIG=<%data%>/pki/admin.conf "$k0s" kubectl --request-timeout 5s get --raw /readyz
<%/%>
