# Made by `make docs` from the sessions in golden/.
address-guessed: |-
  warning[address-guessed]: beta has no `privateAddress`, so k0sctl will guess it from the first route that looks private, which may be a CNI's tunnel
  |       openSSH: {address: beta}
  |                          ^^^^
address-moves: |-
  warning[address-moves]: the names under demo.example.com stop working: dashboard.demo.example.com and api.demo.example.com
  | publishing: {host: cloud.example.com}
  |                    ^^^^^^^^^^^^^^^^^
address-off-link: |-
  error[address-off-link]: no link's `cidr` holds w1's address
  | nodes: {w1: {address: 10.3.10.21}}
  |                       ^^^^^^^^^^
  |   links:
  |   -----
api-outage: |-
  warning[api-outage]: with 2 control planes, this plan means an outage: the API is down while one restarts
  |   cp1..3: {role: control-plane, address: 10.0.0.10..12}
  |   ^^^^^^
app-cannot-work: |-
  warning[app-cannot-work]: the Postgres acme/db: this release reads the first field as seconds, so a daily schedule runs hourly
  | ...SystemBucket: true, schedule: "0 2 * * *"}}}}}}
  |                                  ^^^^^^^^^^^
app-caveat: |-
  note[app-caveat]: the Kubernetes acme/k: it has no workers
app-changes: |-
  warning[app-changes]: the Postgres acme/db: on 1.7.3 it refuses sessions without TLS
app-refused: |-
  error[app-refused]: the VMDisk acme/d: it can have only one source
bad-address: |-
  error[bad-address]: `10.0.0.020` is not a valid IPv4 address
  | nodes: {w1: {address: 10.0.0.020}}
  |                       ^^^^^^^^^^
bad-bgp: |-
  error[bad-bgp]: the peer 10.0.0.21 is the node w1
  | network: {bgp: {asn: 65001, peers: [{address: 10.0.0.21, asn: 65000}]}}
  |                                               ^^^^^^^^^
bad-catalog: |-
  error[bad-catalog]: this is not a catalog as `cozyc catalog` writes it
  |   Tunnel:
  |   ^^^^^^
bad-chart-value: |-
  error[bad-chart-value]: route53 needs a region
  | ...ver: dns01, dns01: {provider: route53}}}}}
  |                                  ^^^^^^^
bad-credentials: |-
  error[bad-credentials]: these credentials would go to every registry
  | registries: {"*": {credentialsFrom: LOGIN}}
  |                                     ^^^^^
bad-encoding: |-
  error[bad-encoding]: this is not valid UTF-8
  | name: caf?
  |          ^
bad-gateway: |-
  error[bad-gateway]: the pod gateway 10.244.0.1 is outside the addresses that Kube-OVN has of 10.42.0.0/16
  |       values: {networking: {podCIDR: 10.42.0.0/16}}
  |                                      ^^^^^^^^^^^^
bad-init: |-
  error[bad-init]: w1 is no control plane, so it cannot found the cluster
  | kubernetes: {init: w1}
  |                    ^^
bad-label: |-
  error[bad-label]: `a/b/c` is not a valid label key
  | nodes: {w1: {labels: {a/b/c: x, ok: "two words"}}}
  |                       ^^^^^
bad-link: |-
  error[bad-link]: the VLAN lan has no `parent`
  | network: {links: {lan: {vlan: 7}}}
  |                               ^
bad-lock: |-
  error[bad-lock]: this lock is damaged: cozyc never writes such a file
bad-name: |-
  error[bad-name]: `My_Cluster` is not a valid name
  | name: My_Cluster
  |       ^^^^^^^^^^
bad-quota: |-
  error[bad-quota]: the tenant acme: a quota cannot be negative
bad-range: |-
  error[bad-range]: `a9..1` is not a valid range: it counts down
  |   a9..1: {}
  |   ^^^^^
bad-rule: |-
  warning[bad-rule]: no finding has the code `even-controlplane`
  | rules: {bad-address: ignore, even-controlplane: ignore}
  |                              ^^^^^^^^^^^^^^^^^
bad-setting: |-
  error[bad-setting]: this path must be absolute
  |     certificatesDir: pki
  |                      ^^^
