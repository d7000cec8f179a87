extends: base.spec
name: ruled
cozystack:
  enable: [gpu-operator]
  overrides: {networking: {cilium: {values: {cilium: {cluster: null}}}}}
kubernetes: {distro: k3s, version: 1.34.3, api: 10.0.0.5, sans: [a.example.com, b.example.com]}
policy: [policy.lua]
rules: {compat.lowered: warning}
defaults: {control-plane: {labels: {zone: a}}}
nodes:
  cp1: {role: control-plane, address: 10.0.0.10}
  w1..2: {address: 10.0.0.20..21, taints: [gpu=true:NoSchedule], ssh: admin@jump1..2:2222}
