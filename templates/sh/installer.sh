run_helm() { helm ${context:+--kube-context "$context"} "$@"; }
<%#installer.login%>

registry_config() {
  encoded=$(login_in <%variable%>) || return 1
  printf '{"auths":{"%s":{"auth":"%s"}}}' <%host%> "$encoded"
}

helm_with_login() (
  login_folder=$(mktemp -d)
  trap 'rm -rf "$login_folder"' EXIT
  registry_config >"$login_folder/config.json" && run_helm "$@" --registry-config "$login_folder/config.json"
)
<%#secret%>

# Flux fetches the platform's charts by itself.
give_flux_the_login() {
  printf '{"apiVersion":"v1","kind":"Secret","type":"kubernetes.io/dockerconfigjson",
    "metadata":{"name":"%s","namespace":"cozy-system"},"data":{".dockerconfigjson":"%s"}}' \
    <%.%> "$(registry_config | base64 | tr -d '\n')" | apply -f -
}
<%/%>
<%/%>

# install_operator VERSION VALUES_FILE. The digest of version and values tells if Helm has anything to do.
install_operator() {
  need helm
  case $(run_helm history <%installer.name%> --namespace cozy-system --max 1 2>/dev/null </dev/null || true) in
  *deployed*<%installer.digest%>*) say '  the installer chart is up to date' ;;
  *) change <%#installer.login%>helm_with_login<%/%><%^installer.login%>helm ${context:+--kube-context "$context"}<%/%> upgrade --install <%installer.name%> \
    <%installer.chart%> --version "$1"<%#installer.is_plain%> --plain-http<%/%> \
    --namespace cozy-system --create-namespace --values "$2" --description 'cozyc <%installer.digest%>' ;;
  esac
<%#installer.login.secret%>
  change give_flux_the_login
<%/%>
}