bad-taint: |-
  error[bad-taint]: `gpu` is not a valid taint
  | nodes: {w1: {taints: [gpu, "gpu:noschedule"]}}
  |                       ^^^
bad-text: |-
  error[bad-text]: this line leaves a quote open
  | a x='
  | ^^^^^
bad-version: |-
  error[bad-version]: `1.30` is not a valid Kubernetes version
  | kubernetes: {version: 1.30}
  |                       ^^^^
bad-vip: |-
  error[bad-vip]: 203.0.113.1 is the address of the router of public
  | kubernetes: {distro: k0s, vip: 203.0.113.1}
  |                                ^^^^^^^^^^^
bgp-without-peers: |-
  error[bgp-without-peers]: `network.bgp` has no peer
  | network: {bgp: {asn: 65001, peers: []}}
  |                             ^^^^^
chart-refuses: |-
  error[chart-refuses]: the platform chart refuses `networking.podCIDR`: it must be an IPv4 range of /20 or wider
  | network: {pods: 10.42.0.0/21}
  |                 ^^^^^^^^^^^^
cilium-without-api: |-
  error[cilium-without-api]: Cilium is left with no API address: its values have no `k8sServiceHost`
  |   valuesContent: |-
  |   ^^^^^^^^^^^^^
  | disable-kube-proxy: true
  |                     ---- without kube-proxy, the API's Service leads nowhere
cluster-domain: |-
  note[cluster-domain]: several of Cozystack's charts have the domain cozy.local built in
  | network: {domain: cluster.local}
  |                   ^^^^^^^^^^^^^
cni-switch: |-
  error[cni-switch]: this changes networking from kubeovn-cilium-generic to cilium-generic, and the operator would remove the running CNI
  | cozystack: {variant: isp-slim-generic}
  |                      ^^^^^^^^^^^^^^^^
contract-moves: |-
  warning[contract-moves]: the Talos contract moves from 1.12 to 1.13, so `talosctl gen config` gives every node other defaults
  | kubernetes: {distro: talos, talosVersion: 1.13.6}
  |                                           ^^^^^^
control-plane-label: |-
  error[control-plane-label]: the platform finds its control planes by this label with the value `true`
  | nodes: {cp1: {labels: {node-role.kubernetes.io/control-plane: ""}}}
  |                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
critical-fix: |-
  note[critical-fix]: Cozystack 1.7.3 mends a critical security issue in the monitoring package
  | cozystack: {version: 1.7.2}
  |                      ^^^^^
data-loss: |-
  error[data-loss]: this deletes the Postgres acme/db, with its data
  |       Postgres: {db: {size: 50Gi, resources: {cpu: 2}}}
  |                  ^^
default-class: |-
  error[default-class]: no StorageClass is the default, so the platform's own volumes stay Pending
  | storage: {classes: {local: {default: false}}}
  |                                      ^^^^^
dependencies-added: |-
  note[dependencies-added]: cozyc also enables grafana-operator, metrics-server, postgres-operator and vertical-pod-autoscaler
  | rootTenant: {monitoring: true}
  |                          ^^^^
