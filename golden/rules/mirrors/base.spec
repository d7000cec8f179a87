name: demo
cozystack: {version: 1.7.0}
kubernetes: {distro: k3s, version: 1.34.3}
publishing: {host: demo.example.com}
rules: {critical-fix: ignore, known-from-source: ignore}
nodes:
  cp1: {role: control-plane, address: 10.0.0.11}
