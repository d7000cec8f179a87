name: demo
cozystack: {version: 1.7.3}
kubernetes: {distro: k0s, version: 1.34.3, api: 10.0.0.5}
publishing: {host: cozy.example.com}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
  w1..2: {address: 10.0.0.20..21}
rules: {known-from-source: ignore, untested-pairing: ignore}