dependency-cycle: |-
  error[dependency-cycle]: these components wait for each other: x -> y -> x
  | packages: {acme.a: {source: {kind: GitRepository, name: a}, components: {x: {path: x, namespace: a, dependsOn: [y]}, y: ...
  |            ^^^^^^
device-in-use: |-
  error[device-in-use]: the interface of the link eno3 is eno3, which is a card's name too
  | network: {links: {eno3: {bond: {devices: [eno3, eno4]}}}}
  |                   ^^^^
  |                                           ---- the card
disk-in-use: |-
  error[disk-in-use]: on cp1, /dev/sda holds the system
  | defaults: {all: {dataDisks: [/dev/sda]}}
  |                              ^^^^^^^^
downgrade: |-
  error[downgrade]: Kubernetes cannot go back from 1.34.3+k3s1 to 1.34.2+k3s1
  | kubernetes: {version: 1.34.2}
  |                       ^^^^^^
dropped-override: |-
  error[dropped-override]: networking has no component `kube-ovn` in this variant, so the operator would drop this
  | cozystack: {overrides: {networking: {kube-ovn: {values: {a: b}}}, bucket-application: {bucket: {values: {a: b}}}}}
  |                                      ^^^^^^^^
duplicate-address: |-
  error[duplicate-address]: cp2 has the SSH host of cp1, ops
  | defaults: {all: {ssh: ops}}
  |                       ^^^
duplicate-cluster: |-
  error[duplicate-cluster]: the files hold two platform Packages
  | metadata: {name: cozystack.cozystack-platform}
  |                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  |   name: cozystack.cozystack-platform
  |         ---------------------------- the other one
duplicate-key: |-
  error[duplicate-key]: `name` is set twice
  | name: a
  | ---- first set here
  | name: b
  | ^^^^
duplicate-node: |-
  error[duplicate-node]: two configs name their node s2
  | node-name: s2
  |            ^^
  | node-name: s2
  |            -- also here
duplicate-object: |-
  error[duplicate-object]: post-install/ would hold the StorageClass local twice
  | metadata: {name: local}
  |                  ^^^^^
duplicate-release: |-
  error[duplicate-release]: the platform's own Helm release has this name
  | cozystack: {releaseName: cozystack-platform}
  |                          ^^^^^^^^^^^^^^^^^^
duplicate-route: |-
  error[duplicate-route]: cp1 has two default routes
  |     public: {bond: {devices: [eno1, eno2]}, cidr: 203.0.113.0/26, gateway: 203.0.113.1}
  |                                                                            ^^^^^^^^^^^
  | network: {links: {cluster: {gateway: 10.3.100.1}}}
  |                                      ---------- the other one
duplicate-taint: |-
  error[duplicate-taint]: w1 has the taint gpu:NoSchedule twice
  | defaults: {worker: {taints: [gpu=a:NoSchedule]}}
  |                              ---------------- also here
  | nodes: {w1: {taints: [gpu=b:NoSchedule]}}
  |                       ^^^^^^^^^^^^^^^^
duplicate-vlan: |-
  error[duplicate-vlan]: cluster and lan are both VLAN 4000 of public
  | network: {links: {lan: {vlan: 4000, parent: public}}}
  |                               ^^^^
  |     cluster: {vlan: 4000, parent: public, cidr: 10.3.100.0/24}
  |                     ---- also here
encrypted-object: |-
  note[encrypted-object]: only Flux can apply what SOPS has encrypted: install.sh cannot
  | sops: {version: 3.9.0}
  | ^^^^
endpoint-moves: |-
  error[endpoint-moves]: nodes and Cilium dial https://10.0.0.5:6443 until their turn comes, and the new certificates would lack that name
  | kubernetes: {api: 10.0.0.6}
  |                   ^^^^^^^^
endpoint-single-node: |-
  warning[endpoint-single-node]: the API endpoint is cp1 alone, so the other control planes cannot stand in for it
  | kubernetes: {api: 10.0.0.10}
  |                   ^^^^^^^^^
  |   cp1..3: {role: control-plane, address: 10.0.0.10..12}
  |                                          -------------
endpoint-without-port: |-
  warning[endpoint-without-port]: without a port, Cilium dials 6443 while kubeconfigs dial 443
  | publishing: {apiEndpoint: "https://k8s.example.com"}
  |                           ^^^^^^^^^^^^^^^^^^^^^^^^^
even-control-plane: |-
  error[even-control-plane]: 2 control planes survive no more failures than 1
  |   cp1..3: {role: control-plane, address: 10.0.0.10..12}
  |   ^^^^^^
extends-cycle: |-
  error[extends-cycle]: a spec extends itself: a.spec -> loop.spec -> a.spec
  | extends: a.spec
  |          ^^^^^^
file-not-mounted: |-
  warning[file-not-mounted]: kube-apiserver's pod does not mount /etc/tokens.csv, so it will not start
  | ...tion, apiServer: {extraArgs: [{name: token-auth-file, value: /etc/tokens.csv}]}}]}
  |                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
files-disagree: |-
  warning[files-disagree]: the platform's pod range is 10.244.0.0/16, and that of k3s is 10.52.0.0/16
  | cluster-cidr: 10.52.0.0/16
  |               ^^^^^^^^^^^^ 10.52.0.0/16
files-rebuilt: |-
  note[files-rebuilt]: this cozyc writes k3s/w1/config.yaml differently from the one that built the old lock, and the plan delivers that too
