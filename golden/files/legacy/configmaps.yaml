apiVersion: v1
kind: ConfigMap
metadata:
  name: cozystack
  namespace: cozy-system
data:
  bundle-name: paas-full
  bundle-disable: "metallb,an-old-component"
  root-host: old.example.net
  api-server-endpoint: https://10.9.0.5:6443
  expose-services: dashboard,api
  expose-external-ips: 10.9.0.21,10.9.0.22
  oidc-enabled: "true"
  clusterissuer: cloudflare
  ipv4-pod-cidr: 10.112.0.0/16
  ipv4-pod-gateway: 10.112.0.1
  ipv4-svc-cidr: 10.113.0.0/16
  values-cilium: |
    cilium: {debug: {enabled: true}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cozystack-branding, namespace: cozy-system}
data: {titleText: North cloud}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cozystack-scheduling, namespace: cozy-system}
data:
  globalAppTopologySpreadConstraints: |
    topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone}]
