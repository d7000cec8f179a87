# From Talos 1.12, the hostname and the VIP are documents of their own.
name: edge
cozystack: {version: 1.6.2, oidc: true}
kubernetes: {distro: talos, version: 1.34.3, talosVersion: 1.12.6, vip: 10.3.0.5}
publishing: {host: edge.example.com}
registries:
  docker.io: [https://mirror.example.com]
  ghcr.io: [https://harbor.example.com/v2/ghcr]
defaults:
  all: {installDisk: /dev/nvme0n1}
nodes:
  cp1..3:
    role: control-plane
    address: 10.3.0.10..12
    interface: eth0
    dataDisks: [/dev/nvme1n1]
    taints: [control:PreferNoSchedule]
  cp2: {taints: [control:NoSchedule]}
  cp3: {labels: {rack: b}}
  w1:
    address: 10.3.0.20
    labels: {tier: apps}
    taints: [gpu=yes:NoSchedule]
    config: [{machine: {sysctls: {vm.nr_hugepages: "1024"}, install: {extraKernelArgs: [iommu=pt]}}}]
