apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata: {name: office, namespace: metallb-system}
spec:
  addresses: [10.0.0.200 - 10.0.0.220, 10.0.0.230/32]
  autoAssign: false
  serviceAllocation: {namespaces: [tenant-acme-dev], namespaceSelectors: [{matchLabels: {tenant.cozystack.io/tenant-acme-dev: ""}}]}
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata: {name: routed, namespace: metallb-system, labels: {announce: bgp}}
spec: {addresses: [198.51.100.0/28], avoidBuggyIPs: false}
---
apiVersion: metallb.io/v1beta1
kind: L2Advertisement
metadata: {name: lan, namespace: metallb-system}
spec: {ipAddressPools: [office], interfaces: [eno2]}
---
apiVersion: metallb.io/v1beta1
kind: BGPAdvertisement
metadata: {name: uplink, namespace: metallb-system}
spec: {ipAddressPoolSelectors: [{matchLabels: {announce: bgp}}]}
---
apiVersion: metallb.io/v1beta2
kind: BGPPeer
metadata: {name: router, namespace: metallb-system}
spec: {myASN: 65001, peerASN: 65000, peerAddress: 10.0.9.1, ebgpMultiHop: true, password: hunter22}
