  --accept-new-hosts) ssh_options="$ssh_options -o StrictHostKeyChecking=accept-new" ;;
<%#runner.options%><%.|raw%><%/%><%>sh/options.sh%>