fixed-at-creation: |-
  error[fixed-at-creation]: `storage.pools.hdd.type` cannot go from `lvm-thin` to `zfs`: it is fixed when the cluster is created
  | storage: {pools: {hdd: {type: zfs}}}
  |                               ^^^
gitops-interferes: |-
  warning[gitops-interferes]: this plan applies the platform's objects at set points, and GitOps applies them all the time
hand-edited: |-
  note[hand-edited]: o/demo/k3s/w1/config.yaml was edited by hand, and is written anew
host-firewall: |-
  note[host-firewall]: the host firewall of cilium-networkpolicy closes 2379, 2380 and 9443 to machines that Cilium does not know, so the plan first gives cp4 and cp5 a CiliumNode
host-setting: |-
  error[host-setting]: this config lacks 2 settings that Cozystack needs
  |   network:
  |   ^^^^^^^
hosted-needs-cilium: |-
  warning[hosted-needs-cilium]: on Cozystack 1.6.5, no tenant installs, not even root, unless the hosting cluster serves Cilium's policy API
  | kubernetes: {distro: hosted, version: null}
  |                      ^^^^^^
ineffective-value: |-
  warning[ineffective-value]: only the `.yaml` and `.yml` files right in this folder are read
  | debug: true
  | ^^^^^^^^^^^
install-race: |-
  warning[install-race]: on Cozystack 1.5.1, 28 packages may install before what they use exists
  | cozystack: {version: 1.5.1}
  |                      ^^^^^
install-stalled: |-
  warning[install-stalled]: the package cozystack.networking is not ready (HelmRelease cozy-cilium/cilium: InstallFailed: timed out)
  | cozystack: {version: 1.6.2, values: {branding: {titleText: Demo}}}
  | ^^^^^^^^^
io-error: |-
  error[io-error]: cannot read gone.spec: No such file or directory
known-defect: |-
  warning[known-defect]: on Cozystack 1.7.3, kuberture's chart refuses to install without an output
  | cozystack: {enable: [kuberture]}
  |                      ^^^^^^^^^
known-from-source: |-
  note[known-from-source]: the edges, components and resources of forklift are not known
  | cozystack: {enable: [forklift]}
  |                      ^^^^^^^^
limit-exceeded: |-
  error[limit-exceeded]: this cluster is past the limit of 10000 nodes
  | nodes: {w1..999999999: {}}
  |         ^^^^^^^^^^^^^
link-cuts-off: |-
  error[link-cuts-off]: w1 is dialled at 203.0.113.22, which it has only after its links change
  | nodes: {w1: {managementAddress: 203.0.113.22, addresses: {public: 203.0.113.22}}}
  |                                 ^^^^^^^^^^^^
list-replaces-default: |-
  note[list-replaces-default]: this list replaces the chart's, and so drops dashboard, vm-exportproxy and cdi-uploadproxy
  | cozystack: {values: {publishing: {exposedServices: [api]}}}
  |                                   ^^^^^^^^^^^^^^^
master-nodes: |-
  error[master-nodes]: Kube-OVN needs the control planes' IPv4 addresses, and `node1` is none
  |         node[1:3]: {}
  |         ^^^^^^^^^
mirror-bypassed: |-
  note[mirror-bypassed]: `downloads` covers files only: Cozystack's charts and images still come from ghcr.io
  | downloads: https://files.example.com
  |            ^^^^^^^^^^^^^^^^^^^^^^^^^
missing-dependency: |-
  error[missing-dependency]: the system bundle is off, so all 24 packages would wait for ever
  |   variant: isp-hosted
  |            ^^^^^^^^^^
missing-field: |-
  error[missing-field]: `name` is required
  | cozystack:
  | ^^^^^^^^^^
missing-file: |-
  error[missing-file]: . is not a regular file
  | postInstall: [.]
  |               ^
name-too-long: |-
  error[name-too-long]: the Kubernetes acme/xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: its name has 30 characters, and can have 29
needs-reinstall: |-
  warning[needs-reinstall]: another system disk takes a reinstall, so w1 must leave and join again
newer-format: |-
  error[newer-format]: this lock has format 2, and this cozyc reads up to format 1
  | formatVersion: 2
  |                ^
