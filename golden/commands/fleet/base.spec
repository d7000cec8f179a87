abstract: true
cozystack: {version: 1.7.3}
kubernetes: {distro: k3s, version: 1.34.3}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
rules: {known-from-source: ignore}
