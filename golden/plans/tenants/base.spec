name: p
cozystack: {version: 1.7.3}
kubernetes: {distro: k3s, version: 1.34.3, api: 10.0.0.5}
network: {loadBalancer: [10.0.0.200-10.0.0.250]}
publishing: {host: p.example.com}
rootTenant: {etcd: true, ingress: true}
defaults: {all: {dataDisks: [/dev/sdb]}}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
