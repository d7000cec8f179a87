# The findings about Cozystack and its packages. lua/core/codes.lua has the form.
bad-catalog:
  is: The file in `cozystack.catalog` is no catalog.
  breaks: Without it cozyc does not know what the release installs.
  mend: Make it again with `cozyc catalog CHART_DIR --like RELEASE`.
  fixed: true
bad-chart-value:
  is: The chart accepts a value that fails further on.
  breaks: A child chart refuses it or acts on another value, so certificates or an ingress never come.
  mend: Use one of the values that the finding lists.
chart-refuses:
  is: The platform chart fails to render with this value.
  breaks: The platform's Helm release fails, and no package is installed or updated.
  mend: Change the key that the finding names.
  fixed: true
cilium-without-api:
  is: Cilium gets no API address.
  breaks: With no kube-proxy, Cilium dials a Service address that nothing serves. The CNI never starts, and all nodes stay NotReady.
  mend: Set the platform value `publishing.apiServerEndpoint` to `https://HOST:6443`, or `k8sServiceHost` in the values of a Cilium of your own.
critical-fix:
  is: A later release mends a critical fault of this one.
  breaks: The cluster is open to it until it is upgraded.
  mend: Move to the release that the finding names, and follow its changelog.
dependencies-added:
  is: cozyc enables packages that others need.
  breaks: The platform pulls in nothing by itself, so without them a package would wait for ever.
  mend: Nothing. `cozyc graph --why PACKAGE` shows what needs each one.
dependency-cycle:
  is: Packages or components wait for each other.
  breaks: The operator detects no cycle. All of them stay in DependenciesNotReady.
  mend: Remove one edge, or move what both need into a package of its own.
dropped-override:
  is: An override names a component that does not install.
  breaks: The operator drops it with no error, event or status. The platform Package has only the component `platform`.
  mend: Move the values to `spec.components.platform.values`, or name a component that the finding lists.
duplicate-object:
  is: Two `postInstall` objects have one kind and name.
  breaks: Kustomize refuses the folder, so Flux and Argo CD apply none of it.
  mend: Keep one.
duplicate-release:
  is: Two components are the same Helm release.
  breaks: Each upgrade of one deletes the other's objects, which can be the operator itself.
  mend: Give one another `releaseName`.
encrypted-object:
  is: An object of `postInstall` is encrypted with SOPS.
  breaks: kubectl refuses it, so `install.sh` stops there. The keys are also written in sorted order, which Flux allows and the MAC check of `sops` does not.
  mend: Let Flux apply it. With `gitops`, its Kustomization decrypts with the Secret `sops-keys`.
hosted-needs-cilium:
  is: Before 1.6.6, the tenant chart always writes Cilium's network policies.
  breaks: On a hosting cluster with another CNI, no tenant installs, and so no dashboard or application.
  mend: Move to 1.6.6 or later. If the host runs Cilium, ignore this finding in `rules`.
ineffective-value:
  is: A value does not do what it seems to.
  breaks: The install succeeds, and the feature is not there.
  mend: Follow the finding's help.
install-race:
  is: A package uses an API or namespace without waiting for its provider.
  breaks: A fresh install fails now and then, and may end in InstallFailed.
  mend: Move to the release that the finding names. For your own package, add the edge.
install-stalled:
  is: In a dump, a Package or one of its HelmReleases is not ready.
  breaks: Each package that depends on it waits, however long.
  mend: Mend the one that the finding names first; the others follow by themselves.
known-defect:
  is: This release is known to fail with these settings.
  breaks: The install looks healthy, or stalls, and the feature does not work.
  mend: Follow the finding's help.
known-from-source:
  is: These facts were read from source, and never rendered.
  breaks: A package, edge or value may differ from what cozyc expects.
  mend: Nothing, or point `cozystack.catalog` at `cozyc catalog` of the real chart.
list-replaces-default:
  is: A list in the values replaces the chart's own.
  breaks: What the default list held is dropped, such as the dashboard or velero.
  mend: Repeat the items that you want to keep. In a spec, `cozystack.enable` keeps them.
master-nodes:
  is: MASTER_NODES is not the addresses of all control planes.
  breaks: OVN's database never forms its quorum, so there is no CNI.
  mend: List every control plane's internal address. In a spec, leave it out.
missing-dependency:
  is: A package waits for one that is not installed.
  breaks: The chart renders, and the package and all above it stay in DependenciesNotReady for ever.
  mend: Enable the dependency, or disable all that need it.