no-control-plane: |-
  error[no-control-plane]: the cluster has no control plane
  | nodes: {cp1..3: {role: worker}}
  | ^^^^^
no-load-balancing: |-
  error[no-load-balancing]: k0s refuses node-local load balancing together with an external address
  | kubernetes: {distro: k0s, config: {network: {nodeLocalLoadBalancing: {enabled: true}}}}
  |                                                                                ^^^^
no-quorum: |-
  error[no-quorum]: with 2 of 3 control planes dead, etcd has no quorum to admit a member
  |   cp1..3: {role: control-plane, address: 10.0.0.10..12}
  |   ^^^^^^
no-untainted-node: |-
  error[no-untainted-node]: every node is tainted, so Cozystack's operator and Flux cannot start
  | defaults: {all: {taints: [busy:NoSchedule]}}
  |                           ^^^^^^^^^^^^^^^
node-renamed: |-
  error[node-renamed]: w2 at 10.0.0.21 would leave, and join again as db
  | nodes: {w2: null, db: {address: 10.0.0.21}}
  |                   ^^
not-compared: |-
  note[not-compared]: answered.spec and the other files were each checked alone, and not compared
not-imported: |-
  warning[not-imported]: `TOKEN` is a secret, and is not copied
  |       environment: {TOKEN: *******, PROXY: $PROXY}
  |                            ^^^^^^^
nothing-checked: |-
  warning[nothing-checked]: nothing was checked: cozyc has rules for none of these files
object-remains: |-
  warning[object-remains]: the spec no longer names the root tenant's ingress, which stays on
  | rootTenant: {ingress: true}
  |                       ^^^^
out-of-range: |-
  error[out-of-range]: `maxPods` must be from 10 to 2048
  | kubernetes: {maxPods: 9}
  |                       ^
output-conflict: |-
  error[output-conflict]: o/demo/k3s/w2/config.yaml exists, and cozyc did not write it
override-incomplete: |-
  warning[override-incomplete]: cozyc supplies the Package kubevirt in place of the platform, but the platform's table of GPU devices is not carried over
  | cozystack: {enable: [gpu-operator], overrides: {kubevirt: {kubevirt: {values: {a: b}}}}}
  |                                                 ^^^^^^^^
package-remains: |-
  warning[package-remains]: the platform never uninstalls a package, so these stay until you delete them: metallb
  | cozystack: {disable: [metallb]}
  |                       ^^^^^^^
package-unavailable: |-
  error[package-unavailable]: Cozystack 1.4.6 has no gateway
  | cozystack: {version: 1.4.6}
  |                      -----
  | rootTenant: {gateway: true}
  |                       ^^^^
passthrough-conflict: |-
  error[passthrough-conflict]: `type` is set to `controlplane`, but this node's is `worker`
  | nodes: {w1: {config: {machine: {type: controlplane}}}}
  |                                       ^^^^^^^^^^^^
placeholder-host: |-
  warning[placeholder-host]: the platform's host is example.org, which is the chart's placeholder
  | publishing: {host: example.org}
  |                    ^^^^^^^^^^^
plan-too-wide: |-
  error[plan-too-wide]: this change needs every member up
  | kubernetes: {version: 1.35.0}
  |                       ^^^^^^
pod-range-disjoint: |-
  warning[pod-range-disjoint]: the cluster CIDR overlaps 100.66.0.0/16, which Kilo uses
  | network: {clusterCIDR: 100.66.0.0/16}
  |                        ^^^^^^^^^^^^^
pod-range-shared: |-
  warning[pod-range-shared]: on Cozystack 1.6.4, Cilium and Kube-OVN can give out the same pod address
  | cozystack: {version: 1.6.4}
  |                      ^^^^^
pods-stranded: |-
  warning[pods-stranded]: no other node takes the pods of w1, so they cannot move away for its upgrade
policy-failed: |-
  error[policy-failed]: this policy failed: attempt to index a nil value (field 'colour')
  |   return cluster.colour.red
  | ^^^^^^^^^^^^^^^^^^^^^^^^^^^
  | policy: [p.lua]
  |          ----- named here
