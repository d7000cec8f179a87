# install_operator VERSION VALUES_FILE. The digest of version and values tells if Helm has anything to do.
install_operator() {
  need helm
  case $(helm ${context:+--kube-context "$context"} history <%installer.name%> --namespace cozy-system --max 1 2>/dev/null </dev/null || true) in
  *deployed*<%installer.digest%>*) say '  the installer chart is up to date' ;;
  *) change helm ${context:+--kube-context "$context"} upgrade --install <%installer.name%> \
    oci://ghcr.io/cozystack/cozystack/cozy-installer --version "$1" \
    --namespace cozy-system --create-namespace --values "$2" --description 'cozyc <%installer.digest%>' ;;
  esac
}
