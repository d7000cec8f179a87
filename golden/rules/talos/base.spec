name: demo
cozystack: {version: 1.7.0}
kubernetes: {distro: talos, version: 1.34.3, talosVersion: 1.13.6, vip: 10.0.0.5}
publishing: {host: cozy.example.com}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12, interface: eth0}
  w1..2: {address: 10.0.0.20..21}
rules: {known-from-source: ignore, critical-fix: ignore, untested-pairing: ignore}