pool-off-link: |-
  warning[pool-off-link]: 198.51.100.16/28 is on no link, so no router asks a node for these addresses
  | network: {loadBalancer: [198.51.100.16/28]}
  |                          ^^^^^^^^^^^^^^^^
  |   links:
  |   -----
provider-not-enabled: |-
  error[provider-not-enabled]: the Kubernetes acme/a: it needs the package kubernetes-application, which is not installed
  | metadata: {name: a, namespace: tenant-acme}
  |                  ^
provider-unknown: |-
  warning[provider-unknown]: `postInstall` uses the API cert-manger.io, which no package is known to provide
  | apiVersion: cert-manger.io/v1
  |             ^^^^^^^^^^^^^^^^^
quota-exceeded: |-
  error[quota-exceeded]: the tenant acme: its `storage` is 99Gi, and applications use at least 100Gi
  |     resourceQuotas: {storage: 99Gi}
  |                               ^^^^
  |     tenants: {dev: {apps: {Postgres: {db: {size: 50Gi}}}}}
  |                                       -- the Postgres acme/dev/db takes 100Gi
range-blocks-upgrade: |-
  warning[range-blocks-upgrade]: a cluster with a pod range narrower than /20 can never upgrade to 1.6.5
  | network: {pods: 10.42.0.0/21, clusterCIDR: 100.65.0.0/16}
  |                 ^^^^^^^^^^^^
range-mismatch: |-
  error[range-mismatch]: `a1..3` needs 3 here, one for each node, but has 4
  | nodes: {a1..3: {address: 10.0.0.30..33}, b1..2: {address: 10.0.0.40}}
  |                          ^^^^^^^^^^^^^
  |         ----- 3 nodes
range-overlap: |-
  error[range-overlap]: the service range 127.0.0.0/16 overlaps the loopback range 127.0.0.0/8
  | network: {services: 127.0.0.0/16}
  |                     ^^^^^^^^^^^^
range-too-large: |-
  error[range-too-large]: the service range must be from /12 to /28
  | network: {services: 10.96.0.0/11, pods: 12.0.0.0/7}
  |                     ^^^^^^^^^^^^
range-too-small: |-
  warning[range-too-small]: a node's /24 has addresses for 253 pods, not 500
  | kubelet-arg: [v=2, max-pods=500]
  |                    ^^^^^^^^^^^^
release-assumed: |-
  note[release-assumed]: the files name no Cozystack release, so they are read as 1.7.3
release-removed: |-
  warning[release-removed]: acme.shop no longer has the Helm release shop/db, so the operator uninstalls it
reserved-taint: |-
  note[reserved-taint]: a controller manages node.cilium.io/agent-not-ready, so it is set at registration and never reconciled
  | nodes: {w1: {taints: [node.cilium.io/agent-not-ready:NoExecute]}}
  |                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
restricted-label: |-
  error[restricted-label]: a kubelet may not set node-role.kubernetes.io/db, and refuses to start with it
  | nodes: {w1: {config: {node-label: [node-role.kubernetes.io/db=]}}}
  |                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^
retired-field: |-
  error[retired-field]: the Kubernetes acme/b: Cozystack 1.7.3 takes `nodeGroups`, and no longer reads it
retyped-scalar: |-
  warning[retyped-scalar]: k3s reads 0644 as the number 420
  | write-kubeconfig-mode: 0644
  |                        ^^^^
risky-setting: |-
  warning[risky-setting]: the node listens on 10.9.0.10 alone, and the cluster dials it at 10.0.0.10
  | bind-address: 10.9.0.10
  |               ^^^^^^^^^
second-cluster: |-
  error[second-cluster]: s2 has no `server` to join, so it would found a cluster apart from s1's
  | token: *******
  | ^^^^^^^^^^^^^^
secret-in-spec: |-
  error[secret-in-spec]: `stringData` holds a secret, which would be copied into the output
  | **********: {a: *******}
  | ^^^^^^^^^^
servers-differ: |-
  error[servers-differ]: `secrets-encryption` must be the same on all servers, and differs between cp1 and cp2
  | nodes: {cp2: {config: {secrets-encryption: true}}}
  |                                            ^^^^ cp2: true
