# patch_root_tenant PATCH [SERVICE...] The patch turns those services off, so they must be off already.
patch_root_tenant() {
  await 'the root tenant' kube get tenants.apps.cozystack.io root -n tenant-root
  tenant_patch=$1
  shift
  for service; do
    is_on=$(kube get tenants.apps.cozystack.io root -n tenant-root -o "jsonpath={.spec.$service}") || [ -n "$dry_run" ] ||
      die 'cannot read the root tenant'
    [ "$is_on" != true ] || die "the root tenant's $service is on, and turning it off deletes its data." \
      "If it should go, use cozyc plan --allow-data-loss $service."
  done
  change kube patch tenants.apps.cozystack.io root -n tenant-root --type merge -p "$tenant_patch"
}
<%#has_tenant_folders%>

# await_tenant NAMESPACE [MODULE...] A Tenant's chart makes the namespace, and the Helm release of each
# module. One that was made before it would make that chart fail.
await_tenant() {
  tenant_namespace=$1
  shift
  await "the namespace $tenant_namespace" kube get namespace "$tenant_namespace"
  for module; do
    await "the $module of $tenant_namespace" kube get helmreleases.helm.toolkit.fluxcd.io "$module" -n "$tenant_namespace"
  done
}

# keep_services NAMESPACE TENANT/SERVICE... The Tenants to apply do not have those on, so they must be off already.
keep_services() {
  tenant_namespace=$1
  shift
  await "the tenants of $tenant_namespace" kube get tenants.apps.cozystack.io -n "$tenant_namespace"
  [ -z "$dry_run" ] || return 0
  query=
  for service in etcd monitoring seaweedfs; do
    query="$query{range .items[?(@.spec.$service==true)]}{.metadata.name}/$service {end}"
  done
  services_on=$(kube get tenants.apps.cozystack.io -n "$tenant_namespace" -o "jsonpath=$query") ||
    die "cannot read the tenants of $tenant_namespace"
  for service in $services_on; do
    ! among "$service" "$*" || die "$service is on in $tenant_namespace, and turning it off deletes its data." \
      'Turn it on in the spec. If it should go, use cozyc plan --allow-data-loss.'
  done
}
<%/%>
