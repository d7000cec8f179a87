# shellcheck shell=sh
# imported FILE... prints the spec, and the first line of each finding.
imported() {
  cozyc import --cozystack 1.6.6 --name demo "$@" >imported.spec 2>import.log
  cat imported.spec
  grep '^[a-z]' import.log | grep -v 'the files do not give\|in the spec$' || true
}

# The spec must build, once the questions that lone manifests leave open have their answers.
answered() {
  sed 's/distro: "<fill in>"/distro: k3s/;s/version: "<fill in>"/version: 1.34.3/
    s/host: "<fill in>"/host: a.example.com/;s/api: "<fill in>"/api: 10.0.0.10/
    s/^nodes: "<fill in>"/nodes: {cp1: {role: control-plane, address: 10.0.0.10}}/' imported.spec >a.spec
  cozyc build a.spec -o made >made.log 2>&1 || expected "a build, not: $(cat made.log)"
}

# node NAME NUMBER KUBELET [LABELS [SYSTEM]]
node() {
  echo "- {apiVersion: v1, kind: Node, metadata: {name: $1, labels: {kubernetes.io/os: linux, ${4-}}},
    status: {addresses: [{type: InternalIP, address: 10.0.0.$2}], nodeInfo: {kubeletVersion: $3, osImage: '${5-}'}}}"
}

# nodes KUBELET [SYSTEM] is a List of a control plane and two workers.
nodes() {
  printf '%s\n' 'apiVersion: v1' 'kind: List' 'items:'
  node cp1 10 "$1" 'node-role.kubernetes.io/control-plane: "", disks: many' "${2-}"
  node w1 21 "$1" 'disks: many, node.kubevirt.io/a: b, topology.kubernetes.io/zone: z' "${2-}"
  node w2 22 "$1" '' "${2-}"
}

platform() {
  echo "{apiVersion: cozystack.io/v1alpha1, kind: Package, metadata: {name: cozystack.cozystack-platform},
    spec: {variant: $1, components: {platform: {values: {publishing: {host: a.example.com}}}}}}"
}
