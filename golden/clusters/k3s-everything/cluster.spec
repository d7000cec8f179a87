# Most fields at once, on k3s.
name: shop
cozystack:
  version: 1.7.0
  oidc: true
  enable: [external-dns, hami]
  values:
    publishing: {certificates: {issuerName: letsencrypt-stage}}
kubernetes:
  distro: k3s
  version: 1.34.3
  api: k8s.shop.example.com
  sans: [10.0.0.5]
  config: {secrets-encryption: true, write-kubeconfig-mode: 0640}
network:
  loadBalancer: [10.0.0.200-10.0.0.220, 10.0.1.0/28]
publishing: {host: shop.example.com}
rootTenant: {ingress: true, monitoring: true}
storage: {type: zfs, replicas: 2}
registries:
  docker.io: [https://mirror.example.com]
defaults:
  all: {ssh: {user: ops, bastion: jump.example.com}}
  worker: {dataDisks: [/dev/sdb], labels: {tier: apps}}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12, taints: [dedicated=control:PreferNoSchedule]}
  w1..2: {address: 10.0.0.20..21}
  w2:
    labels: {gpu: yes, node-role.kubernetes.io/gpu: }
    taints: [gpu=yes:NoSchedule]
    config: {kubelet-arg: [image-gc-high-threshold=90]}
postInstall: [classes.yaml]
gitops:
  source: {name: fleet, url: https://git.example.com/fleet.git}
