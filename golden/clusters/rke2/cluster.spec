name: gov
cozystack: {version: 1.6.5, oidc: true}
kubernetes:
  distro: rke2
  version: 1.34.3
  api: k8s.example.com
  config: {profile: cis}
publishing: {host: cozy.example.com}
registries: {docker.io: [https://mirror.example.com]}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
  w1..2: {address: 10.0.0.20..21, labels: {tier: apps}, taints: [apps=only:PreferNoSchedule]}
