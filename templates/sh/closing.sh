<%#closing%>
say '' && say 'DNS records to make:'
<%#records%>
printf '  %s -> %s\n' <%name%> <%target%>
<%/%>
<%#dashboard%>
say 'When the platform is ready, sign in at '<%.%>
<%#keycloak%>
say 'with a user that you make at '<%.%>', as admin. Its password:'
say "  kubectl get secret -n cozy-keycloak keycloak-credentials -o go-template='{{.data.password | base64decode}}'"
<%/%>
<%^keycloak%>
say 'with this token:'
say "  kubectl get secret -n tenant-root tenant-root -o go-template='{{.data.token | base64decode}}'"
<%/%>
<%/%>
<%#lacks_ingress%>
say 'The dashboard can be reached once rootTenant.ingress is on.'
<%/%>
<%/%>