shared-address: |-
  warning[shared-address]: a.spec and c.spec both have the public address `198.51.100.15`
  | network: {loadBalancer: [198.51.100.15-198.51.100.16]}
  |                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^
  | network: {loadBalancer: [10.0.0.200/29, 198.51.100.0/28]}
  |                                         --------------- and here
shared-domain: |-
  warning[shared-domain]: a.spec and c.spec both have the root domain `example.com`
  | publishing: {host: example.com}
  |                    ^^^^^^^^^^^
shared-endpoint: |-
  note[shared-endpoint]: clusters share the private API endpoint `10.0.0.5:6443`
  | kubernetes: {api: 10.0.0.5}
  |                   ^^^^^^^^
  | kubernetes: {api: 10.0.0.5}
  |                   -------- and here
skipped-minor: |-
  error[skipped-minor]: Kubernetes cannot skip a minor, as from 1.34.3+k3s1 to 1.36.0+k3s1
  | kubernetes: {version: 1.36.0}
  |                       ^^^^^^
stale-node-config: |-
  note[stale-node-config]: the config on w1 keeps the old labels and taints, and can bring them back
  | nodes: {w1: {taints: [gpu:NoSchedule], labels: {a: b}}}
  |                                        ^^^^^^
stale-output: |-
  warning[stale-output]: built/b is the output of a cluster that no spec describes
taint-evicts: |-
  warning[taint-evicts]: a new NoExecute taint evicts the pods of w1 and w2, whatever their disruption budgets
  | defaults: {worker: {taints: [x=y:NoExecute]}}
  |                     ^^^^^^
tenant-range-overlap: |-
  warning[tenant-range-overlap]: every tenant Kubernetes cluster uses 10.95.0.0/16 for its own services
  | network: {services: 10.92.0.0/14}
  |                     ^^^^^^^^^^^^ its workers cannot reach these addresses, which may include their DNS server
too-few-disks: |-
  error[too-few-disks]: 3 replicas of each volume need as many nodes with `dataDisks`, and there are 2
  | defaults: {worker: {dataDisks: [/dev/sdb]}}
  |                     ^^^^^^^^^
unanswered: |-
  error[unanswered]: `kubernetes.version` is still to be filled in
  |   version: "<fill in>"
  |            ^^^^^^^^^^^
unchecked: |-
  note[unchecked]: 1 thing was not checked
unknown-chart-value: |-
  warning[unknown-chart-value]: the chart of backupstrategy-controller has no key `regoin`
  | cozystack: {values: {backupStorage: {regoin: eu-1}}}
  |                                      ^^^^^^
unknown-field: |-
  error[unknown-field]: unknown field `zzz`
  | zzz: 1
  | ^^^
unknown-file: |-
  error[unknown-file]: empty holds no file
unknown-group: |-
  error[unknown-group]: there is no group `masters`
  | nodes: {cp1: {groups: [masters]}}
  |                        ^^^^^^^
unknown-kind: |-
  warning[unknown-kind]: policy/v1beta1 has no kind PodDisruptionBudget
unknown-link: |-
  error[unknown-link]: there is no link `san`
  | storage: {link: san}
  |                 ^^^
unknown-package: |-
  error[unknown-package]: the platform ignores a name without its prefix
  | cozystack: {values: {bundles: {enabledPackages: [keda]}}}
  |                                                  ^^^^
unknown-pool: |-
  error[unknown-pool]: there is no storage pool `ssd`
  | storage: {classes: {bulk: {pool: ssd}}}
  |                                  ^^^
unknown-reference: |-
  error[unknown-reference]: the VMInstance acme/v: there is no profile `ubunto`
unknown-release: |-
  error[unknown-release]: cozyc does not know Cozystack 1.7.9
  | cozystack: {version: 1.7.9}
  |                      ^^^^^
unknown-setting: |-
  warning[unknown-setting]: talhelper has no key `instalDisk`, and ignores it
  |     instalDisk: /dev/sda
  |     ^^^^^^^^^^
unknown-tenant: |-
  error[unknown-tenant]: the Redis r: it is in no tenant's namespace
unknown-value: |-
  error[unknown-value]: Cozystack has no kind `package`
  | kind: package
  |       ^^^^^^^
unmet-need: |-
  warning[unmet-need]: Keycloak needs a default StorageClass, and the spec has none
  | cozystack: {oidc: true}
  |                   ^^^^ volumes stay Pending
