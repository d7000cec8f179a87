name: demo
cozystack: {version: 1.7.0}
kubernetes: {distro: k3s, version: 1.34.3}
publishing: {host: demo.example.com}
rules: {critical-fix: ignore, known-from-source: ignore}
network:
  links:
    public: {bond: {devices: [eno1, eno2]}, cidr: 203.0.113.0/26, gateway: 203.0.113.1}
    cluster: {vlan: 4000, parent: public, cidr: 10.3.100.0/24}
nodes:
  cp1: {role: control-plane, address: 10.3.100.11, addresses: {public: 203.0.113.11}}
  w1..2: {address: 10.3.100.21..22, addresses: {public: 203.0.113.21..22}}
