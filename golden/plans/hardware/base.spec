name: demo
cozystack: {version: 1.7.3}
kubernetes: {distro: k3s, version: 1.34.3, vip: 10.3.100.5}
publishing: {host: demo.example.com}
rules: {known-from-source: ignore}
network:
  links:
    public: {bond: {devices: [eno1, eno2]}, cidr: 203.0.113.0/26, gateway: 203.0.113.1}
    cluster: {vlan: 4000, parent: public, cidr: 10.3.100.0/24}
    san: {vlan: 4001, parent: public, cidr: 10.3.101.0/24}
  loadBalancer:
    lan: {addresses: [10.3.100.200-10.3.100.250]}
storage:
  link: san
  replicas: 2
  pools: {nvme: {type: zfs}, hdd: {type: lvm-thin}}
  defaultPool: nvme
  classes: {bulk: {pool: hdd, replicas: 1}}
rootTenant: {ingress: true}
nodes:
  cp1..3:
    role: control-plane
    address: 10.3.100.11..13
    addresses: {public: 203.0.113.11..13, san: 10.3.101.11..13}
    dataDisks: {nvme: [/dev/nvme1n1]}
  w1:
    address: 10.3.100.21
    addresses: {public: 203.0.113.21, san: 10.3.101.21}
    dataDisks: {nvme: [/dev/nvme1n1], hdd: [/dev/sdb, /dev/sdc]}
