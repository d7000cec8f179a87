name: demo
cozystack: {version: 1.7.0, variant: isp-full-generic}
kubernetes: {distro: k3s, version: 1.34.3, api: 10.0.0.5}
publishing: {host: cozy.example.com}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
  w1: {address: 10.0.0.20, ssh: ops@w1.example.com:2222}
