# shellcheck shell=sh
# edited SCRIPT writes b.yaml, which is live.yaml after that sed script, and compares it.
edited() {
  sed "$1" live.yaml >b.yaml
  shift
  cozyc drift base.spec b.yaml "$@"
}

# added OBJECT... compares a cluster that has these too.
added() {
  printf -- '---\n%s\n' "$@" >more.yaml
  cozyc drift base.spec live.yaml more.yaml
}

# package NAME [VARIANT [STATUS]]
package() {
  echo "{apiVersion: cozystack.io/v1alpha1, kind: Package, metadata: {name: $1}, spec: {variant: ${2:-default}}, status: {${3-}}}"
}

# waits PACKAGE DEPENDENCY
waits() {
  package "cozystack.$1" default "dependencies: {cozystack.$2: {ready: false}},
    conditions: [{type: Ready, status: 'False', reason: DependenciesNotReady}]"
}

# helm_release NAME PACKAGE STATUS REASON MESSAGE
helm_release() {
  echo "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease,
    metadata: {name: $1, namespace: cozy-$1, labels: {cozystack.io/package: cozystack.$2}},
    status: {conditions: [{type: Ready, status: '$3', reason: $4, message: $5}]}}"
  echo ---
}

pool() {
  echo "{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {namespace: cozy-metallb, name: $1},
    spec: {addresses: [10.9.0.0/28]}}"
}

# app KIND NAME TENANT
app() { echo "{apiVersion: apps.cozystack.io/v1alpha1, kind: $1, metadata: {name: $2, namespace: tenant-$3}}"; }