override-incomplete:
  is: cozyc cannot repeat all values that the platform passes to an overridden package.
  breaks: The Package that takes its place lacks them.
  mend: Compare it with the live Package, and add what it lacks to the override.
package-unavailable:
  is: A package is asked for, and would not be installed.
  breaks: The platform passes over it in silence.
  mend: Turn on its bundle, or use a variant that has it.
placeholder-host:
  is: The root domain is the chart's placeholder.
  breaks: The dashboard and certificates are set up for example.org.
  mend: Set `publishing.host`.
provider-not-enabled:
  is: Your package, or an object of `postInstall`, uses an API or namespace whose provider is not installed.
  breaks: It fails with "no matches for kind" or "namespace not found".
  mend: Enable the provider.
provider-unknown:
  is: Your package, or an object of `postInstall`, uses an API or namespace that no package is known to provide.
  breaks: It fails unless something else provides that first.
  mend: Mend the name, or list it under `provides` of the package that brings it.
release-assumed:
  is: The files name no Cozystack release.
  breaks: Keys, packages and edges differ between releases, so findings may not fit yours.
  mend: Pass `--cozystack VERSION`.
tenant-range-overlap:
  is: A range of this cluster overlaps one that is built into every tenant Kubernetes cluster.
  breaks: A tenant's workers take those addresses for their own. If that hides this cluster's DNS server, no image can be pulled.
  mend: Choose ranges clear of 10.243.0.0/16 and 10.95.0.0/16 before the cluster is made.
unknown-chart-value:
  is: This release's chart has no such value.
  breaks: Most charts ignore the key in silence. One with a schema of its own may refuse to install.
  mend: Mend the spelling or the depth, or use a release that has it. Most components wrap another chart, whose values go under its name.
unknown-kind:
  is: An object of `postInstall` has a misspelt kind, or a version that is not served.
  breaks: kubectl finds no match for it, and applies nothing that follows.
  mend: Write the kind or the apiVersion that the finding names.
unknown-package:
  is: This release has no package of that name.
  breaks: The platform ignores the name in silence.
  mend: Use the suggested name. In raw values, write its `cozystack.` prefix.
unknown-release:
  is: cozyc does not know this release.
  breaks: It cannot tell what would be installed.
  mend: Upgrade cozyc, set `cozystack.like` to a release that it knows, or point `cozystack.catalog` at the output of `cozyc catalog`.
  fixed: true
unmet-need:
  is: A service needs storage, an address or a way in, and nothing in the spec provides it.
  breaks: Its volumes or its Service stay Pending, or it cannot be reached. All that waits for it waits too.
  mend: Provide it as the help says. If it is made outside the spec, ignore this finding in `rules`.
untested-pairing:
  is: Upstream does not test these versions or products together.
  breaks: Nothing known, but faults are yours to find.
  mend: Nothing, or use the pairing that the release ships.
variant-distro-mismatch:
  is: The variant is made for another kind of host.
  breaks: The cluster gets two CNIs or none, or a CNI that is set up for another system.
  mend: Use the variant that the finding names.
variant-lacks-feature:
  is: A field needs something that the variant does not have.
  breaks: Its objects have no CRD or controller on a hosted variant.
  mend: Remove the field, and use what the hosting cluster provides.
  fixed: true
variant-needs-talos:
  is: The variant works only on Talos.
  breaks: Cilium and the operator dial KubePrism at localhost:7445, where nothing listens.
  mend: Use the `-generic` variant.
variant-overridden:
  is: "`bundles.system.variant` differs from the Package's variant."
  breaks: The templates follow the former and the presets the latter. An unknown name leaves the cluster with no CNI.
  mend: Remove the value, and choose with the variant.
variant-unavailable:
  is: This release does not have the variant.
  breaks: The Package stays in VariantNotFound.
  mend: Use a release that has it. `cozyc variants` lists them.
  fixed: true
version-mismatch:
  is: Two versions do not work together.
  breaks: Charts refuse to install, or the distro refuses its config.
  mend: Change one of the two, within the span that the finding gives.
workaround-applied:
  is: cozyc works round a fault of this release by itself.
  breaks: Without that, packages would wait for ever, or the platform would undo an override. With a `vip`, Cilium's host firewall would drop VRRP.
  mend: Nothing. `cozyc show SPEC cozystack.values` shows the result.
