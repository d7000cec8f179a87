name: demo
cozystack: {version: 1.7.0}
kubernetes: {distro: k3s, version: 1.34.3}
publishing: {host: demo.example.com}
rules: {critical-fix: ignore, known-from-source: ignore}
defaults:
  all: {labels: {rack: all, site: fsn1}}
  worker: {labels: {rack: worker}, taints: ["a:PreferNoSchedule"]}
groups:
  gpu: {labels: {rack: gpu}, taints: ["gpu=true:NoSchedule"], ssh: ops@}
  cold: {labels: {rack: cold}}
  server: {role: control-plane}
nodes:
  cp1: {groups: [server], address: 10.0.0.11}
  w1: {groups: [gpu, cold], address: 10.0.0.21}
  w2: {groups: [cold, gpu], address: 10.0.0.22, labels: {site: nbg1}}
