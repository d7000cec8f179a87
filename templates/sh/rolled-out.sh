if [ -n "$dry_run" ]; then
  say 'Nothing was changed.'
elif [ -z "$touched" ] && [ "$finished" -gt 0 ]; then
  say 'The plan is complete: an earlier run made its changes. To make them again, pass --from-start.'
else
  say 'The plan is complete.'
fi
<%#new_endpoint%>
say 'The API is now at '<%.%>'. Make that the server in your kubeconfig.'
<%/%>
