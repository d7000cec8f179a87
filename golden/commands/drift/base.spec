name: demo
cozystack: {version: 1.6.2, values: {branding: {titleText: Demo}}}
kubernetes: {distro: k3s, version: 1.34.3}
publishing: {host: demo.example.com}
network:
  bgp: {asn: 65001, peers: [{address: 10.0.0.1, asn: 65000}]}
  loadBalancer:
    public: {addresses: [198.51.100.16/28], announce: bgp}
    private: {addresses: [10.0.0.200-10.0.0.220], tenants: [acme]}
storage: {replicas: 2}
defaults: {all: {dataDisks: [/dev/sdb]}}
nodes:
  cp1: {role: control-plane, address: 10.0.0.10}
  w1..2:
    address: 10.0.0.21..22
    labels: {rack: a}
    taints: ["gpu=true:NoSchedule"]
rootTenant: {ingress: true}
tenants:
  acme:
    apps:
      Postgres: {db: {size: 20Gi, users: {shop: {}}}}
