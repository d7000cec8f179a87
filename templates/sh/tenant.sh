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