untested-pairing: |-
  note[untested-pairing]: cozyc knows no Kubernetes after 1.37
  | kubernetes: {version: 1.43.3}
  |                       ^^^^^^
unusable-address: |-
  error[unusable-address]: other machines cannot reach w1 at 0.0.0.0
  | nodes: {w1: {address: 0.0.0.0}}
  |                       ^^^^^^^
unusable-endpoint: |-
  error[unusable-endpoint]: other nodes cannot reach the API at 127.0.0.1
  | kubernetes: {api: 127.0.0.1}
  |                   ^^^^^^^^^
unused-field: |-
  note[unused-field]: no node has disks for the pool ssd
  | storage: {pools: {ssd: {}}}
  |                   ^^^
variant-distro-mismatch: |-
  error[variant-distro-mismatch]: isp-hosted brings no CNI, and cozyc turns off that of k3s
  | cozystack: {variant: isp-hosted}
  |                      ^^^^^^^^^^
  | kubernetes: {distro: k3s, version: 1.34.3, api: 10.0.0.5}
  |                      ---
variant-lacks-feature: |-
  error[variant-lacks-feature]: `network.loadBalancer` cannot work here: a hosted variant leaves that to the host
  | network: {loadBalancer: [10.0.1.0/28]}
  |           ^^^^^^^^^^^^
variant-needs-talos: |-
  error[variant-needs-talos]: isp-slim only works on Talos
  | cozystack: {variant: isp-slim}
  |                      ^^^^^^^^ points Cilium at KubePrism (localhost:7445)
  | kubernetes: {distro: hosted}
  |                      ------ hosted has no KubePrism
variant-overridden: |-
  error[variant-overridden]: the platform's templates will act as `distro-full`, while the Package says isp-full-generic
  | ... {bundles: {system: {variant: distro-full}}}}
  |                                  ^^^^^^^^^^^ no template knows this name, so there will be no CNI
variant-unavailable: |-
  error[variant-unavailable]: Cozystack 1.6.5 has no variant isp-slim-generic
  | cozystack: {version: 1.6.5, variant: isp-slim-generic}
  |                                      ^^^^^^^^^^^^^^^^
  |                      -----
version-mismatch: |-
  error[version-mismatch]: cp1 keeps its install image, so it would not get Talos 1.14.2
  | kubernetes: {talosVersion: 1.14.2}
  |                            ^^^^^^
vip-contested: |-
  warning[vip-contested]: Cilium drops VRRP until platform/ is applied, so each control plane claims the VIP meanwhile
  | kubernetes: {vip: 10.0.0.6}
  |                   ^^^^^^^^
vlan-mtu: |-
  error[vlan-mtu]: the VLAN cluster has the MTU 1501, above the 1500 of its parent public
  | network: {links: {cluster: {mtu: 1501}}}
  |                                  ^^^^
volume-shrinks: |-
  error[volume-shrinks]: the Postgres acme/db: `size` cannot shrink from 50Gi to 49Gi
volumes-lost: |-
  warning[volumes-lost]: the `local` volumes of cp2 are given up, and so is a `replicated` one that has no copy elsewhere
warnings-unchanged: |-
  note[warnings-unchanged]: the old cluster has these warnings too, which `cozyc check` shows: install-race and pod-range-shared
workaround-applied: |-
  note[workaround-applied]: cozyc emits bucket-application itself, which backupstrategy-controller needs
  | cozystack: {version: 1.6.5, bundles: {iaas: false}, enable: [backupstrategy-controller]}
  |                                                              ^^^^^^^^^^^^^^^^^^^^^^^^^
wrong-role: |-
  error[wrong-role]: `disable` is for servers only
  |   args: [--disable=traefik]
  |   ^^^^ an agent refuses to start with it
wrong-type: |-
  error[wrong-type]: `network` must be a map
  | network: [1]
  | ^^^^^^^
yaml-syntax: |-
  error[yaml-syntax]: invalid YAML: could not find expected ':'
  | oops
  | ^
yaml-unsupported: |-
  error[yaml-unsupported]: YAML tags are not supported here
  | name: !vault x
  |       ^^^^^^^^
