name: fsn1
cozystack: {version: 1.7.3}
kubernetes: {distro: talos, version: 1.34.3, talosVersion: 1.14.4, vip: 10.3.100.5}
publishing: {host: fsn1.example.com}
network:
  dns: [10.3.100.2]
  ntp: [10.3.100.2]
  links:
    public: {bond: {devices: [eno1, eno2]}, cidr: 203.0.113.0/26, gateway: 203.0.113.1}
    cluster: {vlan: 4000, parent: public, cidr: 10.3.100.0/24, mtu: 1400}
    storage: {vlan: 4001, parent: public, cidr: 10.3.101.0/24, mtu: 1400}
  bgp: {asn: 65001, peers: [{address: 10.3.100.1, asn: 65000}]}
  loadBalancer:
    public: {addresses: [198.51.100.16/28], announce: bgp}
    private: {addresses: [10.3.100.200-10.3.100.250], tenants: [acme]}
storage:
  link: storage
  pools: {nvme: {type: zfs}, hdd: {type: lvm-thin}}
  defaultPool: nvme
  classes: {bulk: {pool: hdd, replicas: 2}}
groups:
  gpu: {labels: {gpu: "true"}, taints: ["gpu=true:NoSchedule"]}
nodes:
  cp1..3:
    role: control-plane
    address: 10.3.100.11..13
    addresses: {public: 203.0.113.11..13, storage: 10.3.101.11..13}
    dataDisks: {nvme: [/dev/nvme1n1], hdd: [/dev/sdb, /dev/sdc]}
  gpu1..2:
    groups: [gpu]
    address: 10.3.100.31..32
    addresses: {public: 203.0.113.31..32, storage: 10.3.101.31..32}
rootTenant: {ingress: true, etcd: true}
