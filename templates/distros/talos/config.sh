# Talos names the endpoint as the issuer of service account tokens, so a new one would void those of
# all pods. The issuer is only a name, and the cluster keeps its first.
talos_issuer_patch() {
  talos_issuer=$(kube get --raw /.well-known/openid-configuration | sed -n 's/.*"issuer": *"\([^"]*\)".*/\1/p')
  [ -n "$talos_issuer" ] || return 1
  [ "$talos_issuer" = "$1" ] ||
    say '{"cluster":{"apiServer":{"extraArgs":{"service-account-issuer":"'"$talos_issuer"'","api-audiences":"'"$talos_issuer"'"}}}}'
}

# talos_config KEY ENDPOINT CONTRACT KUBERNETES [founder] Reads the node's patch, and makes its whole
# config in $private/config.yaml.
talos_config() {
  machine "$1"
  with_logins "$(cat)" >"$private/patch.yaml" || exit
  ! talos_is_older "$talos_client" "$3" || die "talosctl $talos_client cannot write a config of the contract $3; install a newer one"
  talos_patch=''
  if [ "$machine_role" = controlplane ] && [ -z "${5-}" ] && ! grep -q 'service-account-issuer:' "$private/patch.yaml"; then
    retry talos_issuer_patch "$2" || die "cannot read the issuer of the cluster's tokens: $problem"
    talos_patch=$(say "$problem" | grep '^{') || true
  fi
  set -- "$2" --talos-version "v$3" --kubernetes-version "$4" ${talos_patch:+--config-patch "$talos_patch"} \
    --config-patch "@$private/patch.yaml"
  talos_quietly talosctl gen config "$cluster" "$@" --with-secrets "$private/secrets.yaml" --with-docs=false --with-examples=false \
    --output-types "$machine_role" --output "$private/config.yaml" --force || die "cannot generate the config of $machine_name"
  talos_quietly talosctl validate --mode metal --config "$private/config.yaml" || die "talosctl refuses the config of $machine_name"
}
