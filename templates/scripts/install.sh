#!/bin/sh
# <%banner|raw%>
<%>sh/prelude.sh%>
<%#tunnel%>

<%>sh/private.sh%>
<%/%>

usage() {
  cat <<'END'
Usage: install.sh [--dry-run] [--context NAME] [--retries N] [--delay SECONDS] [--timeout SECONDS]
Installs Cozystack on a cluster that is up. It is safe to run again.
Each wait makes up to 180 tries, 10 seconds apart, for at most 1800 seconds.
END
}

<%>sh/wait.sh%>

<%#installer.login%>
<%>sh/logins.sh%>

<%/%>
<%>sh/installer.sh%>
<%#has_pools%>

<%>sh/storage.sh%>
<%/%>
<%#has_tenants%>

<%>sh/tenant.sh%>
<%/%>

retries=180 delay=10 timeout=1800
while [ $# -gt 0 ]; do
  case $1 in
<%>sh/options.sh%>
  esac
  shift
done
folder=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

name_the_cluster <%cluster%>
<%#tunnel%>
copy_kubeconfig
reach_api api_answers
<%/%>
need helm
<%#installer.login%>
[ -n "$dry_run" ] || require_logins <%variable%>
<%/%>
<%#own_nodes%>
names=<%names%>
control_planes=<%control_planes%>
live=$(kube get nodes -o 'jsonpath={.items[*].metadata.name}') || die 'cannot read the nodes'
for name in $live; do
  among "$name" "$names" || die "the spec has no node $name. Is this the right cluster?"
done
for name in $control_planes; do
  among "$name" "$live" || die "the control plane $name is not here. Is this the right cluster, and has it joined?"
done
<%/%>
owner=$(platform_annotation cluster) || die 'cannot read the platform Package'
[ "${owner:-<%cluster%>}" = <%cluster%> ] || die "this is the cluster $owner"
release=$(platform_annotation release) || die 'cannot read the platform Package'
[ "${release:-<%installer.version%>}" = <%installer.version%> ] ||
  die "this cluster runs Cozystack $release. Change releases with cozyc plan."
<%#has_nodes%>

say 'Labels and taints'
<%#stock_labels%>
# This takes <%.|raw%> off the control planes too.
<%/%>
sh "$folder/scripts/reconcile-nodes.sh" ${context:+--context "$context"} ${dry_run:+--dry-run}
<%/%>

say 'The operator'
install_operator <%installer.version%> "$folder/installer/values.yaml"
await 'the CRDs' kube wait --for condition=Established --timeout 10s \
  crd/packages.cozystack.io crd/packagesources.cozystack.io

say 'The platform'
change apply -k "$folder/platform"
<%#has_pools%>

say 'Storage'
<%#pools%>
make_pool <%.%>
<%/%>
<%#replication%>
set_replication <%.%>
<%/%>
<%/%>
<%#post_install%>

say 'post-install/<%.%>'
await 'the platform to accept it' apply -f "$folder/post-install/<%.%>"
<%/%>
<%#tenant%>

say 'The root tenant'
patch_root_tenant <%arguments%>
<%/%>
<%#tenant_folders%>

say 'tenants/<%namespace%>'
await_tenant <%awaited%>
<%#kept%>
keep_services <%words%>
<%/%>
await 'the platform to accept it' apply -k "$folder/tenants/<%namespace%>"
<%/%>

say "${dry_run:+Nothing was changed. }Follow the install with: kubectl get helmreleases -A"
<%>sh/closing.sh%>
