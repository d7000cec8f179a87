apiVersion: cilium.io/v2alpha1
kind: CiliumLoadBalancerIPPool
metadata: {name: main}
spec:
  cidrs: [{start: 10.0.0.200, stop: 10.0.0.220}]
  serviceSelector: {matchLabels: {io.kubernetes.service.namespace: tenant-acme}}
---
apiVersion: cilium.io/v2
kind: CiliumBGPAdvertisement
metadata: {name: services, labels: {advertise: bgp}}
spec:
  advertisements:
  - {advertisementType: Service, service: {addresses: [LoadBalancerIP]}, selector: {matchLabels: {bgp: "on"}}}
---
apiVersion: cilium.io/v2
kind: CiliumBGPPeerConfig
metadata: {name: spine}
spec: {authSecretRef: spine, families: [{afi: ipv4, safi: unicast, advertisements: {matchLabels: {advertise: bgp}}}]}
---
apiVersion: cilium.io/v2
kind: CiliumBGPClusterConfig
metadata: {name: fabric}
spec:
  bgpInstances:
  - {name: main, localASN: 65001, peers: [{name: a, peerASN: 65000, peerAddress: 10.0.0.1, peerConfigRef: {name: spine}}]}
