name: racks
cozystack: {version: 1.7.3}
kubernetes: {distro: kubeadm, version: 1.34.3, vip: 10.3.0.5}
publishing: {host: cozy.example.com}
registries:
  docker.io: [https://a.example.com, https://b.example.com/v2/hub]
  registry.example.com:5000: [http://10.3.0.4:5000]
network:
  dns: [10.3.0.2]
  ntp: [10.3.0.3]
  links:
    public: {bond: {devices: [eno1, "52:54:00:00:00:01"]}, cidr: 203.0.113.0/26, gateway: 203.0.113.1}
    cluster: {vlan: 40, parent: public, cidr: 10.3.0.0/24, mtu: 1400, routes: [{to: 10.8.0.0/16, via: 10.3.0.1, metric: 50}]}
defaults:
  all: {ssh: {user: ops, bastion: {host: gate.example.com, keyPath: ~/.ssh/gate}}}
nodes:
  cp1: {role: control-plane, address: 10.3.0.11, addresses: {public: 203.0.113.11}}
  w1:
    address: 10.3.0.21
    addresses: {public: 203.0.113.21}
    links: {public: {bond: {devices: [eth0, eth1], mode: active-backup}}}
