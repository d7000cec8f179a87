name: demo
cozystack: {version: 1.7.3, variant: isp-slim-generic}
kubernetes: {distro: k3s, version: 1.34.3, api: 10.0.0.5}
publishing: {host: cozy.example.com}
groups: {gpu: {labels: {gpu: yes}}}
defaults: {all: {ssh: {user: ops}}}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
rules: {known-from-source: ignore}
