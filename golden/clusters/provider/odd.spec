# Cards by MAC, a lease, a router outside the subnet, a fallback route, and Cilium's objects.
name: odd
cozystack: {version: 1.7.3, variant: isp-slim}
kubernetes: {distro: talos, version: 1.34.3, talosVersion: 1.13.6, vip: 10.3.100.5}
publishing: {host: odd.example.com}
network:
  dns: [10.3.100.2, 10.3.100.3]
  ntp: [ntp.example.com]
  links:
    wan:
      cidr: 203.0.113.77/32
      gateway: 203.0.113.1
      routes: [{to: 203.0.113.1/32}]
    trunk: {bond: {mode: active-backup}, mtu: 9000}
    cluster:
      vlan: 10
      parent: trunk
      cidr: 10.3.100.0/24
      routes: [{to: 0.0.0.0/0, via: 10.3.100.1, metric: 2000}]
    bmc: {device: enp129s0f1np1, dhcp: true}
    backup: {vlan: 20, parent: bmc}
  bgp:
    asn: 4200000001
    peers:
      - {address: 10.3.100.1, asn: 65000}
      - {address: 10.9.0.1, asn: 65000, multihop: true, passwordSecret: spine}
  loadBalancer:
    public: {addresses: [198.51.100.16/28], announce: bgp}
    private: {addresses: [10.3.100.200-10.3.100.250], tenants: [acme]}
    spare: {addresses: [10.3.100.251], autoAssign: false}
registries:
  ghcr.io: {mirrors: [https://mirror.example.com/v2/ghcr], credentialsFrom: MIRROR_LOGIN}
  docker.io: {credentialsFrom: HUB_LOGIN}
nodes:
  cp1:
    role: control-plane
    address: 10.3.100.11
    addresses: {wan: 203.0.113.77}
    managementAddress: 203.0.113.77
    links:
      wan: {device: "02:00:5E:10:00:01"}
      trunk: {bond: {devices: ["02:00:5e:10:00:02", "02:00:5e:10:00:03"]}}
